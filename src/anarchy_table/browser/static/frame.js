// The pages are shown in a frame, so that Python outlives each of them. The tab's address and title follow it.

import { part } from "./bars.js";
import { base, inside } from "./place.js";

const frame = /** @type {HTMLIFrameElement} */ (part("page"));
const view = () => /** @type {Window} */ (frame.contentWindow);

/** The page that the tab asks for: after `#`, which any host can serve, or else by a link's own address. */
function wanted() {
  if (![base, `${base}index.html`].includes(location.pathname)) return inside(location) + location.hash;
  if (location.hash.startsWith("#sheet=")) return `/arrival${location.hash}`; // from a take-home file
  const asked = new URL(base + location.hash.replace(/^#\/*/, ""), location.origin);
  return asked.origin === location.origin && asked.pathname.startsWith(base) ? inside(asked) + asked.hash : "/";
}

const shown = () => inside(view().location) + view().location.hash;
const go = () => view().location.replace(base + wanted().slice(1));

function follow() {
  const page = frame.contentDocument;
  if (!page || page.URL === "about:blank") return;
  history.replaceState(null, "", shown() === "/" ? base : `${base}#${shown()}`);
  document.title = page.title || document.title;
  document.documentElement.lang = page.documentElement.lang || document.documentElement.lang;
  document.documentElement.dataset.theme = page.documentElement.dataset.theme;
  // Reached from the reference's own tab, the table would be replaced by the next rule that it opens.
  if (page.querySelector("body:not(.tv) #offline")) window.name = "";
  part("splash").hidden = true;
  frame.hidden = false;
}

export function openPage() {
  // bridge.js sends `page` as soon as it runs, and after whatever may have changed the address or the theme.
  addEventListener("page", follow);
  addEventListener("page-opened", () => view().focus());
  frame.addEventListener("load", follow);
  addEventListener("hashchange", () => wanted() === shown() || go());
  // Printing from the browser's menu would cut the page at the frame's edge.
  addEventListener("beforeprint", () => {
    frame.style.height = `${view().document.documentElement.scrollHeight}px`;
  });
  addEventListener("afterprint", () => frame.style.removeProperty("height"));
  go();
}
