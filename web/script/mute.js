// One mute for the page's button, M and the game's own, held in its field `muted` if it has one.
/* global HAS_TAPES, IS_SINGLE_FILE */

const storageKey = "playproof muted";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    if (!IS_SINGLE_FILE) {
      use(localStorage);
    }
  } catch (error) {
    // It then lasts for the visit.
  }
}

export class Mute {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./speaker.js").Speaker} speaker
   */
  constructor(engine, speaker) {
    this.engine = engine;
    this.speaker = speaker;
    this.isOfGame = !Number.isNaN(engine.field("muted"));
    this.remembered = false;
    withStorage((storage) => (this.remembered = storage.getItem(storageKey) === "1"));
    if (this.remembered && engine.game.sounds) {
      this.toggle();
    }
    this.remembered = this.isOn();
    addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey }) => {
      const isFree = !this.isOfGame && !engine.game.controls.includes("m");
      if (code === "KeyM" && isFree && !repeat && !ctrlKey && !metaKey) {
        this.toggle();
      }
    });
  }

  isOn() {
    return this.isOfGame ? this.engine.field("muted") !== 0 : this.speaker.muted;
  }

  toggle() {
    if (!this.isOfGame) {
      this.speaker.muted = !this.speaker.muted;
    } else if (HAS_TAPES) {
      this.engine.ask("live_command", `set muted ${!this.isOn()}`);
    } else {
      const m = this.engine.game.keys.indexOf("m");
      [0, 1].forEach((kind) => this.engine.ask("send_event", "", kind, m, 0, 0, 0));
    }
  }

  /** Call it once a frame. */
  remember() {
    if (this.remembered !== this.isOn()) {
      this.remembered = !this.remembered;
      withStorage((storage) => storage.setItem(storageKey, this.remembered ? "1" : "0"));
    }
  }
}
