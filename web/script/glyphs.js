// Measures and paints single glyphs in the system's fonts, for harness/web/font.cpp.

const measuringEm = 200;
const sans = 'Pretendard, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans KR", sans-serif';

/** @type {CanvasRenderingContext2D | undefined} */
let brush;

/**
 * @param {number} font
 * @param {number} em
 */
function brushFor(font, em, width = 1, height = 1) {
  brush =
    brush ||
    /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    );
  Object.assign(brush.canvas, { width, height });
  brush.font = `${font === 1 ? "bold " : ""}${em}px ${font === 2 ? "monospace" : sans}`;
  brush.lineJoin = "round";
  return brush;
}

/** @param {Wasm} wasm */
export function lendGlyphs(wasm) {
  wasm.measureGlyph = (font, character, five) => {
    const size = brushFor(font, measuringEm).measureText(String.fromCodePoint(character));
    const left = -size.actualBoundingBoxLeft;
    const top = -size.actualBoundingBoxAscent;
    const [right, bottom] = [size.actualBoundingBoxRight, size.actualBoundingBoxDescent];
    const ink = [left, top, right - left, bottom - top];
    new Float64Array(wasm.heap(), five).set([size.width, ...ink].map((px) => px / measuringEm));
  };
  wasm.paintGlyph = (font, character, em, border, x, y, width, height, coverage) => {
    const pen = brushFor(font, em, width, height);
    const letter = String.fromCodePoint(character);
    pen.fillText(letter, x, y);
    if (border > 0) {
      pen.lineWidth = 2 * border;
      pen.strokeText(letter, x, y);
    }
    const { data } = pen.getImageData(0, 0, width, height);
    new Uint8Array(wasm.heap()).set(
      data.filter((_, i) => i % 4 === 3),
      coverage,
    );
  };
}
