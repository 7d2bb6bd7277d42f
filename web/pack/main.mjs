// Packs what Emscripten has built, in the working folder:
//   main.mjs ESBUILD module|folder|app|file|small-file GAME FOLDER PROGRAM
//   main.mjs ESBUILD front TITLE GAME.json...
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { bundled, filled, gameOf, minified, titleOf } from "./parts.mjs";

const [esbuild, kind, ...words] = process.argv.slice(2);

/**
 * @param {string} file
 * @param {string | Uint8Array} bytes
 */
function write(file, bytes) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, bytes);
}

/**
 * Zopfli makes a gzip that is smaller by a twentieth, and takes far longer.
 * @param {string} name
 * @param {Buffer} bytes
 */
function compressed(name, bytes) {
  if (kind !== "small-file") {
    return gzipSync(bytes, { level: 9 });
  }
  write(`${name}.unpacked`, bytes);
  return execFileSync("zopfli", ["-c", `./${name}.unpacked`], { maxBuffer: Infinity });
}

/** @param {string} text */
function asHtml(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function packModule(/** @type {string[]} */ [name, folder, program]) {
  const { glue, bytes, files } = gameOf(folder, program);
  const script = bundled(esbuild, "script/module.js", { GAME_FILES: files });
  const data = `Uint8Array.from(atob("${bytes.toString("base64")}"), (c) => c.charCodeAt(0))`;
  write(`modules/${name}.js`, `((gameBytes) => {${glue}\n${script}})(${data});\n`);
}

/**
 * @param {string} place The folder of the game's page.
 * @param {string} title
 * @param {string} page
 * @param {Buffer} icon
 */
function packApp(place, title, page, icon) {
  const sizes = `${icon.readUInt32BE(16)}x${icon.readUInt32BE(20)}`;
  const manifest = JSON.stringify({
    name: title,
    start_url: "./",
    display: "fullscreen",
    background_color: "#000000",
    theme_color: "#000000",
    icons: [{ src: "icon.png", sizes, type: "image/png" }],
  });
  const build = createHash("sha256").update(page).update(manifest).update(icon).digest("hex");
  write(`${place}/manifest.webmanifest`, manifest);
  write(`${place}/icon.png`, icon);
  write(
    `${place}/worker.js`,
    bundled(esbuild, "pages/worker.js", {
      BUILD: build.slice(0, 16),
      FILES: ["./", "manifest.webmanifest", "icon.png"],
    }),
  );
}

async function packPage(/** @type {string[]} */ [name, folder, program]) {
  const game = gameOf(folder, program);
  const [isFile, isApp] = [kind.endsWith("file"), kind === "app"];
  const cover = join(folder, "cover.png");
  if (isApp && !fs.existsSync(cover)) {
    throw new Error(`${cover} is missing: an app needs it as its icon, 512 pixels a side`);
  }
  const shell = bundled(esbuild, "script/page.js", {
    GAME_FILES: game.files,
    KEEPS_PROGRESS: !isFile,
    INSTALLS: isApp,
  });
  const script = Buffer.from(
    minified(esbuild, `((gameBytes) => {${game.glue}\n${shell}})(document.currentScript.bytes)`),
  );
  const packed = compressed(name, Buffer.concat([script, game.bytes])).toString("base64");
  const unpacker = bundled(esbuild, "pages/unpack.js", { SCRIPT_BYTES: script.length });
  const title = await titleOf(game);
  const page = filled("pages/game.html", {
    title: asHtml(title),
    links: isApp
      ? '<link rel="manifest" href="manifest.webmanifest"><link rel="icon" href="icon.png">' +
        '<link rel="apple-touch-icon" href="icon.png">'
      : '<link rel="icon" href="data:,">',
    script: minified(esbuild, unpacker).replace("PACKED", `"${packed}"`),
  });
  write(isFile ? `site/${name}.html` : `site/${name}/index.html`, page);
  if (isApp) {
    packApp(`site/${name}`, title, page, fs.readFileSync(cover));
  }
  const picture = fs.existsSync(cover) ? `covers/${name}.png` : "";
  if (picture) {
    write(`site/${picture}`, fs.readFileSync(cover));
  }
  const address = isFile ? `${name}.html` : `${name}/index.html`;
  write(`${name}.json`, JSON.stringify({ title, address, picture }));
}

function packFront(/** @type {string[]} */ [heading, ...entries]) {
  const links = entries.map((entry) => {
    const { title, address, picture } = JSON.parse(fs.readFileSync(entry, "utf8"));
    const image = picture && `<img src="${picture}" alt="">`;
    return `<a href="${address}">${image}<span>${asHtml(title)}</span></a>`;
  });
  write(
    "site/index.html",
    filled("pages/front.html", { title: asHtml(heading), games: links.join("\n") }),
  );
}

if (kind === "module") {
  packModule(words);
} else if (kind === "front") {
  packFront(words);
} else {
  packPage(words);
}
