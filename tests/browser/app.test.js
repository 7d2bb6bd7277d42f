// Three Guardians as an installed app.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import test from "node:test";
import { desk, Game, host } from "./site.js";

const key = "playproof guardians progress";

async function clearANight(game) {
  await game.press("Enter");
  await game.press("Enter");
  await game.page.evaluate(() => window.GAME.cheat("clear"));
  return (await game.pass(0.1)).progress.cleared;
}

async function reopened(game) {
  await game.page.reload();
  await game.started();
  return game.pass(0.05);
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
  assert.equal((await reopened(game)).progress.cleared, 1);

  host.edit = (path, bytes) =>
    path.endsWith(".png") ? bytes : String(bytes).replace(/<title>|playproof /, "$&2 ");
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  host.edit = () => null;
  assert.equal((await reopened(game)).progress.cleared, 1);
  assert.equal(await page.title(), "2 Three Guardians");
});

test("progress that a release stored is loaded whole", async (t) => {
  const file = join(dirname(process.argv[1]), "../released/c75b8a6/browser/local-storage.json");
  const stored = JSON.parse(fs.readFileSync(file, "utf8"));
  const game = await Game.open(t, "guardians", desk);
  await game.page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const { progress } = await reopened(game);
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
  assert.equal((await reopened(game)).progress.cleared, 0);
});

test("damaged progress is set aside, and that of a newer build is left alone", async (t) => {
  const game = await Game.open(t, "guardians", desk);
  const storedAfter = async (text) => {
    await game.page.evaluate((pair) => (localStorage.clear(), localStorage.setItem(...pair)), [
      key,
      text,
    ]);
    assert.equal((await reopened(game)).progress.cleared, 0);
    await clearANight(game);
    return game.page.evaluate(() => ({ ...localStorage }));
  };
  const damaged = await storedAfter("playproof-progress 1\nprogress.cleared 3");
  assert.equal(Object.keys(damaged).length, 2);
  assert.match(damaged[key], /progress.cleared 1\nend/);
  const newer = "playproof-progress 2\nend\n";
  assert.deepEqual(await storedAfter(newer), { [key]: newer });
});
