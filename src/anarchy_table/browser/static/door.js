// A plain script, so that it runs where modules do not (a file on disk, an old browser) and can say why.

{
  /** @param {string} name */
  const cookie = (name) => (new RegExp(`(?:^|; )${name}=(\\w+)`).exec(document.cookie) || [])[1];
  const page = document.documentElement;
  const spoken = Array.from(document.querySelectorAll("span[lang]"), (span) => span.getAttribute("lang"));
  const wishes = [cookie("lang"), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  page.lang = wishes.find((wish) => spoken.includes(wish)) || page.lang;
  page.dataset.theme = cookie("theme") === "light" ? "light" : "dark";

  /** @param {string} reason */
  const refuse = (reason) => {
    for (const element of document.querySelectorAll(`#trouble, #${reason}`)) element.removeAttribute("hidden");
  };
  for (const button of document.querySelectorAll("#retry")) button.addEventListener("click", () => location.reload());

  const needs = [
    navigator.serviceWorker,
    navigator.locks,
    navigator.storage,
    self.BroadcastChannel,
    self.DecompressionStream,
  ];
  if (location.protocol === "file:" || !isSecureContext) refuse("insecure");
  else if (!needs.every(Boolean) || !self.WebAssembly) refuse("too_old");
  else {
    const shell = document.createElement("script");
    shell.type = "module";
    shell.src = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/door\.js$/, "shell.js");
    shell.onerror = () => refuse("no_download");
    document.head.append(shell);
  }
}
