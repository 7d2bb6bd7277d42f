// Reads a gamepad as the keys and axes of a game.

/** In the order of the standard gamepad. The triggers are axes. */
const keyNames = (
  "a b x y left-shoulder right-shoulder   back start " + "left-stick right-stick up down left right"
).split(" ");
const axisNames = ["left-x", "left-y", "right-x", "right-y", "left-trigger", "right-trigger"];
const deadZone = 0.12;

function connectedPad() {
  try {
    const pads = document.hasFocus() ? navigator.getGamepads().filter(Boolean) : [];
    return pads.find((pad) => pad && pad.mapping === "standard") || pads[0];
  } catch (error) {
    // A frame may be denied gamepads.
    return undefined;
  }
}

export class GamepadReader {
  constructor() {
    /** @type {Set<string>} The axes of unknown pads that have been seen at their centre. */
    this.centred = new Set();
  }

  /** @returns {{keys: [string, boolean][], axes: [string, number][]}} */
  read() {
    const { id, mapping, buttons, axes } = connectedPad() || { buttons: [], axes: [] };
    const isStandard = mapping === "standard";
    // Of any other pad only the first four buttons and the first stick can be guessed. A trigger
    // may be among those axes, and rests at one end.
    const levels = buttons.slice(0, isStandard ? undefined : 4).map(({ value }) => value);
    const guessed = (/** @type {number} */ i) => {
      if (Math.abs(axes[i]) <= deadZone) {
        this.centred.add(`${id} ${i}`);
      }
      return this.centred.has(`${id} ${i}`) ? axes[i] : 0;
    };
    const raw = isStandard
      ? [axes[0], axes[1], axes[2], axes[3], levels[6], levels[7]]
      : [0, 1].map(guessed);
    return {
      keys: keyNames.flatMap((name, i) => (name ? [[`pad-${name}`, levels[i] > 0.5]] : [])),
      axes: axisNames.map((name, i) => [
        name,
        Math.abs(raw[i]) > deadZone ? Math.round(raw[i] * 64) / 64 : 0,
      ]),
    };
  }
}
