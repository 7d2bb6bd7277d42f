// The page's mute, and its menu, where the game leaves room for them.
/* global HAS_TAPES, IS_SINGLE_FILE */
import { byId, say } from "./words.js";

/** A press this soon after a button has come up was meant for what was there before. */
const doubleTapMilliseconds = 400;

/** @type {Map<HTMLElement, number>} */
const shownAt = new Map();

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} action
 */
function offerButton(id, label, action) {
  const button = byId(id);
  button.title = button.ariaLabel = label;
  // The keys stay the game's.
  button.onmousedown = (event) => event.preventDefault();
  // A quick second tap gives no click.
  button.onpointerup = ({ timeStamp }) =>
    timeStamp - (shownAt.get(button) || -Infinity) > doubleTapMilliseconds && action();
  button.onclick = (event) => event.detail === 0 && action();
  return button;
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {() => void} interrupt
 * @returns {boolean} Whether it has anything to offer.
 */
function offerMenu({ ask, game }, interrupt) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("choices"));
  let openedAt = 0;
  offerButton("menu", say("Menu", "메뉴"), () => {
    interrupt();
    openedAt = performance.now();
    dialog.showModal();
  });
  // The tap that opens it must not choose in it too.
  dialog.onclick = (event) => {
    if (event.detail > 0 && event.timeStamp - openedAt < doubleTapMilliseconds) {
      event.preventDefault();
    } else {
      dialog.close();
      byId("menu").blur();
    }
  };
  byId("close").textContent = say("Back to the game", "게임으로 돌아가기");
  byId("home").textContent = say("All games", "모든 게임");
  byId("home").hidden = IS_SINGLE_FILE;
  byId("save").textContent = say("Save this play as a tape", "방금 한 플레이를 테이프로 저장");
  // A frame may be denied downloads, and cannot find that out.
  byId("save").hidden = !HAS_TAPES || window.top !== window;
  if (HAS_TAPES) {
    byId("save").onclick = () => {
      const href = URL.createObjectURL(new Blob([ask("live_tape")]));
      Object.assign(document.createElement("a"), { href, download: `${game.name}.tape` }).click();
    };
  }
  return !byId("home").hidden || !byId("save").hidden;
}

export function isMenuOpen() {
  return /** @type {HTMLDialogElement} */ (byId("choices")).open;
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./mute.js").Mute} mute
 * @param {() => void} interrupt
 * @returns {() => void} Call it after each frame.
 */
export function offerButtons(engine, mute, interrupt) {
  const { wasm, game } = engine;
  const muteButton = offerButton("mute", say("Mute", "소리 끄기"), () => mute.toggle());
  const offered = [offerMenu(engine, interrupt), game.sounds];
  let isFirst = true;
  return () => {
    const place = wasm._page_button_boxes();
    [byId("menu"), muteButton].forEach((button, i) => {
      const [x, y, width, height] = new Float64Array(wasm.heap(), place + 32 * i, 4);
      const shows = offered[i] && width > 0;
      if (shows && button.hidden && !isFirst) {
        shownAt.set(button, performance.now());
      }
      button.hidden = !shows;
      button.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    });
    muteButton.ariaPressed = String(mute.isOn());
    isFirst = false;
  };
}
