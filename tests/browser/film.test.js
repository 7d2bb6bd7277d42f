// Films, watched from a folder that has been moved. With FIREFOX set, that browser shows them.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import test from "node:test";
import { desk, phone, Project } from "./project.js";

function moved(project, folder = "reports/out") {
  project.move(folder, "unpacked");
  return project;
}

function failingTape(program, game, tape, settings = "") {
  const project = new Project(program);
  project.write("playproof.toml", settings);
  project.write(`fuzz/corpus/${game}/walk.tape`, `game ${game}\n${tape}`);
  const run = project.run("verify", game, "--check", "corpus/walk");
  assert.equal(run.status, 1, run.stderr);
  return moved(project);
}

const walk = "start\nwait 30\ndown left\nwait 60\nup left\nwait 30\nexpect tick == 1\n";
const cave = `[games.cave]\nprogram = "${join(process.env.PROGRAMS, "program_cave")}"\n`;
const projects = {
  "a game of the SDK": failingTape("broken_games", "healthy", walk),
  "a foreign game": failingTape("foreign_games", "cave", walk),
  "a program": failingTape("playproof", "cave", walk, cave),
};

const tickIs = (film, tick) =>
  film
    .getByRole("status")
    .filter({ hasText: new RegExp(`^Tick ${tick}\\b`) })
    .waitFor();

async function videoIsAt(page, film, seconds) {
  const video = await film.locator("video").last().elementHandle();
  const isThere = ([shown, time]) =>
    shown.videoWidth > 0 && !shown.seeking && Math.abs(shown.currentTime - time) < 0.1;
  await page.waitForFunction(isThere, [video, seconds]);
}

for (const [kind, project] of Object.entries(projects)) {
  for (const [name, device] of Object.entries({ desk, phone })) {
    test(`a failure of ${kind} is watched on a ${name}, by keys alone`, async () => {
      const page = await project.open(device, "unpacked");
      assert.match(await page.locator("#attention .why").textContent(), /^expected tick == 1, but/);
      const film = page.getByRole("group", { name: "Film" });
      await tickIs(film, 120);
      const { rate, stride } = await page.evaluate(
        () => document.querySelector("script[src*=films]").playproof[0],
      );
      await videoIsAt(page, film, 120 / rate);
      assert.ok(await film.locator("video").evaluate((video) => video.paused));
      assert.ok((await film.locator("video").boundingBox()).width >= 320);
      for (let tabs = 0; !(await film.evaluate((box) => box === document.activeElement)); ++tabs) {
        assert.ok(tabs < 20);
        await page.keyboard.press("Tab");
      }
      for (const key of ["Home", ...Array(60 / stride).fill("ArrowRight"), "Period"]) {
        await page.keyboard.press(key);
      }
      await tickIs(film, 61);
      await videoIsAt(page, film, 60 / rate);
      assert.equal(await page.locator(".tape .lit").textContent(), "wait 60\n");
      await page.keyboard.press("Space");
      await tickIs(film, 120);
      assert.ok((await page.evaluate(() => document.body.scrollWidth)) <= device.viewport.width);
    });
  }
}

test("marks, lines and the filmstrip seek, and a tick and a filter have links", async () => {
  const project = projects["a game of the SDK"];
  const page = await project.open(desk, "unpacked");
  const film = page.getByRole("group", { name: "Film" });
  await film.getByRole("button", { name: "down left" }).click();
  await tickIs(film, 30);
  await page.locator(".filmstrip a", { has: page.getByAltText("step 60") }).click();
  await tickIs(film, 60);
  await page.locator(".tape [data-line]", { hasText: "up left" }).click();
  await tickIs(film, 91);
  const link = await film.getByRole("link", { name: "Link to this tick" }).getAttribute("href");
  const other = await project.open(desk, "unpacked", link);
  await tickIs(other.locator("#linked"), 91);
  const list = await project.open(desk, "unpacked", "#status=passed");
  assert.equal(await list.locator("#matches").textContent(), "0 of 1 check");
  await list.locator("#matrix button").click();
  assert.equal(await list.locator("#matches").textContent(), "1 of 1 check");
});

