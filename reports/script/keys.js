// Keyboard shortcuts. Each presses a control that is on the page, so the two cannot disagree.
import { byId } from "./dom.js";

/**
 * @param {ParentNode | null | undefined} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function controlsIn(parent, selector) {
  return parent
    ? [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))]
    : [];
}

/** @param {Element | null | undefined} inner */
function cardAround(inner) {
  return inner && inner.closest(".card");
}

/** The card that has the focus, or else the first with a viewer in sight. */
function currentCard() {
  const inSight = (/** @type {Element} */ viewer) => viewer.getBoundingClientRect().bottom > 0;
  const focused = cardAround(document.activeElement);
  return focused || cardAround(controlsIn(document, ".card[open] .viewer").find(inSight));
}

/**
 * Goes to the next or previous shot of a group, and from its end to the neighbouring card.
 * @param {1 | -1} direction
 */
function stepThrough(direction) {
  const card = cardAround(document.activeElement);
  const shots = controlsIn(card, ".card[open] .thumbnail button");
  const shot =
    shots[
      shots.findIndex((chooser) => chooser.getAttribute("aria-pressed") === "true") + direction
    ];
  if (shot) {
    shot.click();
    shot.focus();
    return;
  }
  const cards = controlsIn(document, ".card");
  const next = cards[card ? cards.findIndex((other) => other === card) + direction : 0];
  if (next instanceof HTMLDetailsElement) {
    next.open = true;
    controlsIn(next, "summary")[0].focus({ preventScroll: true });
    next.scrollIntoView();
  }
}

/**
 * @param {string} key
 * @returns {boolean} Whether the key is a shortcut here.
 */
function pressShortcut(key) {
  if (key === "j" || key === "k") {
    stepThrough(key === "j" ? 1 : -1);
    return true;
  }
  if (key === "/") {
    byId("find").focus();
    return true;
  }
  const card = currentCard();
  const [control] =
    key === "a"
      ? controlsIn(card, ".viewer .tick")
      : [byId("theme"), ...controlsIn(card, "[aria-keyshortcuts]")].filter(
          (candidate) => candidate.getAttribute("aria-keyshortcuts") === key,
        );
  if (control) {
    control.click();
  }
  return control !== undefined;
}

export function listenForShortcuts() {
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("[type=search], select");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!typing && !modified && pressShortcut(event.key === "=" ? "+" : event.key)) {
      event.preventDefault();
    }
  });
}
