// The buttons for the language and the theme.

import { closest, must } from "./dom.js";

/** @param {string} cookie */
function remember(cookie) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context, which phones lack.
  document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const button = closest(target, "[data-cookie]");
  if (button) {
    remember(must(button.dataset.cookie));
    location.reload();
  }
  if (target.closest("[data-theme-switch]")) {
    const page = document.documentElement.dataset;
    page.theme = page.theme === "light" ? "dark" : "light";
    remember(`theme=${page.theme}`);
  }
});
