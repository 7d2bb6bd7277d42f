// What the reader has chosen. It lies in the tab's history, so it outlasts Back and a reload.
import { pageData } from "./data.js";

/**
 * @typedef {object} Memory
 * @property {string} run Choices about one run say nothing of the next in the same folder.
 * @property {string[]} accepted Shots, as GAME/SHOT.
 * @property {boolean} fromReport
 * @property {Record<string, string>} filters
 * @property {number} listed How many checks the list shows.
 * @property {Record<string, boolean>} open The cards that were opened or closed.
 * @property {Record<string, number>} chosen For each group of shots, the one that is shown.
 * @property {string} [theme]
 */

/** @returns {Memory} */
function recalled() {
  const { stamp, seconds } = pageData().report;
  const run = `${stamp} ${seconds}`;
  const kept = history.state;
  return kept && kept.run === run
    ? kept
    : { run, accepted: [], fromReport: false, filters: {}, listed: 0, open: {}, chosen: {} };
}

export const memory = recalled();

/** @param {Partial<Memory>} choices */
export function remember(choices) {
  history.replaceState(Object.assign(memory, choices), "");
}
