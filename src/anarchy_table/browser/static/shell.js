// Every tab's start: it shows the pages, and waits for its turn to run Python.

import { show } from "./bars.js";
import { saveForPages } from "./copies.js";
import { openPage } from "./frame.js";
import { serve } from "./owner.js";
import { broadcast, hear, named } from "./place.js";
import { watchStorage } from "./storage.js";
import { underServiceWorker } from "./versions.js";

const PATIENCE_MS = 4000;
let isOwner = false;
let silence = 0;

/** A tablet puts a tab to sleep when it is not in sight, and that tab may be the one with Python. */
function askOwner() {
  if (isOwner || document.hidden || silence) return;
  broadcast({ type: "hello" });
  silence = setTimeout(() => show({ phase: "stopped", reason: "asleep" }), PATIENCE_MS);
}

function heardOwner() {
  clearTimeout(silence);
  silence = 0;
}

async function start() {
  show({ phase: "starting" });
  watchStorage(); // first, since a browser offers to install only once
  await underServiceWorker();
  hear((signal) => {
    if (signal.type !== "status" || isOwner) return;
    heardOwner();
    show(signal.status);
  });
  navigator.locks.request(named("owner"), () => {
    isOwner = true;
    heardOwner();
    serve();
    return new Promise((resolve) => addEventListener("pagehide", resolve));
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  askOwner();
  setInterval(askOwner, PATIENCE_MS);
  saveForPages();
  openPage();
}

start().catch((error) => {
  const refused = error instanceof DOMException;
  show({ phase: "stopped", reason: refused ? "no_storage" : "no_download", cause: String(error) });
});
