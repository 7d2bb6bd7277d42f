// What the owner of a single file has put in its CONFIG, and what comes of it.
/* global CONFIG */

/** @returns {{seed: number | undefined, tunes: string}} `tunes` is as the engine takes them. */
export function readConfig() {
  if (typeof CONFIG !== "object") {
    throw new Error("the CONFIG at the top of this file has a slip in it; the console says where");
  }
  const entries = Object.entries(CONFIG);
  const isSeed = (/** @type {[string, unknown]} */ [name]) => name.toLowerCase() === "seed";
  const [, seed] = entries.find(isSeed) || [];
  if (seed !== undefined && seed !== Number(seed) >>> 0) {
    throw new Error(`seed: expected a whole number from 0 to 4294967295, not "${seed}"`);
  }
  const lines = entries.filter((entry) => !isSeed(entry)).map((entry) => entry.join("\t"));
  return { seed: /** @type {number | undefined} */ (seed), tunes: lines.join("\n") };
}

/** @param {import("./engine.js").Engine} engine */
export function printAcceptance({ wasm, ask }) {
  /** @type {Record<string, object>} */
  const table = {};
  /** @type {string[]} */
  const off = [];
  wasm.takeFigure = (name, exact, expected, tolerance, holds) => {
    const value = Number(exact.toFixed(6));
    table[name] = { value, expected, tolerance, ok: Boolean(holds) };
    if (!holds) {
      off.push(`${name} is ${value}, not ${expected}${tolerance ? ` ±${tolerance}` : ""}`);
    }
  };
  ask("give_acceptance_figures");
  if (Object.keys(table).length > 0) {
    console.table(table);
  }
  off.forEach((words) => console.warn(words));
}
