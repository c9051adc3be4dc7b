// Keeps all of the TV's page in sight with no input: a box shrinks its text, tightens, then turns its pages.

import { byId, findAll, must } from "../common/dom.js";
import { turnPicture } from "../pictures/long_pictures.js";

const SIZE_STEP = 0.05;
const TIGHT_BELOW = 0.9;
const SMALLEST_NAME = 0.6;
const READING_MS_PER_LETTER = 60;
const LEAST_PAGE_MS = 8000;
/** @type {WeakMap<HTMLElement, {text: string, since: number}>} */
const reading = new WeakMap();

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * Whether some size from `largest` down fits. The box is left at the last one tried.
 * @param {HTMLElement} box
 * @param {number} largest
 * @param {number} smallest
 */
function shrink(box, largest, smallest) {
  for (let size = largest; size > smallest - SIZE_STEP / 2; size -= SIZE_STEP) {
    box.style.fontSize = `${size}rem`;
    if (!overflows(box)) return true;
  }
  return false;
}

/** @param {HTMLElement} box */
function fit(box) {
  const [largest, smallest] = must(box.dataset.fit).split(" ").map(Number);
  box.classList.remove("tight", "paged", "clipped");
  if (shrink(box, largest, Math.max(smallest, TIGHT_BELOW))) return;
  box.classList.add("tight");
  if (shrink(box, largest, smallest)) return;
  box.classList.add("pages" in box.dataset ? "paged" : "clipped");
}

/** @param {HTMLElement[]} names Each shrinks to the room that it has, before it is cut short. */
function fitNames(names) {
  // The letters' widths are rounded, so the ratio alone can leave a name a pixel too wide.
  const sizes = names.map(({ clientWidth, scrollWidth }) =>
    scrollWidth > clientWidth ? `${Math.max(SMALLEST_NAME, clientWidth / scrollWidth - SIZE_STEP)}em` : "",
  );
  names.forEach((name, index) => {
    name.style.fontSize = sizes[index];
  });
}

/**
 * Its pages are columns, side by side. A new text starts from its first.
 * @param {HTMLElement} box
 */
function turnPage(box) {
  const text = box.matches(".rail, #props") ? "" : must(box.textContent);
  if (!reading.has(box) || must(reading.get(box)).text !== text) reading.set(box, { text, since: Date.now() });
  const { width } = box.getBoundingClientRect();
  const pages = Math.round(box.scrollWidth / width);
  const each = Math.max(LEAST_PAGE_MS, (text.length * READING_MS_PER_LETTER) / pages);
  const page = Math.floor((Date.now() - must(reading.get(box)).since) / each) % pages;
  box.scrollLeft = page * width;
  box.style.setProperty("--page", String(page));
  box.style.setProperty("--pages", String(pages));
}

function turnPages() {
  findAll(document, ".paged").forEach(turnPage);
  for (const image of findAll(document, ".pictured img")) if (image instanceof HTMLImageElement) turnPicture(image);
}

function arrange() {
  // The style sheet reads these marks rather than use :has(), which the browsers of many TVs lack.
  for (const part of findAll(document, "#props, .rail, #reading, #rolled, #welcome, #narration"))
    part.hidden = !part.firstElementChild;
  const has = (/** @type {string} */ selector) => Boolean(document.querySelector(selector));
  const marks = document.body.classList;
  marks.toggle("with-handout", has(".handout"));
  marks.toggle("with-picture", has(".pictured"));
  marks.toggle("with-plan", has(".plan-place") && !has(".handout"));
  if (has(".plan-place")) import("../places/plan.js");
  marks.toggle("fighting", has("#narration .fight"));
  marks.toggle("inviting", has("#join"));
  marks.toggle("lobby", has("#join") && !has("#spotlight > * > *, .plan-place"));
  byId("wing").hidden = !has("#wing > * > *");
  const names = findAll(document, ".who > span");
  for (const name of names) name.style.fontSize = "";
  findAll(document, "[data-fit]").forEach(fit);
  fitNames(names);
  turnPages();
}

// Only a secure context has one, such as the window on the GM's own computer.
function stayAwake() {
  if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(() => {});
}

new MutationObserver(arrange).observe(document.body, { childList: true, characterData: true, subtree: true });
addEventListener("resize", arrange);
document.addEventListener("load", arrange, { capture: true });
document.fonts.addEventListener("loadingdone", arrange);
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", () => {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
});
setInterval(turnPages, 1000);
arrange();
stayAwake();
