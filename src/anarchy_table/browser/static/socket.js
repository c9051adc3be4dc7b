// What a page gets in place of a WebSocket, which a service worker cannot answer. It only receives.

import { broadcast, hear, inside, named } from "./place.js";

const LOST = 1006;
/** @type {Map<string, Socket>} */
const sockets = new Map();

export class Socket extends EventTarget {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSED = 3;
  readyState = Socket.CONNECTING;
  /** @type {((event: Event) => void) | null} */
  onopen = null;
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {((event: CloseEvent) => void) | null} */
  onclose = null;
  #id = crypto.randomUUID();
  #release = () => {};

  /** @param {string | URL} url */
  constructor(url) {
    super();
    this.addEventListener("open", (event) => this.onopen?.(event));
    this.addEventListener("message", (event) => this.onmessage?.(/** @type {MessageEvent} */ (event)));
    this.addEventListener("close", (event) => this.onclose?.(/** @type {CloseEvent} */ (event)));
    sockets.set(this.#id, this);
    navigator.locks.request(named(this.#id), async () => {
      if (this.readyState === Socket.CLOSED) return;
      broadcast({ type: "listen", id: this.#id, path: inside(new URL(url)) });
      await new Promise((resolve) => {
        this.#release = () => resolve(null);
      });
    });
  }

  /** @param {string} data */
  receive(data) {
    if (this.readyState === Socket.CONNECTING) {
      this.readyState = Socket.OPEN;
      this.dispatchEvent(new Event("open"));
    }
    this.dispatchEvent(new MessageEvent("message", { data }));
  }

  close(code = 1000) {
    if (!sockets.delete(this.#id)) return;
    this.readyState = Socket.CLOSED;
    this.#release();
    this.dispatchEvent(new CloseEvent("close", { code }));
  }
}

/** @type {string | undefined} */
let owner;
hear((signal) => {
  if (signal.type === "push") sockets.get(signal.id)?.receive(signal.text);
  if (signal.type === "closed") sockets.get(signal.id)?.close(signal.code);
  if (signal.type !== "status") return;
  // Another tab has taken over, and knows nothing of these.
  if (owner && owner !== signal.owner) for (const socket of [...sockets.values()]) socket.close(LOST);
  owner = signal.owner;
});
broadcast({ type: "hello" });
