// A scratch project whose report the tests read as a reviewer would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import playwright from "playwright-core";
import { launch } from "./chromium.js";

export const source = join(dirname(process.argv[1]), "../..");

export const desk = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = process.env.FIREFOX
  ? playwright._bidiFirefox.launch({ executablePath: process.env.FIREFOX })
  : launch();
const folders = [];
after(async () => {
  await (await browser).close();
  folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true }));
});

export class Project {
  /** `program` is "playproof" for the bundled games, and "broken_games" for tests/broken's. */
  constructor(program) {
    this.root = fs.mkdtempSync(join(tmpdir(), "playproof's page "));
    folders.push(this.root);
    this.program = join(process.env.PROGRAMS, program);
    this.write("playproof.toml", "[monkey]\nticks = 100000\n");
  }

  write(file, text) {
    fs.mkdirSync(dirname(join(this.root, file)), { recursive: true });
    fs.writeFileSync(join(this.root, file), text);
  }

  edit(file, old, fresh) {
    const text = fs.readFileSync(join(this.root, file), "utf8");
    assert.notEqual(text.replace(old, fresh), text);
    this.write(file, text.replace(old, fresh));
  }

  copy(file) {
    fs.cpSync(join(source, file), join(this.root, file), { recursive: true });
  }

  move(from, to) {
    fs.renameSync(join(this.root, from), join(this.root, to));
  }

  run(...words) {
    return spawnSync(this.program, words, { cwd: this.root, encoding: "utf8" });
  }

  shell(line) {
    return spawnSync("sh", ["-c", line], { cwd: this.root, encoding: "utf8" });
  }

  /** Anything in the console, but Chromium's remark on its software GL, fails the test. */
  async open(device, folder = "reports/out", fragment = "") {
    const { viewport } = device;
    const page = await (await browser).newPage(process.env.FIREFOX ? { viewport } : device);
    page.setDefaultTimeout(60000);
    page.on("pageerror", (error) => assert.fail(error));
    page.on("console", (message) => assert.match(message.text(), /GPU stall/));
    await page.goto(pathToFileURL(join(this.root, folder, "index.html")).href + fragment);
    return page;
  }
}

/** The card of a cause, opened. */
export async function openCause(page, text) {
  const card = page.locator("#attention > .card", {
    has: page.locator("summary", { hasText: text }),
  });
  if ((await card.getAttribute("open")) === null) {
    await card.locator("summary").first().click();
  }
  await card.locator(".body").first().waitFor();
  return card;
}

/** Drags one finger across the screen. */
export async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const steps = 12;
  await touch("touchStart", [{ x, y }]);
  for (let step = 1; step <= steps; ++step) {
    await touch("touchMove", [
      { x: x + ((toX - x) * step) / steps, y: y + ((toY - y) * step) / steps },
    ]);
  }
  await touch("touchEnd", []);
}
