// Reading a form into a command (see docs/pages.md), and drawing over a part of the page without disturbing its user.

import { closest, find, findAll, isField, must, ofKind, parse } from "./dom.js";

/**
 * @param {Field} field
 * @returns {unknown}
 */
function fieldValue(field) {
  if (field instanceof HTMLSelectElement) return JSON.parse(field.value || "null");
  if (field instanceof HTMLTextAreaElement) return field.value;
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? JSON.parse(field.value) : undefined;
  if (field.type === "hidden") return JSON.parse(field.value || "null");
  return field.value;
}

/**
 * What `holder` has under `key`, which starts as `empty`. A list is filled by key too.
 * @param {Command} holder
 * @param {string} key
 * @param {object} empty
 */
function branch(holder, key, empty) {
  holder[key] ??= empty;
  return /** @type {Command} */ (holder[key]);
}

/** @param {HTMLFormElement} form */
export function read(form) {
  const command = parse(form.dataset.command ?? "{}");
  const lists = new Set();
  for (const field of form.elements) {
    if (!isField(field) || !field.name) continue;
    const value = fieldValue(field);
    if (field.name === ".") {
      Object.assign(command, value);
      continue;
    }
    const path = (field.dataset.field ?? field.name).split(".");
    let holder = command;
    for (const [depth, key] of path.slice(0, -1).entries()) {
      holder = branch(holder, key, /^\d+$/.test(path[depth + 1]) ? [] : {});
    }
    const key = must(path.at(-1));
    if ("many" in field.dataset) {
      if (!lists.has(field.name)) holder[key] = [];
      lists.add(field.name);
      if (value != null) ofKind(Array, holder[key]).push(value);
    } else if (field.dataset.under !== undefined) {
      if (value != null) branch(holder, key, {})[field.dataset.under] = value;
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

/**
 * @param {Element} element
 * @param {string} html
 * @param {"innerHTML" | "outerHTML"} [morphStyle]
 */
export function morph(element, html, morphStyle = "innerHTML") {
  Idiomorph.morph(element, html, {
    morphStyle,
    ignoreActiveValue: isTyping(),
    callbacks: {
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
      beforeNodeMorphed: (old) => !(old instanceof Element && old.matches("[data-keep]")),
    },
  });
}

/** @param {HTMLElement} button */
export function step(button) {
  const input = must(button.parentElement?.querySelector("input"));
  const wanted = Number(input.value) + Number(button.dataset.step);
  input.value = String(Math.min(Number(input.max), Math.max(Number(input.min), wanted)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} button */
export function move(button) {
  const row = must(button.closest("li"));
  if (button.dataset.move === "-1") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  button.focus();
}

/** @param {string} text */
const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("’", "'");

/** @param {Field} input */
export function filter(input) {
  const root = must(closest(input, "[data-filtered]"));
  const words = folded(input.value).split(/\s+/).filter(Boolean);
  for (const item of findAll(root, "[data-item]")) {
    const text = folded(`${item.textContent} ${item.dataset.item}`);
    item.hidden = words.length ? !words.every((word) => text.includes(word)) : "deep" in item.dataset;
  }
  for (const group of findAll(root, "[data-group]")) group.hidden = !firstFound(group);
  const nothing = find(root, "[data-nothing]");
  if (nothing) nothing.hidden = Boolean(firstFound(root));
}

/** @param {HTMLElement} root */
export const firstFound = (root) => find(root, "[data-item]:not([hidden])");
