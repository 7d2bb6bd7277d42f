// The report that this page carries. docs/report.md describes its fields.
import { byId } from "./dom.js";

/**
 * @typedef {"passed" | "failed" | "undecided" | "known" | "skipped"} Status
 * @typedef {{role: string, file: string}} Picture
 * @typedef {[number, number, number, number]} Box Left, top, width and height, in pixels.
 * @typedef {[number, number]} Size
 */

/**
 * @typedef {object} Check
 * @property {string} game
 * @property {string} layer
 * @property {string} name
 * @property {Status} status
 * @property {string} message
 * @property {number} seconds
 * @property {string} [tape_in_report]
 * @property {string} [expected]
 * @property {string} [happened]
 * @property {string} [details]
 * @property {string} [replay]
 * @property {string} [portable_replay]
 * @property {Picture[]} [pictures]
 * @property {Record<string, string>} [facts]
 */

/**
 * @typedef {object} Report
 * @property {boolean} passed
 * @property {boolean} finished
 * @property {string} command
 * @property {string} [runner]
 * @property {string} [local_runner]
 * @property {string} stamp
 * @property {{commit: string}} stamp_parts
 * @property {number} seconds
 * @property {number} deep_left_out
 * @property {{index: number, count: number}} [shard]
 * @property {string} [base] The revision that `golden review` compared with.
 * @property {Check[]} checks
 */

/**
 * @typedef {object} ItemChange
 * @property {string} label
 * @property {string} change
 * @property {string} detail
 * @property {Box} [before]
 * @property {Box} [after]
 */

/**
 * @typedef {object} Changes Why a shot differs from its golden.
 * @property {Size} [size_before]
 * @property {Size} [size_after]
 * @property {Box} [box] Around the pixels that differ.
 * @property {{path: string, before: string, after: string}[]} fields
 * @property {ItemChange[]} items
 * @property {number} fields_left_out
 * @property {number} items_left_out
 * @property {string} [renderer_before]
 * @property {string} [renderer_after]
 * @property {string} [approve] Present if the shot can be approved.
 */

/**
 * @typedef {object} PageData
 * @property {Report} report
 * @property {string[]} layers
 * @property {string[]} players The web modules in players/.
 * @property {Record<string, string>} texts Tapes, or parts of them, and JSON files.
 */

/** @type {PageData | undefined} */
let parsedData;

/** @returns {PageData} */
export function pageData() {
  if (!parsedData) {
    parsedData = /** @type {PageData} */ (JSON.parse(byId("data").textContent || ""));
  }
  return parsedData;
}

/**
 * @param {Check} check
 * @param {string} role
 * @returns {string | undefined}
 */
export function pictureOf(check, role) {
  const found = (check.pictures || []).find((picture) => picture.role === role);
  return found && found.file;
}

/**
 * @param {Check} check
 * @param {string} name
 * @returns {string} Empty if the check has no such fact.
 */
export function factOf(check, name) {
  return (check.facts || {})[name] || "";
}

/**
 * @param {Check} check
 * @returns {Changes}
 */
export function changesOf(check) {
  return JSON.parse(
    pageData().texts[pictureOf(check, "changes") || pictureOf(check, "overlay") || ""],
  );
}

/** @param {Check} check */
export function isChangedShot(check) {
  return pictureOf(check, "changes") !== undefined;
}

/** @param {Check} check */
export function isBetweenBuilds(check) {
  return factOf(check, "difference") !== "" || factOf(check, "consequence") !== "";
}

/**
 * The status to show. A review's shots and differences in play may pass, and yet have changed.
 * @param {Check} check
 */
export function shownStatus(check) {
  const changed = isChangedShot(check) || isBetweenBuilds(check);
  return check.status === "passed" && changed ? "changed" : check.status;
}

/** @returns {Status[]} Worst first. */
export function allStatuses() {
  return ["failed", "undecided", "known", "passed", "skipped"];
}

/**
 * Such as "2 failed, 40 passed".
 * @param {Check[]} checks
 */
export function tally(checks) {
  return allStatuses()
    .map((status) => ({ status, count: checks.filter((check) => check.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }) => `${count} ${status}`)
    .join(", ");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
