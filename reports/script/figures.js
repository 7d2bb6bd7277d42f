// Makes a report's texts fit for reading, here and now.
import { pageData } from "./data.js";

const longFigure = /\d+\.\d{6,}(?:e[-+]?\d+)?/g;
const anyFigure = /\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;
const fewestDigits = 5;
const mostDigits = 17;

/**
 * @param {string} figure
 * @param {number} digits
 */
function rounded(figure, digits) {
  const whole = figure.split(".")[0].length;
  return String(Number(Number(figure).toPrecision(Math.min(Math.max(digits, whole), mostDigits))));
}

/**
 * The texts with their long numbers as short as they can be while those that differ still do.
 * @param {string[]} texts
 */
export function withShortFigures(...texts) {
  const distinct = (/** @type {string[]} */ some) =>
    new Set((some.join(" ").match(anyFigure) || []).map(Number)).size;
  for (let digits = fewestDigits; digits < mostDigits; ++digits) {
    const short = texts.map((text) => text.replace(longFigure, (each) => rounded(each, digits)));
    if (distinct(short) === distinct(texts)) {
      return short;
    }
  }
  return texts;
}

/**
 * With short numbers, and with commands that name no program of the machine that wrote them.
 * @param {string} text
 */
export function readable(text) {
  const { runner, local_runner: local } = pageData().report;
  return (local ? text.split(`${local} `).join(`${runner} `) : text)
    .split("\n")
    .map((line) => withShortFigures(line)[0])
    .join("\n");
}
