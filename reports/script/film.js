// Shows the film of a check's tape, with both builds side by side where there are two.
import { factOf, pictureOf } from "./data.js";
import { addressOf, button, element, fill, isFolded } from "./dom.js";
import { fragmentOf, linked, linkName } from "./links.js";
import { offerOf } from "./scripts.js";
import { FieldPlot, tracksOf } from "./timeline.js";

/**
 * @typedef {import("./data.js").Check} Check
 * @typedef {object} Side One build's trace. docs/report.md describes it.
 * @property {number} rate
 * @property {number} stride
 * @property {number} first
 * @property {number} moment
 * @property {boolean} is_program
 * @property {number[]} ticks
 * @property {number[]} lines
 * @property {{step: number, kind: string, text: string}[]} marks
 * @property {number[]} samples
 * @property {Record<string, (number | null)[]>} fields
 */

const speeds = [0.1, 0.25, 0.5, 1, 2, 4];
/** A video that plays is sought again once it is this far from the clock. */
const mostDriftSeconds = 0.2;
const longestFrameSeconds = 0.25;

/** @param {Check} check */
export function climaxOf(check) {
  if (factOf(check, "difference")) {
    return "difference";
  }
  return check.status === "passed" || factOf(check, "consequence") ? "end" : "failure";
}

class Film {
  /**
   * @param {Check} check
   * @param {Side[]} sides The last is this build.
   * @param {HTMLElement | undefined} tape
   */
  constructor(check, sides, tape) {
    this.check = check;
    this.sides = sides;
    this.own = sides[sides.length - 1];
    this.first = Math.min(...sides.map(({ first }) => first));
    this.last = Math.max(...sides.map(({ first, ticks }) => first + ticks.length - 1));
    this.position = this.first;
    /** @type {object | undefined} It stands for the playing that is under way. */
    this.playing = undefined;
    /** @type {HTMLElement | undefined} */
    this.lit = undefined;
    this.lines = /** @type {HTMLElement[]} */ (
      tape ? [...tape.querySelectorAll("[data-line]")] : []
    );
    this.videos = ["video before", "video"].slice(-sides.length).map((role) => {
      const file = pictureOf(check, role);
      return file ? element("video", { src: addressOf(file), playsinline: "" }) : undefined;
    });
    const share = (/** @type {number} */ step) =>
      (100 * (step - this.first)) / Math.max(1, this.last - this.first);
    this.plot = new FieldPlot(sides, share, factOf(check, "field"));
    this.status = element("span", { role: "status" });
    this.link = element("a", {}, "Link to this tick");
    this.toggle = button("Play", () => this.playOrPause(), { title: "Key: Space" });
    this.speed = element(
      "select",
      {},
      ...speeds.map((by) => element("option", { value: `${by}` }, `${by}×`)),
    );
    this.speed.value = "1";
    const range = { type: "range", min: `${this.first}`, max: `${this.last}` };
    this.slider = element("input", { ...range, "aria-label": "Time" });
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
    this.box = this.laidOut(tracksOf(sides, share, (step) => this.stopAt(step), climaxOf(check)));
    this.box.addEventListener("keydown", (event) => this.takeKey(event));
    this.lines.forEach((line) => line.addEventListener("click", () => this.goToLine(line)));
  }

  /** @param {import("./dom.js").Child[]} tracks */
  laidOut(tracks) {
    const screens = this.videos.map((video, index) => {
      const title = this.sides.length > 1 && ["Before", "After"][index];
      if (video) {
        video.muted = true;
        video.addEventListener("loadedmetadata", () => this.show(this.position));
        video.addEventListener("click", () => this.playOrPause());
      }
      return video && element("figure", {}, video, title && element("figcaption", {}, title));
    });
    const controls = element(
      "div",
      { class: "controls" },
      this.toggle,
      button("◂", () => this.stepBy(-1), { "aria-label": "A frame back", title: "Key: ←" }),
      button("▸", () => this.stepBy(1), { "aria-label": "A frame on", title: "Key: →" }),
      button(`To the ${climaxOf(this.check)}`, () => this.stopAt(this.own.moment)),
      element("label", {}, "Speed ", this.speed),
    );
    return element(
      "div",
      { tabindex: "0", role: "group", "aria-label": "Film" },
      element("div", { class: "reels" }, ...screens),
      controls,
      element("div", { class: "track" }, element("span", {}, "time"), this.slider),
      ...tracks,
      this.plot.box,
      element("p", { class: "quiet" }, this.status, " · ", this.link),
    );
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { code, shiftKey, target } = event;
    const frames = shiftKey ? Math.round(this.own.rate / this.own.stride) : 1;
    /** @type {Record<string, (() => void) | false>} */
    const actions = {
      Space: !(target instanceof HTMLButtonElement) && (() => this.playOrPause()),
      ArrowLeft: () => this.stepBy(-frames),
      ArrowRight: () => this.stepBy(frames),
      Comma: () => this.stopAt(Math.floor(this.position) - 1),
      Period: () => this.stopAt(Math.floor(this.position) + 1),
      Home: () => this.stopAt(this.first),
      End: () => this.stopAt(this.own.moment),
    };
    const action = actions[code];
    if (action && !(target instanceof HTMLSelectElement) && !event.altKey && !event.metaKey) {
      event.preventDefault();
      action();
    }
  }

