// The service worker: getting one, and moving to a newer one.

import { part } from "./bars.js";
import { base, named, release } from "./place.js";

const KEEP_AWAKE_MS = 10000;
const workers = navigator.serviceWorker;
let leaving = false;

/** @param {ServiceWorkerRegistration} registration */
async function watchForUpdates(registration) {
  const replace = () => {
    if (!registration.waiting) return;
    leaving = true;
    registration.active?.postMessage("leave");
    registration.waiting.postMessage("replace");
  };
  const offer = () => {
    part("update").hidden = !registration.waiting || !workers.controller;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  part("update-now").onclick = replace;
  part("update-later").onclick = () => part("update").setAttribute("hidden", "");
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A tab that has just opened, alone, has nothing under way to interrupt.
  const { held = [] } = await navigator.locks.query();
  if (!held.some((lock) => lock.name === named("owner"))) replace();
  registration.update().catch(() => {}); // offline
}

/** Ends once this tab's requests go through the service worker of its own version. */
export async function underServiceWorker() {
  const known = await workers.getRegistration(base);
  const registration =
    known?.active && new URL(known.scope).pathname === base
      ? known
      : await workers.register(`${base}service-worker.js`);
  if (!workers.controller || !registration.active) {
    // After a forced reload, the worker is there but does not have this tab.
    registration.active?.postMessage("claim");
    await new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
  }
  workers.addEventListener("controllerchange", () => location.reload());
  if ((await (await fetch(`${base}edition/release`)).text()) !== release) {
    location.reload();
    await new Promise(() => {});
  }
  await watchForUpdates(registration);
  // Firefox stops a worker that has had no event for a while, even in the middle of an answer.
  setInterval(() => leaving || workers.controller?.postMessage("awake"), KEEP_AWAKE_MS);
}
