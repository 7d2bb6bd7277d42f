// Shots that changed for one reason: their thumbnails, and the chosen one with its explanation.
import { acceptTick, canApprove } from "./approval.js";
import { commandBox, replayOf } from "./commands.js";
import { changesOf, pictureOf } from "./data.js";
import { button, element, fill, lazyImage, rowTable, titled } from "./dom.js";
import { withShortFigures } from "./figures.js";
import { linkTo } from "./links.js";
import { memory, remember } from "./memory.js";
import { Viewer } from "./viewer.js";
import { waysToWatch } from "./watching.js";

/**
 * @typedef {import("./data.js").Changes} Changes
 * @typedef {import("./data.js").Check} Check
 * @typedef {import("./dom.js").Child} Child
 */

/** @param {number} count */
function leftOutNote(count) {
  return count > 0 && element("p", { class: "quiet" }, `…and ${count} more.`);
}

/**
 * @param {Changes} changes
 * @param {Viewer} viewer
 */
function changedItems({ items, items_left_out: leftOut }, viewer) {
  const rows = items.map(({ label, change, detail, before, after }) => {
    const zoom = () => viewer.zoomToBox(after || before || [0, 0, ...viewer.size]);
    return [
      button(element("code", {}, label), zoom, { class: "link", title: "Zoom to it" }),
      change,
      detail,
    ];
  });
  return rows.length > 0 && titled("Labelled items", rowTable(rows), leftOutNote(leftOut));
}

/** @param {Changes} changes */
function changedFields({ fields, fields_left_out: leftOut }) {
  const rows = fields.map(({ path, before, after }) => [
    element("code", {}, path),
    withShortFigures(before, after).join(" → "),
  ]);
  return rows.length > 0 && titled("State", rowTable(rows), leftOutNote(leftOut));
}

/** @param {Changes} changes */
function changedRenderer({ renderer_before: before, renderer_after: after }) {
  const rows = [
    ["before", before],
    ["after", after],
  ];
  return before !== undefined && titled("Renderer", rowTable(rows));
}

/**
 * @param {Check} shot
 * @param {import("./viewer.js").Preferences} preferences
 * @returns {Child[]}
 */
function explainedShot(shot, preferences) {
  const changes = changesOf(shot);
  const viewer = new Viewer(shot, preferences, canApprove(shot) && acceptTick([shot], "Accept"));
  const causes = [changedItems(changes, viewer), changedFields(changes), changedRenderer(changes)];
  const command = replayOf(shot);
  const replay = command && commandBox(command);
  return [
    element("p", {}, element("strong", {}, shot.name), ` · ${shot.message} · `, linkTo(shot)),
    viewer.root,
    causes.some(Boolean) && element("div", { class: "columns" }, ...causes),
    (shot.tape_in_report || replay) &&
      element(
        "details",
        {},
        element("summary", {}, "Scene"),
        element("div", { class: "shot" }, ...waysToWatch(shot), replay),
      ),
  ];
}

/**
 * @param {string} key
 * @param {Check[]} shots
 * @returns {Child[]}
 */
export function shotGroup(key, shots) {
  const preferences = { view: "side", boxes: true };
  const chosen = element("div", { class: "shot" });
  const choosers = shots.map((shot, index) => {
    const file = pictureOf(shot, "actual") || pictureOf(shot, "golden") || "";
    return button(lazyImage(file, shot.name), () => {
      remember({ chosen: { ...memory.chosen, [key]: index } });
      choose(index);
    });
  });
  const choose = (/** @type {number} */ index) => {
    choosers.forEach((chooser, other) =>
      chooser.setAttribute("aria-pressed", String(other === index)),
    );
    fill(chosen, ...explainedShot(shots[index], preferences));
  };
  choose(memory.chosen[key] || 0);
  if (shots.length === 1) {
    return [chosen];
  }
  const thumbnails = shots.map((shot, index) => {
    const name = canApprove(shot) ? acceptTick([shot], shot.name) : element("label", {}, shot.name);
    return element("div", { class: "thumbnail" }, choosers[index], name);
  });
  const approvable = shots.filter(canApprove);
  return [
    element("div", { class: "thumbnails" }, ...thumbnails),
    approvable.length > 1 && acceptTick(approvable, `Accept all ${approvable.length}`),
    chosen,
  ];
}
