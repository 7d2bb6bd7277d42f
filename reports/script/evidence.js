// What the page shows of one check: its figures, pictures, filmstrip, tape and replay command.
import { commandBox, commandsIn, replayOf } from "./commands.js";
import { factOf, isBetweenBuilds, pageData, pictureOf } from "./data.js";
import { element, rowTable, titled } from "./dom.js";
import { readable, withShortFigures } from "./figures.js";
import { linkTo } from "./links.js";
import { patchOf } from "./patch.js";
import { routeOf } from "./routes.js";
import { Viewer } from "./viewer.js";
import { frameRole, linkedPicture, waysToWatch } from "./watching.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./dom.js").Child} Child
 */

/** @typedef {{path: string, before: string, after: string}} Discrepancy */

const leadingFacts = ["verdict", "expected", "slack", "ticks_searched"];
/** These are shown in another way, or are for programs. */
const unlistedFacts = ["line", "closest_tape", "sources", "before", "after", "next", "no_film"];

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
        element("dd", {}, readable(commandsIn(check, value).rest)),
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

/** @param {Check} check */
function picturesOf(check) {
  if (pictureOf(check, "overlay") !== undefined) {
    return new Viewer(check, { view: "side", boxes: false }, undefined).root;
  }
  const stills = (check.pictures || []).filter(
    ({ file, role }) => /\.(png|svg)$/i.test(file) && !role.startsWith(frameRole),
  );
  return stills.length > 0
    ? element("div", { class: "columns" }, ...stills.map(linkedPicture))
    : routeOf(check);
}

/**
 * What two builds differ in at one tick.
 * @param {Discrepancy[]} items
 */
function divergenceTable(items) {
  const rows = items.map((each) => [each.path, ...withShortFigures(each.before, each.after)]);
  return rowTable([["Differs", "Before", "After"], ...rows]);
}

/** @param {Check} check */
function claimsOf(check) {
  const fields = pictureOf(check, "fields");
  if (fields !== undefined) {
    return divergenceTable(JSON.parse(pageData().texts[fields]));
  }
  const [first, second] = isBetweenBuilds(check) ? ["Before", "After"] : ["Expected", "Happened"];
  const claims = [
    [first, readable(check.expected || "")],
    [second, readable(check.happened || "")],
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
  const details = commandsIn(check, check.details || "");
  const commands = [...details.commands, ...commandsIn(check, factOf(check, "notice")).commands];
  const replay = replayOf(check);
  const patch = patchOf(check);
  const isDrawn = factOf(check, "difference") === "drawing";
  return [
    mutationOf(check),
    claimsOf(check),
    !isBetweenBuilds(check) && figuresOf(check),
    glossOf(check),
    isDrawn && picturesOf(check),
    ...waysToWatch(check),
    !isDrawn && picturesOf(check),
    patch && titled("The change", patch),
    details.rest && titled("Details", element("pre", { tabindex: "0" }, readable(details.rest))),
    ...commands.map(({ title, command }) => titled(title, commandBox(command))),
    replay && titled("Replay", commandBox(replay)),
    element("p", { class: "quiet" }, `Took ${check.seconds.toFixed(2)} s. `, linkTo(check)),
  ];
}
