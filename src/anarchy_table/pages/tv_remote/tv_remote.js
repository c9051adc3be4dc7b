// A form with `data-window` leads to a window rather than a tab, so that it can be dragged to another screen.

document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement && "window" in target.dataset)) return;
  open("", target.target, "popup,width=1280,height=720")?.focus();
});
