// The menu of rare actions. The browser's popover closes it on Escape or on a tap outside; this places it.

import { closest, find, findAll, must, ofKind } from "./dom.js";

const MARGIN_PX = 8;
/** @type {HTMLElement | undefined} */
let list;
const isOpen = () => Boolean(list?.matches(":popover-open"));
const choices = () => findAll(must(list), "button:enabled, a[href], input, select").filter((one) => one.offsetWidth);

// The place is kept on the root, where drawing the menu again does not erase it.
function place() {
  if (!list || !isOpen()) return;
  const button = must(list.previousElementSibling).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = list;
  const top = button.bottom + height + MARGIN_PX > innerHeight ? button.top - height : button.bottom;
  const { style } = document.documentElement;
  style.setProperty("--menu-top", `${Math.max(MARGIN_PX, Math.min(top, innerHeight - height - MARGIN_PX))}px`);
  style.setProperty("--menu-left", `${Math.max(MARGIN_PX, button.right - width)}px`);
}

/** @param {Event} event */
function link({ target, type }) {
  const button = target instanceof Element && closest(target, ".quiet-menu > button");
  if (!button) return;
  const own = ofKind(HTMLElement, button.nextElementSibling);
  // Linked here rather than by an id, which a macro cannot make unique.
  ofKind(HTMLButtonElement, button).popoverTargetElement = own;
  if (type !== "click") return;
  list = own;
  requestAnimationFrame(place);
}

for (const type of ["pointerdown", "click"]) document.addEventListener(type, link, { capture: true });
for (const type of ["scroll", "resize"]) addEventListener(type, place, { capture: true, passive: true });

document.addEventListener(
  "click",
  ({ target }) => {
    const choice = target instanceof Element && closest(target, ".quiet-menu > [popover] :is(button, a)");
    if (choice && isOpen() && !choice.matches("[data-repeat], [data-step]")) list?.hidePopover();
  },
  { capture: true },
);

// A finger cannot hover to bring up a card's menu, so its tap on the card opens it, unless it is closing another.
let tapOpens = false;
document.addEventListener("pointerdown", ({ pointerType }) => {
  tapOpens = pointerType === "touch" && !isOpen();
});
document.addEventListener("click", ({ target }) => {
  if (!tapOpens || !(target instanceof Element) || closest(target, "a, button, summary, [popover]")) return;
  const card = closest(target, ".with-menu");
  if (card) find(card, ".quiet-menu > button")?.click();
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !isOpen() || document.activeElement?.matches("input, select")) return;
  event.preventDefault();
  const all = choices();
  const at = all.findIndex((one) => one.matches(":focus"));
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
});

document.addEventListener("focusin", ({ target }) => {
  const hasLeft = target instanceof Element && !target.contains(list ?? null) && !list?.parentElement?.contains(target);
  if (hasLeft && isOpen()) list?.hidePopover();
});
