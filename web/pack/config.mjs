// The CONFIG at the top of a single file.

/** @type {((name: string) => string)[]} As PageWords::Spelling. */
const spellings = [
  (name) => name,
  (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()),
  (name) => name.toUpperCase(),
];

/** @param {import("./parts.mjs").Description} game */
export function configOf({ tunables, spelling, seed, freshSeeds }) {
  const entries = [...(freshSeeds ? [] : [["seed", String(seed)]]), ...tunables];
  const lines = entries.map(([path, value]) => {
    const name = spellings[spelling](path);
    const isLiteral = /^(true|false|-?\d.*)$/.test(value);
    const key = /^\w+$/.test(name) ? name : JSON.stringify(name);
    return `  ${key}: ${isLiteral ? value : JSON.stringify(value)},\n`;
  });
  const heading = "// Change a value, save and reload. The console says what that changes.";
  return `<script>\n${heading}\nconst CONFIG = {\n${lines.join("")}};\n</script>\n`;
}
