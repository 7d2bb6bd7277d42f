// The games that are one file each.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { desk, newPage, siteFolder } from "./site.js";

const edits = {
  candle: ["WALK_SPEED: 1.6", "WALK_SPEED: 3", /no input: metres is 34\.\d+, not 18.28/],
  knot: ["timeCap: 34", "timeCap: 20", /knot 1: clock, s is 20, not 32/],
};

async function openText(t, text) {
  const page = await newPage(t, desk, { realTime: true });
  const said = [];
  page.removeAllListeners("console").removeAllListeners("pageerror");
  page.on("console", (message) => /GPU stall/.test(message.text()) || said.push(message));
  await page.setContent(text);
  return { page, said };
}

for (const [name, [usual, changed, warning]] of Object.entries(edits)) {
  const file = join(siteFolder, `${name}.html`);
  const text = fs.readFileSync(file, "utf8");

  test(`${name} plays from a file and in a sandboxed frame, and asks for nothing`, async (t) => {
    const before = () => {
      for (const store of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
        Object.defineProperty(window, store, { get: () => console.error(`it used ${store}`) });
      }
      console.table = () => {};
    };
    const page = await newPage(t, desk, { realTime: true, before });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await page.waitForFunction(() => window.__game);
    await page.keyboard.press("KeyM");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => window.__game.state === "play");
    assert.equal(requests.length, 1);

    await page.goto("about:blank");
    await page.setContent('<iframe sandbox="allow-scripts"></iframe>');
    const frame = page.locator("iframe");
    await frame.evaluate((box, html) => (box.srcdoc = html), text);
    await frame.contentFrame().locator("#words:empty").waitFor({ state: "attached" });
    await page.mouse.click(60, 100);
    await page.frames()[1].waitForFunction(() => window.__game.state === "play");
    assert.ok(await page.frames()[1].evaluate(() => document.getElementById("save").hidden));
  });

  test(`${name} prints its figures, and warns of those that its CONFIG puts off`, async (t) => {
    assert.ok(text.indexOf("CONFIG = {") < 200);
    const plain = await openText(t, text);
    await plain.page.waitForFunction(() => window.__game);
    assert.deepEqual(
      plain.said.map((message) => message.type()),
      ["table"],
    );
    const saved = text.replace(usual, changed).replace(/\n/g, "\r\n");
    const { page, said } = await openText(t, saved);
    await page.waitForFunction(() => window.__game);
    const warnings = said.filter((message) => message.type() === "warning");
    assert.match(warnings.map((message) => message.text()).join("\n"), warning);
  });

  test(`${name} says what is wrong with its CONFIG, or with the frame`, async (t) => {
    const allowed = "script-src 'unsafe-inline'";
    const policy = `<meta http-equiv="Content-Security-Policy" content="${allowed}">`;
    for (const [broken, words] of [
      [text.replace(usual, `x${usual}`), /did you mean/],
      [text.replace(usual, usual.replace(/: .*/, ': "fast"')), /expected a number, not "fast"/],
      [text.replace(`${usual},`, usual), /CONFIG at the top of this file/],
      [text.replace("<script>", `${policy}<script>`), /needs WebAssembly/],
    ]) {
      await (await openText(t, broken)).page.getByText(words).waitFor();
    }
  });
}
