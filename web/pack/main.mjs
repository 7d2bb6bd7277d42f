// Packs what Emscripten has built, in the working folder:
//   main.mjs ESBUILD module|folder|app|file|small-file GAME FOLDER PROGRAM [SMALL_PROGRAM]
//   main.mjs ESBUILD front TITLE GAME.json...
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { configOf } from "./config.mjs";
import { packFront } from "./front.mjs";
import { asHtml, bundled, descriptionOf, filled, gameOf, minified, write } from "./parts.mjs";

/** @typedef {import("./parts.mjs").Description} Description */

const [esbuild, kind, ...words] = process.argv.slice(2);
const manifests = ["manifest.webmanifest", "manifest.ko.webmanifest"];

/**
 * A gzip that is smaller by a twentieth, and takes far longer.
 * @param {Buffer} bytes
 */
function zopfli(bytes) {
  write(`${words[0]}.unpacked`, bytes);
  return execFileSync("zopfli", ["-c", `./${words[0]}.unpacked`], { maxBuffer: Infinity });
}

/**
 * Five letters for four bytes, the least of them first, where base64 takes a fifteenth more. The
 * letters run from `#`, without `<` and the backslash.
 * @param {Buffer} bytes
 */
function base85(bytes) {
  const padded = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  const text = Buffer.alloc((5 * padded.length) / 4);
  for (let i = 0; i < text.length; ++i) {
    const digit = Math.floor(padded.readUInt32LE(4 * Math.floor(i / 5)) / 85 ** (i % 5)) % 85;
    text[i] = 35 + digit + Number(digit >= 25) + Number(digit >= 56);
  }
  return text.toString("ascii");
}

/**
 * What the scripts are told of the game.
 * @param {import("./parts.mjs").BuiltGame} game
 * @param {Description} description
 */
function constantsOf(game, description) {
  const needed = { ...description, about: undefined, tunables: undefined };
  return { GAME_FILES: game.files, GAME_DESCRIPTION: needed };
}

async function packModule(/** @type {string[]} */ [name, folder, program]) {
  const game = gameOf(folder, program);
  const script = bundled(esbuild, "script/module.js", constantsOf(game, await descriptionOf(game)));
  const data = `Uint8Array.from(atob("${game.bytes.toString("base64")}"), (c) => c.charCodeAt(0))`;
  write(`modules/${name}.js`, `((gameBytes) => {${game.glue}\n${script}})(${data});\n`);
}

/**
 * @param {string} place The folder of the game's page.
 * @param {string[]} titles
 * @param {string} page
 * @param {Buffer} icon
 */
function packApp(place, titles, page, icon) {
  const sizes = `${icon.readUInt32BE(16)}x${icon.readUInt32BE(20)}`;
  const build = createHash("sha256").update(page).update(icon);
  manifests.forEach((file, i) => {
    const manifest = JSON.stringify({
      name: titles[i],
      lang: ["en", "ko"][i],
      start_url: "./",
      display: "fullscreen",
      background_color: "#000000",
      theme_color: "#000000",
      icons: [{ src: "icon.png", sizes, type: "image/png" }],
    });
    build.update(manifest);
    write(`${place}/${file}`, manifest);
  });
  write(`${place}/icon.png`, icon);
  write(
    `${place}/worker.js`,
    bundled(esbuild, "pages/worker.js", {
      BUILD: build.digest("hex").slice(0, 16),
      FILES: ["./", ...manifests, "icon.png"],
    }),
  );
}

/**
 * Those who installed it when it was an app must not be left with that.
 * @param {string} place
 */
function retireApp(place) {
  [...manifests, "icon.png"].forEach((file) => fs.rmSync(`${place}/${file}`, { force: true }));
  write(`${place}/worker.js`, bundled(esbuild, "pages/retire.js", {}));
}

/**
 * @param {import("./parts.mjs").BuiltGame} game
 * @param {Description} description
 * @param {string} form One of the kinds of page.
 */
function pageOf(game, description, form) {
  const [isFile, isSmall, isApp] = [form.endsWith("file"), form === "small-file", form === "app"];
  const shell = bundled(esbuild, "script/page.js", {
    ...constantsOf(game, description),
    IS_SINGLE_FILE: isFile,
    HAS_TAPES: !isSmall,
    INSTALLS: isApp,
  });
  const script = Buffer.from(
    minified(esbuild, `((gameBytes) => {${game.glue}\n${shell}})(document.currentScript.bytes)`),
  );
  const whole = Buffer.concat([script, game.bytes]);
  const packed = isSmall ? zopfli(whole) : gzipSync(whole, { level: 9 });
  const unpacker = bundled(esbuild, "pages/unpack.js", {
    SCRIPT_BYTES: script.length,
    PACKED_BYTES: packed.length,
  });
  return filled("pages/game.html", {
    title: asHtml(description.title[0]),
    config: isFile ? configOf(description) : "",
    links: isApp
      ? '<link rel="icon" href="icon.png"><link rel="apple-touch-icon" href="icon.png">'
      : '<link rel="icon" href="data:,">',
    script: minified(esbuild, unpacker).replace("PACKED", () => `"${base85(packed)}"`),
  });
}

async function packPages(/** @type {string[]} */ [name, folder, program, small = program]) {
  const game = gameOf(folder, program);
  const description = await descriptionOf(game);
  const { title, about } = description;
  const [isFile, isApp] = [kind.endsWith("file"), kind === "app"];
  const cover = join(folder, "cover.png");
  if (isApp && !fs.existsSync(cover)) {
    throw new Error(`${cover} is missing: an app needs it as its icon, 512 pixels a side`);
  }
  const page = pageOf(game, description, isApp ? "app" : "folder");
  write(`site/${name}/index.html`, page);
  if (isFile) {
    write(`site/${name}.html`, pageOf(gameOf(folder, small), description, kind));
  }
  if (isApp) {
    packApp(`site/${name}`, title, page, fs.readFileSync(cover));
  } else {
    retireApp(`site/${name}`);
  }
  const picture = fs.existsSync(cover) ? `covers/${name}.png` : "";
  if (picture) {
    write(`site/${picture}`, fs.readFileSync(cover));
  }
  write(`${name}.json`, JSON.stringify({ title, about, name, picture, isFile }));
}

if (kind === "module") {
  packModule(words);
} else if (kind === "front") {
  packFront(words);
} else {
  packPages(words);
}
