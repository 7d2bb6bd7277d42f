// What a change leads to, the worst first, and the change itself.
import { checkCard } from "./cards.js";
import { factOf } from "./data.js";
import { byId, element, fill } from "./dom.js";
import { patchOf } from "./patch.js";

/** @typedef {import("./data.js").Check} Check */

const worstFirst = ["lost", "opened", "fails", "unsure", "gone", "rerouted", "gained"];
const mostListed = 6;

/** @param {Check[]} checks */
export function showConsequences(checks) {
  const rank = (/** @type {Check} */ check) => worstFirst.indexOf(factOf(check, "consequence"));
  const cards = checks
    .filter((check) => rank(check) >= 0)
    .sort((one, other) => rank(one) - rank(other))
    .map((check) => checkCard("leads", check));
  const scopes = checks
    .filter((check) => factOf(check, "judged"))
    .map((check) => element("p", { class: "quiet" }, `${check.game}: ${factOf(check, "judged")}`));
  const rest = cards.splice(mostListed);
  fill(
    byId("leads"),
    element("h2", {}, "What the change leads to"),
    ...cards,
    rest.length > 0 &&
      element("details", {}, element("summary", {}, `${rest.length} more`), ...rest),
    ...scopes,
  );
  byId("leads").hidden = cards.length + scopes.length === 0;
  const patches = checks.filter((check) => !factOf(check, "difference")).map(patchOf);
  fill(byId("change"), element("h2", {}, "The change"), ...patches);
  byId("change").hidden = !patches.some(Boolean);
}
