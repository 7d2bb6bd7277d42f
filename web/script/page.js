// A game's own page.
/* global INSTALLS, KEEPS_PROGRESS */
import { startEngine } from "./engine.js";
import { offerHooks } from "./hooks.js";
import { Controls, kinds } from "./input.js";
import { keepProgress } from "./progress.js";
import { openScreen } from "./screen.js";
import { Speaker } from "./speaker.js";

const doubleTapMilliseconds = 320;
const korean = /^ko\b/i.test(navigator.language);
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const say = (/** @type {string} */ english, /** @type {string} */ hangul) =>
  korean ? hangul : english;

/** @param {string} words */
function tell(words) {
  byId("words").textContent = words;
}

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

/**
 * @param {string} id
 * @param {string} label
 * @param {(button: HTMLElement) => void} action
 */
function offerButton(id, label, action) {
  const button = byId(id);
  button.title = button.ariaLabel = label;
  // A quick second tap gives no click.
  button.onpointerup = () => action(button);
  button.onclick = (event) => event.detail === 0 && action(button);
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {Speaker} speaker
 */
function offerButtons({ ask, game }, speaker) {
  offerButton("mute", say("Mute", "소리 끄기"), (button) => {
    speaker.muted = !speaker.muted;
    button.ariaPressed = String(speaker.muted);
  });
  offerButton("save", say("Save this play as a tape", "방금 한 플레이를 테이프로 저장"), () => {
    const href = URL.createObjectURL(new Blob([ask("live_tape")]));
    Object.assign(document.createElement("a"), { href, download: `${game.name}.tape` }).click();
  });
  byId("save").hidden = false;
}

/** @param {import("./engine.js").Engine} engine */
function play(engine) {
  const { ask, game } = engine;
  const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
  const draw = openScreen(engine, canvas);
  if (!draw) {
    return tell(say("This game needs WebGL2.", "이 게임에는 WebGL2가 필요합니다."));
  }
  const sizeNow = () => [canvas.clientWidth, canvas.clientHeight].map((px) => Math.max(px, 16));
  let [width, height] = sizeNow();
  const touch = matchMedia("(pointer: coarse)").matches ? "on" : "off";
  ask("begin", `size ${width} ${height}\nlang ${say("en", "ko")}\ntouch ${touch}\n`);
  const store = KEEPS_PROGRESS ? keepProgress(engine) : () => {};
  const publish = offerHooks(engine);
  const controls = new Controls(engine, canvas, window);
  const speaker = new Speaker(engine);
  for (const type of game.sounds ? ["keydown", "pointerdown", "pointerup", "touchend"] : []) {
    addEventListener(type, () => speaker.wake());
  }
  offerButtons(engine, speaker);

  let last = NaN;
  document.addEventListener("visibilitychange", () => (last = NaN));
  const passFrame = (/** @type {number} */ seconds) => {
    const size = sizeNow();
    if (size[0] !== width || size[1] !== height) {
      controls.send(kinds.resize, "", 0, size[0], size[1]);
    }
    controls.readGamepad();
    // A broken rule is for the tape to show; only an exception ends a player's game.
    const [signature, words] = ask("advance", "", seconds).split("\n");
    if (signature.startsWith("exception/")) {
      throw new Error(words);
    }
    if (!signature) {
      store();
    }
    speaker.feed(seconds);
    [width, height] = size;
    byId("mute").hidden = (draw("draw_live", width, height) && !speaker.muted) || !game.sounds;
    publish();
  };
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
  tell("");
  publish();
  requestAnimationFrame(frame);
  focus();
}

document.documentElement.lang = say("en", "ko");
forbidZooming();
startEngine()
  .then(play)
  .catch((error) => tell(`${say("The game cannot start.", "게임을 열 수 없습니다.")} ${error}`));
if (INSTALLS) {
  // With no worker allowed, the game only needs the network to start.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("worker.js"))
    .catch(() => {});
}
