// A comparison with a real revision, both sides of which are built for the web.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import test from "node:test";
import { openCause, phone, Project, source } from "./project.js";

/** A commit on no branch, in which the fox starts a tile further on. The checkout is untouched. */
function commitOfAnotherNight(project) {
  const night = "games/guardians/stages/night-01.toml";
  const env = { ...process.env, GIT_INDEX_FILE: join(project.root, "index") };
  const who = ["-c", "user.name=playproof", "-c", "user.email="];
  const git = (words, input) =>
    execFileSync("git", [...who, ...words], { cwd: source, env, input, encoding: "utf8" }).trim();
  const text = `${git(["show", `HEAD:${night}`]).replace("H.F.M", "H..FM")}\n`;
  const blob = git(["hash-object", "-w", "--stdin"], text);
  git(["read-tree", "HEAD"]);
  git(["update-index", "--cacheinfo", `100644,${blob},${night}`]);
  return git(["commit-tree", git(["write-tree"]), "-p", "HEAD", "-m", "Move the fox"]);
}

test("a difference from a revision is filmed and plays live, from a moved folder", async () => {
  const project = new Project("playproof");
  const against = ["--web", "--against", commitOfAnotherNight(project)];
  const out = ["--project", source, "--out", join(project.root, "out")];
  const run = project.run("compare", "guardians", "--ticks", "50k", "--first", ...against, ...out);
  assert.equal(run.status, 1, run.stderr);
  project.move("out", "unpacked");

  const card = await openCause(await project.open(phone, "unpacked"), "fox.x");
  await card.locator("video").nth(1).waitFor();
  await card.getByRole("button", { name: "Play the tape" }).first().click();
  await card.getByRole("button", { name: "Jump to the difference" }).click();
  assert.equal(await card.locator("canvas").count(), 2);
  assert.ok((await card.locator("canvas").first().boundingBox()).width >= 320);
  await card.getByText("Fields", { exact: true }).click();
  await card.locator(".differs", { hasText: /fox\.x5\.54\.5/ }).waitFor();
});
