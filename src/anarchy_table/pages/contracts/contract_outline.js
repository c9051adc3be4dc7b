// The contract editor shows one part at a time: the contract's own, or a scene. Each tab remembers its own.

import { byId, closest, find, findAll, must } from "../common/dom.js";
import { session } from "../common/stored.js";

const form = byId("editor");
const shelf = `part ${location.pathname}${location.search}`;
const parts = () => findAll(form, ".outlined");

let shown = parts()[0].id;
/** @type {string[]} The parts before it, nearest first, in case it is removed. */
let before = [];
let awaited = "";

/** @param {HTMLElement} part */
function show(part) {
  const all = parts();
  shown = part.id;
  before = all
    .slice(0, all.indexOf(part))
    .map((one) => one.id)
    .reverse();
  session.set(shelf, shown);
  for (const one of all) one.hidden = one !== part;
  for (const link of findAll(form, "#outline [aria-controls]")) {
    if (link.getAttribute("aria-controls") === shown) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

/** A long outline scrolls by itself, and the page must not follow it. */
function scrollOutline() {
  const list = byId("outline-items");
  const item = must(find(list, "[aria-current]"));
  const least = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(item.offsetTop, Math.max(least, list.scrollTop));
}

/**
 * Shows the part that holds this element, and takes the keyboard there.
 * @param {string} id
 */
function goTo(id) {
  const target = document.getElementById(id);
  const part = target && closest(target, ".outlined");
  if (!part) return;
  show(part);
  scrollOutline();
  const { top } = target.getBoundingClientRect();
  const row = id.startsWith("fault-") ? closest(target, ".entry") : null;
  ((row && find(row, "input, select, textarea")) ?? part).focus({ preventScroll: true });
  if (top < 0 || top > innerHeight / 2) (row ?? target).scrollIntoView();
}

/** @param {string} id of an element that the next drawing will bring */
export function showOnceDrawn(id) {
  awaited = id;
}

/**
 * The server does not know which part is shown, so a drawing leaves these attributes alone.
 * @param {string} name
 * @param {Element} node
 */
export const isChosenHere = (name, node) => name === "aria-current" || (name === "hidden" && node.matches(".outlined"));

export function keepShowing() {
  const part = must([shown, ...before].map((id) => document.getElementById(id)).find(Boolean));
  if (part.id === shown) show(part);
  else goTo(part.id);
  goTo(awaited);
  awaited = "";
}

form.addEventListener("click", (event) => {
  const link = event.target instanceof Element && closest(event.target, "a[href^='#']");
  if (!link) return;
  event.preventDefault();
  awaited = "";
  goTo(must(link.getAttribute("href")).slice(1));
});

// On a slow network, someone may be typing in the first part already.
const inUse = document.activeElement?.closest(".outlined");
show(parts().find((part) => (inUse ? part === inUse : part.id === session.get(shelf))) ?? parts()[0]);
scrollOutline();
if (location.hash) {
  goTo(location.hash.slice(1));
  // Or a reload would come back here from any other part.
  history.replaceState(null, "", location.pathname + location.search);
}
