// The canvas that a game is drawn on.

const sharpest = 2;

/**
 * @typedef {(drawing: string, width: number, height: number, scale?: number) => void} Draw
 *   Calls that function of the engine for a window of this size, shown at `scale`.
 */

/**
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLCanvasElement} canvas
 * @returns {Draw | null} Null with no WebGL2.
 */
export function openScreen({ wasm, ask }, canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) {
    return null;
  }
  wasm.useContext(gl);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    ask("forget_context");
  });
  return (drawing, width, height, scale = 1) => {
    const density = Math.min(devicePixelRatio, sharpest) * scale;
    const [wide, high] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
    if (canvas.width !== wide || canvas.height !== high) {
      Object.assign(canvas, { width: wide, height: high });
    }
    try {
      if (!gl.isContextLost()) {
        ask(drawing, "", density);
      }
    } catch (error) {
      if (!gl.isContextLost()) {
        throw error;
      }
    }
  };
}
