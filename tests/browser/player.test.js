// Tapes that play inside a report.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import test from "node:test";
import { desk, openCause, Project, source } from "./project.js";

/** A difference that the first step shows: the fox starts a tile further on. */
function baseWithAnotherNight(project) {
  const night = "games/guardians/stages/night-01.toml";
  project.copy("games/guardians/stages");
  project.edit(night, "H.F.M", "H..FM");
  project.write("old/bin/playproof", fs.readFileSync(project.program));
  fs.chmodSync(join(project.root, "old/bin/playproof"), 0o755);
  const built = fs.readFileSync(`${process.env.PROGRAMS}/../../build-web/modules/guardians.js`);
  const [, before, data, after] = /^([^]*atob\(")([^"]+)([^]*)$/.exec(built);
  const bytes = Buffer.from(data, "base64");
  bytes.write("#.H..FM...##", bytes.indexOf("#.H.F.M...##"));
  project.write("old-web/modules/guardians.js", before + bytes.toString("base64") + after);
  return join(project.root, "old/bin/playproof");
}

async function play(page, cause) {
  const card = await openCause(page, cause);
  await card.getByRole("button", { name: "Play the tape" }).first().click();
  const player = card.locator(".player", { has: page.locator("canvas") });
  const press = (name) => player.getByRole("button", { name, exact: true }).click();
  const says = (words) => player.getByRole("status").filter({ hasText: words }).waitFor();
  return { player, press, says };
}

test("a failure plays, from a folder that has been moved", async () => {
  const project = new Project("playproof");
  const night = fs.readFileSync(join(source, "games/guardians/stages/night-01.toml"), "utf8");
  project.write("walled.toml", night.replace(/\.g\./g, "#g."));
  const stage = ["--stage", join(project.root, "walled.toml"), "--check", "clear"];
  const out = ["--project", source, "--out", join(project.root, "out")];
  assert.equal(project.run("verify", "guardians", ...stage, ...out).status, 1);
  project.move("out", "unpacked");
  const page = await project.open(desk, "unpacked");
  const { player, press, says } = await play(page, "walled");

  await player.getByLabel("Step", { exact: true }).fill("20");
  await says("Tick 20,");
  await press("Step back");
  await says("Tick 19,");
  await player.getByText("Fields").click();
  await player.getByLabel("Find a field").fill("ticks");
  await player.getByRole("row", { name: "ticks 19", exact: true }).waitFor();
  await press("Jump to the failure");
  await says(`Tick ${await player.getByLabel("Step", { exact: true }).getAttribute("max")},`);

  await press("Take over");
  await page.keyboard.press("3");
  await player.getByText("Fields").click();
  await player.getByRole("row", { name: "controlled magpie" }).waitFor();
  await player.locator("canvas").press("Escape");
  await press("Take over");
  await page.locator("#attention > .card > summary").first().click();
  await player.waitFor({ state: "detached" });
});

test("a difference plays as two games side by side", async () => {
  const project = new Project("playproof");
  const against = ["--against", baseWithAnotherNight(project), "--base-project", project.root];
  const out = ["--project", source, "--out", join(project.root, "out")];
  const run = project.run("compare", "guardians", "--ticks", "50k", "--first", ...against, ...out);
  assert.equal(run.status, 1, run.stderr);
  const { player, press } = await play(await project.open(desk, "out"), "fox.x");
  await press("Jump to the difference");
  assert.equal(await player.locator("canvas").count(), 2);
  await player.getByText("Fields").click();
  await player.locator(".differs", { hasText: /fox\.x5\.54\.5/ }).waitFor();
  const slider = player.getByRole("slider");
  assert.equal((await slider.getAttribute("max")) - (await slider.inputValue()), 600);
});

test("with no web build at hand there is no player", async () => {
  const project = new Project("broken_games");
  project.run("verify", "--layer", "monkey");
  assert.ok(!fs.existsSync(join(project.root, "reports/out/players")));
});
