// Reading a form into a command, and drawing over a part of the page without disturbing its user.
//
// A field's name is its path in the command ("." merges an object in; `data-under` adds a last key). Radios,
// checkboxes, options and hidden fields hold JSON. `data-many` gathers values in a list.

function valueOf(field) {
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? JSON.parse(field.value) : undefined;
  if (field.type === "hidden" || field.tagName === "SELECT") return JSON.parse(field.value || "null");
  return field.value;
}

export function read(form, command = JSON.parse(form.dataset.command ?? "{}")) {
  const lists = new Set();
  for (const field of form.elements) {
    if (!field.name) continue;
    const value = valueOf(field);
    if (field.name === ".") {
      Object.assign(command, value);
      continue;
    }
    const path = (field.dataset.field ?? field.name).split(".");
    let holder = command;
    for (const [depth, key] of path.slice(0, -1).entries()) {
      holder = holder[key] ??= /^\d+$/.test(path[depth + 1]) ? [] : {};
    }
    const key = path.at(-1);
    if ("many" in field.dataset) {
      if (!lists.has(field.name)) holder[key] = [];
      lists.add(field.name);
      if (value != null) holder[key].push(value);
    } else if ("under" in field.dataset) {
      if (value != null) (holder[key] ??= {})[field.dataset.under] = value;
    } else if (value !== undefined) {
      holder[key] = value;
    }
  }
  return command;
}

// Only text being typed is shielded: a ticked box must follow the server.
function isTyping() {
  return document.activeElement?.matches("textarea, input:is([type=text], [type=number], [type=search])") ?? false;
}

export function morph(element, html, morphStyle = "innerHTML") {
  Idiomorph.morph(element, html, {
    morphStyle,
    ignoreActiveValue: isTyping(),
    callbacks: {
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
      beforeNodeMorphed: (old) => !old.matches?.("[data-keep]"),
    },
  });
}

export function step(button) {
  const input = button.parentElement.querySelector("input");
  const wanted = Number(input.value) + Number(button.dataset.step);
  input.value = Math.min(Number(input.max), Math.max(Number(input.min), wanted));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function move(button) {
  const row = button.closest("li");
  if (button.dataset.move === "-1") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  button.focus();
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("’", "'");

export function filter(input) {
  const root = input.closest("[data-filtered]");
  const words = folded(input.value).split(/\s+/).filter(Boolean);
  for (const item of root.querySelectorAll("[data-item]")) {
    const text = folded(`${item.textContent} ${item.dataset.item}`);
    item.hidden = words.length ? !words.every((word) => text.includes(word)) : "deep" in item.dataset;
  }
  for (const group of root.querySelectorAll("[data-group]")) group.hidden = !firstFound(group);
  const nothing = root.querySelector("[data-nothing]");
  if (nothing) nothing.hidden = Boolean(firstFound(root));
}

export const firstFound = (root) => root.querySelector("[data-item]:not([hidden])");
