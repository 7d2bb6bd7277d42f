// Compares a shot with its golden: side by side, with a slider, by blinking, or as a heat map.
import { changesOf, pictureOf } from "./data.js";
import { button, element, fill } from "./dom.js";
import { frameOf, makePane, pixelAt, scrollTogether, zoomPane } from "./panes.js";

/**
 * @typedef {import("./data.js").Box} Box
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./data.js").Size} Size
 * @typedef {import("./panes.js").Sheet} Sheet
 * @typedef {{view: string, boxes: boolean}} Preferences What stays as shots are stepped through.
 */

const viewNames = { side: "Side by side", slider: "Slider", blink: "Blink", heat: "Heat map" };
const zoomSteps = [1, 2, 4, 8, 16, 32];

export class Viewer {
  /**
   * @param {Check} shot
   * @param {Preferences} preferences
   * @param {import("./dom.js").Child} lastTool
   */
  constructor(shot, preferences, lastTool) {
    this.shot = shot;
    this.changes = changesOf(shot);
    this.preferences = preferences;
    const [before, after] = [this.changes.size_before || [1, 1], this.changes.size_after || [1, 1]];
    /** @type {Size} */
    this.size = [Math.max(before[0], after[0]), Math.max(before[1], after[1])];
    this.zoom = 0;
    /** Near an edge, the middle of a pane cannot be the point that was asked for. */
    this.aim = { centre: /** @type {[number, number]} */ ([0, 0]), scroll: "" };
    /** @type {HTMLElement[]} */
    this.panes = [];
    this.stage = element("div", {});
    this.zoomLabel = element("output", {});
    this.root = element("div", { class: "viewer" }, this.makeTools(lastTool), this.stage);
    this.showBoxes(preferences.boxes);
    this.showView(preferences.view);
  }

  /** @param {import("./dom.js").Child} lastTool */
  makeTools(lastTool) {
    const keyed = (/** @type {string} */ key) => ({
      "aria-keyshortcuts": key,
      title: `Key: ${key}`,
    });
    const views = Object.entries(viewNames).map(([view, name], index) =>
      button(name, () => this.showView(view), { "data-view": view, ...keyed(`${index + 1}`) }),
    );
    const { box } = this.changes;
    const toggleBoxes = () => this.showBoxes(!this.preferences.boxes);
    return element(
      "div",
      { class: "tools" },
      this.sheets().length === 2 && element("span", {}, ...views),
      element(
        "span",
        {},
        button("−", () => this.stepZoom(-1), { "aria-label": "Zoom out", ...keyed("-") }),
        this.zoomLabel,
        button("+", () => this.stepZoom(1), { "aria-label": "Zoom in", ...keyed("+") }),
        button("Fit", () => this.setZoom(0, [0, 0]), keyed("0")),
        box && button("To the change", () => this.zoomToBox(box), keyed("z")),
        this.changes.items.length > 0 &&
          button("Boxes", toggleBoxes, { class: "boxes", ...keyed("b") }),
      ),
      lastTool,
    );
  }

  /**
   * Before and after. A new shot and a removed one have only one of them.
   * @returns {Sheet[]}
   */
  sheets() {
    /** @type {(name: "before" | "after", role: string, size?: Size) => Sheet[]} */
    const sheet = (name, role, size) => {
      const file = pictureOf(this.shot, role) || pictureOf(this.shot, name);
      const boxes = this.changes.items.flatMap(({ [name]: box }) => (box ? [box] : []));
      return file && size ? [{ name: `${name}, ${size.join("×")}`, file, size, boxes }] : [];
    };
    return [
      ...sheet("before", "golden", this.changes.size_before),
      ...sheet("after", "actual", this.changes.size_after),
    ];
  }

  /**
   * @param {string} view
   * @returns {Sheet[][]} The sheets of each pane.
   */
  layout(view) {
    if (view === "heat") {
      const name =
        "heat map: blue is off by 1 or 2, then red, and yellow the most; " +
        "the lighter grey halo around them has not changed";
      const file = pictureOf(this.shot, "difference") || "";
      return [[{ name, file, size: this.size, boxes: [] }]];
    }
    return view === "side" ? this.sheets().map((sheet) => [sheet]) : [this.sheets()];
  }

