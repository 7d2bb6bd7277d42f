// What the page shows of one check: its figures, pictures, filmstrip, tape and replay command.
import { commandBox, replayOf } from "./commands.js";
import { factOf, pageData, pictureOf } from "./data.js";
import { addressOf, element, lazyImage, rowTable, titled } from "./dom.js";
import { readable, withShortFigures } from "./figures.js";
import { playerOf } from "./player.js";
import { routeOf } from "./routes.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./data.js").Picture} Picture
 * @typedef {import("./dom.js").Child} Child
 */

/** @typedef {{path: string, before: string, after: string}} Discrepancy */

const leadingFacts = ["verdict", "expected", "slack", "ticks_searched"];
/** These are shown in another way, or are for programs. */
const unlistedFacts = ["line", "closest_tape", "sources", "before", "after", "next"];
const frameRole = "frame ";

/** @param {Check} check */
function figuresOf(check) {
  const rank = (/** @type {string} */ name) =>
    leadingFacts.includes(name) ? leadingFacts.indexOf(name) : leadingFacts.length;
  const figures = Object.entries(check.facts || {})
    .filter(([name]) => !unlistedFacts.includes(name))
    .sort(([first], [second]) => rank(first) - rank(second))
    .map(([name, value]) =>
      element(
        "div",
        {},
        element("dt", {}, name.replace(/_/g, " ")),
        element("dd", {}, readable(value)),
      ),
    );
  return figures.length > 0 && element("dl", { class: "figures" }, ...figures);
}

/** @param {Check} check */
function glossOf(check) {
  const words =
    "Exhausted: the search tried every kind of state that it could get to, and none met the " +
    "goal. That is strong evidence, not a proof.";
  const isUsed = [factOf(check, "verdict"), factOf(check, "expected")].includes("exhausted");
  return isUsed && element("p", { class: "quiet" }, words);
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
    stills.length > 0
      ? element("div", { class: "columns" }, ...stills.map(linkedPicture))
      : routeOf(check),
    frames.length > 0 &&
      titled("Filmstrip", element("div", { class: "filmstrip" }, ...frames.map(linkedPicture))),
  ];
}

/**
 * @param {string} text
 * @param {number} mark The failing line, from 1.
 */
function markedTape(text, mark) {
  const lines = text.split("\n");
  const failing = element("mark", { title: "It fails here" }, lines[mark - 1]);
  const before = lines.slice(0, mark - 1).map((line) => `${line}\n`);
  const tape = element("pre", { class: "tape", tabindex: "0" }, before.join(""), failing);
  tape.append(["", ...lines.slice(mark)].join("\n"));
  requestAnimationFrame(() => tape.scrollTo(0, failing.offsetTop - tape.clientHeight / 2));
  return tape;
}

/** @param {Check} check */
export function tapeOf(check) {
  const file = check.tape_in_report;
  if (file === undefined) {
    return undefined;
  }
  const { texts, marks } = pageData();
  const line = factOf(check, "line");
  return titled(
    element(
      "span",
      {},
      line ? `Tape, failing at line ${line} · ` : "Tape · ",
      element("a", { href: addressOf(file) }, "file"),
    ),
    line && marks[file]
      ? markedTape(texts[file], marks[file])
      : element("pre", { class: "tape", tabindex: "0" }, texts[file]),
  );
}

/**
 * What two builds differ in at one tick.
 * @param {Discrepancy[]} items
 */
function divergenceTable(items) {
  const rows = items.map((each) => [
    each.path,
    ...withShortFigures(each.before, each.after),
  ]);
  return rowTable([["Differs", "Before", "After"], ...rows]);
}

/** @param {Check} check */
function claimsOf(check) {
  const fields = pictureOf(check, "fields");
  if (fields !== undefined) {
    return divergenceTable(JSON.parse(pageData().texts[fields]));
  }
  const claims = [
    ["Expected", readable(check.expected || "")],
    ["Happened", readable(check.happened || "")],
  ].filter(([, text]) => text);
  return claims.length > 0 && rowTable(claims);
}

/** @param {Check} check */
function mutationOf(check) {
  const lines = [
    element("del", {}, `- ${factOf(check, "before")}\n`),
    element("ins", {}, `+ ${factOf(check, "after")}`),
  ];
  return factOf(check, "mutated") !== "" && element("pre", { class: "diff" }, ...lines);
}

/**
 * @param {Check} check
 * @returns {Child[]}
 */
export function evidenceOf(check) {
  const details =
    check.details && titled("Details", element("pre", { tabindex: "0" }, readable(check.details)));
  const tape = tapeOf(check);
  const replay = replayOf(check);
  return [
    mutationOf(check),
    claimsOf(check),
    pictureOf(check, "fields") === undefined && figuresOf(check),
    glossOf(check),
    playerOf(check),
    ...picturesOf(check),
    (details || tape) && element("div", { class: "columns" }, details, tape),
    replay && titled("Replay", commandBox(replay)),
    element("p", { class: "quiet" }, `Took ${check.seconds.toFixed(2)} s.`),
  ];
}
