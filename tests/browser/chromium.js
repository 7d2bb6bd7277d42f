// Finds the browser for the tests. Run by itself, it prints its path, or fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";

const onPath = ["chromium", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = [...onPath, chromium.executablePath()].find(existsSync);

export function launch() {
  const onlyHere = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({ executablePath, args: [onlyHere, "--enable-unsafe-swiftshader"] });
}

if (process.argv[1].endsWith("chromium.js")) {
  console.log(executablePath || "");
  process.exitCode = executablePath ? 0 : 1;
}
