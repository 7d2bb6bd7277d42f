// What every game's page does around its game.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import test from "node:test";
import { gzipSync } from "node:zlib";
import * as site from "./site.js";

const { desk, Game, upright } = site;

function snapshotsOf(tape) {
  const words = ["run", "--project", site.source, "-"];
  const text = execFileSync(join(process.env.PROGRAMS, "playproof"), words, { input: tape });
  const lines = String(text).trim().split("\n");
  return lines.filter((line) => line.startsWith('{"tick"')).map((line) => JSON.parse(line));
}

test("the downloads are small", () => {
  const bytesOf = (page) =>
    fs.readFileSync(join(site.siteFolder, page.replace(/\/$/, "/index.html")));
  assert.ok(bytesOf("candle.html").length <= 100000);
  for (const page of Object.values(site.pages)) {
    assert.ok(gzipSync(bytesOf(page)).length < 1500000, page);
  }
});

test("the front page leads to every game, which runs by itself", async (t) => {
  const page = await site.newPage(t, desk, { realTime: true });
  for (let game = 0; game < Object.keys(site.pages).length; ++game) {
    await page.goto(await site.addressOf(""));
    const link = page.locator("a:not([download])").nth(game);
    assert.match(await link.locator("p").textContent(), /^[A-Z].*\.[가-힣].*\.$/);
    await link.click();
    await page.waitForFunction(() => window.GAME && window.GAME.snapshot().tick > 12);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.getByRole("button", { name: "Menu" }).press("Enter");
    await page.getByRole("link", { name: "All games" }).press("Enter");
    await page.locator("h1").waitFor();
  }
});

test("time: a late frame catches up a little, and a hidden tab not at all", async (t) => {
  const game = await Game.open(t, "aquaris", desk);
  const { tick } = await game.pass(0.1);
  assert.equal((await game.pass(3, 3)).tick, tick + 12);
  const hide = (value) =>
    game.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  assert.equal((await game.pass(2)).tick, tick + 12);
  await hide(false);
  assert.equal((await game.pass(0.1)).tick, tick + 18);
});

test("no key or finger sticks after a lost focus", async (t) => {
  const game = await Game.open(t, "candle", upright);
  await game.page.keyboard.down("Space");
  await game.finger(0, [100, 300]);
  assert.equal((await game.pass(0.5)).shield, 1);
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.pass(0.1);
  await game.press("KeyX");
  assert.equal((await game.pass(1)).shield, 0);
});

test("the canvas follows the window, at no more than twice its size", async (t) => {
  const game = await Game.open(t, "aquaris", { ...upright, deviceScaleFactor: 3 });
  const size = () => game.page.locator("#screen").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [780, 1688]);
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.page.waitForFunction(() => innerWidth === 844, null, { polling: 50 });
  await game.pass(0.1);
  assert.deepEqual(await size(), [1688, 780]);
  await game.page.evaluate(() =>
    addEventListener("touchend", (event) => (window.swallowed = event.defaultPrevented)),
  );
  await game.page.evaluate(() => {
    for (let tap = 0; tap < 2; ++tap) {
      document.body.dispatchEvent(new TouchEvent("touchend", { bubbles: true, cancelable: true }));
    }
  });
  assert.equal(await game.page.evaluate(() => window.swallowed), true);
});

test("sound begins with the first input, and the button mutes it", async (t) => {
  const before = () => {
    const Real = AudioContext;
    window.AudioContext = function (options) {
      return (window.audio = new Real(options));
    };
    const { start } = AudioBufferSourceNode.prototype;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  };
  const { page } = await Game.open(t, "bonemaze", desk, { realTime: true, before });
  assert.equal(await page.evaluate(() => window.audio), undefined);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.GAME.snapshot().screen === "heroes");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.loudest > 0.01);
  await page.getByRole("button", { name: "Mute" }).click();
  for (let rounds = 0; rounds < 2; ++rounds) {
    const tick = await page.evaluate(() => ((window.loudest = 0), window.GAME.snapshot().tick));
    await page.waitForFunction((from) => window.GAME.snapshot().tick > from + 60, tick);
  }
  assert.equal(await page.evaluate(() => window.loudest), 0);
});

test("the picture is in the browser's language, and survives a lost context", async (t) => {
  const english = await (await Game.open(t, "aquaris", desk)).picture();
  const game = await Game.open(t, "aquaris", { ...desk, locale: "ko-KR" });
  const korean = await game.picture();
  assert.notDeepEqual(korean, english);
  await game.page.locator("#screen").evaluate(async (canvas) => {
    const losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    losing.loseContext();
    window.pass(0.1, 0.05);
    await next("webglcontextlost");
    window.pass(0.1, 0.05);
    setTimeout(() => losing.restoreContext());
    await next("webglcontextrestored");
  });
  assert.deepEqual(await game.picture(), korean);
  assert.ok(game.page.complaints.splice(0).every((words) => /CONTEXT_LOST_WEBGL/.test(words)));
});

test("with no WebGL2 the page says so", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const page = await site.newPage(t, desk, { before });
  await page.goto(await site.addressOf(site.pages.knot));
  await page.getByText("This game needs WebGL2.").waitFor();
});

test("what was played is saved as a tape that ends on the same hash", async (t) => {
  const game = await Game.open(t, "bonemaze", upright);
  await game.tap(100, 200);
  await game.press("Enter");
  assert.equal(await game.page.evaluate(() => window.bonemaze.cheat("gold", 7).gold), 7);
  await game.finger(0, [100, 300]);
  await game.finger(0, [130, 250]);
  const { hash } = await game.pass(6, 0.1);
  const saving = game.page.waitForEvent("download");
  await game.page.locator("#menu").dispatchEvent("click");
  await game.page.getByRole("button", { name: "Save this play as a tape" }).press("Enter");
  const tape = fs.readFileSync(await (await saving).path(), "utf8");
  assert.equal(snapshotsOf(tape).pop().hash, hash);
});

test("GAME.run gives what `playproof run` prints", async (t) => {
  for (const name of Object.keys(site.pages)) {
    const { page } = await Game.open(t, name, desk);
    const tape = `game ${name}\nseed 5\nstart\nsnapshot\ndown right\nwait 2s\nsnapshot\n`;
    const run = (text) => page.evaluate((all) => window.GAME.run(all), text);
    assert.deepEqual(await run(tape), snapshotsOf(tape));
    await assert.rejects(run("wiat 3"), /tape:1: .*"wiat".*"wait"/);
    await assert.rejects(run("start\nexpect tick == 1"), /tape:2: expected tick == 1/);
  }
});

test("the debug camera changes the picture", async (t) => {
  const game = await Game.open(t, "bonemaze", desk);
  await game.press("Enter");
  await game.press("Enter");
  await game.page.evaluate(() =>
    window.bonemaze.world.rig.setDebugCamera([0, 40, 1], { x: 0, y: 80, z: 0 }),
  );
  const sky = await game.picture();
  await game.page.evaluate(() => window.GAME.setDebugCamera(null));
  assert.ok((await game.picture()).length > 2 * sky.length);
});
