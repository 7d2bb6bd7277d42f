// What the pages and modules are put together from.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";

const web = join(dirname(process.argv[1]), "..");

/**
 * @typedef {object} BuiltGame
 * @property {string} glue Emscripten's script.
 * @property {Buffer} wasm
 * @property {Buffer} bytes The WebAssembly, and then the files.
 * @property {[string, number][]} files
 */

/**
 * In the order in which the harness reads them, and without hidden ones.
 * @param {string} top
 * @param {string} path
 * @returns {string[]}
 */
function filesBelow(top, path) {
  const found = fs.statSync(join(top, path), { throwIfNoEntry: false });
  if (!found || !found.isDirectory()) {
    return found ? [path] : [];
  }
  const names = fs.readdirSync(join(top, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesBelow(top, `${path}/${name}`));
}

/**
 * @param {string} folder
 * @param {string} program
 * @returns {BuiltGame}
 */
export function gameOf(folder, program) {
  const paths = ["stages", "assets"].flatMap((name) => filesBelow(folder, name));
  const contents = paths.map((path) => fs.readFileSync(join(folder, path)));
  const wasm = fs.readFileSync(`${program}.wasm`);
  return {
    glue: fs.readFileSync(`${program}.js`, "utf8"),
    wasm,
    bytes: Buffer.concat([wasm, ...contents]),
    files: paths.map((path, i) => [path, contents[i].length]),
  };
}

/**
 * @typedef {object} Description What harness/web/description.cpp says; the pages read more of it.
 * @property {string[]} title In English and in Korean.
 * @property {string[]} about
 * @property {number} seed
 * @property {boolean} freshSeeds
 * @property {number} spelling
 * @property {string[][]} tunables The name and the value of each.
 */

/**
 * @param {BuiltGame} game
 * @returns {Promise<Description>}
 */
export async function descriptionOf({ glue, wasm }) {
  const running = await new Function(`${glue}; return createGame;`)()({ wasm });
  const reply = running._describe();
  const heap = Buffer.from(running.heap());
  return JSON.parse(heap.toString("utf8", reply + 1, heap.indexOf(0, reply)));
}

/**
 * @param {string} esbuild
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
export function bundled(esbuild, entry, constants) {
  const defines = Object.entries(constants).map(
    ([name, value]) => `--define:${name}=${JSON.stringify(value)}`,
  );
  const words = [join(web, entry), "--bundle", "--minify-syntax", "--charset=utf8", ...defines];
  return execFileSync(esbuild, words, { encoding: "utf8" });
}

/**
 * @param {string} esbuild
 * @param {string} script
 */
export function minified(esbuild, script) {
  return execFileSync(esbuild, ["--minify", "--charset=utf8"], { input: script, encoding: "utf8" });
}

/**
 * @param {string} template
 * @param {Record<string, string>} parts What each {name} becomes.
 */
export function filled(template, parts) {
  const text = fs.readFileSync(join(web, template), "utf8");
  return text.replace(/\{(\w+)\}/g, (whole, name) => (name in parts ? parts[name] : whole));
}

/** @param {string} text */
export function asHtml(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * @param {string} file
 * @param {string | Uint8Array} bytes
 */
export function write(file, bytes) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, bytes);
}
