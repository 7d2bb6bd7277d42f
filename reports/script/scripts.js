// A page that is opened from a file cannot fetch, but it can run a script.
import { addressOf, element } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const scripts = new Map();

/**
 * What a script of the report's folder offers.
 * @param {string} file
 */
export function offerOf(file) {
  if (!scripts.has(file)) {
    const script = element("script", { src: addressOf(file) });
    const loaded = new Promise((resolve, reject) => {
      script.onload = () => resolve(/** @type {any} */ (script).playproof);
      script.onerror = () => reject(new Error(`${file} is missing`));
    });
    scripts.set(file, loaded);
    document.head.append(script);
  }
  return scripts.get(file);
}
