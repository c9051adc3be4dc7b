// What the shell says below the page: how far loading is, or why it has stopped.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Status} status */
export function show({ phase, share, reason, cause }) {
  const isNews = document.body.dataset.phase !== phase;
  document.body.dataset.phase = phase;
  if (isNews && phase === "ready") dispatchEvent(new Event("python-ready"));
  part("loading").hidden = phase !== "downloading" && phase !== "starting";
  for (const id of ["downloading", "starting"]) part(id).hidden = phase !== id;
  if (share === undefined) part("progress").removeAttribute("value");
  else part("progress").setAttribute("value", String(share));
  part("trouble").hidden = phase !== "stopped";
  for (const line of part("trouble").querySelectorAll("p")) line.hidden = line.id !== reason && line.id !== "cause";
  part("cause").textContent = cause ?? "";
}
