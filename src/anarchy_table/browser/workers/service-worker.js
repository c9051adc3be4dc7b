// The site's server: files come from the cache, and every other request goes to the tab that runs Python.
// It is one plain script, since not every browser takes a module here. The build puts `BUILD` before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = new URL(worker.registration.scope).pathname;
const CACHES = `anarchy ${base} files `;
const CACHE = CACHES + BUILD.release;
const LANES = 4; // downloads at once, which leaves connections for the page being shown
const ASK_AGAIN_MS = 200;
const OWNER_WAIT_MS = 1000; // for a new tab, which can run Python itself
const channel = new BroadcastChannel(`anarchy ${base} channel`);
// Hosts get these wrong, and browsers are strict about them.
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  woff2: "font/woff2",
};

/** @param {Signal} signal */
const broadcast = (signal) => channel.postMessage(signal);

// Files

/** @type {Map<string, Promise<Response>>} */
const downloads = new Map();

/** @type {(path: string, onBytes: (count: number) => void) => Promise<Response>} */
async function download(path, onBytes) {
  const { source, sha256 } = BUILD.files[path];
  const response = await fetch(base + source, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const pieces = [];
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  const data = await new Blob(pieces).arrayBuffer();
  // A file that is cut short, or a host's own error page, must never be kept.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${path}: SHA-256`);
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const packed = new Blob([data]).stream();
  const body = source === path ? data : await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).blob();
  return new Response(body, { headers: { "content-type": type } });
}

/** @type {(path: string, onBytes?: (count: number) => void) => Promise<Response>} */
async function file(path, onBytes = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(base + path);
  if (kept) return kept;
  const obtain = async () => {
    // A folder is named after its contents, so what an older version has under this path is the same file.
    const response = (await caches.match(base + path)) ?? (await download(path, onBytes));
    // With no room, the tables must open all the same, so that they can be saved.
    await cache.put(base + path, response.clone()).catch(() => {});
    return response;
  };
  const pending = downloads.get(path) ?? obtain().finally(() => downloads.delete(path));
  downloads.set(path, pending);
  return (await pending).clone();
}

/**
 * @param {(share: number) => void} onProgress
 */
async function downloadAll(onProgress) {
  const missing = await missingFiles();
  const total = missing.reduce((sum, path) => sum + BUILD.files[path].size, 0);
  let [done, told] = [0, 0];
  if (total) onProgress(0);
  /** @param {number} count */
  const onBytes = (count) => {
    done += count;
    if (done - told < total / 100) return;
    told = done;
    onProgress(done / total);
  };
  const lane = async () => {
    for (let path = missing.shift(); path; path = missing.shift()) await file(path, onBytes);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

async function missingFiles() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => new URL(url).pathname));
  return Object.keys(BUILD.files).filter((path) => !kept.has(base + path));
}

async function downloadForPython() {
  try {
    await downloadAll((share) => broadcast({ type: "progress", share }));
    return new Response(BUILD.runtime);
  } catch (error) {
    return new Response(String(error), { status: 502 });
  }
}

/** index.html, for any address of the site. */
const door = () =>
  new Response(BUILD.door.replaceAll('="./', `="${base}`), { headers: { "content-type": "text/html; charset=utf-8" } });

// Python

/** @type {Map<string, (signal: Signal) => void>} */
const underWay = new Map();
// A browser replaces a worker only once it has no request under way, and a page always has one.
let leaving = false;
/** @type {Set<() => void>} */
const unanswered = new Set();
channel.onmessage = ({ data }) => {
  for (const listener of [...underWay.values()]) listener(data);
};

/**
 * Gives nothing if no tab takes the call in time, or if the tab that took a change closed before answering.
 * @type {(call: Call, opensPage: boolean, patience: number) => Promise<Answer | undefined>}
 */
