// The worker that runs Python, away from the page's thread.

import { isBusy, mountKeptFiles, openKeptFiles } from "./kept_files.js";

// scripts/site_parts/compile.py packs the archives for these same places.
const BOOT = `
import gc, sys
gc.disable()
sys.path[:0] = ["/app", "/libraries.zip"]
from anarchy_table.browser.start import start
start
`;
/** @type {Pyodide} */
let pyodide;
/** @type {PythonAdapter} */
let adapter;

/** @param {FromPython} message */
const tell = (message) => postMessage(message);

/** @type {(reason: Status["reason"], cause: unknown) => void} */
function stop(reason, cause) {
  console.error(cause);
  tell({ type: "state", status: { phase: "stopped", reason, cause: String(cause).trim().split("\n").pop() } });
}

/** @param {string} url */
const bytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

/**
 * Python's own zipfile takes half a second over this. The build stores each file as it is, after a plain header.
 * @type {(archive: Uint8Array, folder: string) => void}
 */
function unpack(archive, folder) {
  const view = new DataView(archive.buffer);
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const path = `${folder}/${new TextDecoder().decode(archive.subarray(at + 30, nameEnd))}`;
    const start = nameEnd + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 18, true);
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, archive.subarray(start, at));
  }
}

/** @param {Extract<ToPython, {type: "start"}>} message */
async function start({ base, runtime, lang }) {
  const indexURL = `${base}${runtime}/`;
  const archives = Promise.all([bytes(`${indexURL}libraries.zip`), bytes(new URL("../app.zip", import.meta.url).href)]);
  const loading = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL }));
  let files;
  try {
    files = await openKeptFiles(base);
  } catch (error) {
    return stop(isBusy(error) ? "busy" : "no_storage", error);
  }
  pyodide = await loading;
  mountKeptFiles(pyodide, "/data", files);
  const [libraries, app] = await archives;
  pyodide.FS.writeFile("/libraries.zip", libraries);
  unpack(app, "/app");
  const started = pyodide.runPython(BOOT)("/data", "/app/templates", base, lang, location.origin);
  if (typeof started === "string") return stop(undefined, started);
  adapter = started;
  tell({ type: "state", status: { phase: "ready" } });
}

/**
 * Python's objects are freed by hand.
 * @type {<T>(call: Call, use: (call: PythonObject) => Promise<T>) => Promise<T>}
 */
async function withCall(call, use) {
  const given = pyodide.toPy(call);
  try {
    return await use(given);
  } finally {
    given.destroy();
  }
}

/** @param {ToPython} message */
async function handle(message) {
  if (message.type === "start") return start(message);
  const { id } = message;
  if (message.type === "hang-up") return adapter.hang_up(id);
  if (message.type === "listen") {
    /** @param {string} text */
    const push = (text) => tell({ type: "push", id, text });
    return tell({ type: "closed", id, code: await withCall(message.call, (call) => adapter.listen(id, call, push)) });
  }
  const answer = await withCall(message.call, (call) => adapter.answer(call));
  tell({ type: "answer", id, answer: answer.toJs({ dict_converter: Object.fromEntries }) });
  answer.destroy();
}

addEventListener("message", ({ data }) => handle(data).catch((error) => stop("failed", error)));
