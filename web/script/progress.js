// Keeps a game's progress on the device. Where storage is blocked, it lasts for the visit.

/**
 * Loads it into a game that has just begun.
 * @param {import("./engine.js").Engine} engine
 * @returns {() => void} Stores it if it has changed.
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
  whileAllowed(() => {
    const text = localStorage.getItem(key);
    try {
      keeps = text === null || ask("load_progress", text) !== "newer";
    } catch (damage) {
      localStorage.setItem(`${key}, damaged ${Date.now()}`, String(text));
      localStorage.removeItem(key);
    }
  });
  return () =>
    whileAllowed(() => {
      const text = ask("new_progress");
      if (text) {
        localStorage.setItem(key, text);
      }
    });
}
