// From the file that someone chose to a picture light enough to send. The server checks it all again.

import { must } from "../common/dom.js";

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
 * The largest size of this shape that the bounds allow, as in `sizes.py`.
 * @param {{width: number, height: number}} source
 * @param {PictureBounds} bounds
 */
function fitted({ width, height }, { side, pixels }) {
  const bySide = Math.min(1, side / Math.max(width, height));
  const size = [width, height].map((length) => Math.max(1, Math.round(length * bySide)));
  const byArea = Math.min(1, Math.sqrt(pixels / (size[0] * size[1])));
  return size.map((length) => Math.floor(length * byArea));
}

/**
 * An iPhone has little room for canvases, and is slow to take back those that are dropped.
 * @param {HTMLCanvasElement} canvas
 */
function release(canvas) {
  canvas.width = canvas.height = 0;
}

/**
 * By halves, since some browsers skip pixels when they shrink by more. Half of the largest picture that is
 * taken still fits an iPhone's canvas.
 * @param {ImageBitmap | HTMLCanvasElement} source
 * @param {number[]} size
 */
function shrunk(source, size) {
  const [width, height] = size.map((side) => Math.max(1, side));
  for (let from = source; ; ) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(width, Math.floor(from.width / 2));
    canvas.height = Math.max(height, Math.floor(from.height / 2));
    const context = must(canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(from, 0, 0, canvas.width, canvas.height);
    if (from !== source && from instanceof HTMLCanvasElement) release(from);
    if (canvas.width === width && canvas.height === height) return canvas;
    from = canvas;
  }
}

/** @param {HTMLCanvasElement} canvas */
function isSeeThrough(canvas) {
  const { data } = must(canvas.getContext("2d")).getImageData(0, 0, canvas.width, canvas.height);
  return data.some((level, place) => place % 4 === 3 && level < 255);
}

/** @type {(canvas: HTMLCanvasElement, type: string, quality: number) => Promise<Blob>} */
const encoded = async (canvas, type, quality) =>
  must(await new Promise((done) => canvas.toBlob(done, type, quality / 100)));

/**
 * A file of at most this many bytes: at a lower quality if need be, and then smaller.
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @param {number} bytes
 * @param {PictureSettings} settings
 */
async function light(canvas, type, bytes, { qualities: [usual, lower], step }) {
  let file = await encoded(canvas, type, usual);
  if (file.size > bytes) file = await encoded(canvas, type, lower);
  for (let scale = 1; file.size > bytes; ) {
    scale *= Math.min(step, Math.sqrt(bytes / file.size));
    const smaller = shrunk(canvas, [Math.floor(canvas.width * scale), Math.floor(canvas.height * scale)]);
    file = await encoded(smaller, type, lower);
    release(smaller);
  }
  release(canvas);
  return file;
}

/**
 * The picture and its small version. Only pixels cross a canvas, so the metadata stays behind.
 * @param {Blob} file
 * @param {PictureSettings} settings
 */
export async function scaled(file, settings) {
  const bitmap = await decoded(file, settings);
  const full = shrunk(bitmap, fitted(bitmap, settings.full));
  bitmap.close();
  const small = shrunk(full, fitted(full, settings.small));
  // A browser that cannot write WebP writes PNG.
  const type = isSeeThrough(small) ? "image/webp" : "image/jpeg";
  return Promise.all([
    light(full, type, settings.full.bytes, settings),
    light(small, type, settings.small.bytes, settings),
  ]);
}
