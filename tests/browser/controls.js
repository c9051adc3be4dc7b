// For test_controls.py: what each control in some HTML would do, with forms read by the pages' own scripts.
async (documents) => {
  const { command } = await import("/static/common/dialogs.js");

  function fill(field) {
    if (field.type === "number") field.value = field.min;
    else if (field.tagName === "SELECT") field.selectedIndex = 1;
    else field.value = field.name === "amount" ? "6P" : "Some words";
  }

  // The form with its required fields filled, then with each other answer that it offers, one at a time.
  function readings(form) {
    const fields = [...form.elements].filter((field) => field.name);
    for (const field of fields) if (field.required && !field.value) fill(field);
    const found = [command(form)];
    // From here on every field counts, as if its user had changed it.
    delete form.dataset.changes;
    found.push(command(form));
    for (const field of fields) {
      if (field.tagName === "SELECT") {
        const chosen = field.selectedIndex;
        for (const option of field.options) {
          option.selected = true;
          if (field.validity.valid) found.push(command(form));
        }
        field.selectedIndex = chosen;
      } else if (field.type === "radio" || field.type === "checkbox") {
        const ticked = fields.filter((other) => other.name === field.name && other.checked);
        field.checked = true;
        found.push(command(form));
        field.checked = false;
        for (const other of ticked) other.checked = true;
      } else if (!field.value && !field.hidden) {
        fill(field);
        found.push(command(form));
        field.value = "";
      }
    }
    return found;
  }

  function* controls(page) {
    const sent = (element) => element.closest("[data-url]")?.dataset.url ?? "commands";
    for (const button of page.querySelectorAll("[data-command]:not(form)")) {
      yield [button, sent(button), JSON.parse(button.dataset.command)];
    }
    for (const form of page.querySelectorAll("form[data-command]")) {
      const url = "toPanel" in form.dataset ? "panel" : sent(form);
      const buttons = [...form.querySelectorAll("button:not([type=button], [disabled])")];
      // A panel that still lacks a target has no button: all it can do is be drawn again.
      if (!buttons.length && !("auto" in form.dataset) && !form.querySelector("[data-picture]")) continue;
      const added = (button) => JSON.parse(button?.dataset.with ?? "{}");
      // A volley in which nobody aims is drawn afresh, and cannot be sent.
      const bodies = readings(form).filter((body) => !body.targets || Object.keys(body.targets).length);
      for (const body of bodies) yield [form, url, { ...body, ...added(buttons[0]) }];
      for (const button of form.querySelectorAll("[data-with]"))
        yield [button, url, { ...bodies[0], ...added(button) }];
    }
    for (const button of page.querySelectorAll("[data-panel]"))
      yield [button, "panel", JSON.parse(button.dataset.panel)];
    for (const option of page.querySelectorAll("[data-panels] option:not([value=''])")) {
      yield [option.parentElement, "panel", JSON.parse(option.value)];
    }
    for (const button of page.querySelectorAll("[data-dialog]")) yield [button, button.dataset.dialog, null];
    for (const button of page.querySelectorAll("[data-select]")) {
      yield [button, `dialog/sheet?actor=${encodeURIComponent(button.dataset.select)}`, null];
    }
  }

  const found = new Set();
  for (const html of documents) {
    for (const [element, url, body] of controls(new DOMParser().parseFromString(html, "text/html"))) {
      found.add(JSON.stringify([element.getAttribute("written-at"), url, body]));
    }
  }
  return `[${[...found].join(",")}]`;
};
