// Plays a check's tape in the page, with the web modules in the report's players/ folder.
import { factOf, isBetweenBuilds, pageData } from "./data.js";
import { button, element, fill, isFolded } from "./dom.js";
import { FieldTable } from "./fields.js";
import { climaxOf } from "./film.js";
import { offerOf } from "./scripts.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {Awaited<ReturnType<typeof import("../../web/script/module.js").start>>} Game
 * @typedef {ReturnType<Game["openReplay"]>} Replay
 * @typedef {{title: string, canvas: HTMLCanvasElement, replay: Replay}} Side
 */

const longestFrameSeconds = 0.1;

/**
 * How long both builds go on after a difference.
 * @param {Check} check
 * @param {number} rate
 */
const tailOf = (check, rate) => (factOf(check, "difference") === "" ? 0 : 5 * rate);

/** A browser allows few GL contexts, so one tape plays at a time. */
let closeOpenPlayer = () => {};

class Player {
  /**
   * @param {Side[]} sides The last is this build.
   * @param {number} rate
   * @param {Check} check
   * @param {(position: number) => void} reopen Makes a new player, as a game cannot be given back.
   */
  constructor(sides, rate, check, reopen) {
    this.reopen = reopen;
    this.sides = sides;
    this.rate = rate;
    const ends = sides.map(({ replay }) => replay.seek(Number.MAX_SAFE_INTEGER));
    this.length = Math.max(...ends.map(({ position }) => position));
    const climax = this.length - (ends.some(({ failure }) => failure) ? 0 : tailOf(check, rate));
    this.position = 0;
    /** @type {((seconds: number) => void) | undefined} What passes time, unless it is paused. */
    this.running = undefined;
    this.fields = new FieldTable(sides.map(({ title }) => title));
    this.status = element("p", { class: "quiet", role: "status" });
    this.slider = element("input", { type: "range", max: `${this.length}`, "aria-label": "Step" });
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
    this.toggle = button("Play", () => (this.running ? this.stopAt(this.position) : this.play()));
    this.controls = element(
      "div",
      { class: "controls" },
      this.toggle,
      button("Step back", () => this.stopAt(Math.floor(this.position) - 1)),
      button("Step", () => this.stopAt(Math.floor(this.position) + 1)),
      button(`Jump to the ${climaxOf(check)}`, () => this.stopAt(climax)),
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
      if (this.running === pass && isFolded(this.box)) {
        closeOpenPlayer();
      } else if (this.running === pass) {
        pass(Math.min((now - last) / 1000 || 0, longestFrameSeconds));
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
    const leave = () => this.reopen(this.position);
    fill(this.controls, button("Back to the tape (Esc)", leave), button("Save as a tape", save));
    const takeEscape = (/** @type {KeyboardEvent} */ event) => {
      if (event.code === "Escape") {
        event.stopPropagation();
        leave();
      }
    };
    this.box.addEventListener("keydown", takeEscape, { capture: true });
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
 * @param {(position: number) => void} reopen
 */
async function openPlayer(check, file, reopen) {
  const base = `${check.game}.base`;
  const hasBase = isBetweenBuilds(check) && pageData().players.includes(base);
  const own = [hasBase ? "After" : "Value", check.game];
  const builds = hasBase ? [["Before", base], own] : [own];
  const lines = (await offerOf("players/tapes.js"))[file].split("\n");
  // A scene goes on after a shot that has changed.
  const tape = `${lines.slice(0, Number(factOf(check, "line")) || undefined).join("\n")}\n`;
  /** @type {Game[]} */
  const games = await Promise.all(
    builds.map(async ([, name]) => (await offerOf(`players/${name}.game.js`)).start()),
  );
  const tail = tailOf(check, games[0].rate);
  const whole = tail > 0 ? `${tape}wait ${tail}\n` : tape;
  const sides = games.map((game, i) => {
    const canvas = element("canvas", {});
    return { title: builds[i][0], canvas, replay: game.openReplay(canvas, whole) };
  });
  return new Player(sides, games[0].rate, check, reopen);
}

/** @param {Check} check */
export function playerOf(check) {
  const file = check.tape_in_report;
  if (file === undefined || !pageData().players.includes(check.game)) {
    return undefined;
  }
  const box = element("div", { class: "player" });
  const start = button("▶ Play the tape live", () => open());
  const open = async (/** @type {number} */ position = NaN) => {
    closeOpenPlayer();
    fill(box, element("p", { class: "quiet" }, "Loading…"));
    try {
      const player = await openPlayer(check, file, open);
      closeOpenPlayer();
      closeOpenPlayer = () => {
        player.close();
        fill(box, start);
        closeOpenPlayer = () => {};
      };
      fill(box, player.box);
      if (Number.isNaN(position)) {
        player.play();
      } else {
        player.stopAt(position);
      }
      player.toggle.focus({ preventScroll: true });
    } catch (error) {
      fill(box, start, element("p", { class: "failed" }, `It cannot be played. ${error}`));
    }
  };
  fill(box, start);
  return box;
}
