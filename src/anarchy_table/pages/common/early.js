// A page shows before its modules arrive. What its user does meanwhile is held, and done once they have all run.
// This is a plain script, so that it runs before there is anything to tap.

{
  /** @type {{control: Element, type: string, command: string | null}[]} */
  const held = [];
  const TYPES = ["click", "submit", "input", "change"];

  /** @param {Event} event */
  const hold = (event) => {
    const { type, target } = event;
    const control = target instanceof Element && (type === "click" ? target.closest("button") : target);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    // Someone who sees nothing happen taps again, and means it once.
    if (held.some((one) => one.control === control && one.type === type)) return;
    held.push({ control, type, command: control.getAttribute("data-command") });
  };

  for (const type of TYPES) document.addEventListener(type, hold, { capture: true });
  document.addEventListener("DOMContentLoaded", () => {
    for (const type of TYPES) document.removeEventListener(type, hold, { capture: true });
    for (const { control, type, command } of held) {
      // The table may have drawn something else in its place.
      if (!control.isConnected || control.getAttribute("data-command") !== command) continue;
      if (control instanceof HTMLButtonElement) control.click();
      else if (control instanceof HTMLFormElement) control.requestSubmit();
      else control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
}
