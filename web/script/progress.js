// Keeps a game's progress on the device. Where storage is blocked, it lasts for the visit.

/**
 * Loads it into a game that has just begun.
 * @param {import("./engine.js").Engine} engine
 * @returns {() => void} Stores it if it has changed, merged with what another tab has stored.
 */
export function keepProgress({ ask, game }) {
  const key = `playproof ${game.name} progress`;
  let keeps = ask("watch_progress") !== "";
  const whileAllowed = (/** @type {() => void} */ work) => {
    try {
      if (keeps) {
        work();
      }
    } catch (error) {
      keeps = false;
    }
  };
  const takeStored = (/** @type {boolean} */ merges) => {
    const text = localStorage.getItem(key);
    try {
      keeps = text === null || ask("take_progress", text, Number(merges)) !== "newer";
    } catch (damage) {
      localStorage.setItem(`${key}, damaged ${Date.now()}`, String(text));
      localStorage.removeItem(key);
    }
  };
  whileAllowed(() => takeStored(false));
  return () =>
    whileAllowed(() => {
      if (ask("has_new_progress")) {
        takeStored(true);
        whileAllowed(() => localStorage.setItem(key, ask("new_progress")));
      }
    });
}
