// A game's WebAssembly, and the way to talk to it.
/* global createGame, gameBytes, GAME_DESCRIPTION, GAME_FILES */
import { lendGlyphs } from "./glyphs.js";

/**
 * @typedef {object} Description
 * @property {string} name
 * @property {string[]} title In English and in Korean.
 * @property {number} rate Ticks a second.
 * @property {boolean} pointer
 * @property {boolean} sounds
 * @property {number} seed
 * @property {boolean} freshSeeds
 * @property {string[]} controls The keys that it listens to.
 * @property {string[]} keys The names of all keys, by their codes.
 * @property {string[]} axes
 */

/**
 * @typedef {object} Engine
 * @property {Wasm} wasm
 * @property {Description} game
 * @property {(name: string, text?: string | Uint8Array, ...values: number[]) => string} ask
 *   Calls a function of harness/web, and throws what it throws.
 * @property {(name: string) => number} field Of the game being played; NaN if it has no such one.
 */

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @returns {Promise<Engine>} */
export async function startEngine() {
  let at = GAME_FILES.reduce((rest, [, length]) => rest - length, gameBytes.length);
  const wasm = await createGame({ wasm: gameBytes.subarray(0, at) });
  lendGlyphs(wasm);

  const write = (/** @type {string | Uint8Array} */ text) => {
    const bytes = typeof text === "string" ? encode(text) : text;
    const room = wasm._room_for_question(bytes.length);
    new Uint8Array(wasm.heap()).set(bytes, room);
  };
  const field = (/** @type {string} */ name) => {
    write(name);
    return wasm._field_number();
  };
  /** @type {Engine["ask"]} */
  const ask = (name, text = "", ...values) => {
    write(text);
    const start = wasm[`_${name}`](...values);
    const heap = new Uint8Array(wasm.heap());
    const reply = new TextDecoder().decode(heap.subarray(start, heap.indexOf(0, start)));
    if (reply[0] === "-") {
      throw new Error(reply.slice(1));
    }
    return reply.slice(1);
  };

  for (const [path, length] of GAME_FILES) {
    const heading = encode(`${path}\n`);
    const file = new Uint8Array(heading.length + length);
    file.set(heading);
    file.set(gameBytes.subarray(at, (at += length)), heading.length);
    ask("add_file", file);
  }
  return { wasm, ask, field, game: GAME_DESCRIPTION };
}
