// Turns the browser's keys, mouse, fingers and gamepad into a game's events.
import { GamepadReader } from "./gamepad.js";

/** As Event::Kind. */
export const kinds = { keyDown: 0, keyUp: 1, down: 2, move: 3, up: 4, axis: 5, resize: 6 };

const keyCodes = new RegExp(
  "^(?:Key|Digit|Numpad|Arrow)?(\\w|F[1-9]|F1[0-2]|Left|Right|Up|Down|Space|Enter|Tab|Escape|" +
    "Backspace|Delete|Insert|Home|End|PageUp|PageDown|CapsLock|Minus|Backslash|Semicolon|Quote|" +
    "Backquote|Comma|Period|Slash|Pause)$|^(Shift|Alt|Meta)",
);
/** @type {Record<string, string>} */
const otherKeys = {
  ControlLeft: "ctrl",
  ControlRight: "ctrl",
  Equal: "equals",
  BracketLeft: "left-bracket",
  BracketRight: "right-bracket",
  NumpadAdd: "equals",
  NumpadSubtract: "minus",
  NumpadDivide: "slash",
  NumpadDecimal: "period",
};
const mouseKeys = ["mouse-left", "mouse-middle", "mouse-right"];

/** @typedef {(kind: number, name: string, id?: number, x?: number, y?: number) => void} Send */

/**
 * @param {EventTarget} target
 * @param {string} types
 * @param {(event: any) => void} take
 */
function on(target, types, take) {
  types.split(" ").forEach((type) => target.addEventListener(type, take));
}

/** @param {string} code */
function keyOf(code) {
  const [, plain, modifier] = keyCodes.exec(code) || [];
  const name = plain || modifier || otherKeys[code] || (/^(Numpad|Intl)/.test(code) ? "other" : "");
  return name.replace(/(?!^)[A-Z]/, "-$&").toLowerCase();
}

export class Controls {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {HTMLCanvasElement} canvas
   * @param {Window | HTMLElement} keyboard What has the focus while the game does.
   * @param {() => number} scale The game's pixels to each of the canvas's box.
   */
  constructor({ ask, game }, canvas, keyboard, scale = () => 1) {
    /** @type {Send} */
    this.send = (kind, name, pointer = 0, x = 0, y = 0) => {
      const code = (kind === kinds.axis ? game.axes : game.keys).indexOf(name);
      ask("send_event", "", kind, code, pointer, x, y);
    };
    this.uses = (/** @type {string} */ key) => game.controls.includes(key);
    /** @type {Map<string, string>} The keys that are down, by what holds each. */
    this.held = new Map();
    /** @type {(number | undefined)[]} The browser's ID of each of the game's pointers. */
    this.pointers = [];
    /** @type {Record<string, number>} */
    this.tilts = {};
    this.gamepad = new GamepadReader();
    on(keyboard, "keydown keyup", (event) => this.takeKey(event));
    on(keyboard, "blur", () => this.letGo());
    on(document, "visibilitychange", () => this.letGo());
    on(canvas, "pointerdown pointermove pointerup pointercancel", (event) => {
      const [x, y] = [event.offsetX, event.offsetY].map((px) => Math.round(px * scale()));
      if (event.type === "pointerdown" && event.isTrusted) {
        canvas.setPointerCapture(event.pointerId);
      }
      this.takePointer(event, x, y, game.pointer);
    });
    on(canvas, "contextmenu", (event) => event.preventDefault());
    on(canvas, "wheel", (event) => {
      event.preventDefault();
      [Math.sign(event.deltaY), 0].forEach((turn) => this.send(kinds.axis, "wheel", 0, turn));
    });
  }

  /**
   * @param {string} holder
   * @param {string} key
   * @param {boolean} down
   */
  hold(holder, key, down) {
    if (down && !this.held.has(holder)) {
      this.held.set(holder, key);
      this.send(kinds.keyDown, key);
    } else if (!down && this.held.delete(holder) && ![...this.held.values()].includes(key)) {
      this.send(kinds.keyUp, key);
    }
  }

  /**
   * Whether the key works the page's buttons or its menu.
   * @param {KeyboardEvent} event
   * @param {string} key
   */
  isForPage({ target }, key) {
    return (
      document.querySelector("dialog[open]") !== null ||
      (key === "tab" && !this.uses(key)) ||
      (target instanceof HTMLButtonElement && (key === "enter" || key === "space"))
    );
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const key = keyOf(event.code);
    // The browser's own shortcuts stay its own, and under Command no key tells of its release.
    if (event.metaKey) {
      this.letGo();
    } else if (key) {
      const withAlt = event.altKey && key !== "alt" && !this.uses("alt");
      const withCtrl = event.ctrlKey && !this.uses("ctrl");
      const isForGame = !withAlt && !this.isForPage(event, key);
      this.hold(event.code, key, event.type === "keydown" && isForGame);
      if (isForGame && !withCtrl && !/^f\d/.test(key)) {
        event.preventDefault();
      }
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {number} x
   * @param {number} y
   * @param {boolean} isPointer False if the game takes it for a mouse button.
   */
  takePointer({ type, pointerId, pointerType, button, buttons }, x, y, isPointer) {
    const isMouse = pointerType === "mouse";
    const down = isMouse ? buttons % 2 === 1 : type === "pointerdown" || type === "pointermove";
    if (isMouse) {
      this.hold("middle", mouseKeys[1], (buttons & 4) > 0);
      this.hold("right", mouseKeys[2], (buttons & 2) > 0);
    }
    // While another button is held, that of the left comes as a move.
    const begins = type === "pointerdown" || (isMouse && button === 0);
    if (isPointer) {
      this.point({ begins, pointerId, isMouse, down }, x, y);
    } else {
      this.hold(`${pointerId}`, mouseKeys[0], down && (buttons > 0 || type === "pointerdown"));
    }
  }

  /**
   * @param {{begins: boolean, pointerId: number, isMouse: boolean, down: boolean}} event
   * @param {number} x
   * @param {number} y
   */
  point({ begins, pointerId, isMouse, down }, x, y) {
    let id = this.pointers.indexOf(pointerId);
    if (begins && id < 0 && down) {
      for (id = isMouse ? 0 : 1; !isMouse && this.pointers[id] !== undefined;) {
        ++id;
      }
      this.pointers[id] = pointerId;
      this.send(kinds.down, "", id, x, y);
    } else if (id >= 0 && !down) {
      this.pointers[id] = undefined;
      this.send(kinds.up, "", id);
    } else if (id >= 0 || isMouse) {
      this.send(kinds.move, "", Math.max(id, 0), x, y);
    }
  }

  /**
   * Call it once a frame.
   * @returns {boolean} Whether a button is down.
   */
  readGamepad() {
    const { keys, axes } = this.gamepad.read();
    keys.forEach(([key, down]) => this.hold(key, key, down));
    for (const [axis, tilt] of axes) {
      if (tilt !== (this.tilts[axis] || 0)) {
        this.send(kinds.axis, axis, 0, (this.tilts[axis] = tilt));
      }
    }
    return keys.some(([, down]) => down);
  }

  /** Pauses a game that can be paused. */
  interrupt() {
    if (this.uses("pause")) {
      [kinds.keyDown, kinds.keyUp].forEach((kind) => this.send(kind, "pause"));
    }
  }

  letGo() {
    this.held.forEach((key, holder) => this.hold(holder, key, false));
    this.pointers.forEach((_, id) => this.send(kinds.up, "", id));
    this.pointers = [];
  }
}
