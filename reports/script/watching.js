// All the ways to watch a check's tape: its film, its lines, its filmstrip and the live player.
import { pageData } from "./data.js";
import { addressOf, element, lazyImage, titled } from "./dom.js";
import { filmOf } from "./film.js";
import { playerOf } from "./player.js";
import { tapeOf } from "./tape.js";

/** @typedef {import("./data.js").Check} Check */

export const frameRole = "frame ";

/** @param {import("./data.js").Picture} picture */
export function linkedPicture({ role, file }) {
  const caption = role.startsWith(frameRole) ? role.slice(frameRole.length) : role;
  return element(
    "figure",
    { class: "picture" },
    element("a", { href: addressOf(file) }, lazyImage(file, caption)),
    element("figcaption", {}, caption),
  );
}

/**
 * @param {Check} check
 * @param {HTMLElement | ""} film
 */
function filmstripOf(check, film) {
  const frames = (check.pictures || []).filter(({ role }) => role.startsWith(frameRole));
  const figures = frames.map((frame) => {
    const figure = linkedPicture(frame);
    figure.addEventListener("click", (event) => {
      if (film && film.classList.contains("film")) {
        event.preventDefault();
        film.dispatchEvent(
          new CustomEvent("seek", { detail: Number(frame.role.split(" ").pop()) }),
        );
        film.scrollIntoView({ block: "nearest" });
      }
    });
    return figure;
  });
  return (
    figures.length > 0 && titled("Filmstrip", element("div", { class: "filmstrip" }, ...figures))
  );
}

/**
 * @param {Check} check
 * @returns {import("./dom.js").Child[]}
 */
export function waysToWatch(check) {
  const tape = tapeOf(check);
  const footer = (/** @type {boolean} */ isProgram) => {
    const words = isProgram
      ? "A program has no live player here. To watch it in a window, use playproof play."
      : "For a live player that you can take over, run verify or compare again with --web.";
    return !pageData().players.includes(check.game) && element("p", { class: "quiet" }, words);
  };
  const film = filmOf(check, tape, footer);
  return [
    (film || tape) && element("div", { class: "columns watching" }, film, tape),
    filmstripOf(check, film),
    playerOf(check),
  ];
}
