// Links to a check, a tick and a filter. They are all in the address's fragment.
import { element } from "./dom.js";

/** @typedef {import("./data.js").Check} Check */

export function linked() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {Check} check */
export function linkName({ game, layer, name }) {
  return `${game}/${layer}/${name}`;
}

/** @param {Record<string, string>} parts Those that are empty are left out. */
export function fragmentOf(parts) {
  const given = Object.entries(parts).filter(([, value]) => value !== "");
  return `#${new URLSearchParams(given)}`.replace(/%2F/g, "/");
}

/** @param {Check} check */
export function linkTo(check) {
  return element("a", { href: fragmentOf({ check: linkName(check) }) }, "Link to this check");
}
