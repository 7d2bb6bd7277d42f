// The marks of a film along its time, and the plot of one field.
import { button, element, fill } from "./dom.js";
import { withShortFigures } from "./figures.js";

/**
 * @typedef {import("./film.js").Side} Side
 * @typedef {(step: number) => number} Share Where a step lies along the timeline, from 0 to 100.
 */

const trackNames = { input: "inputs", sound: "sounds", shot: "shots" };

/**
 * The keys that seek are the film's, so no mark takes the focus.
 * @param {Side[]} sides
 * @param {Share} share
 * @param {(step: number) => void} seek
 * @param {string} climax What the moment that matters is called.
 */
export function tracksOf(sides, share, seek, climax) {
  const own = sides[sides.length - 1];
  /** @type {(name: string, marks: Side["marks"]) => HTMLElement | false} */
  const track = (name, marks) => {
    const made = marks.map(({ step, kind, text }) => {
      const attributes = { class: `mark ${kind}`, title: text, "aria-label": text, tabindex: "-1" };
      const mark = button("", () => seek(step), attributes);
      mark.style.left = `${share(step)}%`;
      return mark;
    });
    return (
      made.length > 0 &&
      element("div", { class: "track" }, element("span", {}, name), element("div", {}, ...made))
    );
  };
  const rows = Object.entries(trackNames).flatMap(([kind, name]) =>
    (kind === "sound" ? sides : [own]).map((side) =>
      track(
        side === own ? name : `${name} before`,
        side.marks.filter((mark) => mark.kind === kind),
      ),
    ),
  );
  return [...rows, track(climax, [{ step: own.moment, kind: "climax", text: climax }])];
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  return made;
}

export class FieldPlot {
  /**
   * @param {Side[]} sides
   * @param {Share} share
   * @param {string} first The field to begin with, if it is there.
   */
  constructor(sides, share, first) {
    this.sides = sides;
    this.share = share;
    this.step = 0;
    const paths = [...new Set(sides.flatMap(({ fields }) => Object.keys(fields)))];
    const options = paths.map((path) => element("option", { value: path }, path));
    this.choice = element("select", {}, ...options);
    const endsOtherwise = (/** @type {string} */ path) =>
      new Set(sides.map(({ fields }) => (fields[path] || []).slice(-1)[0])).size > 1;
    this.choice.value = paths.includes(first) ? first : paths.find(endsOtherwise) || paths[0];
    this.choice.addEventListener("change", () => this.draw());
    this.values = element("span", {});
    this.range = element("span", {});
    this.picture = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    this.cursor = shape("line", { y1: "0", y2: "100" });
    this.box = element(
      "div",
      { class: "plot" },
      element("div", { class: "track" }, this.range, this.picture),
      element("p", {}, element("label", {}, "Plot ", this.choice), this.values),
    );
    this.box.hidden = paths.length === 0;
    this.draw();
  }

  /** @param {Side} side */
  pointsOf({ fields, samples }) {
    return (fields[this.choice.value] || []).flatMap((value, index) =>
      value === null ? [] : [{ step: samples[index], value }],
    );
  }

  draw() {
    const lines = this.sides.map((side) => this.pointsOf(side));
    const values = lines.flat().map(({ value }) => value);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const heightOf = (/** @type {number} */ value) =>
      high > low ? 95 - (90 * (value - low)) / (high - low) : 50;
    const drawn = lines.map((points, index) =>
      shape("polyline", {
        class: index === lines.length - 1 ? "after" : "before",
        points: points.map(({ step, value }) => `${this.share(step)},${heightOf(value)}`).join(" "),
      }),
    );
    fill(this.picture, ...drawn, this.cursor);
    fill(this.range, ...withShortFigures(`${high}`, `${low}`).map((end) => element("i", {}, end)));
    this.show(this.step);
  }

  /** @param {number} step */
  show(step) {
    this.step = step;
    ["x1", "x2"].forEach((name) => this.cursor.setAttribute(name, `${this.share(step)}`));
    const now = this.sides.map((side) => {
      const last = this.pointsOf(side)
        .filter((point) => point.step <= step)
        .pop();
      return last ? `${last.value}` : "none";
    });
    const [first, second] = withShortFigures(...now);
    fill(
      this.values,
      second !== undefined && element("span", { class: "before" }, `before ${first}`),
      element("span", { class: "after" }, second === undefined ? first : `after ${second}`),
    );
  }
}
