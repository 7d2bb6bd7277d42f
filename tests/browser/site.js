// The built site, served from a sub-path, and pages on it that fail a test if they complain.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import process from "node:process";
import { after } from "node:test";
import { launch } from "./chromium.js";

export const source = join(dirname(process.argv[1]), "../..");
export const siteFolder = join(process.env.PROGRAMS, "../../build-web/site");
export const pages = {
  candle: "candle/",
  knot: "knot/",
  aquaris: "aquaris/",
  guardians: "guardians/",
  bonemaze: "bonemaze/",
};

/** Small, as the tests draw in software. */
export const desk = { viewport: { width: 480, height: 270 } };
export const upright = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const sideways = { ...upright, viewport: { width: 844, height: 390 } };

const types = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
/** A test may change what is served, or serve nothing. */
export const host = { edit: (path, bytes) => bytes };
const server = createServer((request, response) => {
  const path = request.url.replace(/^\/some\/where\//, "").replace(/(^|\/)$/, "$1index.html");
  const file = join(siteFolder, path);
  const bytes = fs.existsSync(file) && host.edit(path, fs.readFileSync(file));
  if (bytes === null) {
    request.socket.destroy();
    return;
  }
  response.writeHead(bytes ? 200 : 404, { "content-type": types[extname(path)] || "text/plain" });
  response.end(bytes || "");
});
const listening = new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = launch();
after(async () => {
  await (await browser).close();
  server.close();
});

export async function addressOf(path) {
  await listening;
  return `http://127.0.0.1:${server.address().port}/some/where/${path}`;
}

/**
 * Runs in the page. Frames come only when a test asks, so play does not depend on the machine's
 * speed; and all but the last of a run of frames skip their draw calls.
 */
function holdFrames() {
  let waiting = [];
  let now = 0;
  let isSeen = true;
  const draw = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "clear", "blitFramebuffer"]) {
    const real = draw[name];
    draw[name] = function (...values) {
      return isSeen && real.apply(this, values);
    };
  }
  const realFrame = window.requestAnimationFrame.bind(window);
  window.browserFrame = () => new Promise((done) => realFrame(() => realFrame(done)));
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.pass = (seconds, frame, shows) => {
    for (let left = Math.round(seconds / frame); left > 0; --left) {
      isSeen = shows && left === 1;
      now += 1000 * frame;
      const due = waiting;
      waiting = [];
      due.forEach((callback) => callback(now));
    }
    return window.GAME.snapshot();
  };
}

/** A page that is closed when the test ends. */
export async function newPage(test, device, { realTime = false, before } = {}) {
  const context = await (await browser).newContext(device);
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => complaints.push(error.message));
  // Chromium itself remarks on its software GL.
  page.on("console", (said) => /GPU stall/.test(said.text()) || complaints.push(said.text()));
  for (const script of [!realTime && holdFrames, before].filter(Boolean)) {
    await context.addInitScript(script);
  }
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  return Object.assign(page, { complaints });
}

export class Game {
  static async open(test, name, device, options) {
    const page = await newPage(test, device, options);
    await page.goto(await addressOf(pages[name]));
    const game = new Game(page, await page.context().newCDPSession(page));
    await game.started();
    return game;
  }

  /** The same game in another tab. */
  async twin() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    const game = new Game(page, await page.context().newCDPSession(page));
    await game.started();
    return game;
  }

  async reloaded() {
    await this.page.reload();
    await this.started();
    return this.pass(0.05);
  }

  constructor(page, session) {
    this.page = page;
    this.session = session;
    this.fingers = new Map();
  }

  async started() {
    await this.page.waitForFunction(() => window.GAME, null, { polling: 50 });
    await this.page.evaluate(() => window.pass && window.pass(0.1, 0.1));
  }

  /** Gives the snapshot after that much time. */
  pass(seconds, frame = 0.05, shows = false) {
    return this.page.evaluate((values) => window.pass(...values), [seconds, frame, shows]);
  }

  async until(isThere, seconds, each = 0.5) {
    for (let left = seconds; left > 0; left -= each) {
      const state = await this.pass(each, Math.min(each, 0.1));
      if (isThere(state)) {
        return state;
      }
    }
    return assert.fail(`not within ${seconds} s: ${isThere}`);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.pass(0.05);
  }

  /** Puts a finger down, moves it, or with no place lifts it. */
  async finger(id, place) {
    const had = this.fingers.get(id);
    const point = place && { id, x: place[0], y: place[1] };
    if (point) {
      this.fingers.set(id, point);
    } else {
      this.fingers.delete(id);
    }
    const type = point ? (had ? "touchMove" : "touchStart") : "touchEnd";
    const touchPoints = point ? [...this.fingers.values()] : [had];
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (type === "touchMove") {
      // The browser keeps a move back until its own next frame.
      await this.page.evaluate(() => window.browserFrame && window.browserFrame());
    }
  }

  async tap(x, y) {
    await this.finger(9, [x, y]);
    await this.finger(9);
    return this.pass(0.05);
  }

  async picture() {
    await this.pass(0.05, 0.05, true);
    return this.page.screenshot();
  }
}
