// What is wrong with the lines of the page, or of its open dialog.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const named = (element) =>
    element.localName + (element.id ? `#${element.id}` : [...element.classList].map((name) => `.${name}`).join(""));
  const path = (element) =>
    [element.parentElement.parentElement, element.parentElement, element].filter(Boolean).map(named).join(" > ");
  const split = new Set();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility() || text.parentElement.clientWidth === 1) continue;
    // Not the parts of a path or an address.
    for (const word of text.data.matchAll(/(?<![\p{L}\d/\\_])\p{L}{2,20}(?![\p{L}\d/\\_])/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...others] = range.getClientRects();
      if (others.some((box) => box.top > first.top + 2)) split.add(`${path(text.parentElement)}: ${word[0]}`);
    }
  }
  // The turn bar and the rules' tables scroll sideways on purpose.
  const wide = new Set();
  for (const box of [...(root === document.body ? [document.documentElement] : []), ...root.querySelectorAll("*")]) {
    if (box.scrollWidth <= box.clientWidth + 1 || box.matches("textarea, input, select, .turn ol, .panels article"))
      continue;
    if (box !== document.documentElement && getComputedStyle(box).overflowY !== "auto") continue;
    const edge = Math.max(0, box.getBoundingClientRect().left) + box.clientWidth + 1;
    const out = (element) => element.getBoundingClientRect().right > edge;
    const found = [...box.querySelectorAll("*")].filter(
      (one) => out(one) && !out(one.parentElement) && one.checkVisibility(),
    );
    for (const one of found) wide.add(`${path(one)} widens ${named(box)}`);
    if (!found.length) wide.add(`Some text widens ${named(box)}`);
  }
  return [...split, ...wide];
};
