// Draws the route to a goal over its stage.
import { factOf, pageData, pictureOf } from "./data.js";
import { element } from "./dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Sketch
 * @property {string[]} actors
 * @property {[number, number, number, number, number][]} boxes Kind, corner and size.
 * @property {Record<string, Point[][]>} routes For each goal, each actor's trail.
 */

const boxKinds = ["solid", "platform", "hazard", "device"];
const actorColours = 4;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  return made;
}

/** @param {number[][]} points */
function viewAround(points) {
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    return [low, points.reduce((most, point) => Math.max(most, point[axis] - low), 1)];
  });
  const margin = Math.max(width, height) / 40;
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin].join(" ");
}

/** @param {import("./data.js").Check} check */
export function routeOf(check) {
  const file = pictureOf(check, "routes");
  if (file === undefined) {
    return undefined;
  }
  /** @type {Sketch} */
  const { actors, boxes, routes } = JSON.parse(pageData().texts[file]);
  const trails = routes[factOf(check, "goal")] || [];
  const corners = boxes.flatMap(([, x, y, width, height]) => [
    [x, y],
    [x + width, y + height],
  ]);
  const viewBox = viewAround([[0, 0], ...corners, ...trails.flat()]);
  const picture = shape("svg", { viewBox, role: "img", "aria-label": "The route" });
  for (const [kind, x, y, width, height] of boxes) {
    picture.append(shape("rect", { x, y, width, height, class: boxKinds[kind] }));
  }
  const colourOf = (/** @type {number} */ actor) => `actor-${actor % actorColours}`;
  trails.forEach((trail, actor) => {
    const end = trail.slice(-1).join(" ");
    picture.append(
      shape("polyline", { points: trail.join(" "), class: colourOf(actor) }),
      shape("polyline", { points: `${end} ${end}`, class: `${colourOf(actor)} end` }),
    );
  });
  const names = actors.map((name, actor) => element("b", { class: colourOf(actor) }, ` ${name}`));
  const caption = element("figcaption", {}, "The route; a dot marks its end.", ...names);
  return element("figure", { class: "route" }, picture, caption);
}
