// The line to the table: a WebSocket, or long polls where one hangs, fails or does not exist.

import { newKey, request } from "../common/net.js";
import { local, session } from "../common/stored.js";

const FIRST_WORD_MS = 4000;
const SILENCE_MS = 20000; // the server speaks every 15 seconds
const SHUN_MS = 3600000;
const PAUSE_MS = 1000;

/**
 * `drawn` is the fingerprint of what the page has, for as long as that is known.
 * @param {string | undefined} drawn
 * @param {(changes: Record<string, Patch>, way: "socket" | "polling") => void} onChanges
 * @param {() => void} onLost
 * @param {string} [page] the query that names a page other than the table's own
 */
export function stayConnected(drawn, onChanges, onLost, page = "") {
  let drop = () => {};
  let timer = 0;
  let delay = 250;

  function hangUp() {
    clearTimeout(timer);
    drop();
    drop = () => {};
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  function after(milliseconds, act) {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  }

  function connect() {
    hangUp();
    // A socket that hangs can hold up every other request, so no tab tries another for a while.
    if (Date.now() - Number(local.get("socketHung")) < SHUN_MS) return poll();
    try {
      listen();
    } catch {
      poll();
    }
  }

  function listen() {
    const address = new URL(page ? `live?${page}` : "live", location.href);
    if (drawn) address.searchParams.set("drawn", drawn);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const hung = () => poll({ socketHung: true });
    drop = () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
    socket.onclose = () => poll();
    socket.onmessage = (event) => {
      socket.onclose = lost;
      delay = 250;
      drawn = undefined;
      after(SILENCE_MS, hung);
      onChanges(JSON.parse(event.data), "socket");
    };
    after(FIRST_WORD_MS, hung);
  }

  async function poll({ socketHung = false } = {}) {
    hangUp();
    const stop = new AbortController();
    drop = () => stop.abort();
    // The server counts the requests that it holds for each browser.
    if (!local.get("browser")) local.set("browser", newKey());
    const asking = { screen: newKey(), browser: local.get("browser") };
    after(2 * FIRST_WORD_MS, lost);
    while (!stop.signal.aborted) {
      const reply = await fetch(page ? `poll?${page}` : "poll", {
        method: "POST",
        body: JSON.stringify({ ...asking, drawn }),
        signal: stop.signal,
      })
        .then((response) => response.json())
        .catch(() => ({ ok: false }));
      if (stop.signal.aborted) return;
      if (!reply.ok) return lost();
      // Only now is it known that the socket was at fault, and not the network.
      if (socketHung) local.set("socketHung", String(Date.now()));
      socketHung = false;
      delay = 250;
      drawn = reply.drawn;
      after(SILENCE_MS, lost);
      onChanges(reply.changes, "polling");
      if (reply.pause) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  async function lost() {
    hangUp();
    onLost();
    after(delay, connect);
    delay = Math.min(2 * delay, 3000);
    // A seat that the GM has freed goes back to the page that asks for one.
    const reply = await request("rank");
    const unseated = reply.ok ? reply.rank === "invited" || reply.rank === "pending" : reply.error === "unauthorized";
    if (!unseated) return;
    hangUp();
    session.set("unseated", "yes");
    location.reload();
  }

  connect();
  addEventListener("online", connect);
  addEventListener("offline", lost);
  // A page that is kept for the Back button must not keep its connection.
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", (event) => event.persisted && connect());
  // A phone that slept may hold a socket that only looks open.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}
