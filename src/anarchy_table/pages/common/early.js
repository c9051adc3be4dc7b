// A page shows before its modules arrive. What its user does meanwhile is held, and done once they have all run.
// This is a plain script, so that it runs before there is anything to tap.

{
  /** @type {{control: Element, event: Event, command: string | null}[]} */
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
    const same = held.findIndex((one) => one.control === control && one.event.type === type);
    if (same >= 0) held.splice(same, 1);
    held.push({ control, event, command: control.getAttribute("data-command") });
  };

  for (const type of TYPES) document.addEventListener(type, hold, { capture: true });
  document.addEventListener("DOMContentLoaded", () => {
    for (const type of TYPES) document.removeEventListener(type, hold, { capture: true });
    for (const { control, event, command } of held) {
      // The table may have drawn something else in its place.
      if (!control.isConnected || control.getAttribute("data-command") !== command) continue;
      if (control instanceof HTMLButtonElement) control.click();
      else if (control instanceof HTMLFormElement) control.requestSubmit();
      else control.dispatchEvent(event);
    }
  });
}
