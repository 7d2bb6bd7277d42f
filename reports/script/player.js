// Plays a check's tape in the page, with the web modules in the report's players/ folder.
import { factOf, pageData } from "./data.js";
import { addressOf, button, element, fill } from "./dom.js";
import { FieldTable } from "./fields.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {Awaited<ReturnType<typeof import("../../web/script/module.js").start>>} Game
 * @typedef {ReturnType<Game["openReplay"]>} Replay
 * @typedef {{title: string, canvas: HTMLCanvasElement, replay: Replay}} Side
 */

const longestFrameSeconds = 0.1;

/** @type {Map<string, Promise<any>>} */
const scripts = new Map();
/** A browser allows few GL contexts, so one tape plays at a time. */
let closeOpenPlayer = () => {};

/**
 * A page opened from a file cannot fetch, but it can run a script.
 * @param {string} name
 */
function offerOf(name) {
  if (!scripts.has(name)) {
    const script = element("script", { src: addressOf(`players/${name}.js`) });
    const loaded = new Promise((resolve, reject) => {
      script.onload = () => resolve(/** @type {any} */ (script).playproof);
      script.onerror = () => reject(new Error(`players/${name}.js is missing`));
    });
    scripts.set(name, loaded);
    document.head.append(script);
  }
  return scripts.get(name);
}

class Player {
  /**
   * @param {Side[]} sides The last is this build.
   * @param {number} rate
   * @param {Check} check
   */
  constructor(sides, rate, check) {
    this.sides = sides;
    this.rate = rate;
    const ends = sides.map(({ replay }) => replay.seek(Number.MAX_SAFE_INTEGER));
    this.length = Math.max(...ends.map(({ position }) => position));
    this.position = 0;
    /** @type {((seconds: number) => void) | undefined} What passes time, unless it is paused. */
    this.running = undefined;
    this.fields = new FieldTable(sides.map(({ title }) => title));
    this.status = element("p", { class: "quiet", role: "status" });
    this.slider = element("input", { type: "range", max: `${this.length}`, "aria-label": "Step" });
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
    this.toggle = button("Play", () => (this.running ? this.stopAt(this.position) : this.play()));
    const goal = factOf(check, "difference") ? "the difference" : "the failure";
    const isFine = check.status === "passed" && !factOf(check, "difference");
    this.controls = element(
      "div",
      { class: "controls" },
      this.toggle,
      button("Step back", () => this.stopAt(Math.floor(this.position) - 1)),
      button("Step", () => this.stopAt(Math.floor(this.position) + 1)),
      button(`Jump to ${isFine ? "the end" : goal}`, () => this.stopAt(this.length)),
      button("Take over", () => this.takeOver()),
      this.slider,
    );
    const figureOf = (/** @type {Side} */ { title, canvas }) =>
      element("figure", {}, canvas, sides.length > 1 && element("figcaption", {}, title));
    const screens = element("div", { class: "screens" }, ...sides.map(figureOf));
    this.box = element("div", {}, screens, this.controls, this.status, this.fields.box);
  }

  /** @param {number} position */
  show(position) {
    this.position = Math.max(0, Math.min(position, this.length));
    const moments = this.sides.map(({ replay }) => replay.seek(Math.floor(this.position)));
    this.sides.forEach(({ replay, canvas }, i) => {
      canvas.style.setProperty("--shape", `${moments[i].window[0] / moments[i].window[1]}`);
      replay.draw();
    });
    const { snapshot, line, failure } = moments[moments.length - 1];
    this.slider.valueAsNumber = Math.floor(this.position);
    this.tell(`Tick ${snapshot.tick}, line ${line}`, failure);
    this.fields.show(moments.map((moment) => moment.snapshot));
  }

  /**
   * @param {string} place
   * @param {string} failure
   */
  tell(place, failure) {
    this.status.textContent = failure ? `${place}: ${failure}` : place;
    this.status.className = failure ? "failed" : "quiet";
  }

  /** @param {number} position */
  stopAt(position) {
    this.running = undefined;
    this.toggle.textContent = "Play";
    this.show(position);
  }

  /** @param {(seconds: number) => void} pass */
  run(pass) {
    this.running = pass;
    let last = NaN;
    const frame = (/** @type {number} */ now) => {
      if (this.running === pass) {
        const isSeen = this.box.offsetParent !== null;
        pass(isSeen ? Math.min((now - last) / 1000 || 0, longestFrameSeconds) : 0);
        last = now;
        requestAnimationFrame(frame);
      }
    };
    requestAnimationFrame(frame);
  }

  play() {
    this.toggle.textContent = "Pause";
    this.show(this.position < this.length ? this.position : 0);
    this.run((seconds) => {
      const next = this.position + seconds * this.rate;
      return next < this.length ? this.show(next) : this.stopAt(next);
    });
  }

  takeOver() {
    const { replay, canvas, title } = this.sides[this.sides.length - 1];
    const live = replay.takeOver();
    const save = () => {
      const href = URL.createObjectURL(new Blob([live.tape()]));
      element("a", { href, download: "played.tape" }).click();
    };
    this.fields = new FieldTable([title]);
    fill(this.controls, button("Save as a tape", save));
    const screen = element("div", { class: "screens live" }, element("figure", {}, canvas));
    fill(this.box, screen, this.controls, this.status, this.fields.box);
    canvas.tabIndex = 0;
    canvas.focus();
    this.run((seconds) => {
      const { failure, snapshot } = live.advance(seconds);
      this.tell(`You are playing. Tick ${snapshot.tick}`, failure);
      this.fields.show([snapshot]);
      this.running = failure ? undefined : this.running;
    });
  }

  close() {
    this.running = undefined;
    for (const { canvas } of this.sides) {
      const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
      const losing = gl.getExtension("WEBGL_lose_context");
      if (losing) {
        losing.loseContext();
      }
    }
  }
}

/**
 * @param {Check} check
 * @param {string} file
 */
async function openPlayer(check, file) {
  const base = `${check.game}.base`;
  const hasBase = factOf(check, "difference") !== "" && pageData().players.includes(base);
  const own = [hasBase ? "After" : "Value", check.game];
  const builds = hasBase ? [["Before", base], own] : [own];
  const tape = (await offerOf("tapes"))[file];
  /** @type {Game[]} */
  const games = await Promise.all(
    builds.map(async ([, name]) => (await offerOf(`${name}.game`)).start()),
  );
  const sides = games.map((game, i) => {
    const canvas = element("canvas", {});
    return { title: builds[i][0], canvas, replay: game.openReplay(canvas, tape) };
  });
  return new Player(sides, games[0].rate, check);
}

/** @param {Check} check */
export function playerOf(check) {
  const file = check.tape_in_report;
  if (file === undefined || !pageData().players.includes(check.game)) {
    return undefined;
  }
  const box = element("div", { class: "player" });
  const start = button("▶ Play the tape", async () => {
    closeOpenPlayer();
    fill(box, element("p", { class: "quiet" }, "Loading…"));
    try {
      const player = await openPlayer(check, file);
      closeOpenPlayer();
      closeOpenPlayer = () => {
        player.close();
        fill(box, start);
        closeOpenPlayer = () => {};
      };
      fill(box, player.box);
      player.play();
    } catch (error) {
      fill(box, start, element("p", { class: "failed" }, `It cannot be played. ${error}`));
    }
  });
  fill(box, start);
  return box;
}
