// A check's tape, line by line.
import { factOf, pageData } from "./data.js";
import { addressOf, element, titled } from "./dom.js";

const gapPattern = /^# … (\d+) lines left out; the file has them all …$/;

/**
 * Each line that is shown has its number in the file as `data-line`.
 * @param {import("./data.js").Check} check
 */
export function tapeOf(check) {
  const file = check.tape_in_report;
  if (file === undefined) {
    return undefined;
  }
  const line = factOf(check, "line");
  let number = 0;
  const rows = pageData()
    .texts[file].replace(/\n$/, "")
    .split("\n")
    .map((text) => {
      const gap = gapPattern.exec(text);
      number += gap ? Number(gap[1]) : 1;
      const fails = !gap && String(number) === line;
      const shown = fails ? element("mark", { title: "It fails here" }, text) : text;
      return element("span", gap ? {} : { "data-line": String(number) }, shown, "\n");
    });
  const tape = element("pre", { class: "tape", tabindex: "0" }, ...rows);
  const failing = tape.querySelector("mark");
  if (failing) {
    requestAnimationFrame(() => tape.scrollTo(0, failing.offsetTop - tape.clientHeight / 2));
  }
  return titled(
    element(
      "span",
      {},
      line ? `Tape, failing at line ${line} · ` : "Tape · ",
      element("a", { href: addressOf(file) }, "file"),
    ),
    tape,
  );
}
