// One tab at a time runs Python, and answers for all the others.

import { show } from "./bars.js";
import { earlyPage, rememberHome } from "./early_pages.js";
import { base, broadcast, hear, named, release } from "./place.js";

const owner = crypto.randomUUID();
/** @type {Status} */
let status = { phase: "starting" };
/** @type {Worker | undefined} */
let python;
/** @type {ToPython[]} */
const waiting = [];
// The service worker asks again until it hears that its call is taken.
/** @type {Set<string>} */
const taken = new Set();
let homeTimer = 0;

/** @param {Status} now */
function announce(now) {
  status = now;
  show(status);
  broadcast({ type: "status", owner, status });
  if (status.phase === "ready") for (const message of waiting.splice(0)) python?.postMessage(message);
  if (status.phase === "stopped") python?.terminate();
}

/** @param {ToPython} message */
function tellPython(message) {
  if (status.phase === "ready") python?.postMessage(message);
  else waiting.push(message);
}

/**
 * With what only a page knows, and a browser would have added.
 * @type {(path: string, more?: Partial<Call>) => Call}
 */
const callTo = (path, more = {}) => ({
  method: "GET",
  path,
  body: new Uint8Array(),
  ...more,
  headers: { ...more.headers, cookie: document.cookie, "accept-language": navigator.languages.join() },
});

/** Once play pauses, the first page is drawn for the next start. */
function redrawHomeSoon() {
  clearTimeout(homeTimer);
  homeTimer = setTimeout(() => tellPython({ type: "call", id: "home", call: callTo("/") }), 1500);
}

/** @param {Extract<Signal, {type: "call"}>} signal */
async function take({ id, call, opensPage }) {
  broadcast({ type: "taken", id, owner });
  if (taken.has(id)) return;
  taken.add(id);
  setTimeout(() => taken.delete(id), 600000);
  const early = opensPage && status.phase !== "ready" && (await earlyPage(call.path).catch(() => undefined));
  if (early) return broadcast({ type: "answer", id, answer: early });
  tellPython({ type: "call", id, call: callTo(call.path, call) });
  if (call.method !== "GET" || call.path === "/") redrawHomeSoon();
}

/** @param {Signal} signal */
function onSignal(signal) {
  if (signal.type === "hello") broadcast({ type: "status", owner, status });
  if (signal.type === "call") take(signal);
  if (signal.type === "progress" && !python && status.phase !== "stopped")
    announce({ phase: "downloading", share: signal.share });
  if (signal.type === "listen") {
    const { id, path } = signal;
    tellPython({ type: "listen", id, call: callTo(path) });
    // The page holds this lock for as long as it listens, and loses it however it ends.
    navigator.locks.request(named(id), () => tellPython({ type: "hang-up", id }));
  }
}

/** @param {FromPython} message */
function onPython(message) {
  if (message.type === "state") announce(message.status);
  else if (message.type === "answer" && message.id === "home") rememberHome(message.answer);
  else broadcast(message);
}

export async function serve() {
  hear(onSignal);
  announce(status);
  const download = await fetch(`${base}edition/download`).catch(() => Response.error());
  if (!download.ok) return announce({ phase: "stopped", reason: "no_download", cause: await download.text() });
  announce({ phase: "starting" });
  python = new Worker(`${base}${release}/edition/python.js`, { type: "module" });
  python.onmessage = ({ data }) => onPython(data);
  python.onerror = ({ message }) => announce({ phase: "stopped", reason: "failed", cause: message });
  /** @type {ToPython} */
  const start = { type: "start", base, runtime: await download.text(), lang: document.documentElement.lang };
  python.postMessage(start);
  // A page that the browser keeps for its Back button must not keep the files.
  addEventListener("pagehide", () => python?.terminate());
}