function relay(call, opensPage, patience) {
  const id = crypto.randomUUID();
  const deadline = Date.now() + patience;
  return new Promise((resolve) => {
    /** @type {string | undefined} */
    let takenBy;
    let pause = ASK_AGAIN_MS;
    let timer = 0;
    /** @param {Answer} [answer] */
    const end = (answer) => {
      clearTimeout(timer);
      underWay.delete(id);
      unanswered.delete(end);
      resolve(answer);
    };
    const ask = () => {
      clearTimeout(timer);
      if (leaving || Date.now() > deadline) return end();
      broadcast({ type: "call", id, call, opensPage });
      // A change is sent once: two tabs in turn could each take it. It may also be a large file.
      timer = setTimeout(call.method === "GET" ? ask : () => end(), call.method === "GET" ? pause : patience);
      pause = Math.min(2 * pause, 2000);
    };
    underWay.set(id, (signal) => {
      if (signal.type === "answer" && signal.id === id) end(signal.answer);
      if (signal.type === "taken" && signal.id === id) {
        takenBy = signal.owner;
        clearTimeout(timer);
      }
      if (signal.type !== "status") return;
      if (call.method !== "GET" && signal.status.phase === "stopped") end();
      if (!takenBy || takenBy === signal.owner) return;
      takenBy = undefined;
      if (call.method === "GET") broadcast({ type: "call", id, call, opensPage });
      else end();
    });
    unanswered.add(end);
    ask();
  });
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function fromPython(request, path) {
  const headers = Object.fromEntries(request.headers);
  delete headers.origin;
  const opensPage = request.mode === "navigate";
  const opensTab = opensPage && request.destination === "document";
  // Another site's form can lead here too, and only the referrer tells.
  if (opensPage && !request.referrer.startsWith(`${location.origin}/`)) headers["sec-fetch-site"] = "cross-site";
  if (opensPage) headers.accept = "text/html";
  const call = { method: request.method, path, headers, body: new Uint8Array(await request.arrayBuffer()) };
  const patience = request.method !== "GET" ? 10000 : opensTab ? OWNER_WAIT_MS : 240000;
  const answer = await relay(call, opensPage, patience);
  if (!answer) return opensTab ? door() : Response.error();
  const { status, headers: given, body } = answer;
  if (given.location) return Response.redirect(new URL(given.location, request.url), status);
  // A page in a tab of its own gets a shell around it, which can take over when the first tab closes.
  const isPage = given["content-type"]?.startsWith("text/html") && !given["content-disposition"];
  if (opensTab && isPage && request.method === "GET") return door();
  return new Response(body.length ? body : null, { status, headers: given });
}

/** @param {Request} request */
function route(request) {
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  // A page's request comes here whatever its address, even one that it built from `/`.
  const path = url.pathname.slice(url.pathname.startsWith(base) ? base.length : 1);
  if (request.destination === "document" && ["", "index.html"].includes(path)) return door();
  if (path === "edition/release") return new Response(BUILD.release);
  if (path === "edition/download") return downloadForPython();
  const known = [path, `${BUILD.release}/${path}`].find((one) => Object.hasOwn(BUILD.files, one));
  if (known) return file(known);
  // The licences, and the files of a version that this worker has yet to hear of.
  if (/^(licences\/|NOTICE\.md$|LICENSE$|(app|python)-[0-9a-f]+\/)/.test(path)) return;
  return fromPython(request, `/${path}${url.search}`);
}

worker.addEventListener("fetch", (event) => {
  const response = route(event.request);
  if (response) event.respondWith(response);
});

// The first version serves at once, and downloads as it goes. A later one is whole before it may replace it.
worker.addEventListener("install", (event) => {
  const getWhole = async () => {
    await downloadAll(() => {});
    if ((await missingFiles()).length) throw new Error("There is no room for the new version.");
  };
  if (worker.registration.active) event.waitUntil(getWhole());
});

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("message", (event) => {
  if (event.data === "replace") event.waitUntil(worker.skipWaiting());
  if (event.data === "leave") {
    leaving = true;
    for (const end of [...unanswered]) end();
  }
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
});
