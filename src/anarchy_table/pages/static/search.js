// The part of the search dialog that the server fills: <table-search data-url="search?">, beside a `data-filter` box.

import { closest, find, must, ofKind } from "./dom.js";
import { firstFound } from "./forms.js";
import { request } from "./net.js";

const PAUSE_MS = 250;
const SHORTEST = 2;

class TableSearch extends HTMLElement {
  timer = 0;
  edition = 0; // a reply to anything but the latest request is dropped
  words = "";

  connectedCallback() {
    const finder = must(closest(this, "[data-filtered]"));
    const box = ofKind(HTMLInputElement, finder.querySelector("[data-filter]"));
    box.addEventListener("input", () => this.typed(box.value.trim()));
    box.addEventListener("keydown", ({ key }) => {
      // After the page's own handler, which would otherwise take this Enter for a tap on the result.
      if (key === "Enter" && !firstFound(finder)) setTimeout(() => find(this, ":is(a, button).hit")?.focus());
    });
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && target.matches(".further button")) this.look(target.value);
    });
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  /** @param {string} words */
  typed(words) {
    clearTimeout(this.timer);
    this.edition++;
    this.words = words;
    const worthIt = words.length >= SHORTEST;
    this.setAttribute("aria-busy", String(worthIt));
    if (worthIt) this.timer = setTimeout(() => this.look(), PAUSE_MS);
    else this.replaceChildren();
  }

  /** @param {string} before the entry of the log where the last look stopped */
  async look(before = "") {
    const mine = ++this.edition;
    const reply = await request(`${this.dataset.url}&${new URLSearchParams({ q: this.words, before })}`);
    if (mine !== this.edition) return;
    this.setAttribute("aria-busy", "false");
    if (!before) this.replaceChildren();
    find(this, ".warning")?.remove();
    if (!reply.ok) {
      this.append(Object.assign(document.createElement("p"), { className: "warning", textContent: reply.message }));
      return;
    }
    find(this, ".further")?.remove();
    this.insertAdjacentHTML("beforeend", must(reply.html));
    if (before) find(this, ".further button")?.focus({ preventScroll: true });
  }
}

customElements.define("table-search", TableSearch);
