// Each built-in check on programs: faults that differ in their cause, and near misses.
#include "sloppy_project.hpp"

namespace playproof {
namespace {

struct Planted {
  std::string way;
  std::string signature;
  std::string words;
};

CheckResult found_in(const std::string& program, const Planted& fault, int ticks = 8000) {
  INFO(fault.way);
  const SloppyProgram project(program, std::string(split(fault.signature, '/').front()), fault.way,
                              ticks);
  CHECK(project.status == 1);
  CheckResult finding = finding_in(project, fault.signature);
  CHECK_THAT(finding.message, contains(fault.words));
  for (const CheckResult::Picture& picture : finding.pictures) {
    CHECK(fs::file_size(picture.file) > 0);
  }
  return finding;
}

void check_near_miss(const std::string& program, const std::string& check, const std::string& way) {
  INFO(way);
  const SloppyProgram project(program, check, way);
  check_passes(project, check);
  CHECK(project.status == 0);
}

TEST_CASE("a leak is named by its kind and by the function that takes it") {
  const Planted fault =
      GENERATE(Planted{"restart", "leak/heap/load_tiles/", "holds 4000 more bytes"},
               Planted{"menu", "leak/texture/make_panel/", "of textures"},
               Planted{"shot", "leak/sound/load_bang/", "of sounds"},
               Planted{"level", "leak/file/open_scenery/", "open file"},
               Planted{"list", "leak/heap/note_place/", "with no new input"});
  const CheckResult finding = found_in("leaks", fault);
  CHECK_THAT(finding.details, contains("by where it is allocated"));
  CHECK(finding.pictures.size() == 1);
}

TEST_CASE("a cache, a ring, a round's replay and what is replaced are no leak") {
  check_near_miss("leaks", "leak", GENERATE("cache", "ring", "replay", "replaced"));
}

TEST_CASE("a hitch is named by its kind of work and its function") {
  const Planted fault = GENERATE(Planted{"paths", "hitch/code/find_paths", "times as much"},
                                 Planted{"reading", "hitch/reading/read_atlas", "reading"},
                                 Planted{"allocation", "hitch/allocation/copy_world", "allocation"},
                                 Planted{"drawing", "hitch/drawing/", "drawing"});
  CHECK(found_in("hitches", fault).pictures.size() == 1);
}

TEST_CASE("loading, steady heavy work and another thread's are no hitch") {
  check_near_miss("hitches", "hitch", GENERATE("loading", "heavy", "thread"));
}

TEST_CASE("play that depends on the display's rate is shown side by side") {
  const Planted fault =
      GENERATE(Planted{"step", "frame-rate/hero.x", "by 80 at 60 Hz and by 192 at 144 Hz"},
               Planted{"gravity", "frame-rate/hero.y", "144 Hz"},
               Planted{"friction", "frame-rate/hero.", "144 Hz"},
               Planted{"timer", "frame-rate/", "comes to"});
  CHECK(found_in("rates", fault).pictures.size() == 3);
}

TEST_CASE("a fixed step, scaled steps and a step by the display's own rate do not depend on it") {
  check_near_miss("rates", "frame-rate", GENERATE("fixed", "scaled", "asked"));
}

TEST_CASE("a save that does not load, loses progress or is ruined by a crash is found") {
  found_in(
      "saves",
      GENERATE(Planted{"unloadable", "save/does-not-load/progress.txt", "SIGABRT"},
               Planted{"renamed", "save/loses-progress/progress.txt", "after a restart it is 0"},
               Planted{"byte", "save/loses-progress/progress.txt", "when it saved"},
               Planted{"in-place", "save/ruined-by-crash/progress.txt", "with best at 0"}));
}

TEST_CASE("a save by renaming, with a backup, or that is loaded from a menu is sound") {
  check_near_miss("saves", "save", GENERATE("atomic", "backup", "continue"));
}

TEST_CASE("a log is no save, so that check is skipped and does not block") {
  const SloppyProgram project("saves", "save", "log");
  CHECK(project.status == 0);
  CHECK(project.check("save").status == Status::skipped);
  CHECK_THAT(project.check("save").message, contains("read no file"));
  CHECK_THAT(project.read("reports/out/junit.xml"), contains("<skipped message=\"on a restart"));
  CHECK_THAT(project.read("reports/out/summary.md"), contains("6 skipped"));
}

TEST_CASE("general and red flashing is found, and is shown as stills") {
  const Planted fault = GENERATE(Planted{"strobe", "flash/general", "over 100% of a field"},
                                 Planted{"red", "flash/red", "6 times a second"},
                                 Planted{"panel", "flash/general", "4 times a second"});
  CHECK(found_in("flashes", fault).pictures.size() == 3);
}

TEST_CASE("flashes that are slow, small, faint or each of a press are no finding") {
  check_near_miss("flashes", "flash", GENERATE("slow", "small", "faint", "pressed"));
}

TEST_CASE("try runs the deep checks too, and --without turns one off") {
  unsetenv(checks_off_variable);
  const ProgramProject project("flashes");
  const std::vector<std::string> words{
      "try",        "--ticks",     "4k",
      "--out",      "reports/out", "--without",
      "leak,hitch", "--",          built_program("program_flashes"),
      "red"};
  CHECK(project.run(words).status == 1);
  CHECK(project.check("flash/red").status == Status::failed);
  CHECK(project.check("frame-rate/").status == Status::failed);
  CHECK(project.check("leak").message == "it is turned off");
  CHECK_THAT(project.check("memory").message, contains("how to build it is not known"));
  CHECK_THAT(project.run({"verify", "--without", "flahs"}).err, contains("flash"));
}

}  // namespace
}  // namespace playproof
