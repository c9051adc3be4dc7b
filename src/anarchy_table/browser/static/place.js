// Where the site is, and the channel that its tabs, pages and service worker share.

// The shell loads this from `BASE/RELEASE/edition/`, and the pages from `BASE/edition/`.
export const release = /\/(app-[0-9a-f]+)\/edition\/[^/]+$/.exec(import.meta.url)?.[1];
export const base = new URL(release ? "../.." : "..", import.meta.url).pathname;

/**
 * A name of this site's own, since a host may have several under one origin.
 * @param {string} thing
 */
export const named = (thing) => `anarchy ${base} ${thing}`;

/**
 * An address as Python knows it.
 * @param {URL | Location} url
 */
export const inside = (url) => `/${url.pathname.slice(base.length)}${url.search}`;

const channel = new BroadcastChannel(named("channel"));

/** @param {Signal} signal */
export const broadcast = (signal) => channel.postMessage(signal);

/** @param {(signal: Signal) => void} listener */
export const hear = (listener) => channel.addEventListener("message", ({ data }) => listener(data));
