// The builder's short steps. Every field stays in the form: the style sheet hides the other parts.

import { byId, closest, findAll, must } from "../common/dom.js";
import { session } from "../common/stored.js";

const main = must(document.querySelector("main"));
const shelf = `part ${location.pathname}${location.search}`;
const tabs = findAll(byId("parts"), "[data-go]");
const parts = tabs.map((tab) => must(tab.dataset.go)).filter((part) => part !== "all");

/** @param {string} part */
function show(part) {
  main.dataset.showing = part;
  for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.go === part));
  const place = parts.indexOf(part);
  byId("previous-part").hidden = place < 1;
  byId("next-part").hidden = place < 0 || place === parts.length - 1;
}

/** @param {string} part */
function go(part) {
  show(part);
  session.set(shelf, part);
  tabs.find((tab) => tab.dataset.go === part)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const place = parts.indexOf(must(main.dataset.showing));
  const tab = closest(target, "[data-go]");
  if (tab) go(must(tab.dataset.go));
  if (target.id === "previous-part") go(parts[place - 1]);
  if (target.id === "next-part") go(parts[place + 1]);
});

// Only a reload goes back to where its user was: any other visit starts at the beginning.
const [visit] = performance.getEntriesByType("navigation");
if (!(visit instanceof PerformanceNavigationTiming && visit.type === "reload")) session.set(shelf, null);
show(session.get(shelf) ?? must(main.dataset.showing));
