// Sorts the checks that need attention by what caused them, the worst first.
import { counted, factOf, isChangedShot, shownStatus } from "./data.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {object} Cause
 * @property {string} key
 * @property {string} name
 * @property {Check[]} checks The one that says most comes first.
 */

/** Past this many, the failures of one game and layer that share no cause get one line. */
const mostLoneFailures = 3;
const mostShotsNamed = 3;

/** @param {Check} check */
function isAboutStage(check) {
  const blocks = check.status === "failed" || check.status === "undecided";
  const judgesStage = factOf(check, "verdict") || factOf(check, "dead_ends_of");
  return blocks && factOf(check, "stage") && (judgesStage || check.layer === "structure");
}

/**
 * Lower is worse.
 * @param {Check} check
 */
function severity(check) {
  const signature = factOf(check, "signature");
  const kinds = [
    /^(crash|hang|exception|exit)/.test(signature),
    isAboutStage(check),
    signature,
    !isChangedShot(check),
    true,
  ];
  const statuses = ["failed", "undecided", "changed", "known", "passed"];
  return statuses.indexOf(shownStatus(check)) * kinds.length + kinds.findIndex(Boolean);
}

/**
 * What a check shares with the others of its cause; empty if it stands alone.
 * @param {Check} check
 * @param {Set<string>} brokenStages
 */
function sharedName(check, brokenStages) {
  const stage = factOf(check, "stage");
  if (brokenStages.has(`${check.game}/${stage}`) && !factOf(check, "signature")) {
    return stage === "default" ? "goals" : stage;
  }
  if (isChangedShot(check)) {
    return `shots: ${factOf(check, "cause")}`;
  }
  if (factOf(check, "mutated")) {
    return factOf(check, "mutated").replace(/:\d+$/, "");
  }
  return shownStatus(check) === "passed" ? "notices" : factOf(check, "signature");
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const group = groups.get(key) || [];
    group.push(item);
    groups.set(key, group);
  });
  return groups;
}

/**
 * @param {string} shared
 * @param {Check[]} checks
 */
function causeName(shared, checks) {
  if (checks.length === 1 && !factOf(checks[0], "mutated")) {
    return checks[0].name;
  }
  if (checks.every(isChangedShot)) {
    const names = checks.slice(0, mostShotsNamed).map(({ name }) => name);
    const more = checks.length > names.length ? ", …" : "";
    return `${counted(checks.length, "shot")}: ${names.join(", ")}${more}`;
  }
  return shared || counted(checks.length, "check");
}

/**
 * @param {Check[]} all
 * @returns {Cause[]}
 */
export function causesOf(all) {
  const checks = all
    .filter((check) => !factOf(check, "consequence"))
    .filter(
      (check) => !["passed", "skipped"].includes(shownStatus(check)) || factOf(check, "notice"),
    )
    .sort((first, second) => severity(first) - severity(second));
  const broken = new Set(
    checks.filter(isAboutStage).map((check) => `${check.game}/${factOf(check, "stage")}`),
  );
  const kindOf = (/** @type {Check} */ check) => `${check.game}/${check.layer}/${check.status}`;
  const lone = grouped(
    checks.filter((check) => !sharedName(check, broken)),
    kindOf,
  );
  const groups = grouped(checks, (check, index) => {
    const shared = sharedName(check, broken);
    if (shared === "notices") {
      return shared;
    }
    const isCrowded = (lone.get(kindOf(check)) || []).length > mostLoneFailures;
    return shared ? `${check.game}\n${shared}` : `${kindOf(check)}${isCrowded ? "" : index}`;
  });
  return [...groups].map(([key, group]) => ({
    key,
    name: causeName(sharedName(group[0], broken), group),
    checks: group,
  }));
}
