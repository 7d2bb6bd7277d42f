// What the packer puts around these scripts.

/** An Emscripten module: `_NAME` is a function of harness/web. */
interface Wasm {
  heap(): ArrayBuffer;
  useContext(context: WebGL2RenderingContext): void;
  measureGlyph(font: number, character: number, five: number): void;
  paintGlyph(...values: number[]): void;
  [exported: `_${string}`]: (...values: number[]) => number;
}

declare function createGame(settings: { wasm: Uint8Array }): Promise<Wasm>;

/** The WebAssembly, and then the game's files. */
declare const gameBytes: Uint8Array;
/** Each of those files' path and length. */
declare const GAME_FILES: [string, number][];
declare const KEEPS_PROGRESS: boolean;
declare const INSTALLS: boolean;
