// The pages that show before Python is up: those that the build drew, and the first page as it was last seen.

import { local } from "../static/common/stored.js";
import { base, named, release } from "./place.js";

const lang = () => document.documentElement.lang;
const lastHome = () => named(`home ${lang()}`);

/** @param {Answer} answer */
export function rememberHome({ status, body }) {
  const html = new TextDecoder().decode(body);
  const drawnIn = /<html lang="(\w+)"/.exec(html)?.[1];
  if (status === 200) local.set(named(`home ${drawnIn}`), html);
}

/**
 * @param {string} path
 * @returns {Promise<Answer | undefined>}
 */
export async function earlyPage(path) {
  const chosen = /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1];
  if (document.querySelector(`span[lang="${chosen}"]`)) document.documentElement.lang = String(chosen);
  /** @type {Record<string, {headers: Record<string, string>, html: string} | undefined>} */
  const pages = await (await fetch(`${base}${release}/edition/pages.${lang()}.json`)).json();
  const page = pages[path];
  if (!page) return;
  const theme = /(?:^|; )theme=light/.test(document.cookie) ? "light" : "dark";
  const html = ((path === "/" && local.get(lastHome())) || page.html)
    .replaceAll('="./', `="${base}`)
    .replace(/data-theme="\w+"/, `data-theme="${theme}"${path === "/" ? " data-early" : ""}`);
  return { status: 200, headers: page.headers, body: new TextEncoder().encode(html) };
}