  /** @param {string} wanted */
  showView(wanted) {
    this.preferences.view = wanted;
    const view = this.sheets().length === 2 ? wanted : "side";
    const centre = this.centre();
    const layout = this.layout(view);
    this.panes = layout.map((sheets) => makePane(sheets, this.size));
    const figures = this.panes.map((pane, index) => {
      const caption = layout[index].map(({ name }) => name).join(" | ");
      pane.addEventListener("dblclick", ({ clientX, clientY }) =>
        this.stepZoom(1, pixelAt(pane, this.size, [clientX, clientY])),
      );
      return element("figure", {}, element("figcaption", {}, caption), pane);
    });
    scrollTogether(this.panes);
    const hadFocus = this.stage.contains(document.activeElement);
    fill(
      this.stage,
      element("div", { class: `panes ${view}` }, ...figures),
      view === "slider" && this.makeSplit(),
    );
    for (const tool of this.root.querySelectorAll("[data-view]")) {
      tool.setAttribute("aria-pressed", String(tool.getAttribute("data-view") === view));
    }
    this.setZoom(this.zoom, centre);
    if (hadFocus) {
      this.panes[0].focus({ preventScroll: true });
    }
  }

  /** The slider's control. Dragging on a picture that is not zoomed moves the split too. */
  makeSplit() {
    const [pane] = this.panes;
    const split = element("input", { type: "range", class: "split", "aria-label": "Split" });
    split.max = String(this.size[0]);
    const moveTo = (/** @type {number} */ x) => {
      split.valueAsNumber = x;
      pane.style.setProperty("--split", `${(100 * split.valueAsNumber) / this.size[0]}%`);
    };
    split.addEventListener("input", () => moveTo(split.valueAsNumber));
    pane.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (buttons === 1 && this.zoom === 0) {
        moveTo(pixelAt(pane, this.size, [clientX, clientY])[0]);
      }
    });
    frameOf(pane).append(element("div", { class: "divider" }));
    const [left, , width] = this.changes.box || [0, 0, ...this.size];
    moveTo(left + width / 2);
    return split;
  }

  /** @param {boolean} shown */
  showBoxes(shown) {
    this.preferences.boxes = shown;
    this.root.classList.toggle("unboxed", !shown);
    for (const tool of this.root.querySelectorAll(".boxes")) {
      tool.setAttribute("aria-pressed", String(shown));
    }
  }

  /** @returns {[number, number]} */
  centre() {
    if (this.zoom === 0) {
      const [left, top, width, height] = this.changes.box || [0, 0, ...this.size];
      return [left + width / 2, top + height / 2];
    }
    return this.scroll() === this.aim.scroll ? this.aim.centre : pixelAt(this.panes[0], this.size);
  }

  scroll() {
    return `${this.panes[0].scrollLeft} ${this.panes[0].scrollTop}`;
  }

  /**
   * @param {number} zoom
   * @param {[number, number]} centre
   */
  setZoom(zoom, centre) {
    this.zoom = zoom;
    this.zoomLabel.textContent = zoom === 0 ? "fit" : `${zoom}×`;
    for (const pane of this.panes) {
      zoomPane(pane, this.size, zoom, centre);
    }
    this.aim = { centre, scroll: this.scroll() };
  }

  /**
   * @param {1 | -1} direction
   * @param {[number, number]} [centre]
   */
  stepZoom(direction, centre = this.centre()) {
    const scale = this.zoom || frameOf(this.panes[0]).clientWidth / this.size[0];
    const larger = zoomSteps.find((step) => step > scale) || this.zoom;
    const smaller = zoomSteps.filter((step) => step < this.zoom).pop() || 0;
    this.setZoom(direction > 0 ? larger : smaller, centre);
  }

  /** @param {Box} box */
  zoomToBox([left, top, width, height]) {
    const room = 0.8 * Math.min(this.panes[0].clientWidth / width, (0.7 * innerHeight) / height);
    const zoom = zoomSteps.filter((step) => step <= room).pop() || 0;
    this.setZoom(zoom, [left + width / 2, top + height / 2]);
  }
}
