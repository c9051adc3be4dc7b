// Talking to the server.

import { byId, must } from "./dom.js";

const RETRIES = 3;
// The key of each request that got no answer, so that trying it again can never do it twice.
/** @type {Map<string, string>} */
const unanswered = new Map();

// The site's own root, which is not the host's in the browser edition.
export const root = new URL("../..", import.meta.url).pathname;
const [, tableId, section, previewed] = location.pathname.slice(root.length).split("/");
const isPreview = section === "as";
export const tableUrl = `${root}t/${tableId}/${isPreview ? `as/${previewed}/` : ""}`;
// The API would take the GM's key for what it is. So what players see posts under its own address, which refuses.
export const apiUrl = isPreview ? tableUrl : `${root}api/tables/${tableId}/`;
export const commandsUrl = `${apiUrl}commands`;

// crypto.randomUUID does not exist over plain http.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Gives the server's JSON, or `{ok: true, html}`. It never throws.
 * @param {string} url
 * @param {Command | Blob} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Reply>}
 */
export async function request(url, body, headers = {}) {
  try {
    const isFile = body instanceof Blob;
    const options = body === undefined ? {} : { method: "POST", body: isFile ? body : JSON.stringify(body), headers };
    const signal = isFile || !AbortSignal.timeout ? null : AbortSignal.timeout(10000);
    const response = await fetch(url, { ...options, signal });
    if (String(response.headers.get("content-type")).includes("json")) return await response.json();
    if (response.ok) return { ok: true, html: await response.text() };
  } catch {
    // Reported below, like a proxy's error page.
  }
  return { ok: false, error: "unreachable", message: must(byId("toast").dataset.unreachable) };
}

/**
 * @param {string} url
 * @param {Command} body
 */
export async function post(url, body) {
  const intent = url + JSON.stringify(body);
  const key = unanswered.get(intent) || newKey();
  // The same request sent while this one is under way is another tap, and gets a key of its own.
  unanswered.delete(intent);
  let reply;
  for (let attempt = 1; attempt <= RETRIES; attempt++) {
    reply = await request(url, body, { "Idempotency-Key": key });
    if (reply.error !== "unreachable") return reply;
    if (url !== commandsUrl) break;
    await new Promise((resolve) => setTimeout(resolve, 400 * attempt));
  }
  unanswered.set(intent, key);
  return must(reply);
}
