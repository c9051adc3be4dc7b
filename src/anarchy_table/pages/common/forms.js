// Reading a form into a command (see docs/pages.md), and what its small controls do.

import { closest, find, findAll, isField, must, ofKind, parse } from "./dom.js";

/**
 * @param {Field} field
 * @returns {unknown}
 */
function fieldValue(field) {
  if (field instanceof HTMLSelectElement) return JSON.parse(field.value || "null");
  if (field instanceof HTMLTextAreaElement) return field.value;
  if ("difference" in field.dataset) return Number(field.value) - Number(field.defaultValue);
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? JSON.parse(field.value) : undefined;
  if (field.type === "hidden") return JSON.parse(field.value || "null");
  return field.value;
}

/** @param {Field} field */
export const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/**
 * Whether its user has changed it since it was drawn.
 * @param {Field} field
 */
export function isEdited(field) {
  if (field instanceof HTMLSelectElement) {
    const drawn = [...field.options].findIndex((option) => option.defaultSelected);
    return Math.max(0, field.selectedIndex) !== Math.max(0, drawn);
  }
  if (field instanceof HTMLInputElement && isTick(field)) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

/**
 * With `data-changes`, only the edited ones. Boxes that answer one question together all count if one does.
 * @param {HTMLFormElement} form
 */
function fieldsToRead(form) {
  const fields = [...form.elements].filter(isField).filter((field) => field.name);
  if (!("changes" in form.dataset)) return fields;
  const lists = new Set(fields.filter((field) => "many" in field.dataset && isEdited(field)).map(({ name }) => name));
  return fields.filter((field) => isEdited(field) || lists.has(field.name) || "always" in field.dataset);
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
  for (const field of fieldsToRead(form)) {
    const value = fieldValue(field);
    if (field.name === ".") {
      Object.assign(command, value);
      continue;
    }
    if (field instanceof HTMLTextAreaElement && "based" in field.dataset) {
      branch(command, "bases", {})[field.name] = field.defaultValue;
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
    } else if (field.type === "checkbox" && isEdited(field)) {
      delete holder[key];
    }
  }
  return command;
}

/**
 * Clears what was sent. What has been typed since stays, and so do boxes such as Secret.
 * @param {HTMLFormElement} form
 * @returns {() => void}
 */
export function clearLater(form) {
  const sent = [...form.elements].filter(isField).filter((field) => !isTick(field) && isEdited(field));
  const values = sent.map((field) => field.value);
  return () => {
    for (const [place, field] of sent.entries()) {
      if (field.value !== values[place]) continue;
      if (field instanceof HTMLSelectElement) for (const one of field.options) one.selected = one.defaultSelected;
      else field.value = field.defaultValue;
    }
  };
}

/**
 * A total goes back to the table's latest value.
 * @param {HTMLInputElement} total
 */
export function catchUp(total) {
  total.value = total.defaultValue = must(total.dataset.difference);
}

/**
 * In a `data-single` group, one box at most is ticked, and in a required one a second tap does not untick it.
 * @param {Field} box
 */
export function keepSingle(box) {
  const group = closest(box, "[data-single]");
  if (!group || !(box instanceof HTMLInputElement) || !box.name || group.querySelector("#several:checked")) return;
  for (const other of group.querySelectorAll("input")) if (other.name && other !== box) other.checked = false;
  if (group.dataset.single === "required") box.checked = true;
}

/** @type {WeakSet<Field>} */
const typedByHand = new WeakSet();

/**
 * In a `data-proposes` row, a choice in the menu fills in other fields, until their user types in them.
 * @param {Field} field
 */
export function propose(field) {
  const row = closest(field, "[data-proposes]");
  if (!row) return;
  typedByHand.add(field);
  if (!(field instanceof HTMLSelectElement)) return;
  const [choice] = Object.values(parse(field.value));
  for (const [name, values] of Object.entries(parse(must(row.dataset.proposes)))) {
    const other = find(row, `[name="${name}"]`);
    const value = /** @type {Command} */ (values)[String(choice)];
    if (isField(other) && !typedByHand.has(other) && value !== undefined) other.value = String(value);
  }
}

/**
 * What was chosen for a newcomer must not be dropped on the way to another page. Some ways carry it, and the others
 * close.
 * @param {HTMLFormElement} form
 */
export function carry(form) {
  const command = read(form);
  const set = must(form.dataset.carried)
    .split(" ")
    .filter((name) => command[name] && command[name] !== 1); // a count of 1 is no choice
  const query = new URLSearchParams(set.map((name) => [name, String(command[name])]));
  for (const way of findAll(form, "[data-carries]")) {
    way.setAttribute(way.matches("a") ? "href" : "data-upload", `${way.dataset.carries}?${query}`);
  }
  for (const way of findAll(form, "[data-in-sight]")) way.inert = set.length > 0;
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
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");

/** @param {string} text */
const searchable = (text) => folded(text).replace(/\p{P}/gu, "");

/**
 * Whether these words ask for more than a name. Each letter of the name serves once: "connor con" does.
 * @param {string[]} words
 * @param {string} name
 */
function goesBeyond(words, name) {
  let left = searchable(name);
  for (const word of words) {
    if (!left.includes(word)) return true;
    left = left.replace(word, " ");
  }
  return false;
}

/** @param {Field} input */
export function filter(input) {
  const root = must(closest(input, "[data-filtered]"));
  const words = folded(input.value)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
  for (const item of findAll(root, "[data-item]")) {
    const { deep } = item.dataset;
    const text = searchable(`${item.textContent} ${item.dataset.item}`);
    item.hidden = !words.every((word) => text.includes(word)) || (deep !== undefined && !goesBeyond(words, deep));
  }
  for (const group of findAll(root, "[data-group]")) group.hidden = !firstFound(group);
  const nothing = find(root, "[data-nothing]");
  if (nothing) nothing.hidden = Boolean(firstFound(root));
}

/** @param {HTMLElement} root */
export const firstFound = (root) => find(root, "[data-item]:not([hidden])");
