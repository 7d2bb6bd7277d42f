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

/**
 * A command line, and a button that copies it.
 * @param {string} command
 */
export function commandBox(command) {
  const code = element("code", {}, command);
  const copy = button("Copy", async () => {
    /** @type {Selection} */ (getSelection()).selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch (refusal) {
      copy.textContent = "Press Ctrl+C";
    }
  });
  return element("div", { class: "command" }, code, copy);
}

/**
 * A card that builds its body when it is first opened, which keeps a page of thousands quick.
 * @param {{status: string, place: string, name: string, message: string}} heading
 * @param {() => Child[]} makeBody
 * @param {boolean} open
 */
export function lazyCard({ status, place, name, message }, makeBody, open) {
  const summary = element(
    "summary",
    {},
    element("span", { class: "badge" }, status),
    element("span", { class: "quiet" }, place),
    element("strong", {}, name),
    element("span", {}, message),
  );
  const card = element("details", { class: `card ${status}` }, summary);
  const build = () => {
    if (card.open && card.children.length === 1) {
      card.append(element("div", { class: "body" }, ...makeBody()));
    }
  };
  card.addEventListener("toggle", build);
  card.open = open;
  build();
  return card;
}
