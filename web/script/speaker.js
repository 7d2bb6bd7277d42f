// Plays the synthesiser's samples, a little ahead of the clock.

const sampleRate = 48000;
const leadSeconds = 0.07;

export class Speaker {
  /** @param {import("./engine.js").Engine} engine */
  constructor({ wasm }) {
    this.wasm = wasm;
    /** @type {AudioContext | undefined} */
    this.audio = undefined;
    this.muted = false;
    /** The sample at which what has been queued ends. */
    this.queued = 0;
  }

  /**
   * Call it in answer to input: a browser lets sound begin only then.
   * @param {boolean} byPad Not every browser says that a gamepad's press counts.
   */
  wake(byPad = false) {
    const { userActivation } = /** @type {any} */ (navigator);
    if (byPad || !userActivation || userActivation.hasBeenActive) {
      this.audio = this.audio || new AudioContext({ sampleRate });
      this.audio.resume();
    }
  }

  /** @param {number} frameSeconds */
  feed(frameSeconds) {
    const { audio, wasm } = this;
    if (!audio || audio.state !== "running") {
      return;
    }
    const now = Math.round(audio.currentTime * sampleRate);
    const start = Math.max(this.queued, now);
    const ahead = Math.round((leadSeconds + Math.min(frameSeconds, 0.1)) * sampleRate);
    const count = now + ahead - start;
    if (count > 0) {
      const place = wasm._next_samples(count);
      this.queued = start + count;
      if (!this.muted) {
        const buffer = new AudioBuffer({ length: count, sampleRate });
        const samples = new Int16Array(wasm.heap(), place, count);
        buffer.copyToChannel(
          Float32Array.from(samples, (sample) => sample / 32768),
          0,
        );
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.start(start / sampleRate);
      }
    }
  }
}
