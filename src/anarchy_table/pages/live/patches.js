// Bringing a container's regions up to date.

import { must } from "../common/dom.js";

/**
 * @param {HTMLElement} container
 * @param {Patch} change
 * @param {(region: Element, html: string) => void} redraw
 */
export function patch(container, { order, html }, redraw) {
  const wanted = new Set(order);
  for (const child of [...container.children]) if (!wanted.has(child.id)) child.remove();
  for (const [place, id] of order.entries()) {
    const find = () => [...container.children].find((child) => child.id === id);
    if (id in html && find()) redraw(must(find()), html[id].trim());
    else if (id in html) container.insertAdjacentHTML("beforeend", html[id]);
    // Moving a node drops its focus, so only one that is out of place moves.
    if (container.children[place] !== find()) container.insertBefore(must(find()), container.children[place]);
  }
}
