// Builds elements. Text from a report only ever becomes text nodes and attribute values.

/** @typedef {Node | string | false | undefined} Child What is false or undefined is left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  for (const child of children) {
    if (child) {
      parent.append(child);
    }
  }
}

/**
 * Whether it lies in a card that is closed, or has left the page.
 * @param {Element} part
 */
export function isFolded(part) {
  const parent = part.parentElement;
  return (
    !part.isConnected || Boolean(parent && parent.closest("details:not([open]) > :not(summary)"))
  );
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * The address of a file in the report's folder.
 * @param {string} file
 */
export function addressOf(file) {
  return file.split("/").map(encodeURIComponent).join("/");
}

/**
 * @param {string} file
 * @param {string} description
 */
export function lazyImage(file, description) {
  return element("img", { loading: "lazy", alt: description, src: addressOf(file) });
}

/**
 * @param {Child} title
 * @param {...Child} content
 */
export function titled(title, ...content) {
  return element("div", {}, element("h3", {}, title), ...content);
}

/**
 * A table whose first column names its rows.
 * @param {Child[][]} rows
 */
export function rowTable(rows) {
  const cellOf = (/** @type {Child} */ cell, /** @type {number} */ column) =>
    column === 0 ? element("th", { scope: "row" }, cell) : element("td", {}, cell);
  return element("table", {}, ...rows.map((row) => element("tr", {}, ...row.map(cellOf))));
}