test("two builds are watched through to what the change leads to", async () => {
  const project = new Project("playproof");
  project.copy("games/guardians/stages");
  project.copy("games/guardians/witnesses");
  fs.cpSync(join(project.root, "games"), join(project.root, "old/games"), { recursive: true });
  fs.cpSync(project.program, join(project.root, "old/bin/runner"));
  project.write("old/playproof.toml", "");
  project.edit("games/guardians/stages/night-01.toml", "#......*.......g", "#......*...#...g");
  const run = project.run("compare", "guardians", "--ticks", "100k", "--against", "old/bin/runner");
  assert.equal(run.status, 1, run.stderr);
  const page = await moved(project, "reports/out/compare").open(phone, "unpacked");
  const first = page.locator("#leads > .card").first();
  assert.match(await first.textContent(), /night-01: the stored route to .* no longer works/);
  assert.match(await page.locator("#change ins").textContent(), /\*\.\.\.#\.\.\.g/);
  await first.locator("summary").click();
  await first.locator("video").nth(1).waitFor();
  assert.ok((await first.locator("video").first().boundingBox()).width >= 320);
  assert.equal(await first.locator(".plot polyline").count(), 2);

  const card = page.locator("#attention > .card", { hasText: "differs at tick" }).first();
  await card.locator("summary").first().click();
  const keep = await card.locator(".command code", { hasText: "keep --old" }).first().textContent();
  assert.equal(project.shell(keep).status, 0, keep);
});

test("a changed shot's film ends at that shot, and keys work under an input method", async () => {
  const project = new Project("broken_games");
  const scene = "size 160 90\nwait 20\nshot first\nwait 20\nshot second\nwait 20\n";
  project.write("golden/healthy/walk.tape", scene);
  project.run("golden", "approve");
  project.write("golden/healthy/walk.tape", `tune size 9\n${scene}`);
  project.run("verify", "healthy", "--layer", "golden");
  const page = await moved(project).open(desk, "unpacked");
  assert.match(await page.locator("#attention strong").first().textContent(), /2 shots: .*first/);
  await page.getByText("Scene", { exact: true }).click();
  await tickIs(page.getByRole("group", { name: "Film" }), 20);
  const theme = () => page.evaluate(() => document.documentElement.dataset.theme);
  const before = await theme();
  await page.dispatchEvent("body", "keydown", { key: "ㅅ", code: "KeyT" });
  assert.notEqual(await theme(), before);
});

test("a run with nothing to film makes no film", () => {
  const project = new Project("playproof");
  project.write("fuzz/corpus/aquaris/walk.tape", "game aquaris\nstart\nwait 30\n");
  assert.equal(project.run("verify", "aquaris", "--check", "corpus/walk").status, 0);
  assert.ok(!fs.existsSync(join(project.root, "reports/out/aquaris/monkey/films")));
});

test("a broken stage's card steps to its shot, and its routes are stored from there", async () => {
  const project = new Project("playproof");
  project.copy("games/guardians/stages/night-01.toml");
  project.copy("games/guardians/witnesses/night-01");
  project.write("golden/guardians/one.tape", "stage night-01\nstart\nshot first\n");
  project.run("golden", "approve", "guardians");
  project.edit("games/guardians/stages/night-01.toml", "#......*.......g", "#......*...#...g");
  project.run("verify", "guardians", "--layer", "reach,golden");
  const page = await moved(project).open(desk, "unpacked");
  await page.keyboard.press("j");
  await page.keyboard.press("j");
  await page.locator(".viewer").first().waitFor();
  const update = await page.locator("code", { hasText: "witness update" }).first().textContent();
  assert.match(update, /--from .*unpacked/);
  assert.match(project.shell(update).stdout, /night-01/);
});

test("zooming in keeps a change near an edge in view", async () => {
  const project = new Project("broken_games");
  project.write("golden/healthy/walk.tape", "size 1280 720\nshot first\n");
  project.run("golden", "approve");
  project.write("golden/healthy/walk.tape", "tune size 9\nsize 1280 720\nshot first\n");
  project.run("verify", "healthy", "--layer", "golden");
  const page = await project.open(desk);
  for (let presses = 0; presses < 3; ++presses) {
    await page.getByRole("button", { name: "Zoom in" }).click();
  }
  const pane = await page.locator(".pane").first().boundingBox();
  const box = await page.locator(".pane .box").first().boundingBox();
  assert.ok(box.x + box.width > pane.x && box.x < pane.x + pane.width);
  assert.ok(box.y + box.height > pane.y && box.y < pane.y + pane.height);
});
