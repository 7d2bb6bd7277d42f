// What every game does for a player on a phone, by real touches, both ways up.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, sideways, upright } from "./site.js";

const keysToPlay = {
  candle: ["KeyX"],
  aquaris: [],
  knot: ["Enter"],
  guardians: ["Enter", "Enter"],
  bonemaze: ["Enter", "Enter"],
};

async function inPlay(t, name, phone) {
  const game = await Game.open(t, name, phone);
  for (const key of keysToPlay[name]) {
    await game.press(key);
  }
  // A finger brings up the controls for one.
  await game.tap(5, 200);
  return game;
}

for (const [way, phone] of Object.entries({ upright, sideways })) {
  const { width, height } = phone.viewport;
  const isUpright = way === "upright";
  const pauseButtons = {
    aquaris: [width - 22, 22],
    knot: [22, height - 22],
    guardians: isUpright ? [368, 22] : [510, 358],
    bonemaze: [width - 22, 22],
  };

  for (const [name, button] of Object.entries(pauseButtons)) {
    test(`${name} pauses by touch, key, switching away and turning, ${way}`, async (t) => {
      const game = await inPlay(t, name, phone);
      const turn = async () => {
        await game.page.setViewportSize({ width: height, height: width });
        await game.page.waitForFunction((side) => innerWidth === side, height, { polling: 50 });
      };
      for (const pause of [
        () => game.tap(...button).then(() => game.tap(...button)),
        () => game.press("KeyP"),
        () => game.page.evaluate(() => dispatchEvent(new Event("blur"))),
        turn,
      ]) {
        await pause();
        const { paused, hash, state } = await game.pass(0.6);
        assert.deepEqual([paused, state], [true, "play"]);
        assert.equal((await game.pass(0.5)).hash, hash);
        assert.equal((await game.tap(150, 150)).paused, false);
        await game.pass(0.5);
      }
    });
  }

  for (const name of ["guardians", "bonemaze"]) {
    test(`${name} has one mute, which is remembered, ${way}`, async (t) => {
      const game = await inPlay(t, name, phone);
      const button = game.page.getByRole("button", { name: "Mute" });
      const { x, y } = await button.boundingBox();
      assert.equal((await game.tap(x + 22, y + 22)).muted, true);
      assert.equal((await game.press("KeyM")).muted, false);
      assert.equal(await button.getAttribute("aria-pressed"), "false");
      await game.press("KeyM");
      assert.equal((await game.reloaded()).muted, true);
      assert.equal(await button.getAttribute("aria-pressed"), "true");
    });
  }

  test(`a double tap does not act on the next screen, ${way}`, async (t) => {
    const twice = async (name, ...place) => {
      const game = await Game.open(t, name, phone);
      await game.tap(...place);
      await game.pass(0.1);
      return game.tap(...place);
    };
    const knot = await twice("knot", width / 2 + (isUpright ? 0 : 257), height - 30);
    assert.deepEqual([knot.state, knot.hints], ["play", 0]);
    assert.equal((await twice("guardians", width / 2, 0.62 * height)).state, "picker");
    const bonemaze = await twice("bonemaze", ...(isUpright ? [195, 482] : [175, 316]));
    assert.equal(bonemaze.screen, "heroes");
  });

  test(`Bonemaze deals a fresh dungeon, and its run outlasts a reload, ${way}`, async (t) => {
    const game = await inPlay(t, "bonemaze", phone);
    await game.page.evaluate(() =>
      ["goto 2 3", "give ember"].map((line) => window.GAME.cheat(line)),
    );
    const left = await game.until(({ score }) => score > 0, 60);
    assert.match(
      await game.page.evaluate(() => window.GAME.tape()),
      new RegExp(`seed ${left.seed}`),
    );
    assert.notEqual((await game.reloaded()).seed, left.seed);
    const resumed = await game.tap(100, 200);
    for (const field of ["seed", "floor", "room", "hp", "relics", "doors"]) {
      assert.deepEqual(resumed[field], left[field], field);
    }
    assert.deepEqual([resumed.paused, resumed.progress.best], [true, left.best]);
  });
}
