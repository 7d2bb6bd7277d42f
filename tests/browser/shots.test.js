import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { desk, openCause, phone, Project, swipe } from "./project.js";

const scene = 'size 320 180\nshot first\nshot "it\'s second"\nshot y*\nshot yes\n';

/** Four shots whose walker has outgrown the picture, one with no golden, and a goal with a map. */
function changedProject() {
  const project = new Project("broken_games");
  project.write("golden/healthy/walk.tape", scene);
  project.run("golden", "approve");
  project.write("golden/healthy/walk.tape", `tune size 900\n${scene}`);
  project.write("golden/healthy/small.tape", "size 200 90\nshot small\n");
  project.run("verify", "healthy", "walled", "--layer", "structure,reach,golden");
  return project;
}

const command = (page) => page.locator("#approve code").textContent();
const tick = (page, name) => page.locator(`.thumbnail label[title="${name}"] input`).check();
const project = changedProject();

test("a shot's replay leaves the report whole, and both ticked shots are approved", async () => {
  const own = changedProject();
  const page = await own.open(desk);
  const card = await openCause(page, "4 shots");
  await card.getByText("Scene").click();
  assert.equal(own.shell(await card.locator(".command code").textContent()).status, 1);

  await tick(page, "walk/it's second");
  await tick(page, "walk/y*");
  await page.locator("#from-report").check();
  const approval = own.shell(await command(page));
  const stored = ["it's second", "y*"].map((name) => `changed  golden/healthy/${name}.png\n`);
  assert.equal(approval.stdout, `${stored.join("")}0 new, 2 changed, 0 unchanged\n`);
});

test("ticks, the command and the filter outlast Back and a reload", async () => {
  const page = await project.open(desk);
  await openCause(page, "4 shots");
  await tick(page, "walk/first");
  await tick(page, "walk/yes");
  await page.locator("#find").fill("healthy golden");
  const seen = async () => ({
    command: await command(page),
    ticked: await page.locator(".thumbnail input:checked").count(),
    find: await page.locator("#find").inputValue(),
    matches: await page.locator("#matches").textContent(),
  });
  const before = await seen();
  assert.match(before.command, / golden approve healthy\/first healthy\/yes$/);
  assert.match(before.matches, /^6 of/);

  await (await openCause(page, "goals")).locator(".picture a").first().click();
  await page.waitForURL(/\.png$/);
  await page.goBack();
  assert.deepEqual(await seen(), before);
  await page.reload();
  assert.deepEqual(await seen(), before);
});

test("a accepts the shot in view, and none that is not; c reaches the command", async () => {
  const page = await project.open({ viewport: { width: 1280, height: 500 } });
  const small = await openCause(page, "small");
  await openCause(page, "4 shots");
  await small.locator(".panes").evaluate((panes) => panes.scrollIntoView({ block: "center" }));
  await page.keyboard.press("a");
  assert.match(await command(page), / golden approve healthy\/small$/);

  await page.locator("#origin").scrollIntoViewIfNeeded();
  await page.keyboard.press("a");
  assert.match(await command(page), / golden approve healthy\/small$/);
  await page.keyboard.press("c");
  assert.equal(await page.evaluate(() => String(getSelection())), await command(page));
});

test("the keys are one press away, and switch views, shots and the theme", async () => {
  const page = await project.open({ ...desk, colorScheme: "dark" });
  await page.keyboard.press("?");
  assert.ok(await page.getByText("Copy the approve command").isVisible());
  await page.keyboard.press("Escape");

  const card = await openCause(page, "4 shots");
  await card.locator(".panes").scrollIntoViewIfNeeded();
  for (const [key, view] of Object.entries({ 1: "side", 2: "slider", 3: "blink", 4: "heat" })) {
    await page.keyboard.press(key);
    assert.equal(await card.locator(".panes").getAttribute("class"), `panes ${view}`);
  }
  assert.match(await card.locator(".panes figcaption").textContent(), /halo/);
  await page.keyboard.press("+");
  assert.notEqual(await card.locator("output").textContent(), "fit");
  await page.keyboard.press("j");
  assert.equal(await card.locator(".shot strong").textContent(), "walk/it's second");
  await page.keyboard.press("t");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "light");
});

test("Escape leaves the search field, and keeps its words", async () => {
  const page = await project.open(desk);
  await page.keyboard.press("/");
  await page.keyboard.type("walled reach");
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  assert.match(await page.locator("#matches").textContent(), /^3 of/);
});

for (const [name, device] of Object.entries({ wheel: desk, finger: phone })) {
  test(`a ${name} over a fitted picture with large boxes scrolls the page`, async () => {
    const page = await project.open(device);
    const pane = (await openCause(page, "4 shots")).locator(".pane").first();
    await pane.evaluate((shown) => shown.scrollIntoView({ block: "end" }));
    const top = await page.evaluate(() => scrollY);
    const { x, y, height } = await pane.boundingBox();
    if (device === phone) {
      await swipe(page, [x + 90, y + height - 20], [x + 90, y]);
    } else {
      await page.mouse.move(x + 90, y + 90);
      await page.mouse.wheel(0, 150);
    }
    await page.waitForFunction((before) => scrollY > before + 50, top);
    assert.equal(await pane.evaluate((shown) => shown.scrollTop), 0);
  });
}

test("on a phone the slider follows a finger, and the bar leaves the end clear", async () => {
  const page = await project.open(phone);
  const card = await openCause(page, "4 shots");
  await card.locator(".viewer .tick").tap();
  await card.getByText("Slider").tap();
  await card.locator(".pane").scrollIntoViewIfNeeded();
  const { x, y, width } = await card.locator(".pane").boundingBox();
  await swipe(page, [x + 10, y + 40], [x + 0.9 * width, y + 40]);
  await page.waitForFunction(() => document.querySelector(".split").valueAsNumber > 0.8 * 320);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const end = await page.locator("#origin").boundingBox();
  assert.ok(end.y + end.height <= (await page.locator("#approval").boundingBox()).y);
});

test("no file of the report has a name that an upload refuses", () => {
  const names = fs.readdirSync(`${project.root}/reports/out/healthy/golden`);
  assert.ok(names.includes("y%2A.actual.png"));
  assert.deepEqual(
    names.filter((name) => /[:?*"<>|]/.test(name)),
    [],
  );
});
