// The change itself, as a diff of sources and stages.
import { pageData, pictureOf } from "./data.js";
import { element } from "./dom.js";

/**
 * @typedef {[string, number, string, boolean | null]} Line Sign, number, text, and if it ran.
 * @typedef {{file: string, lines: Line[], left_out: number}} PatchedFile
 */

/**
 * @param {Line} line
 * @param {Line | undefined} previous
 */
function rowOf([sign, number, text, ran], previous) {
  const follows = !previous || sign !== " " || previous[0] === "-" || previous[1] + 1 === number;
  const tag = sign === "+" ? "ins" : "del";
  const verdict = ran ? "ran" : "never ran";
  return element(
    sign === " " ? "span" : tag,
    { class: follows ? "row" : "row apart" },
    `${String(number).padStart(4)} ${sign} ${text}`,
    ran !== null && element("b", { class: ran ? "ran" : "idle" }, verdict),
  );
}

/** @param {import("./data.js").Check} check */
export function patchOf(check) {
  /** @type {PatchedFile[]} */
  const files = JSON.parse(pageData().texts[pictureOf(check, "patch") || ""] || "[]");
  const figures = files.map(({ file, lines, left_out: leftOut }) =>
    element(
      "figure",
      {},
      element("figcaption", {}, file, leftOut > 0 && `, with ${leftOut} lines left out`),
      element(
        "pre",
        { class: "patch", tabindex: "0" },
        ...lines.map((line, index) => rowOf(line, lines[index - 1])),
      ),
    ),
  );
  return figures.length > 0 && element("div", {}, ...figures);
}
