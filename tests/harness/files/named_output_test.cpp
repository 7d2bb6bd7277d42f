#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

void take_shot_of_size(const ScratchProject& project, const std::string& size, int status) {
  const SubprocessResult result =
      project.run({"run", "-", "--out", "art"}, "game healthy\nsize " + size + "\nshot title\n");
  CHECK(result.status == status);
  if (status != 0) {
    CHECK_THAT(result.err, contains("art/title.png: ") && contains("it is not replaced"));
  }
}

TEST_CASE("a shot replaces an earlier shot, and no other picture") {
  const ScratchProject project("broken_games");
  take_shot_of_size(project, "160 90", 0);
  const std::string first = project.read("art/title.png");
  take_shot_of_size(project, "128 72", 0);
  CHECK(project.read("art/title.png") != first);
  CHECK_FALSE(project.has("art/title.png.1"));

  const std::string painted = first + "as a paint program saves it";
  project.write("art/title.png", painted);
  take_shot_of_size(project, "160 90", 2);
  fs::remove(project / "art/.playproof-written");
  take_shot_of_size(project, "160 90", 2);
  CHECK(project.read("art/title.png") == painted);
}

TEST_CASE("a named output replaces neither an input nor another kind of file") {
  const ScratchProject project("broken_games");
  const std::string tape = "game healthy\nsize 160 90\nshot a\n";
  project.write("a.tape", tape);
  project.write("notes.txt", tape);
  fs::create_symlink("notes.txt", project / "link.png");
  project.run({"run", "a.tape", "--out", "."});
  const auto [words, message] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"run", "a.tape", "--wav", "a.tape"}, "--wav would overwrite a.tape, which is being read"},
      {{"run", "a.tape", "--wav", "notes.txt"}, "notes.txt, which is not a WAV file"},
      {{"diff", "a.png", "a.png", "--out", "notes.txt"}, "notes.txt, which is not a PNG"},
      {{"diff", "a.png", "a.png", "--out", "link.png"}, "notes.txt, which is not a PNG"},
      {{"play", "healthy", "--record", "a.png"}, "a.png, which is not a tape"},
  }));
  const SubprocessResult result = project.run(words);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains(message));
  CHECK(project.read("a.tape") == tape);
  CHECK(project.read("notes.txt") == tape);
}

TEST_CASE("a named output of the right kind is replaced, through a link too") {
  const ScratchProject project("broken_games");
  project.write("heard.wav", "earlier");
  fs::create_symlink("heard.wav", project / "link");
  const std::string name = GENERATE("heard.wav", "link");
  CHECK(project.run({"run", "-", "--out", ".", "--wav", name}, "game healthy\nwait 5\n").status ==
        0);
  CHECK(project.read("heard.wav").starts_with("RIFF"));
  CHECK(fs::is_symlink(project / "link"));
}

}  // namespace
}  // namespace playproof
