// The screens that play reached in a program, with which its report opens.
import { factOf } from "./data.js";
import { addressOf, byId, element, fill, lazyImage } from "./dom.js";

/** @typedef {import("./data.js").Check} Check */

/** @param {Check} check */
function galleryOf(check) {
  const pictures = (check.pictures || []).filter(({ file }) => file.endsWith(".png"));
  const notice = factOf(check, "notice");
  return element(
    "div",
    {},
    element("h2", {}, `Screens reached in ${check.game}`),
    Boolean(notice) && element("p", { class: "undecided" }, notice),
    element(
      "div",
      { class: "gallery" },
      ...pictures.map(({ role, file }) =>
        element("a", { href: addressOf(file) }, lazyImage(file, role)),
      ),
    ),
  );
}

/** @param {Check[]} checks */
export function showScreens(checks) {
  const found = checks.filter(({ name, pictures }) => name === "campaign/screens" && pictures);
  fill(byId("screens"), ...found.map(galleryOf));
  byId("screens").hidden = found.length === 0;
  const advice = checks.map((check) => factOf(check, "next")).find(Boolean);
  fill(byId("next"), "To make this a project: ", element("code", {}, advice));
  byId("next").hidden = !advice;
}
