// Saving a copy. It counts only once the browser has the whole file.

import { part } from "./bars.js";
import { base, broadcast } from "./place.js";

const KEEP_MS = 600000; // Safari asks before it reads the file

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error((await response.json()).message);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="([^"]*)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return response.headers.get("x-copy");
}

/** @param {string} url */
export async function saveCopy(url) {
  part("not-saved").hidden = true;
  let held;
  try {
    held = await download(url);
  } catch (error) {
    part("not-saved-cause").textContent = error instanceof Error && error.name === "Error" ? error.message : "";
    part("not-saved").hidden = false;
  }
  if (!held) return;
  // If this is lost, the copy is only asked for again.
  await fetch(new URL("copied", new URL(url, location.href)), { method: "POST", body: held }).catch(() => {});
  broadcast({ type: "copied" });
}

/** @returns {Promise<{name: string, table: string, file: string}[]>} */
export const unsaved = async () => (await (await fetch(`${base}unsaved`)).json()).tables;

export function saveForPages() {
  addEventListener("save-copy", (event) => saveCopy(/** @type {CustomEvent<string>} */ (event).detail));
  part("not-saved-close").onclick = () => part("not-saved").setAttribute("hidden", "");
}
