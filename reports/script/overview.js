// The table of games and layers, and the filtered list of every check.
import { checkCard } from "./cards.js";
import { allStatuses, counted, pageData, tally } from "./data.js";
import { button, byId, element, fill } from "./dom.js";
import { fragmentOf, linked } from "./links.js";
import { memory, remember } from "./memory.js";

/** @typedef {import("./data.js").Check} Check */

const checksListedAtOnce = 100;
const filterNames = ["find", "game", "layer", "status"];
const statusSigns = { failed: "✕", undecided: "?", known: "!", passed: "✓", skipped: "–" };

/** @param {string} name */
function filterField(name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(name));
}

function filterValues() {
  return Object.fromEntries(filterNames.map((name) => [name, filterField(name).value]));
}

/** @param {Check} check */
function passesFilters(check) {
  const { game, layer, name, status, message } = check;
  const text = `${game}/${name} ${layer} ${status} ${message}`.toLowerCase();
  const chosen = (/** @type {"game" | "layer" | "status"} */ id) =>
    ["", check[id]].includes(filterField(id).value);
  const words = filterField("find").value.toLowerCase().split(/\s+/);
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
  const listUpTo = (/** @type {number} */ count) => {
    const next = matching.slice(list.children.length, count);
    list.append(...next.map((check) => checkCard("all", check)));
    byId("more").hidden = list.children.length === matching.length;
  };
  fill(list);
  listUpTo(Math.max(memory.listed, checksListedAtOnce));
  byId("more").onclick = () => {
    remember({ listed: list.children.length + checksListedAtOnce });
    listUpTo(memory.listed);
  };
  byId("matches").textContent = `${matching.length} of ${counted(checks.length, "check")}`;
  byId("filter-link").setAttribute("href", fragmentOf(filterValues()));
  for (const cell of byId("matrix").querySelectorAll("button")) {
    const { game, layer } = cell.dataset;
    const chosen = game === filterField("game").value && layer === filterField("layer").value;
    cell.setAttribute("aria-pressed", String(chosen));
  }
}

/** @param {Check[]} checks */
function applyFilters(checks) {
  remember({ filters: filterValues(), listed: 0 });
  listChecks(checks);
}

/**
 * It counts the checks of its worst status.
 * @param {Check[]} checks
 * @param {string} game
 * @param {string} layer
 */
function matrixCell(checks, game, layer) {
  const own = checks.filter((check) => check.game === game && check.layer === layer);
  const worst = allStatuses().find((status) => own.some((check) => check.status === status));
  if (!worst) {
    return element("td", { class: "quiet", title: "not run" }, "–");
  }
  const toggle = () => {
    const chosen = cell.getAttribute("aria-pressed") === "true";
    filterField("game").value = chosen ? "" : game;
    filterField("layer").value = chosen ? "" : layer;
    filterField("status").value = chosen || !filterField("status").value ? "" : worst;
    filterField("find").value = "";
    applyFilters(checks);
    byId("filters").scrollIntoView({ block: "nearest" });
  };
  const count = own.filter((check) => check.status === worst).length;
  const cell = button(`${statusSigns[worst]} ${count}`, toggle, {
    class: worst,
    title: tally(own),
    "aria-label": `${game} ${layer}: ${tally(own)}`,
    "data-game": game,
    "data-layer": layer,
  });
  return element("td", {}, cell);
}

/**
 * @param {string} name
 * @param {string[]} values
 */
function offerChoices(name, values) {
  const options = values.map((value) => element("option", { value }, value));
  fill(filterField(name), element("option", { value: "" }, "any"), ...options);
}

/** @param {Check[]} checks */
export function showOverview(checks) {
  const games = [...new Set(checks.map(({ game }) => game))];
  const layerNames = pageData().layers;
  const headings = ["", ...layerNames].map((name) => element("th", { scope: "col" }, name));
  const rows = games.map((game) => {
    const cells = layerNames.map((layer) => matrixCell(checks, game, layer));
    return element("tr", {}, element("th", { scope: "row", title: game }, game), ...cells);
  });
  fill(byId("matrix"), element("table", {}, element("tr", {}, ...headings), ...rows));
  offerChoices("game", games);
  offerChoices("layer", layerNames);
  offerChoices("status", allStatuses());
  for (const name of filterNames) {
    filterField(name).value = memory.filters[name] || "";
  }
  byId("filters").addEventListener("input", () => applyFilters(checks));
  listChecks(checks);
  const followLink = () => {
    if (filterNames.some((name) => linked().has(name))) {
      filterNames.forEach((name) => (filterField(name).value = linked().get(name) || ""));
      applyFilters(checks);
      byId("filters").scrollIntoView();
    }
  };
  addEventListener("hashchange", followLink);
  followLink();
}