  /** @param {number} frames */
  stepBy(frames) {
    this.stopAt(Math.floor(this.position) + frames * this.own.stride);
  }

  /** @param {HTMLElement} line */
  goToLine(line) {
    const index = this.own.lines.findIndex((number) => number >= Number(line.dataset.line));
    this.stopAt(index < 0 ? this.last : this.own.first + index);
  }

  /** @param {number} position */
  show(position) {
    this.position = Math.max(this.first, Math.min(position, this.last));
    const step = Math.floor(this.position);
    this.videos.forEach((video, index) => video && this.follow(video, this.sides[index]));
    const { first, ticks, lines } = this.own;
    const index = Math.max(0, Math.min(step - first, ticks.length - 1));
    // One build may go on after the other has ended.
    const tick = ticks[index] + step - first - index;
    const now = this.own.marks.filter((mark) => mark.step === step).map(({ text }) => text);
    this.status.textContent = [`Tick ${tick}`, ...now].join(" · ");
    this.link.href = fragmentOf({ check: linkName(this.check), tick: `${tick}` });
    this.slider.valueAsNumber = step;
    this.plot.show(step);
    this.light(lines[index]);
  }

  /**
   * @param {HTMLVideoElement} video
   * @param {Side} side
   */
  follow(video, { first, stride, rate, ticks }) {
    const steps = Math.max(0, Math.min(this.position - first, ticks.length - 1));
    const time = ((Math.floor(steps / stride) + 0.5) * stride) / rate;
    const rolls = Boolean(this.playing) && steps > 0 && steps < ticks.length - 1;
    video.playbackRate = Number(this.speed.value);
    if (!rolls) {
      video.pause();
    } else if (video.paused) {
      // A pause may come before it has begun.
      video.play().catch(() => {});
    }
    const leeway = rolls
      ? mostDriftSeconds * Math.max(1, video.playbackRate) + stride / rate
      : 0.001;
    if (Math.abs(video.currentTime - time) > leeway && !(rolls && video.seeking)) {
      video.currentTime = time;
    }
  }

  /** @param {number} number */
  light(number) {
    const lit = this.lines.find((line) => line.dataset.line === `${number}`);
    if (lit !== this.lit) {
      this.lines.forEach((line) => line.classList.toggle("lit", line === lit));
      this.lit = lit;
      if (lit && lit.parentElement) {
        lit.parentElement.scrollTo(0, lit.offsetTop - lit.parentElement.clientHeight / 2);
      }
    }
  }

  /** @param {number} position */
  stopAt(position) {
    this.playing = undefined;
    this.toggle.textContent = "Play";
    this.show(position);
  }

  playOrPause() {
    if (this.playing) {
      this.stopAt(this.position);
      return;
    }
    const playing = (this.playing = {});
    this.toggle.textContent = "Pause";
    const isAtRest = this.position >= this.last || this.position === this.own.moment;
    this.show(isAtRest && !this.hasPlayed ? this.first : this.position);
    this.position = this.position >= this.last ? this.first : this.position;
    this.hasPlayed = true;
    let before = NaN;
    const frame = (/** @type {number} */ now) => {
      if (this.playing !== playing) {
        return;
      }
      const seconds = Math.min((now - before) / 1000 || 0, longestFrameSeconds);
      const next = this.position + seconds * this.own.rate * Number(this.speed.value);
      before = now;
      if (next >= this.last || isFolded(this.box)) {
        this.stopAt(next);
      } else {
        this.show(next);
        requestAnimationFrame(frame);
      }
    };
    requestAnimationFrame(frame);
  }

  /** It opens at the tick of a link, or else at the moment that matters. */
  open() {
    const tick = linked().get("check") === linkName(this.check) ? linked().get("tick") : null;
    const { first, ticks, moment } = this.own;
    const index = ticks.lastIndexOf(Number(tick));
    const beyond = first + ticks.length - 1 + Number(tick) - ticks[ticks.length - 1];
    const wanted = index < 0 ? beyond : first + index;
    this.show(tick === null ? moment : wanted);
  }
}

/**
 * It never plays by itself, as it may flash. A "seek" event on it names a step.
 * @param {Check} check
 * @param {HTMLElement | undefined} tape
 * @param {(isProgram: boolean) => import("./dom.js").Child} footer
 */
export function filmOf(check, tape, footer) {
  const file = pictureOf(check, "trace");
  const lack = factOf(check, "no_film");
  const excuse = lack && element("p", { class: "quiet" }, `No film${file ? "" : ":"} ${lack}.`);
  if (file === undefined) {
    return excuse && element("div", {}, excuse, footer(false));
  }
  const box = element("div", { class: "film" }, element("p", { class: "quiet" }, "Loading…"));
  const flashes = factOf(check, "signature").startsWith("flash/");
  offerOf(file)?.then(
    (/** @type {Side[]} */ sides) => {
      const film = new Film(check, sides, tape);
      const warning =
        flashes && element("p", { class: "failed" }, "This film flashes when played.");
      fill(box, warning, film.box, excuse, footer(film.own.is_program));
      box.addEventListener("seek", (event) =>
        film.stopAt(/** @type {CustomEvent} */ (event).detail),
      );
      film.open();
    },
    (error) => fill(box, element("p", { class: "failed" }, `It cannot be shown. ${error}`)),
  );
  return box;
}
