// The scrolling panes in which pictures are laid over one another, zoomed and dragged.
import { addressOf, element } from "./dom.js";

/**
 * @typedef {import("./data.js").Box} Box
 * @typedef {import("./data.js").Size} Size
 * @typedef {{name: string, file: string, size: Size, boxes: Box[]}} Sheet One picture of a pane.
 */

/** The share of the window's height that a whole picture may take; page.css allows more. */
const fitHeight = 70;

/**
 * @param {HTMLElement} target
 * @param {Box} box
 * @param {Size} frame
 */
function placeIn(target, [left, top, width, height], [frameWidth, frameHeight]) {
  target.style.left = `${(100 * left) / frameWidth}%`;
  target.style.top = `${(100 * top) / frameHeight}%`;
  target.style.width = `${(100 * width) / frameWidth}%`;
  target.style.height = `${(100 * height) / frameHeight}%`;
  return target;
}

/**
 * Pictures of different sizes share their top left corner and their scale.
 * @param {Sheet[]} sheets
 * @param {Size} size
 */
export function makePane(sheets, size) {
  const layers = sheets.map((sheet) =>
    element(
      "div",
      { class: "sheet", "data-name": sheet.name },
      placeIn(
        element("img", { alt: sheet.name, src: addressOf(sheet.file) }),
        [0, 0, ...sheet.size],
        size,
      ),
      ...sheet.boxes.map((box) => placeIn(element("div", { class: "box" }), box, size)),
    ),
  );
  const frame = element("div", { class: "frame" }, ...layers);
  frame.style.aspectRatio = `${size[0]} / ${size[1]}`;
  const pane = element("div", { class: "pane", tabindex: "0" }, frame);
  pane.addEventListener("pointermove", (event) => {
    if (event.buttons === 1 && event.pointerType === "mouse") {
      pane.scrollBy(-event.movementX, -event.movementY);
    }
  });
  return pane;
}

/** @param {HTMLElement} pane */
export function frameOf(pane) {
  return /** @type {HTMLElement} */ (pane.firstElementChild);
}

/** @param {HTMLElement[]} panes */
export function scrollTogether(panes) {
  for (const pane of panes) {
    pane.addEventListener("scroll", () => {
      for (const other of panes.filter((candidate) => candidate !== pane)) {
        other.scrollTo(pane.scrollLeft, pane.scrollTop);
      }
    });
  }
}

/**
 * The point of the picture, in its pixels, that lies at a point of the window.
 * @param {HTMLElement} pane
 * @param {Size} size
 * @param {[number, number]} [point] By default, the middle of the pane.
 * @returns {[number, number]}
 */
export function pixelAt(pane, size, point) {
  const window = pane.getBoundingClientRect();
  const [x, y] = point || [window.left + pane.clientWidth / 2, window.top + pane.clientHeight / 2];
  const frame = frameOf(pane).getBoundingClientRect();
  return [((x - frame.left) * size[0]) / frame.width, ((y - frame.top) * size[1]) / frame.height];
}

/**
 * @param {HTMLElement} pane
 * @param {Size} size
 * @param {number} zoom Screen pixels to one of the picture's; 0 fits the whole picture.
 * @param {[number, number]} centre
 */
export function zoomPane(pane, [width, height], zoom, [x, y]) {
  const fitted = `min(100%, ${(fitHeight * width) / height}vh)`;
  frameOf(pane).style.width = zoom === 0 ? fitted : `${width * zoom}px`;
  pane.classList.toggle("zoomed", zoom > 0);
  pane.scrollTo(x * zoom - pane.clientWidth / 2, y * zoom - pane.clientHeight / 2);
}
