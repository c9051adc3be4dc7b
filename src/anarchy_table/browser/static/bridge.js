// The first script of every page in the browser edition. The page's own scripts need not know where they run.

import { base, hear } from "./place.js";
import { Socket } from "./socket.js";

const realFetch = fetch;

/**
 * A request cannot be lost on the way, but it may wait a long time for Python to load: it has no time limit.
 * @type {typeof fetch}
 */
function patientFetch(url, { signal, ...options } = {}) {
  const cancel = new AbortController();
  signal?.addEventListener("abort", () => signal.reason?.name === "TimeoutError" || cancel.abort(signal.reason));
  return realFetch(url, { ...options, signal: cancel.signal });
}

Object.assign(window, { WebSocket: Socket, fetch: patientFetch });

const tellShell = () => parent.dispatchEvent(new Event("page"));
tellShell();
parent.dispatchEvent(new Event("page-opened"));
for (const name of ["hashchange", "input", "click"]) addEventListener(name, () => setTimeout(tellShell));

// The browser's own shortcut would print the shell.
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  print();
});

// A tablet puts this tab to sleep behind another, and Python with it. So its links stay in this one.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a[target]") : null;
  const staysOnSite = link instanceof HTMLAnchorElement && link.origin === location.origin;
  if (staysOnSite && matchMedia("(pointer: coarse)").matches) link.removeAttribute("target");
});

// The shell saves these, since it outlives the page and can tell Python that the browser has the file.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement && /\/t\/[^/]+\/(export|sheet\.yaml)$/.test(link.pathname))) return;
  event.preventDefault();
  parent.dispatchEvent(new CustomEvent("save-copy", { detail: link.href }));
});

/** The first page is not live: it may have been shown before Python was up, or before a copy was saved. */
async function catchUp() {
  const served = document.body.querySelector("main")?.outerHTML;
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const main = document.querySelector("main");
  if (response.ok && main && fresh && fresh.outerHTML !== served) {
    const { morphAroundEdits } = await import(`${base}static/common/drawing.js`);
    morphAroundEdits(main, fresh.innerHTML);
  }
  delete document.documentElement.dataset.early;
}

if ("early" in document.documentElement.dataset) catchUp();
hear((signal) => signal.type === "copied" && location.pathname === base && catchUp());
