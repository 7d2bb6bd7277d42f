// Tells a display that is capped, as at 30 Hz to save power, from a device that is slow: when
// frames keep coming late, a few are left undrawn, and a display's come just as late.

const usualSeconds = 1 / 60;
const longestSeconds = 1 / 23;
const lateFrames = 6;
const undrawnFrames = 3;

export class RefreshGauge {
  constructor() {
    /** The shortest frame that the display gives. */
    this.seconds = usualSeconds;
    this.late = 0;
    /** It grows with each trial, so that a slow device seldom loses a frame to one. */
    this.patience = lateFrames;
    /** @type {number[] | undefined} The frames of a trial. */
    this.trial = undefined;
  }

  /**
   * @param {number} seconds The length of the last frame.
   * @returns {boolean} Whether to draw this one.
   */
  note(seconds) {
    const couldBeCapped = (/** @type {number} */ time) =>
      time > 1.3 * this.seconds && time < longestSeconds;
    if (!this.trial) {
      this.seconds = seconds > 0 && seconds < 0.7 * this.seconds ? usualSeconds : this.seconds;
      this.late = couldBeCapped(seconds) ? this.late + 1 : 0;
      this.trial = this.late >= this.patience ? [] : undefined;
    } else if (this.trial.push(seconds) === undrawnFrames) {
      const shortest = Math.min(...this.trial);
      this.patience = couldBeCapped(shortest) ? lateFrames : 8 * this.patience;
      this.seconds = couldBeCapped(shortest) ? shortest : this.seconds;
      this.late = 0;
      this.trial = undefined;
    }
    return !this.trial;
  }
}
