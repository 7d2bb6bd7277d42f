// Keyboard shortcuts. Each presses a control that is on the page, so the two cannot disagree.
import { byId, isFolded } from "./dom.js";

/** A picture of which less than this shows has not been seen. */
const leastPixelsSeen = 60;

/**
 * @param {ParentNode | null | undefined} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function controlsIn(parent, selector) {
  const all = /** @type {HTMLElement[]} */ (parent ? [...parent.querySelectorAll(selector)] : []);
  return all.filter((control) => !isFolded(control));
}

/**
 * How many rows of an element are in the window, above the approval bar.
 * @param {Element} shown
 */
function heightInView(shown) {
  const { top, bottom } = shown.getBoundingClientRect();
  return Math.min(bottom, innerHeight - byId("approval").offsetHeight) - Math.max(top, 0);
}

/** The card that has the focus, unless it has been scrolled away from. */
function focusedCard() {
  const card = document.activeElement && document.activeElement.closest(".card");
  return card && heightInView(card) > 0 ? card : undefined;
}

/** The viewer whose pictures fill most of the window; of those that show whole, the focused one. */
function viewerInView() {
  const focused = focusedCard();
  const claim = (/** @type {HTMLElement} */ panes) =>
    heightInView(panes) >= panes.offsetHeight - 1 && panes.closest(".card") === focused
      ? Infinity
      : heightInView(panes);
  const [most] = controlsIn(document, ".viewer .panes")
    .filter((panes) => heightInView(panes) >= Math.min(leastPixelsSeen, panes.offsetHeight - 1))
    .sort((first, second) => claim(second) - claim(first));
  return most && most.closest(".viewer");
}

/**
 * Goes to the next or previous shot of a group, and from its end to the neighbouring card.
 * @param {1 | -1} direction
 */
function stepThrough(direction) {
  const card = focusedCard();
  const shots = controlsIn(card, ":scope > .body > .thumbnails button");
  const shown = shots.findIndex((chooser) => chooser.getAttribute("aria-pressed") === "true");
  if (shots[shown + direction]) {
    shots[shown + direction].click();
    shots[shown + direction].focus();
    return;
  }
  const cards = controlsIn(document, ".card").filter(
    (each) => each === card || !each.matches("#attention .card .card.passed"),
  );
  const next = card
    ? cards[cards.findIndex((other) => other === card) + direction]
    : cards.find((other) => heightInView(other) > 0);
  if (next instanceof HTMLDetailsElement) {
    next.open = true;
    next.dispatchEvent(new Event("toggle"));
    controlsIn(next, "summary")[0].focus({ preventScroll: true });
    next.scrollIntoView();
  }
}

/** @param {string} key */
function controlFor(key) {
  if (key === "c") {
    return controlsIn(byId("approve"), "button")[0];
  }
  const viewer = viewerInView();
  return key === "a"
    ? controlsIn(viewer, ".tick")[0]
    : [byId("theme"), byId("help"), ...controlsIn(viewer, "[aria-keyshortcuts]")].find(
        (candidate) => candidate.getAttribute("aria-keyshortcuts") === key,
      );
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
  const control = controlFor(key);
  if (control) {
    control.click();
  }
  return control !== undefined;
}

/**
 * A key of another script, or of an input method, counts as the letter in its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const [, letter] = /^(?:Key|Digit)(.)$/.exec(code) || [];
  return letter && !/^[ -~]$/.test(key) ? letter.toLowerCase() : key;
}

export function listenForShortcuts() {
  const help = /** @type {HTMLDialogElement} */ (byId("keys"));
  byId("help").addEventListener("click", () => (help.open ? help.close() : help.showModal()));
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const key = keyOf(event);
    if (target instanceof HTMLElement && target.matches("[type=search], select")) {
      if (key === "Escape") {
        event.preventDefault();
        target.blur();
      }
      return;
    }
    // A game that has been taken over has the keys.
    if (target instanceof HTMLCanvasElement) {
      return;
    }
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || (help.open && key !== "?");
    if (!isTaken && pressShortcut(key === "=" ? "+" : key)) {
      event.preventDefault();
    }
  });
}
