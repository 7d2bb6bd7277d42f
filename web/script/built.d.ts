// What the packer puts around these scripts.

/** An Emscripten module: `_NAME` is a function of harness/web. */
interface Wasm {
  heap(): ArrayBuffer;
  useContext(context: WebGL2RenderingContext): void;
  measureGlyph(font: number, character: number, five: number): void;
  paintGlyph(...values: number[]): void;
  takeFigure(name: string, ...values: number[]): void;
  [exported: `_${string}`]: (...values: number[]) => number;
}

declare function createGame(settings: { wasm: Uint8Array }): Promise<Wasm>;

/** The WebAssembly, and then the game's files. */
declare const gameBytes: Uint8Array;
/** Each of those files' path and length. */
declare const GAME_FILES: [string, number][];
declare const GAME_DESCRIPTION: import("./engine.js").Description;
/** The page stands alone, and has neither storage nor a site around it. */
declare const IS_SINGLE_FILE: boolean;
/** False in a small file, which has no hooks and no recorder. */
declare const HAS_TAPES: boolean;
/** At the top of a single file, where its owner may edit it. */
declare const CONFIG: Record<string, unknown>;
declare const INSTALLS: boolean;
