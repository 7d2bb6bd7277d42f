// Commands that work wherever the report has been moved to. They run at the project's root.
import { pageData, pictureOf } from "./data.js";
import { button, element } from "./dom.js";

/** @param {string} word */
export function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
}

/** The report's folder, where the address tells it. */
export function reportFolder() {
  const path = location.pathname;
  return location.protocol === "file:"
    ? decodeURIComponent(path.slice(0, path.lastIndexOf("/")))
    : "REPORT_FOLDER";
}

/**
 * @param {import("./data.js").Check} check
 * @returns {string | undefined}
 */
export function replayOf({ portable_replay: portable, replay, tape_in_report: tape }) {
  const file = shellWord(`${reportFolder()}/${tape}`);
  return portable ? portable.split('"$TAPE"').join(file) : replay;
}

/**
 * Takes the commands that use this report's files out of a check's words.
 * @param {import("./data.js").Check} check
 * @param {string} text
 * @returns {{rest: string, commands: {title: string, command: string}[]}}
 */
export function commandsIn(check, text) {
  const kinds = [
    {
      pattern: /^to keep the old values as a regression: .*$/m,
      title: "To keep the old values as a regression",
      words: ["keep", "--old", `${reportFolder()}/${check.tape_in_report}`],
    },
    {
      pattern: /, or keep the tape as a regression:\n.*$/m,
      title: "Or keep the tape as a regression",
      words: ["keep", "--old", `${reportFolder()}/${pictureOf(check, "proof")}`],
    },
    {
      pattern: /; keep the new route with: .*$/m,
      title: "To keep the new route",
      words: ["witness", "update", "--from", reportFolder()],
    },
  ].filter(({ pattern }) => pattern.test(text));
  return {
    rest: kinds.reduce((left, { pattern }) => left.replace(pattern, ""), text).trimEnd(),
    commands: kinds.map(({ title, words }) => ({ title, command: runnerCommand(...words) })),
  };
}

/** @param {string[]} words */
export function runnerCommand(...words) {
  return [pageData().report.runner || "playproof", ...words.map(shellWord)].join(" ");
}

/**
 * A command line, and a button that copies it.
 * @param {string} command
 */
export function commandBox(command) {
  const code = element("code", { title: "Run it at the project's root" }, command);
  const copy = button("Copy", async () => {
    /** @type {Selection} */ (getSelection()).selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch (refusal) {
      copy.textContent = "Press Ctrl+C";
    }
  });
  return element("div", { class: "command" }, code, copy);
}
