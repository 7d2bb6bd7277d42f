#include "harness/model/sketch.hpp"
#include "harness/support/program.hpp"
#include "image/image.hpp"

namespace playproof {
namespace {

void write_plank(const ScratchProject& project, const std::string& folder = "") {
  std::map<std::string, std::string> files;
  plank().write("a", files);
  for (const auto& [name, bytes] : files) {
    project.write(folder + name, bytes);
  }
}

std::string shot_by(const ScratchProject& project, const std::string& game) {
  project.write("a.tape", "game " + game + "\nsize 320 180\nstart\nwait 60\nshot a\n");
  project.run({"run", "a.tape", "--out", "shots"});
  return read_file(project.path() / "shots/a.png");
}

}  // namespace

TEST_CASE("model lists a file, poses it, times it and draws it") {
  const ScratchProject project;
  write_plank(project);
  const SubprocessResult run = project.run({"model", "a.gltf", "--clip", "attack", "--at", "1.1",
                                            "--fast", "hand", "--json", "--out", "a.png"});
  const auto json = nlohmann::json::parse(run.out);
  CHECK(json["meshes"][0]["triangles"] == 2);
  CHECK(json["clips"][1] == nlohmann::json{{"name", "Rig|Attack"}, {"seconds", 2.0}});
  CHECK(json["joints"]["arm"][0].get<double>() == about(0.7, 1e-5));
  CHECK(json["fast"][0].get<double>() == about(1, 0.01));
  const Image turntable = read_png(project.path() / "a.png");
  CHECK_THAT(project.run({"model", "a.gltf", "--clip", "attack", "--out", "a.png"}).out,
             contains("Joints: 2"));
  CHECK(read_png(project.path() / "a.png") != turntable);
}

TEST_CASE("model gives the weight of each shape") {
  GltfSketch sketch = plank();
  sketch.primitive()["targets"] = {{{"POSITION", 0}}};
  std::map<std::string, std::string> files;
  sketch.clip("grow", 3, "weights", {0, 2}, {0, 1}).write("a", files);
  const ScratchProject project;
  for (const auto& [name, bytes] : files) {
    project.write(name, bytes);
  }
  const SubprocessResult run =
      project.run({"model", "a.gltf", "--clip", "grow", "--at", "1", "--json"});
  CHECK(nlohmann::json::parse(run.out)["shapes"] ==
        R"([{"joint": "plank", "name": "shape 0", "weight": 0.5}])"_json);
}

TEST_CASE("model refuses what it cannot answer, with status 2") {
  const auto [words, cause] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"model", "b.glb"}, "b.glb: cannot read"},
      {{"model", "a.bin"}, "a.bin: it is not sound glTF"},
      {{"model", "a.gltf", "--clip", "atack"}, "unknown clip"},
      {{"model", "a.gltf", "--at", "1"}, "need --clip"},
      {{"model", "a.gltf", "--clip", "idle", "--at", "soon"}, "--at takes seconds"},
      {{"model", "a.gltf", "--clip", "idle", "--fast", "paw"}, "unknown joint"},
      {{"model", "a.gltf", "--out", "a.bin"}, "would overwrite a.bin"},
  }));
  const ScratchProject project;
  write_plank(project);
  const SubprocessResult run = project.run(words);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, contains(cause));
}

TEST_CASE("each of Assimp's glTF 2.0 files loads, or is refused by name") {
  const ScratchProject project;
  std::array<int, 2> counts{};
  for (const char* extension : {".gltf", ".glb"}) {
    for (const fs::path& file : files_below("/usr/share/assimp/models/glTF2", extension)) {
      const SubprocessResult run = project.run({"model", file});
      CAPTURE(file, run.err);
      CHECK((run.status == 0 ||
             (run.status == 2 && run.err.find(file.filename()) != std::string::npos)));
      ++counts[run.status == 0 ? 0 : 1];
    }
  }
  CHECK(counts[0] >= 34);
  CHECK(counts[1] >= 12);
}

TEST_CASE(
    "a missing or damaged asset fails the gate by name, changes the stamp, and gets a stand-in") {
  const ScratchProject project;
  const auto stamp_of_gate = [&] {
    return nlohmann::json::parse(
        project.run({"verify", "aquaris", "--layer", "structure", "--json"}).out)["stamp"];
  };
  const std::string with_the_programs_own = shot_by(project, "aquaris");
  project.copy_from_source("games/aquaris/assets");
  CHECK(shot_by(project, "aquaris") == with_the_programs_own);
  const auto stamp = stamp_of_gate();
  CHECK(project.check("assets/gem.png").status == Status::passed);

  fs::remove(project.path() / "games/aquaris/assets/player.png");
  project.write("games/aquaris/assets/gem.png", "\x89PNG");
  project.write("games/aquaris/assets/spare/x.glb", "glTF");
  CHECK(stamp_of_gate() != stamp);
  CHECK(project.check("assets/player.png").message == "games/aquaris/assets/player.png is missing");
  CHECK_THAT(project.check("assets/gem.png").message,
             contains("assets/gem.png: a texture is not a sound PNG"));
  CHECK(project.check("assets/spare/x.glb").status == Status::failed);
  CHECK(shot_by(project, "aquaris") != with_the_programs_own);
}

TEST_CASE("the monkey judges the figures of a foreign game that has no picture rule") {
  const ScratchProject project("twitchy_games", "[monkey]\nticks = 20_000\n");
  write_plank(project, "games/twitchy/assets/");
  const SubprocessResult run = project.run({"verify", "--layer", "monkey"});
  CHECK(run.status == 1);
  CHECK_THAT(run.out, contains("no-snap") && contains("hero: arm moves 1.10"));
}

TEST_CASE("a character file puts another model in the knight's place, and must map all its clips") {
  const ScratchProject project;
  const std::string before = shot_by(project, "bonemaze");
  project.copy_from_source("games/bonemaze/assets");
  write_plank(project, "games/bonemaze/assets/mine/");
  const std::string mapping =
      "files = ['mine/a.gltf']\n[joints]\nhead = 'arm'\nleft-hand = 'arm'\n[clips]\nrun = 'idle'\n"
      "dodge = 'idle'\nhit = 'idle'\nskill = 'idle'\nattack-2 = 'attack'\nattack-3 = 'attack'\n";
  const auto check_with = [&](const std::string& text) {
    project.write("games/bonemaze/assets/knight.toml", text);
    project.run({"verify", "bonemaze", "--layer", "structure", "--check", "assets/knight"});
    return project.check("assets/knight");
  };
  CHECK_THAT(check_with(mapping).message,
             contains(R"(knight.toml: the game names an unknown clip "death")"));
  CHECK(check_with(mapping + "death = 'idle'").status == Status::passed);
  CHECK(shot_by(project, "bonemaze") != before);
}

}  // namespace playproof
