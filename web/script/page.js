// A game's own page.
/* global GAME_DESCRIPTION, HAS_TAPES, INSTALLS, IS_SINGLE_FILE */
import { isMenuOpen, offerButtons } from "./buttons.js";
import { printAcceptance, readConfig } from "./config.js";
import { startEngine } from "./engine.js";
import { offerHooks } from "./hooks.js";
import { Controls, kinds } from "./input.js";
import { Mute } from "./mute.js";
import { keepProgress } from "./progress.js";
import { RefreshGauge } from "./refresh.js";
import { openScreen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { byId, korean, say, tell } from "./words.js";

const doubleTapMilliseconds = 320;

/** Safari zooms on a double tap and on a pinch, whatever the page's style says. */
function forbidZooming() {
  let lastTap = -Infinity;
  const swallow = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  addEventListener("gesturestart", swallow);
  document.addEventListener(
    "touchend",
    (event) => {
      if (event.timeStamp - lastTap <= doubleTapMilliseconds) {
        swallow(event);
      }
      lastTap = event.timeStamp;
    },
    { passive: false },
  );
}

function mayRunWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch (error) {
    return false;
  }
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {number[]} size
 */
function begin({ ask, game }, size) {
  const { seed, tunes } = IS_SINGLE_FILE ? readConfig() : { seed: undefined, tunes: "" };
  const usual = game.freshSeeds ? Math.floor(Math.random() * 2 ** 31) : game.seed;
  const touch = matchMedia("(pointer: coarse)").matches;
  ask("begin", tunes, ...size, Number(korean), Number(touch), seed === undefined ? usual : seed);
}

/**
 * No time passes in a hidden tab.
 * @param {(seconds: number) => void} passFrame
 */
function runFrames(passFrame) {
  let last = NaN;
  document.addEventListener("visibilitychange", () => (last = NaN));
  const frame = (/** @type {number} */ now) => {
    try {
      if (!document.hidden) {
        passFrame((now - last) / 1000 || 0);
        last = now;
      }
      requestAnimationFrame(frame);
    } catch (error) {
      tell(`${say("The game has stopped.", "게임이 멈췄습니다.")} ${error}`);
    }
  };
  requestAnimationFrame(frame);
}

/** @param {import("./engine.js").Engine} engine */
function play(engine) {
  const { ask, field, game } = engine;
  const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
  const draw = openScreen(engine, canvas);
  if (!draw) {
    return tell(say("This game needs WebGL2.", "이 게임에는 WebGL2가 필요합니다."));
  }
  const sizeNow = () => [canvas.clientWidth, canvas.clientHeight].map((px) => Math.max(px, 16));
  let [width, height] = sizeNow();
  begin(engine, [width, height]);
  const store = IS_SINGLE_FILE ? () => {} : keepProgress(engine);
  if (HAS_TAPES) {
    offerHooks(engine);
  }
  const publish = () =>
    Object.assign(window, {
      __game: { state: ask("state_name") || "play", score: field("score") || 0 },
    });
  const controls = new Controls(engine, canvas, window);
  const speaker = new Speaker(engine);
  for (const type of game.sounds ? ["keydown", "pointerdown", "pointerup", "touchend"] : []) {
    addEventListener(type, () => speaker.wake());
  }
  const mute = new Mute(engine, speaker);
  const placeButtons = offerButtons(engine, mute, () => controls.interrupt());
  const refresh = new RefreshGauge();

  addEventListener("blur", () => controls.interrupt());
  document.addEventListener("visibilitychange", () => document.hidden && controls.interrupt());
  const passFrame = (/** @type {number} */ seconds) => {
    const size = sizeNow();
    if (size[0] > size[1] !== width > height) {
      controls.letGo();
      controls.interrupt();
    }
    if (size[0] !== width || size[1] !== height) {
      controls.send(kinds.resize, "", 0, size[0], size[1]);
    }
    if (controls.readGamepad() && game.sounds) {
      speaker.wake(true);
    }
    const isDrawn = refresh.note(seconds);
    const passing = isMenuOpen() && !controls.uses("pause") ? 0 : seconds;
    // A broken rule is for the tape to show; only an exception ends a player's game.
    const [signature, words] = ask("advance", "", passing, refresh.seconds).split("\n");
    if (signature.startsWith("exception/")) {
      throw new Error(words);
    }
    if (!signature) {
      store();
    }
    mute.remember();
    speaker.feed(seconds);
    [width, height] = size;
    if (isDrawn) {
      draw("draw_live", width, height);
      placeButtons();
    }
    publish();
  };
  if (IS_SINGLE_FILE) {
    printAcceptance(engine);
  }
  tell("");
  publish();
  runFrames(passFrame);
  focus();
}

document.documentElement.lang = say("en", "ko");
if (korean) {
  document.title = GAME_DESCRIPTION.title[1];
}
if (INSTALLS) {
  const href = say("manifest.webmanifest", "manifest.ko.webmanifest");
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
  // With no worker allowed, the game only needs the network to start.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("worker.js"))
    .catch(() => {});
}
forbidZooming();
if (mayRunWebAssembly()) {
  startEngine()
    .then(play)
    .catch((error) => tell(`${say("The game cannot start.", "게임을 열 수 없습니다.")} ${error}`));
} else {
  tell(
    say(
      "This game needs WebAssembly, which is not allowed here. Open it in a tab of its own.",
      "이 게임에는 WebAssembly가 필요한데 여기서는 막혀 있습니다. 새 탭에서 열어 주세요.",
    ),
  );
}
