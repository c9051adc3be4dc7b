// A picture such as a long screenshot, which cannot be read whole. The TV uses this too.

const LONG = 2; // times as high as it is wide
const OVERLAP = 0.12; // so that a line cut by one page is whole on the next
const PAGE_MS = 8000;
/** @type {WeakMap<HTMLImageElement, {src: string, since: number}>} */
const reading = new WeakMap();

/** @param {HTMLImageElement} image */
export const isLong = (image) => image.naturalHeight > LONG * image.naturalWidth;

/**
 * With nobody to scroll it, a long picture goes down a page at a time, then starts again.
 * @param {HTMLImageElement} image
 */
export function turnPicture(image) {
  image.classList.toggle("long", isLong(image));
  if (!isLong(image)) return void reading.delete(image);
  const known = reading.get(image);
  const start = known && known.src === image.src ? known : { src: image.src, since: Date.now() };
  reading.set(image, start);
  image.style.setProperty("--natural", String(image.naturalWidth));
  const screens = (image.naturalHeight * image.clientWidth) / image.naturalWidth / image.clientHeight;
  const turns = Math.max(0, Math.ceil((screens - 1) / (1 - OVERLAP)));
  const page = Math.floor((Date.now() - start.since) / PAGE_MS) % (turns + 1);
  image.style.setProperty("--down", `${turns ? (100 * page) / turns : 0}%`);
  image.style.setProperty("--shown", `${100 / screens}%`);
}
