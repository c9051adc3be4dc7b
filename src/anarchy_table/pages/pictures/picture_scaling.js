// From the file that someone chose to a picture light enough to send. The server checks it all again.

import { must } from "../common/dom.js";

const QUALITY = 0.88;
const HEAD_BYTES = 256_000;

/** Its message is the key of the words that say what to do. */
export class Unreadable extends Error {}

/** @param {DataView} view */
function jpegSize(view) {
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1);
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (marker >= 0xc0 && marker <= 0xc2) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    else at += 2 + view.getUint16(at + 2);
  }
}

/**
 * @param {DataView} view
 * @param {string} chunk the name of its first one
 */
function webpSize(view, chunk) {
  const little = (/** @type {number} */ at) => view.getUint32(at, true);
  if (chunk === "VP8X") return [(little(23) >>> 8) + 1, (little(26) >>> 8) + 1];
  if (chunk === "VP8L") return [(little(21) & 0x3fff) + 1, ((little(21) >>> 14) & 0x3fff) + 1];
  return [little(26) & 0x3fff, (little(26) >>> 16) & 0x3fff];
}

/**
 * HEIC and AVIF list the size of each tile and thumbnail, and of the whole.
 * @param {DataView} view
 * @param {string} head
 */
function heifSize(view, head) {
  const sizes = [...head.matchAll(/ispe/g)].map(({ index }) => [view.getUint32(index + 8), view.getUint32(index + 12)]);
  return sizes.sort((first, second) => second[0] * second[1] - first[0] * first[1])[0] ?? [0, 0];
}

/**
 * Its width and height, with nothing decoded.
 * @param {DataView} view
 * @param {string} head its first bytes, a character for each
 */
function declaredSize(view, head) {
  if (view.getUint16(0) === 0xffd8) return jpegSize(view);
  if (head.startsWith("PNG", 1)) return [view.getUint32(16), view.getUint32(20)];
  if (head.startsWith("GIF8")) return [view.getUint16(6, true), view.getUint16(8, true)];
  if (head.startsWith("WEBP", 8)) return webpSize(view, head.slice(12, 16));
  if (/^.{4}ftyp.{0,32}(avif|hei[cx]|mif1)/s.test(head)) return heifSize(view, head);
  throw new Unreadable(head.slice(0, 4096).includes("<svg") ? "svg" : "unknown_format");
}

/**
 * @param {Blob} file
 * @param {PictureSettings} limits
 */
async function decoded(file, limits) {
  if (!file.size) throw new Unreadable("empty");
  if (file.size > limits.maxBytes) throw new Unreadable("too_heavy");
  const bytes = await file.arrayBuffer();
  const head = new TextDecoder("latin1").decode(bytes.slice(0, HEAD_BYTES));
  const [width, height] = declaredSize(new DataView(bytes), head);
  if (width * height > limits.maxPixels || Math.max(width, height) > limits.maxSide) {
    throw new Unreadable("too_many_pixels");
  }
  // The browser turns it upright.
  const bitmap = width && height ? await createImageBitmap(file).catch(() => null) : null;
  if (bitmap) return bitmap;
  if (!head.startsWith("ftyp", 4)) throw new Unreadable("damaged");
  throw new Unreadable(head.slice(8, 40).includes("avif") ? "unknown_format" : "heic");
}

/**
 * By halves, since some browsers skip pixels when they shrink by more.
 * @param {ImageBitmap | HTMLCanvasElement} source
 * @param {number} side
 * @returns {HTMLCanvasElement}
 */
function shrunk(source, side) {
  const wanted = Math.min(1, side / Math.max(source.width, source.height));
  const scale = Math.max(wanted, 0.5);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [source.width, source.height].map((size) => Math.max(1, Math.round(size * scale)));
  const context = must(canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return scale === wanted ? canvas : shrunk(canvas, side);
}

/** @param {HTMLCanvasElement} canvas */
function isSeeThrough(canvas) {
  const { data } = must(canvas.getContext("2d")).getImageData(0, 0, canvas.width, canvas.height);
  return data.some((level, place) => place % 4 === 3 && level < 255);
}

/** @type {(canvas: HTMLCanvasElement, type: string) => Promise<Blob>} */
const encoded = async (canvas, type) => must(await new Promise((done) => canvas.toBlob(done, type, QUALITY)));

/**
 * The picture and its small version. Only pixels cross a canvas, so the metadata stays behind.
 * @param {Blob} file
 * @param {PictureSettings} settings
 */
export async function scaled(file, settings) {
  const bitmap = await decoded(file, settings);
  const full = shrunk(bitmap, settings.side);
  bitmap.close();
  const small = shrunk(full, settings.smallSide);
  // A browser that cannot write WebP writes PNG.
  const type = isSeeThrough(small) ? "image/webp" : "image/jpeg";
  return Promise.all([encoded(full, type), encoded(small, type)]);
}
