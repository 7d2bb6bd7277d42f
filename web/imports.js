// What harness/web asks of the page, as an Emscripten library.
/* global addToLibrary, HEAPF64, HEAPU8, Module */
addToLibrary({
  page_measure_glyph__deps: ["$GL"],
  page_measure_glyph__postset: `
    Module["heap"] = () => HEAPU8.buffer;
    Module["useContext"] = (context) =>
      GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2 }));`,
  page_measure_glyph: (font, character, five) => Module["measureGlyph"](font, character, five),
  page_read_number: (first, last, value) => {
    const text = new TextDecoder().decode(HEAPU8.subarray(first, last));
    const [number] = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|/i.exec(text);
    HEAPF64[value >> 3] = number ? Number(number) : HEAPF64[value >> 3];
    return number.length;
  },
  page_take_figure: (name, length, ...values) =>
    Module["takeFigure"](new TextDecoder().decode(HEAPU8.subarray(name, name + length)), ...values),
  page_paint_glyph: (...values) => Module["paintGlyph"](...values),
});
