// Looking things up in the page, with types that are checked rather than assumed.

/**
 * What the templates or the server always provide.
 * @type {<T>(value: T | null | undefined) => T}
 */
export const must = (value) => {
  if (value === null || value === undefined) throw new TypeError("The page lacks something that it needs.");
  return value;
};

/** @type {<T>(kind: new () => T, node: unknown) => T} */
export const ofKind = (kind, node) => must(node instanceof kind ? node : null);

/** @param {string | undefined} id */
export const byId = (id) => must(document.getElementById(must(id)));

/** @param {unknown} node */
export const isField = (node) =>
  node instanceof HTMLInputElement || node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;

/** @param {unknown} node */
const ifHtml = (node) => (node instanceof HTMLElement ? node : null);

/** @type {(root: ParentNode, selector: string) => HTMLElement | null} */
export const find = (root, selector) => ifHtml(root.querySelector(selector));

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (root, selector) => [...root.querySelectorAll(selector)].filter((n) => n instanceof HTMLElement);

/** @type {(element: Element, selector: string) => HTMLElement | null} */
export const closest = (element, selector) => ifHtml(element.closest(selector));

/** @type {(json: string | undefined) => Command} */
export const parse = (json) => JSON.parse(must(json));
