// The table of games and layers, and the filtered list of every check.
import { checkCard } from "./cards.js";
import { allStatuses, counted, pageData, tally } from "./data.js";
import { button, byId, element, fill } from "./dom.js";

/** @typedef {import("./data.js").Check} Check */

const checksListedAtOnce = 100;

/** @param {"find" | "game" | "layer" | "status"} id */
function filterField(id) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));
}

/** @param {Check} check */
function passesFilters(check) {
  const text = `${check.game}/${check.name} ${check.message}`.toLowerCase();
  const chosen = (/** @type {"game" | "layer" | "status"} */ id) =>
    ["", check[id]].includes(filterField(id).value);
  const words = filterField("find").value.toLowerCase().split(" ");
  return (
    chosen("game") &&
    chosen("layer") &&
    chosen("status") &&
    words.every((word) => text.includes(word))
  );
}

/** @param {Check[]} checks */
function listChecks(checks) {
  const matching = checks.filter(passesFilters);
  const list = byId("checks");
  const listMore = () => {
    const next = matching.slice(list.children.length, list.children.length + checksListedAtOnce);
    list.append(...next.map((check) => checkCard(check, false)));
    byId("more").hidden = list.children.length === matching.length;
  };
  fill(list);
  listMore();
  byId("more").onclick = listMore;
  byId("matches").textContent = `${matching.length} of ${counted(checks.length, "check")}`;
  for (const cell of byId("matrix").querySelectorAll("button")) {
    const { game, layer } = cell.dataset;
    const chosen = game === filterField("game").value && layer === filterField("layer").value;
    cell.setAttribute("aria-pressed", String(chosen));
  }
}

/**
 * @param {Check[]} checks
 * @param {string} game
 * @param {string} layer
 */
function matrixCell(checks, game, layer) {
  const own = checks.filter((check) => check.game === game && check.layer === layer);
  const worst = allStatuses().find((status) => own.some((check) => check.status === status));
  if (!worst) {
    return element("td", { class: "quiet" }, "not run");
  }
  const toggle = () => {
    const chosen = cell.getAttribute("aria-pressed") === "true";
    filterField("game").value = chosen ? "" : game;
    filterField("layer").value = chosen ? "" : layer;
    listChecks(checks);
  };
  const cell = button(tally(own), toggle, { class: worst, "data-game": game, "data-layer": layer });
  return element("td", {}, cell);
}

/**
 * @param {"game" | "layer" | "status"} id
 * @param {string[]} values
 */
function offerChoices(id, values) {
  const options = values.map((value) => element("option", { value }, value));
  fill(filterField(id), element("option", { value: "" }, "any"), ...options);
}

/** @param {Check[]} checks */
export function showOverview(checks) {
  const games = [...new Set(checks.map(({ game }) => game))];
  const layerNames = pageData().layers;
  const headings = ["", ...layerNames].map((name) => element("th", { scope: "col" }, name));
  const rows = games.map((game) => {
    const cells = layerNames.map((layer) => matrixCell(checks, game, layer));
    return element("tr", {}, element("th", { scope: "row" }, game), ...cells);
  });
  fill(byId("matrix"), element("table", {}, element("tr", {}, ...headings), ...rows));
  offerChoices("game", games);
  offerChoices("layer", layerNames);
  offerChoices("status", allStatuses());
  byId("filters").addEventListener("input", () => listChecks(checks));
  listChecks(checks);
}
