// The fields of a game that is being played, with a column for each build.
import { element, fill } from "./dom.js";
import { withShortFigures } from "./figures.js";

const mostRows = 400;

/**
 * @param {unknown} value
 * @param {string} path
 * @returns {[string, string][]}
 */
function scalarsOf(value, path) {
  if (typeof value !== "object" || value === null) {
    return [[path, String(value)]];
  }
  return Object.entries(value).flatMap(([name, part]) =>
    scalarsOf(part, Array.isArray(value) ? `${path}[${name}]` : `${path}${path && "."}${name}`),
  );
}

export class FieldTable {
  /** @param {string[]} titles */
  constructor(titles) {
    this.titles = titles;
    /** @type {Record<string, unknown>[]} */
    this.snapshots = [];
    this.filter = element("input", { type: "search" });
    this.table = element("table", {});
    const rows = element("div", { class: "rows", tabindex: "0" }, this.table);
    const finder = element("label", {}, "Find a field ", this.filter);
    this.box = element("details", {}, element("summary", {}, "Fields"), finder, rows);
    this.box.addEventListener("toggle", () => this.show(this.snapshots));
    this.filter.addEventListener("input", () => this.show(this.snapshots));
  }

  /**
   * Those that differ come first.
   * @param {Record<string, unknown>[]} snapshots
   */
  show(snapshots) {
    this.snapshots = snapshots;
    if (!this.box.open) {
      return;
    }
    const columns = snapshots.map((snapshot) => new Map(scalarsOf(snapshot, "")));
    const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))]
      .filter((path) => path.includes(this.filter.value.trim()))
      .map((path) => {
        const values = columns.map((column) => column.get(path) || "");
        const [first, last] = [values[0], values[values.length - 1]];
        const cells = withShortFigures(first, last).slice(0, columns.length);
        return { path, cells, differs: first !== last };
      })
      .sort((one, other) => Number(other.differs) - Number(one.differs));
    fill(
      this.table,
      element("tr", {}, ...["Field", ...this.titles].map((title) => element("th", {}, title))),
      ...rows
        .slice(0, mostRows)
        .map(({ path, cells, differs }) =>
          element(
            "tr",
            { class: differs ? "differs" : "" },
            element("th", { scope: "row" }, path),
            ...cells.map((cell) => element("td", {}, cell)),
          ),
        ),
      rows.length > mostRows && element("caption", {}, `The first ${mostRows} of ${rows.length}`),
    );
  }
}
