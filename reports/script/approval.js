// The shots that are ticked, and the one command that approves exactly those.
import { commandBox, reportFolder, runnerCommand } from "./commands.js";
import { changesOf, counted, factOf } from "./data.js";
import { byId, element, fill } from "./dom.js";
import { memory, remember } from "./memory.js";

/** @typedef {import("./data.js").Check} Check */

const accepted = new Set(memory.accepted);
/** @type {WeakMap<Element, string[]>} */
const shotsOfTick = new WeakMap();

function approveCommand() {
  const from = memory.fromReport ? ["--from", reportFolder()] : [];
  return runnerCommand("golden", "approve", ...[...accepted].sort(), ...from);
}

/** @param {HTMLInputElement} tick */
function refreshTick(tick) {
  const shots = shotsOfTick.get(tick) || [];
  tick.checked = shots.every((shot) => accepted.has(shot));
  tick.indeterminate = !tick.checked && shots.some((shot) => accepted.has(shot));
}

function refreshApproval() {
  for (const tick of document.querySelectorAll("input.tick")) {
    refreshTick(/** @type {HTMLInputElement} */ (tick));
  }
  byId("approval").hidden = accepted.size === 0;
  byId("accepted").textContent = `${counted(accepted.size, "shot")} accepted`;
  fill(byId("approve"), accepted.size > 0 && commandBox(approveCommand()));
}

export function showApproval() {
  const fromReport = /** @type {HTMLInputElement} */ (byId("from-report"));
  fromReport.checked = memory.fromReport;
  fromReport.addEventListener("change", () => {
    remember({ fromReport: fromReport.checked });
    refreshApproval();
  });
  refreshApproval();
}

/** @param {Check} shot */
export function canApprove(shot) {
  return changesOf(shot).approve !== undefined;
}

/**
 * A labelled checkbox that accepts these shots.
 * @param {Check[]} checks
 * @param {string} label
 */
export function acceptTick(checks, label) {
  const shots = checks.map((check) => `${check.game}/${factOf(check, "shot")}`);
  const tick = element("input", { type: "checkbox", class: "tick", autocomplete: "off" });
  shotsOfTick.set(tick, shots);
  refreshTick(tick);
  tick.addEventListener("change", () => {
    shots.forEach((shot) => (tick.checked ? accepted.add(shot) : accepted.delete(shot)));
    remember({ accepted: [...accepted] });
    refreshApproval();
  });
  return element("label", { class: "accept", title: label }, tick, " ", label);
}
