// What the page shows of one check: its figures, pictures, filmstrip, tape and replay command.
import { pageData, pictureOf } from "./data.js";
import { addressOf, commandBox, element, lazyImage, rowTable, titled } from "./dom.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./data.js").Picture} Picture
 * @typedef {import("./dom.js").Child} Child
 */

/** @typedef {{path: string, before: string, after: string}} Discrepancy */

const leadingFacts = ["verdict", "expected", "slack", "ticks_searched"];
const frameRole = "frame ";

/** @param {Check} check */
function figuresOf(check) {
  const rank = (/** @type {string} */ name) =>
    leadingFacts.includes(name) ? leadingFacts.indexOf(name) : leadingFacts.length;
  const figures = Object.entries(check.facts || {})
    .sort(([first], [second]) => rank(first) - rank(second))
    .map(([name, value]) =>
      element("div", {}, element("dt", {}, name.replace(/_/g, " ")), element("dd", {}, value)),
    );
  return figures.length > 0 && element("dl", { class: "figures" }, ...figures);
}

/** @param {Picture} picture */
function linkedPicture({ role, file }) {
  const caption = role.startsWith(frameRole) ? role.slice(frameRole.length) : role;
  return element(
    "figure",
    { class: "picture" },
    element("a", { href: addressOf(file) }, lazyImage(file, caption)),
    element("figcaption", {}, caption),
  );
}

/**
 * @param {Check} check
 * @returns {Child[]}
 */
function picturesOf(check) {
  const pictures = (check.pictures || []).filter(({ file }) => /\.(png|svg)$/i.test(file));
  const frames = pictures.filter(({ role }) => role.startsWith(frameRole));
  const stills = pictures.filter((picture) => !frames.includes(picture));
  return [
    stills.length > 0 && element("div", { class: "columns" }, ...stills.map(linkedPicture)),
    frames.length > 0 &&
      titled("Filmstrip", element("div", { class: "filmstrip" }, ...frames.map(linkedPicture))),
  ];
}

/** @param {Check} check */
export function tapeOf({ tape_in_report: file }) {
  if (file === undefined) {
    return undefined;
  }
  return titled(
    element("span", {}, "Tape · ", element("a", { href: addressOf(file) }, "file")),
    element("pre", { class: "tape", tabindex: "0" }, pageData().texts[file]),
  );
}

/**
 * What two builds differ in at one tick.
 * @param {Discrepancy[]} discrepancies
 */
function discrepancyTable(discrepancies) {
  const rows = discrepancies.map(({ path, before, after }) => [path, before, after]);
  return rowTable([["Differs", "Before", "After"], ...rows]);
}

/**
 * @param {Check} check
 * @returns {Child[]}
 */
export function evidenceOf(check) {
  const claims = [
    ["Expected", check.expected],
    ["Happened", check.happened],
  ].filter(([, text]) => text);
  const details =
    check.details && titled("Details", element("pre", { tabindex: "0" }, check.details));
  const tape = tapeOf(check);
  const fields = pictureOf(check, "fields");
  if (fields !== undefined) {
    return [
      ...picturesOf(check),
      discrepancyTable(JSON.parse(pageData().texts[fields])),
      (details || tape) && element("div", { class: "columns" }, details, tape),
      check.replay && titled("Replay", commandBox(check.replay)),
    ];
  }
  return [
    claims.length > 0 && rowTable(claims),
    figuresOf(check),
    ...picturesOf(check),
    (details || tape) && element("div", { class: "columns" }, details, tape),
    check.replay && titled("Replay", commandBox(check.replay)),
    element("p", { class: "quiet" }, `Took ${check.seconds.toFixed(2)} s.`),
  ];
}
