// A picture to read closely. It scrolls as any box does; a tap, a pinch or a button zooms it.

import { closest, find, must, ofKind } from "../common/dom.js";
import { isLong } from "./long_pictures.js";

const STEP = 1.6;
const MOST_PER_PIXEL = 2; // of the screen's, for one of the picture's
const TAP_ZOOM = [2, 4]; // the least and the most
const DRAG_PX = 5;
const WHEEL_PX = 200; // to double

/** @typedef {{clientX: number, clientY: number}} Spot */

/** @param {TouchList} touches */
function pinchOf({ 0: one, 1: other }) {
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return { spread, clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
}

class PictureViewer extends HTMLElement {
  zoom = 1;
  frame = must(find(this, "[role=group]"));
  image = ofKind(HTMLImageElement, find(this, "img"));
  dragged = 0;
  /** @type {ReturnType<typeof pinchOf> | undefined} */
  pinch;

  constructor() {
    super();
    const { frame, image } = this;
    image.addEventListener("load", () => this.measure());
    if (image.naturalWidth) this.measure();
    this.addEventListener("click", (event) => this.tapped(event));
    frame.addEventListener("wheel", (event) => this.wheeled(event), { passive: false });
    for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
      frame.addEventListener(type, (event) => this.touched(event), { passive: false });
    }
    image.addEventListener("pointerdown", (event) => {
      this.dragged = 0;
      if (event.pointerType === "mouse") image.setPointerCapture(event.pointerId);
    });
    image.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1) return;
      this.dragged += Math.hypot(movementX, movementY);
      frame.scrollBy(-movementX, -movementY);
    });
  }

  measure() {
    const { naturalWidth, naturalHeight } = this.image;
    this.style.setProperty("--ratio", String(naturalWidth / naturalHeight));
    this.style.setProperty("--natural", `${naturalWidth}px`);
    this.classList.toggle("long", isLong(this.image));
    this.classList.add("measured");
  }

  /** The zoom that gives the picture its own size. */
  get natural() {
    return (this.zoom * this.image.naturalWidth) / this.image.getBoundingClientRect().width;
  }

  /**
   * What was under `from` ends under `to`.
   * @param {number} wanted
   * @param {Spot} from
   */
  zoomTo(wanted, from, to = from) {
    if (!this.image.naturalWidth) return;
    const before = this.image.getBoundingClientRect();
    this.zoom = Math.max(1, Math.min(wanted, Math.max(TAP_ZOOM[0], MOST_PER_PIXEL * this.natural)));
    this.style.setProperty("--zoom", String(this.zoom));
    this.classList.toggle("zoomed", this.zoom > 1);
    const after = this.image.getBoundingClientRect();
    const grown = after.width / before.width;
    this.frame.scrollBy(
      after.left + (from.clientX - before.left) * grown - to.clientX,
      after.top + (from.clientY - before.top) * grown - to.clientY,
    );
  }

  middle() {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** @param {MouseEvent} event */
  tapped(event) {
    const button = event.target instanceof Element && closest(event.target, "[data-zoom]");
    if (button) {
      const steps = Number(button.dataset.zoom);
      this.zoomTo(steps ? this.zoom * STEP ** steps : 1, this.middle());
    } else if (event.target === this.image && this.dragged < DRAG_PX && event.detail < 2) {
      // A double tap counts once, or it would zoom in and out again.
      const close = Math.max(TAP_ZOOM[0], Math.min(this.natural, TAP_ZOOM[1]));
      this.zoomTo(this.zoom > 1 ? 1 : close, event);
    }
  }

  /**
   * A pinch on a trackpad comes as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  wheeled(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomTo(this.zoom * 2 ** (-event.deltaY / WHEEL_PX), event);
  }

  /** @param {TouchEvent} event */
  touched(event) {
    const last = event.type === "touchmove" ? this.pinch : undefined;
    this.pinch = event.touches.length === 2 ? pinchOf(event.touches) : undefined;
    if (!this.pinch) return;
    if (event.cancelable) event.preventDefault(); // or the whole page would zoom
    if (last?.spread) this.zoomTo((this.zoom * this.pinch.spread) / last.spread, last, this.pinch);
  }
}

customElements.define("picture-viewer", PictureViewer);
