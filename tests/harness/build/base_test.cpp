#include "harness/build/user_project.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a base has its own defaults, paths and presets, and the settings that were chosen") {
  const UserProject project(
      {.figure = Layout::Figure::macro,
       .settings = {"-DCHOSEN=ON"},
       .cmake =
           "option(CHOSEN \"\" OFF)\nif(NOT CHOSEN)\n  "
           "add_compile_options(--no-such-flag)\nendif()\n"
           "find_path(GAME src/rules.c PATHS \"${top}\" NO_DEFAULT_PATH)\nset(top \"${GAME}\")"});
  CHECK_THAT(project.compare().out, contains("walk: same"));
  UserProject::edit(project.rules_file(), "x += dx", "x += dx + dx");
  CHECK_THAT(project.compare().out, contains("walk: differs"));

  const fs::path presets = project.root() / "CMakePresets.json";
  write_file(presets, R"({"version": 3, "configurePresets": [
      {"name": "usual", "binaryDir": "build", "cacheVariables": {"LENGTH": "100"}}]})");
  UserProject::edit(project.figure_file(), "set(LENGTH 100)", "");
  project.commit();
  UserProject::edit(presets, "100", "20");
  project.must({"cmake", "--preset", "usual"});
  CHECK_THAT(project.compare().out, contains("walk: differs"));
}

TEST_CASE("a kept base goes on reading its own commit's files") {
  const UserProject project(
      {.cmake =
           R"cmake(add_compile_definitions("$<$<COMPILE_LANGUAGE:C>:LEVEL=\"${top}/level\">"))cmake"});
  UserProject::edit(project.rules_file(), "#define LENGTH 100",
                    "#include <stdio.h>\nstatic int LENGTH;");
  UserProject::edit(
      project.rules_file(), "  purse = 0;",
      "  FILE* level = fopen(LEVEL, \"r\");\n  purse = fscanf(level, \"%d\", &LENGTH);\n"
      "  fclose(level);");
  for (const char* length : {"100", "20"}) {
    write_file(project.top() / "level", length);
    project.commit();
  }
  CHECK_THAT(project.compare("HEAD~1").out, contains("walk: differs"));
  CHECK_THAT(project.compare("HEAD").out, contains("walk: same"));
  CHECK_THAT(project.compare("HEAD~1").out,
             contains("walk: differs") && !contains("building the base"));
}

TEST_CASE("a base that shares a source with the working tree is never the same") {
  const UserProject project;
  fs::copy_file(project.root() / "build/bin/playproof", project / "old-runner");
  UserProject::edit(project.rules_file(), "x = 7", "x = 9");
  CHECK_THAT(project.compare(project / "old-runner").out,
             contains("undecided") && contains("different texts of ../src/rules.c"));

  UserProject::edit(project.root() / "CMakeLists.txt", "${top}/src", project.top() / "src");
  project.commit();
  project.wall_off_exit();
  const SubprocessResult shared = project.compare();
  CHECK(shared.status == 1);
  CHECK_THAT(shared.out, contains("not made from its commit alone") && contains("src/rules.c"));
}

TEST_CASE("a base that the machine cannot build blocks, and one that is broken does not") {
  const UserProject project;
  const std::string good = read_file(project.root() / "CMakeLists.txt");
  for (const auto& [cause, status] :
       {std::pair("a typing slip", 0), {"No space left on device", 3}}) {
    write_file(project.root() / "CMakeLists.txt",
               good + "message(FATAL_ERROR \"" + cause + "\")\n");
    project.commit();
    write_file(project.root() / "CMakeLists.txt", good);
    const SubprocessResult gate = project.run({"verify", "--against", "HEAD"});
    CHECK(gate.status == status);
    CHECK_THAT(gate.out, contains(status == 0 ? "does not build" : cause));
  }
}

TEST_CASE("each kind of edit is the same only once it has run") {
  const UserProject project({.c_flags = GENERATE("-O0", "-O2")});
  const std::string before = R"(#define BONUS 3
#define STRIDE 1
static const int prizes[] = {
    1,
    2,
};
int x, purse;
static int never_set;

void begin(void) {
  x = 0;
}

static int stride(void) {
  int stride = STRIDE;
  return stride;
}

void tick(int dx) {
  if (x + dx >= 0 && x + dx <= 100) x += dx * stride();
  if (purse == 1) x = 5;
  if (purse == 2) {
    x = BONUS;
    purse = prizes[x & 1];
  }
  if (purse == 3)
    x = 11;
  if (never_set) {
    x = 13;
  }
#if 0
  if (purse == 4) x = 17;
#endif
}
)";
  write_file(project.rules_file(), before);
  project.commit();
  const auto verdict_after = [&](const std::string& from, const std::string& to) {
    write_file(project.rules_file(), before);
    UserProject::edit(project.rules_file(), from, to);
    return project.compare().out;
  };
  for (const auto& [from, to] : {std::pair("x = 5", "x = 6"),
                                 {"BONUS 3", "BONUS 4"},
                                 {"    2,", "    5,"},
                                 {"x = 11", "x = 12"},
                                 {"x = 13", "x = 14"},
                                 {"#if 0", "#if 1"},
                                 {"    x = BONUS;\n", ""},
                                 {"  if (purse == 3)\n    x = 11;\n", ""}}) {
    INFO(from << " to " << to);
    CHECK_THAT(verdict_after(from, to), contains("walk: undecided") && contains("never run"));
  }
  for (const auto& [from, to] : {std::pair("x += dx * stride()", "x = x + dx * stride()"),
                                 {"STRIDE 1", "STRIDE (2 - 1)"},
                                 {"int stride = ", "const int stride = "},
                                 {"  x = 0;", "  x = 1 - 1;"},
                                 {"purse == 2", "2 == purse"}}) {
    INFO(from << " to " << to);
    CHECK_THAT(verdict_after(from, to), contains("walk: same") && contains("all run"));
  }
}

}  // namespace
}  // namespace playproof
