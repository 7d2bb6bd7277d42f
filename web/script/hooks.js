// What a test or a developer's console can ask of the page.

/** @typedef {number[] | {x: number, y: number, z?: number}} Point */

/** @param {Point} point */
function wordsOf(point) {
  return Array.isArray(point) ? point : [point.x, point.y, point.z || 0];
}

/** @param {import("./engine.js").Engine} engine */
export function offerHooks({ ask, game }) {
  const snapshot = () => JSON.parse(ask("live_snapshot"));
  /**
   * @param {Point | null} [eye] With none, the game's own camera is back.
   * @param {Point | number} [target] For a flat game, the zoom.
   */
  const setDebugCamera = (eye, target = 1) => {
    const words = !eye
      ? ["reset"]
      : typeof target === "number"
        ? [...wordsOf(eye).slice(0, 2), target]
        : [...wordsOf(eye), ...wordsOf(target)];
    ask("live_command", `camera ${words.join(" ")}`);
  };
  const hooks = {
    snapshot,
    setDebugCamera,
    cheat(/** @type {(string | number)[]} */ ...words) {
      ask("live_command", `cheat ${words.join(" ")}`);
      return snapshot();
    },
    tape: () => ask("live_tape"),
    async run(/** @type {string} */ text) {
      const snapshots = JSON.parse(`[${ask("run_tape", text).trim().split("\n")}]`);
      if (typeof snapshots[snapshots.length - 1] === "string") {
        throw Object.assign(new Error(snapshots.pop()), { snapshots });
      }
      return snapshots;
    },
  };
  Object.assign(window, { GAME: hooks });
  if (!(game.name in window)) {
    Object.assign(window, { [game.name]: { ...hooks, world: { rig: { setDebugCamera } } } });
  }
}
