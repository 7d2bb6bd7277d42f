// The shots that are ticked, and the one command that approves exactly those.
import { changesOf, counted, factOf } from "./data.js";
import { byId, commandBox, element, fill } from "./dom.js";

/** @typedef {import("./data.js").Check} Check */

/** @type {Set<Check>} */
const acceptedShots = new Set();
/** @type {WeakMap<Element, Check[]>} */
const shotsOfTick = new WeakMap();

/** @param {string} word */
function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
}

/** The report's folder, where the address tells it. */
function reportFolder() {
  const path = location.pathname;
  return location.protocol === "file:"
    ? decodeURIComponent(path.slice(0, path.lastIndexOf("/")))
    : "REPORT_FOLDER";
}

function approveCommand() {
  const shots = [...acceptedShots];
  const words = shots.map((shot) => `${shot.game}/${factOf(shot, "shot")}`).sort();
  if (/** @type {HTMLInputElement} */ (byId("from-report")).checked) {
    words.push("--from", reportFolder());
  }
  return [changesOf(shots[0]).approve, ...words.map(shellWord)].join(" ");
}

/**
 * @param {HTMLInputElement} tick
 */
function refreshTick(tick) {
  const shots = shotsOfTick.get(tick) || [];
  tick.checked = shots.every((shot) => acceptedShots.has(shot));
  tick.indeterminate = !tick.checked && shots.some((shot) => acceptedShots.has(shot));
}

export function refreshApproval() {
  for (const tick of document.querySelectorAll("input.tick")) {
    refreshTick(/** @type {HTMLInputElement} */ (tick));
  }
  byId("approval").hidden = acceptedShots.size === 0;
  byId("accepted").textContent = `${counted(acceptedShots.size, "shot")} accepted`;
  fill(byId("approve"), acceptedShots.size > 0 && commandBox(approveCommand()));
}

/** @param {Check} shot */
export function canApprove(shot) {
  return changesOf(shot).approve !== undefined;
}

/**
 * A labelled checkbox that accepts these shots.
 * @param {Check[]} shots
 * @param {string} label
 */
export function acceptTick(shots, label) {
  const tick = element("input", { type: "checkbox", class: "tick" });
  shotsOfTick.set(tick, shots);
  refreshTick(tick);
  tick.addEventListener("change", () => {
    for (const shot of shots) {
      if (tick.checked) {
        acceptedShots.add(shot);
      } else {
        acceptedShots.delete(shot);
      }
    }
    refreshApproval();
  });
  return element("label", { class: "accept", title: label }, tick, " ", label);
}
