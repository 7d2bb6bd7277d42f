// Mice, keyboards, gamepads and displays that are not the plain case.
import assert from "node:assert/strict";
import test from "node:test";
import { desk, Game, sideways, upright } from "./site.js";

/** A pad of no known layout, whose triggers rest at -1. */
function plugInPad() {
  window.pad = { id: "odd", mapping: "", axes: [0, -1, -1, -1], buttons: [{ value: 0 }] };
  navigator.getGamepads = () => [null, window.pad];
  const Real = AudioContext;
  window.AudioContext = function (options) {
    return (window.audio = new Real(options));
  };
}

test("a left click arrives while the right button is held, and a key while Ctrl is", async (t) => {
  const game = await Game.open(t, "aquaris", desk);
  await game.page.mouse.move(100, 100);
  await game.page.mouse.down({ button: "right" });
  await game.page.mouse.down();
  assert.equal((await game.pass(0.1)).shots.length, 1);
  await game.page.keyboard.down("Control");
  await game.page.keyboard.down("ArrowLeft");
  assert.ok((await game.pass(0.2)).player.x < 0);
});

test("Alt alone starts no round of the candle, and the numpad's plus does", async (t) => {
  const game = await Game.open(t, "candle", desk);
  assert.equal((await game.press("Alt")).state, "demo");
  assert.equal((await game.press("NumpadAdd")).state, "play");
});

for (const [way, phone] of Object.entries({ upright, sideways })) {
  test(`a trigger at rest is no stick, and a pad starts the sound, ${way}`, async (t) => {
    const diver = await Game.open(t, "aquaris", phone, { before: plugInPad });
    assert.deepEqual((await diver.pass(0.5)).player, { x: 0, y: 0 });
    await diver.page.evaluate(() => (window.pad.axes[0] = 1));
    assert.ok((await diver.pass(0.5)).player.x > 1);

    const candle = await Game.open(t, "candle", phone, { before: plugInPad });
    assert.equal(await candle.page.evaluate(() => window.audio), undefined);
    await candle.page.evaluate(() => (window.pad.buttons[0].value = 1));
    assert.equal((await candle.pass(0.1)).state, "play");
    assert.ok(await candle.page.evaluate(() => Boolean(window.audio)));
  });

  test(`an attacking thumb that slides does not steer, ${way}`, async (t) => {
    const game = await Game.open(t, "aquaris", phone);
    await game.finger(0, [phone.viewport.width - 130, 250]);
    await game.finger(0, [phone.viewport.width - 100, 250]);
    await game.finger(1, [100, 250]);
    await game.finger(1, [60, 250]);
    assert.ok((await game.pass(0.3)).player.x < 0);
  });
}

test("a display at 30 Hz keeps its effects, and a device that is as slow sheds them", async (t) => {
  /** Counts the programs that a frame uses, of which each effect has some. */
  const passesAfter = async (isSlow) => {
    const { page } = await Game.open(t, "guardians", desk);
    return page.evaluate((slow) => {
      const gl = WebGL2RenderingContext.prototype;
      const real = gl.useProgram;
      let used = new Set();
      gl.useProgram = function (program) {
        used.add(program);
        real.call(this, program);
      };
      const counts = [];
      for (let frames = 0; frames < 100; ++frames) {
        const seconds = slow && used.size === 0 ? 1 / 60 : 1 / 30;
        used = new Set();
        window.pass(seconds, seconds);
        counts.push(used.size);
      }
      return [counts[0], Math.max(...counts.slice(-5))];
    }, isSlow);
  };
  const [first, capped] = await passesAfter(false);
  assert.equal(capped, first);
  assert.ok((await passesAfter(true))[1] < first);
});
