import assert from "node:assert/strict";
import { test } from "node:test";
import { desk, openCause, phone, Project } from "./project.js";

const waits = (count) => "wait 1\n".repeat(count);
const regression = `game healthy\ntune speed 0.1\ndown right\n${waits(9003)}expect x == 1\n`;

function mixedFailures() {
  const project = new Project("broken_games");
  project.write("golden/healthy/walk.tape", "size 160 90\nshot first\nshot second\n");
  project.run("golden", "approve");
  project.write("golden/healthy/walk.tape", "tune size 9\nsize 160 90\nshot first\nshot second\n");
  project.write("golden/healthy/lost.png", "");
  project.write("fuzz/corpus/healthy/long.tape", regression + waits(3000));
  const drift = "game healthy\ntune speed 0.1\ndown right\nwait 3\nexpect x > 1\n";
  project.write("fuzz/corpus/crashing/short.tape", drift.replace("healthy", "crashing"));
  project.run("verify", "healthy", "crashing", "faulty", "markup");
  return project;
}

const project = mixedFailures();

for (const [name, device] of Object.entries({ desk, phone })) {
  test(`the first screen of a ${name} names every cause, worst first, and the table`, async () => {
    const page = await project.open(device);
    const causes = await page.locator("#attention > .card").allTextContents();
    assert.ok(causes.length >= 10, causes.join("\n"));
    assert.match(causes[0], /crash/);
    for (const part of await page.locator("#attention > .card, #matrix button").all()) {
      const { x, y, width, height } = await part.boundingBox();
      const fits = x + width <= device.viewport.width && y + height <= device.viewport.height;
      assert.ok(fits, `${await part.textContent()} ends at ${x + width}, ${y + height}`);
    }
    for (const card of await page.locator("#attention > .card > summary").all()) {
      await card.click();
    }
    assert.equal(await page.evaluate(() => document.body.scrollWidth), device.viewport.width);
  });
}

test("a failing regression has a filmstrip, its line marked and short numbers", async () => {
  const page = await project.open(desk);
  const long = await openCause(page, "corpus/long");
  assert.equal(await long.locator("mark").textContent(), "expect x == 1");
  assert.match(await long.textContent(), /failing at line 9007/);
  assert.ok((await long.locator(".filmstrip img").count()) >= 4);
  assert.doesNotMatch(await (await openCause(page, "corpus/short")).textContent(), /\.\d{9}/);
});

test("a layer that is one more row has its column", async () => {
  const toy = new Project("toy_layer");
  toy.write("notes/healthy.txt", "");
  toy.run("verify", "healthy");
  const cell = (await toy.open(desk)).locator("#matrix [data-layer=notes]");
  assert.equal(await cell.getAttribute("aria-label"), "healthy notes: 1 failed");
});

test("markup from a game stays text", async () => {
  const page = await project.open(desk);
  const card = await openCause(page, "<script>alert(1)</script>");
  assert.match(await card.textContent(), /<img src=x onerror=alert\(2\)>/);
  assert.equal(await page.locator("script:not([src]), img[onerror]").count(), 2);
});

test("a finding replays from a moved report, in a checkout somewhere else", async () => {
  const first = new Project("broken_games");
  first.run("verify", "crashing", "--layer", "monkey", "--out", `${project.root}/artefact`);
  project.move("artefact", "down loaded");
  const page = await project.open(desk, "down loaded");
  const line = await (await openCause(page, "crash")).locator(".command code").textContent();
  assert.doesNotMatch(line, /^\/|artefact/);
  const replay = project.shell(line);
  assert.equal(replay.status, 1);
  assert.match(replay.stderr, /crashed with SIGSEGV/);
});

test("a night with no bell is one entry, with its closest try; other routes show", async () => {
  const nights = new Project("playproof");
  for (const night of ["night-01", "night-02"]) {
    nights.copy(`games/guardians/stages/${night}.toml`);
    nights.copy(`games/guardians/witnesses/${night}`);
  }
  nights.edit("games/guardians/stages/night-01.toml", "*.b..", "*....");
  nights.run("verify", "guardians", "--layer", "structure,reach");
  const page = await nights.open(desk);
  assert.equal(await page.locator("#attention > .card.failed").count(), 1);

  await openCause(page, "is not used in the map");
  const clear = page.locator("#attention .card .card", { hasText: "night-01/clear" });
  await clear.locator("summary").click();
  assert.match(await clear.locator(".tape").textContent(), /^down /m);
  assert.match(await clear.textContent(), /closest approach [\d.]+ tiles.*Exhausted: the search/s);

  const broken = await page.locator("#attention > .card.failed .card.failed").count();
  assert.equal(await page.getByText(/^\+\d+ more$/).textContent(), `+${broken - 1} more`);

  await page.locator("#find").fill("night-02/clear");
  await page.locator("#checks summary").click();
  const points = await page.locator("#checks .route polyline").first().getAttribute("points");
  assert.ok(points.split(" ").length > 10);
});
