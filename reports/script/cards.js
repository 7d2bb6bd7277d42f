// The cards of checks, and the list of causes that need a reviewer's attention.
import { causesOf } from "./causes.js";
import { commandsIn } from "./commands.js";
import { factOf, isChangedShot, shownStatus } from "./data.js";
import { byId, element, fill } from "./dom.js";
import { evidenceOf } from "./evidence.js";
import { readable } from "./figures.js";
import { linked, linkName } from "./links.js";
import { memory, remember } from "./memory.js";
import { shotGroup } from "./shots.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{status: string, place: string, name: string, message: string, more?: number}} Heading
 */

/** With more causes than this, each keeps to a single row where there is room. */
const mostRoomyCauses = 11;

/**
 * @param {Check} first
 * @param {Check} second
 */
function byReason(first, second) {
  return factOf(first, "reason").localeCompare(factOf(second, "reason"));
}

/** @param {Check} check */
function isFine(check) {
  return shownStatus(check) === "passed";
}

/**
 * A card that builds its body when it is first opened, which keeps a page of thousands quick.
 * @param {string} key
 * @param {Heading} heading
 * @param {() => Child[]} makeBody
 * @param {boolean} openAtFirst
 */
function lazyCard(key, { status, place, name, message, more }, makeBody, openAtFirst) {
  const summary = element(
    "summary",
    {},
    element(
      "span",
      { class: "title" },
      element("span", { class: "badge" }, status),
      element("span", { class: "quiet" }, place),
      element("strong", {}, name),
      Boolean(more) && element("span", { class: "quiet" }, `+${more} more`),
    ),
    element("span", { class: "why" }, readable(message)),
  );
  const card = element("details", { class: `card ${status}` }, summary);
  const isWantedOpen = () => (key in memory.open ? memory.open[key] : openAtFirst);
  const follow = () => {
    if (card.open && card.children.length === 1) {
      card.append(element("div", { class: "body" }, ...makeBody()));
    }
    if (card.open !== isWantedOpen()) {
      remember({ open: { ...memory.open, [key]: card.open } });
    }
  };
  card.addEventListener("toggle", follow);
  card.open = isWantedOpen();
  follow();
  return card;
}

/**
 * @param {string} list Where the card is.
 * @param {Check} check
 * @param {boolean} [open]
 */
export function checkCard(list, check, open = false) {
  const { game, layer, name, message } = check;
  const key = [list, game, layer, name].join("\n");
  const heading = { status: shownStatus(check), place: `${game} · ${layer}`, name, message };
  const body = () => (isChangedShot(check) ? shotGroup(key, [check]) : evidenceOf(check));
  return lazyCard(key, heading, body, open);
}

/**
 * @param {import("./causes.js").Cause} cause
 * @returns {Child[]}
 */
function causeBody({ key, checks }) {
  const shots = checks.filter(isChangedShot);
  const others = checks.filter((check) => !isChangedShot(check));
  if (checks.length === 1 && shots.length === 0) {
    return evidenceOf(checks[0]);
  }
  const group = () => shotGroup(key, shots.sort(byReason));
  if (others.length === 0) {
    return group();
  }
  const cards = others.map((check, index) => checkCard(key, check, index === 0));
  if (shots.length > 0) {
    const heading = {
      status: shownStatus(shots[0]),
      place: `${shots[0].game} · ${shots[0].layer}`,
      name: shots.map(({ name }) => name).join(", "),
      message: shots[0].message,
    };
    const place = others.filter((check) => !isFine(check)).length;
    cards.splice(place, 0, lazyCard(`${key}\nshots`, heading, group, true));
  }
  return [element("div", {}, ...cards)];
}

/**
 * @param {import("./causes.js").Cause} cause
 * @param {boolean} open
 */
function causeCard(cause, open) {
  const { checks } = cause;
  const [first] = checks;
  const onlyShots = checks.every(isChangedShot);
  const distinct = (/** @type {(check: Check) => string} */ part) => [...new Set(checks.map(part))];
  const games = distinct(({ game }) => game).join(", ");
  const said =
    shownStatus(first) === "passed"
      ? commandsIn(first, factOf(first, "notice")).rest
      : first.message;
  const heading = {
    status: shownStatus(first),
    place: distinct(({ layer }) => layer).length === 1 ? `${games} · ${first.layer}` : games,
    name: cause.name,
    message: onlyShots ? distinct((shot) => factOf(shot, "reason")).join("; ") : said,
    more: onlyShots ? 0 : checks.filter((check) => isFine(check) === isFine(first)).length - 1,
  };
  return lazyCard(cause.key, heading, () => causeBody(cause), open);
}

/** @param {Check[]} checks */
export function showLinkedCheck(checks) {
  const name = linked().get("check");
  const check = checks.find((each) => linkName(each) === name);
  const card = check && checkCard(`link ${location.hash}`, check, true);
  fill(byId("linked"), card || element("p", {}, `This report has no check ${name}.`));
  byId("linked").hidden = name === null;
  if (card) {
    /** @type {HTMLElement} */ (card.firstElementChild).focus();
  }
}

/** @param {import("./data.js").Report} report */
export function showAttention(report) {
  const causes = causesOf(report.checks);
  const notices = causes.filter(({ key }) => key === "notices");
  const others = causes.filter((cause) => !notices.includes(cause));
  fill(byId("attention"), ...others.map((cause) => causeCard(cause, others.length === 1)));
  fill(byId("notices"), ...notices.map((cause) => causeCard(cause, false)));
  byId("attention").hidden = others.length === 0;
  byId("attention").classList.toggle("crowded", others.length > mostRoomyCauses);
}
