// The cards of checks, and the list of those that need a reviewer's attention.
import { allStatuses, counted, factOf, isChangedShot, shownStatus } from "./data.js";
import { byId, element, fill, lazyCard } from "./dom.js";
import { evidenceOf } from "./evidence.js";
import { shotGroup } from "./shots.js";

/** @typedef {import("./data.js").Check} Check */

const cardsOpenAtFirst = 10;

/**
 * @param {Check} check
 * @param {boolean} open
 */
export function checkCard(check, open) {
  const { game, layer, name, message } = check;
  const heading = { status: shownStatus(check), place: `${game} · ${layer}`, name, message };
  return lazyCard(
    heading,
    () => (isChangedShot(check) ? shotGroup([check]) : evidenceOf(check)),
    open,
  );
}

/**
 * @param {Check[]} shots
 * @param {boolean} open
 */
function groupCard(shots, open) {
  const [first] = shots;
  const games = [...new Set(shots.map(({ game }) => game))].join(", ");
  const heading = {
    status: shownStatus(first),
    place: `${games} · ${first.layer}`,
    name: shots.length === 1 ? first.name : counted(shots.length, "shot"),
    message: factOf(first, "reason"),
  };
  return lazyCard(heading, () => shotGroup(shots), open);
}

/**
 * Each check alone, except that shots with one reason go together.
 * @param {Check[]} checks
 */
function groupedByReason(checks) {
  /** @type {Map<Check | string, Check[]>} */
  const groups = new Map();
  for (const check of checks) {
    const key = isChangedShot(check) ? `${check.game}\n${factOf(check, "reason")}` : check;
    const group = groups.get(key) || [];
    group.push(check);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** @param {import("./data.js").Report} report */
export function showAttention(report) {
  const rank = (/** @type {Check} */ check) => allStatuses().indexOf(check.status);
  const checks = report.checks
    .filter((check) => shownStatus(check) !== "passed")
    .sort((first, second) => rank(first) - rank(second));
  const cards = groupedByReason(checks).map((group, index) => {
    const open = index < cardsOpenAtFirst && group[0].status !== "known";
    return isChangedShot(group[0]) ? groupCard(group, open) : checkCard(group[0], open);
  });
  const title = report.base ? "What changed" : "Needs attention";
  fill(byId("attention"), cards.length > 0 && element("h2", {}, title), ...cards);
}
