// Each game through a round, by real key and touch events.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { desk, Game, sideways, source, upright } from "./site.js";

const phones = Object.entries({ upright, sideways });
const sizeOf = ({ viewport }) => [viewport.width, viewport.height];

test("the candle, by keys", async (t) => {
  const game = await Game.open(t, "candle", desk);
  assert.equal((await game.press("Space")).state, "play");
  await game.page.keyboard.down("KeyX");
  assert.equal((await game.pass(1)).shield, 1);
  await game.page.keyboard.up("KeyX");
  const { score } = await game.until(({ state }) => state === "over", 60);
  assert.ok(score > 0);
  assert.deepEqual(await game.page.evaluate(() => window.__game), { state: "over", score });
});

test("the knot, by keys", async (t) => {
  const game = await Game.open(t, "knot", desk);
  let state = await game.press("Enter");
  for (let hints = 0; hints < 30 && state.knots_tied === 0; ++hints) {
    await game.press("KeyH");
    state = await game.pass(1, 0.1);
  }
  assert.equal(state.knots_tied, 1);
});

test("Aquaris, by keys", async (t) => {
  const game = await Game.open(t, "aquaris", desk);
  const hold = async (keys, seconds) => {
    await Promise.all(keys.map((key) => game.page.keyboard.down(key)));
    const state = await game.pass(seconds);
    await Promise.all(keys.map((key) => game.page.keyboard.up(key)));
    return state;
  };
  await hold(["ArrowUp", "ArrowRight"], 0.5);
  await hold(["Space"], 1);
  assert.equal((await hold(["KeyS", "KeyA"], 2.5)).won, true);
});

/** Plays the witness of the first night, tick for tick, through `hold(key, down)`. */
async function clearFirstNight(game, hold) {
  const witness = join(source, "games/guardians/witnesses/night-01/clear.tape");
  for (const line of fs.readFileSync(witness, "utf8").split("\n")) {
    const [verb, ...words] = line.split(" ");
    if (verb === "wait") {
      const ticks = Number(words[0]);
      await game.pass((ticks % 12) / 120, (ticks % 12 || 1) / 120);
      await game.pass((ticks - (ticks % 12)) / 120, 0.1);
    }
    for (const key of verb === "down" || verb === "up" ? words : []) {
      await hold(key, verb === "down");
    }
  }
  assert.equal((await game.pass(0.05)).state, "cleared");
}

test("Three Guardians, by keys", async (t) => {
  const game = await Game.open(t, "guardians", desk);
  await game.press("Enter");
  assert.equal((await game.press("Enter")).state, "play");
  const codes = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
  await clearFirstNight(game, (key, down) =>
    game.page.keyboard[down ? "down" : "up"](codes[key] || (key === "space" ? "Space" : key)),
  );
});

test("Bonemaze, by keys", async (t) => {
  const game = await Game.open(t, "bonemaze", desk);
  await game.press("Enter");
  await game.press("ArrowRight");
  const { hero } = await game.press("Enter");
  assert.equal((await game.press("Space")).hero.action, "roll");
  assert.notEqual(hero.kind, "knight");
  await game.page.evaluate(() => window.GAME.cheat("goto", 3, 7));
  await game.until(({ screen }) => screen === "result", 240, 5);
});

for (const [way, phone] of phones) {
  const [width, height] = sizeOf(phone);

  test(`the candle, by touch, ${way}`, async (t) => {
    const game = await Game.open(t, "candle", phone);
    assert.equal((await game.tap(width - 46, 44)).muted, true);
    await game.finger(0, [100, 200]);
    assert.equal((await game.pass(1)).shield, 1);
    await game.finger(0);
    await game.until(({ state }) => state === "over", 60);
    await game.pass(2);
    assert.equal((await game.tap(100, 200)).state, "play");
  });

  test(`the knot, by touch, ${way}`, async (t) => {
    const game = await Game.open(t, "knot", phone);
    await game.tap(100, 200);
    const [bead] = (await game.pass(1.5, 0.1)).beads;
    const scale = 390 * (way === "upright" ? 0.46 : 0.4);
    const place = [width / 2 + bead.x * scale, height / 2 + bead.y * scale];
    await game.finger(0, place);
    await game.finger(0, [place[0] + 30, place[1]]);
    await game.finger(0);
    let state = await game.pass(0.1);
    assert.ok(Math.abs((state.beads[0].x - bead.x) * scale - 30) < 1.5);
    for (let hints = 0; hints < 30 && state.knots_tied === 0; ++hints) {
      await game.tap(width / 2 + (way === "upright" ? 0 : 257), height - 30);
      state = await game.pass(1, 0.1);
    }
    assert.equal(state.knots_tied, 1);
  });

  test(`Aquaris, by touch, ${way}`, async (t) => {
    const game = await Game.open(t, "aquaris", phone);
    await game.finger(0, [100, 200]);
    await game.finger(0, [140, 160]);
    await game.pass(0.5);
    await game.finger(0, [100, 200]);
    await game.finger(1, [width - 56, height - 74]);
    assert.equal((await game.pass(0.8)).enemy.hp, 1);
    await game.finger(1);
    await game.tap(width - 100, 200);
    assert.equal((await game.pass(0.5)).kills, 1);
    await game.finger(0, [60, 240]);
    await game.until(({ won }) => won, 4, 0.1);
  });

  test(`Three Guardians, by touch, ${way}`, async (t) => {
    const game = await Game.open(t, "guardians", phone);
    const isUpright = way === "upright";
    await game.tap(300, 30);
    assert.equal((await game.tap(...(isUpright ? [61, 383] : [253, 106]))).state, "play");
    await game.pass(0.5);
    const portrait = (index) => (isUpright ? [34 + 50 * index, 732] : [273 + 50 * index, 358]);
    const places = {
      left: [40, height - 40],
      right: [105, height - 40],
      up: [width - 40, height - (isUpright ? 112 : 32)],
      down: [width - (isUpright ? 44 : 160), height - 40],
      space: [width - 100, height - (isUpright ? 78 : 32)],
      1: portrait(0),
      2: portrait(1),
      3: portrait(2),
    };
    await clearFirstNight(game, (key, down) =>
      game.finger(Object.keys(places).indexOf(key), down && places[key]),
    );
    await game.pass(1);
    assert.equal((await game.tap(width / 2, 150)).night, 1);
    await game.pass(0.5);
    await game.tap(...(isUpright ? [368, 22] : [510, 358]));
    await game.pass(0.5);
    assert.equal((await game.tap(width / 2 + 130, isUpright ? 726 : 351)).state, "picker");
  });

  test(`Bonemaze, by touch, ${way}`, async (t) => {
    const game = await Game.open(t, "bonemaze", phone);
    const isUpright = way === "upright";
    await game.tap(100, 200);
    const { hero } = await game.tap(...(isUpright ? [195, 482] : [175, 316]));
    await game.finger(0, [100, 250]);
    await game.finger(0, [60, 250]);
    assert.ok((await game.pass(0.5)).hero.at.x < hero.at.x - 1);
    await game.finger(0);
    const roll = isUpright ? [334, 783] : [805, 338];
    assert.equal((await game.tap(...roll)).hero.action, "roll");
    assert.equal((await game.tap(width - 22, 22)).paused, true);
    await game.tap(100, 200);
    await game.page.evaluate(() => window.GAME.cheat("goto 3 7"));
    await game.until(({ screen }) => screen === "result", 240, 5);
    await game.pass(2);
    assert.equal((await game.tap(100, 200)).screen, "heroes");
  });
}
