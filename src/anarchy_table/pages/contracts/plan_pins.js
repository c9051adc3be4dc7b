// In the contract editor, a tap on a scene's plan pins the chosen place, as if its field had been typed in.

import { byId, closest, find, must, ofKind } from "../common/dom.js";

const PIN_SCALE = 1000;

byId("editor").addEventListener("click", ({ target, clientX, clientY }) => {
  if (!(target instanceof HTMLImageElement && target.matches(".pinned-plan > img"))) return;
  const menu = ofKind(HTMLSelectElement, find(must(closest(target, ".pinning")), "select"));
  const field = ofKind(HTMLInputElement, byId(`field-${menu.value}-pin`));
  const box = target.getBoundingClientRect();
  const shares = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  field.value = shares.map((share) => Math.round(PIN_SCALE * Math.min(1, Math.max(0, share)))).join(", ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
