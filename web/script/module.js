// A game for another page to use: the report's player, `verify --web` and the benchmark. A report
// may hold the module of an older build, so what this offers can grow, but not change.
import { startEngine } from "./engine.js";
import { Controls, kinds } from "./input.js";
import { openScreen } from "./screen.js";

/**
 * @typedef {object} Moment
 * @property {number} position How many steps of the tape lead here.
 * @property {number} line
 * @property {[number, number]} window
 * @property {string} failure
 * @property {Record<string, unknown>} snapshot
 */

/**
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLCanvasElement} canvas
 * @param {string} tape
 */
function openReplay(engine, canvas, tape) {
  const { ask } = engine;
  const draw = openScreen(engine, canvas);
  if (!draw) {
    throw new Error("this browser has no WebGL2");
  }
  ask("open_replay", tape);
  let [width, height] = [1, 1];
  const show = (/** @type {string} */ drawing) =>
    draw(drawing, width, height, Math.min(1, (canvas.clientWidth || width) / width));
  return {
    /** @returns {Moment} */
    seek(/** @type {number} */ position) {
      const moment = JSON.parse(ask("seek", "", position));
      [width, height] = moment.window;
      return moment;
    },
    draw: () => show("draw_replay"),
    takeOver() {
      ask("take_over");
      const controls = new Controls(engine, canvas, canvas, () => width / canvas.clientWidth);
      controls.send(kinds.resize, "", 0, width, height);
      return {
        /** @returns {{failure: string, snapshot: Moment["snapshot"]}} */
        advance(/** @type {number} */ seconds) {
          controls.readGamepad();
          const failure = ask("advance", "", seconds, 1 / 60).split("\n")[1] || "";
          show("draw_live");
          return { failure, snapshot: JSON.parse(ask("live_snapshot")) };
        },
        tape: () => ask("live_tape"),
      };
    },
  };
}

/** Each call gives a game of its own. */
export async function start() {
  const engine = await startEngine();
  return {
    rate: engine.game.rate,
    ask: engine.ask,
    hashTrail: (/** @type {string} */ tape) => engine.ask("trail_of_tape", tape),
    openReplay: (/** @type {HTMLCanvasElement} */ canvas, /** @type {string} */ tape) =>
      openReplay(engine, canvas, tape),
  };
}

Object.assign(document.currentScript || {}, { playproof: { start } });
