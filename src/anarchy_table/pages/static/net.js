// Talking to the server, and telling the user when it says no.

const toast = document.getElementById("toast");
const part = (name) => document.getElementById(`toast-${name}`);
const RETRIES = 3;
// The key of each request that got no answer, so that trying it again can never do it twice.
const unanswered = new Map();

export const tableId = location.pathname.split("/")[2];
export const commandsUrl = `/api/tables/${tableId}/commands`;

export function tell(message, { rule, override } = {}) {
  part("text").textContent = message;
  part("rule").hidden = !rule;
  part("rule").href = `rules#${rule}`;
  part("override").hidden = !override;
  part("override").onclick = override;
  // A modal dialog makes the rest of the page inert.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.hidden = false;
}

export function hush() {
  toast.hidden = true;
}
part("close").onclick = hush;

// crypto.randomUUID does not exist over plain http.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Gives the server's JSON, or `{ok: true, html}`. It never throws.
export async function request(url, body, headers = {}) {
  try {
    const options = body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body), headers };
    const response = await fetch(url, { ...options, signal: body instanceof Blob ? null : AbortSignal.timeout?.(10000) });
    if (response.headers.get("content-type")?.includes("json")) return await response.json();
    if (response.ok) return { ok: true, html: await response.text() };
  } catch {
    // Reported below, like a proxy's error page.
  }
  return { ok: false, error: "unreachable", message: toast.dataset.unreachable };
}

export async function post(url, body) {
  const intent = url + JSON.stringify(body);
  const key = unanswered.get(intent) ?? newKey();
  unanswered.set(intent, key);
  let reply;
  for (let attempt = 1; attempt <= RETRIES; attempt++) {
    reply = await request(url, body, { "Idempotency-Key": key });
    if (reply.error !== "unreachable") {
      unanswered.delete(intent);
      break;
    }
    if (url !== commandsUrl) break;
    await new Promise((resolve) => setTimeout(resolve, 400 * attempt));
  }
  return reply;
}
