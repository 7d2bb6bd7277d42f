// The page's own words, in the browser's language.

export const korean = /^ko\b/i.test(navigator.language);

/**
 * @param {string} english
 * @param {string} hangul
 */
export function say(english, hangul) {
  return korean ? hangul : english;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} words */
export function tell(words) {
  byId("words").textContent = words;
}
