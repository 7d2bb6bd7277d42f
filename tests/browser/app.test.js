// Three Guardians as an installed app.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import test from "node:test";
import { desk, Game, host, sideways, siteFolder, upright } from "./site.js";

const key = "playproof guardians progress";

async function clearANight(game) {
  await game.press("Enter");
  await game.press("Enter");
  await game.page.evaluate(() => window.GAME.cheat("clear"));
  return (await game.pass(0.1)).progress.cleared;
}

test("it starts offline with its progress, and takes an update whole", async (t) => {
  t.after(() => (host.edit = (path, bytes) => bytes));
  const game = await Game.open(t, "guardians", desk);
  const { page, session } = game;
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).icons[0].sizes], [[], "512x512"]);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
  assert.equal(await clearANight(game), 1);

  host.edit = () => null;
  assert.equal((await game.reloaded()).progress.cleared, 1);

  host.edit = (path, bytes) =>
    path.endsWith(".png") ? bytes : String(bytes).replace(/<title>|playproof /, "$&2 ");
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  host.edit = () => null;
  assert.equal((await game.reloaded()).progress.cleared, 1);
  assert.equal(await page.title(), "2 Three Guardians");
});

test("progress that a release stored is loaded whole", async (t) => {
  const file = join(dirname(process.argv[1]), "../released/c75b8a6/browser/local-storage.json");
  const stored = JSON.parse(fs.readFileSync(file, "utf8"));
  const game = await Game.open(t, "guardians", desk);
  await game.page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const { progress } = await game.reloaded();
  assert.deepEqual([progress.cleared, progress.beads.slice(0, 3)], [511, [3, 0, 1]]);
});

test("with storage blocked, progress lasts for the visit", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const game = await Game.open(t, "guardians", desk, { before });
  await clearANight(game);
  assert.equal((await game.press("Escape")).progress.cleared, 1);
  assert.equal((await game.reloaded()).progress.cleared, 0);
});

test("damaged progress is set aside, and that of a newer build is left alone", async (t) => {
  const game = await Game.open(t, "guardians", desk);
  const storedAfter = async (text) => {
    await game.page.evaluate(
      (pair) => (localStorage.clear(), localStorage.setItem(...pair)),
      [key, text],
    );
    assert.equal((await game.reloaded()).progress.cleared, 0);
    await clearANight(game);
    return game.page.evaluate(() => ({ ...localStorage }));
  };
  const damaged = await storedAfter("playproof-progress 1\nprogress.cleared 3");
  assert.equal(Object.keys(damaged).length, 2);
  assert.match(damaged[key], /progress.cleared 1\nend/);
  const newer = "playproof-progress 2\nend\n";
  assert.deepEqual(await storedAfter(newer), { [key]: newer });
});

for (const [way, phone] of Object.entries({ upright, sideways })) {
  test(`two tabs keep each other's nights, ${way}`, async (t) => {
    const first = await Game.open(t, "guardians", phone);
    const second = await first.twin();
    for (const [index, game] of [first, second].entries()) {
      await game.page.bringToFront();
      await game.tap(100, 200);
      await game.page.evaluate((night) => window.GAME.cheat("night", night), index + 1);
      await game.page.evaluate(() => window.GAME.cheat("clear"));
      await game.pass(0.1);
    }
    assert.equal((await first.reloaded()).progress.cleared, 3);
  });
}

test("its tab and its install name follow the language", async (t) => {
  const { page, session } = await Game.open(t, "guardians", { ...desk, locale: "ko-KR" });
  assert.equal(await page.title(), "세 신수");
  assert.equal(JSON.parse((await session.send("Page.getAppManifest")).data).name, "세 신수");
});

test("a game that is no longer an app lets go of those who installed it", async (t) => {
  t.after(() => (host.edit = (path, bytes) => bytes));
  const game = await Game.open(t, "guardians", desk);
  const { page } = game;
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
  host.edit = (path, bytes) =>
    /\.(html|js)$/.test(path)
      ? fs.readFileSync(join(siteFolder, path.replace("guardians", "aquaris")))
      : bytes;
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    while (await navigator.serviceWorker.getRegistration()) {
      await new Promise((done) => setTimeout(done, 50));
    }
  });
  await game.reloaded();
  assert.equal(await page.title(), "Aquaris");
});
