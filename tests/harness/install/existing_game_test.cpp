#include <map>

#include <nlohmann/json.hpp>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

/// A C game with a fragment, two sound back ends, a tool and a header that its build generates.
class OldGame : public ScratchProject {
 public:
  OldGame() {
    write("old/include/rules.h", "double pace(int);\nint beep(void);\n");
    write("old/src/main.c", "#include <rules.h>\nint main(void) { return beep() + pace(1); }\n");
    write("old/src/rules.c",
          "#include <math.h>\n#include <rules.h>\n#include \"table.inc.c\"\n"
          "double pace(int x) { return cbrt(x) * table[0] * beep(); }\n");
    write("old/src/table.inc.c", "static const int table[] = {1};\n");
    write("old/src/sound_loud.c", "int beep(void) { return 2; }\n");
    write("old/src/sound_null.c", "int beep(void) { return 0; }\n");
    write("old/tools/pack.c", "int squeeze(void);\nint main(void) { return squeeze(); }\n");
    write("old/tools/squeeze.c", "int squeeze(void) { return 0; }\n");
  }

  /// Gives what it prints, and checks that no file of the game was touched or added.
  std::string make_project() const {
    const auto before = files();
    const SubprocessResult result = run({"new", "--foreign", "old"});
    INFO(result.err);
    REQUIRE(result.status == 0);
    CHECK(files() == before);
    return result.out;
  }

  std::string lists() const { return read("old/playproof/CMakeLists.txt"); }

  void check_takes_what_the_build_does(const std::string& origin) const {
    CHECK_THAT(make_project(), contains("are from its " + origin));
    CHECK_THAT(lists(), contains("\"../src/rules.c\"") && contains("\"../src/sound_loud.c\"") &&
                            contains("\"../include\"") && contains("\"SPEED=3\"") &&
                            contains("set(libraries\n    \"m\")"));
    CHECK_THAT(lists(), !contains("sound_null") && !contains("table.inc") && !contains("main.c") &&
                            !contains("squeeze") && !contains("playproof-new"));
  }

  /// Builds the project's library of the game, with stand-ins for playproof's own functions.
  SubprocessResult build_with(const std::string& check) const {
    write("old/playproof/check.c", check);
    write("stand-in/playproof-config.cmake", R"(
        function(playproof_add_game name)
          cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
          add_executable(${name}_game check.c ${arg_SOURCES})
          target_link_libraries(${name}_game ${arg_LIBRARIES})
        endfunction()
        function(playproof_add_runner)
        endfunction())");
    return run_subprocess(
        {{"sh", "-c",
          "cmake -B build -G Ninja -Dplayproof_DIR=\"$0\" && cmake --build build && build/old_game",
          path() / "stand-in"},
         path() / "old/playproof"});
  }

 private:
  std::map<fs::path, std::pair<std::string, fs::file_time_type>> files() const {
    std::map<fs::path, std::pair<std::string, fs::file_time_type>> all;
    for (const fs::path& file : all_files_below(path())) {
      if (!lies_within(file, path() / "old/playproof")) {
        all[file] = {read_file(file), fs::last_write_time(file)};
      }
    }
    return all;
  }
};

constexpr std::string_view makefile = R"(SOUND ?= loud
CFLAGS = -Iinclude `echo -DSPEED=3`
all: game pack
game: src/main.o librules.a
	$(CC) -o $@ src/main.o -L. -lrules -lm
librules.a: src/rules.o src/sound_$(SOUND).o
	$(AR) rcs $@ $^
pack: tools/pack.c tools/squeeze.c
	$(CC) -o $@ $^
)";

}  // namespace

TEST_CASE("new --foreign follows a Makefile, whether or not it has been run") {
  const OldGame game;
  game.write("old/Makefile", std::string(GENERATE("", "CC = /usr/bin/cc\n")).append(makefile));
  if (GENERATE(false, true)) {
    REQUIRE(run_subprocess({{"make"}, game / "old"}).status == 0);
  }
  game.check_takes_what_the_build_does("Makefile");
  CHECK_THAT(game.read("old/playproof/README.md"),
             contains("The program game was taken for the game. The build also makes pack."));
}

TEST_CASE("new --foreign follows CMake, with the options that the user has chosen") {
  const OldGame game;
  game.write("old/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
      project(old C)
      set(SOUND null CACHE STRING "")
      file(WRITE "${PROJECT_SOURCE_DIR}/stamp.txt" "")
      add_library(rules SHARED src/rules.c src/sound_${SOUND}.c)
      target_include_directories(rules PUBLIC include)
      target_compile_definitions(rules PUBLIC SPEED=3)
      add_executable(game src/main.c)
      target_link_libraries(game rules m)
      add_executable(pack tools/pack.c tools/squeeze.c))");
  game.write("old/build/CMakeCache.txt", "//\nSOUND:STRING=loud\n");
  game.check_takes_what_the_build_does("CMakeLists.txt");
}

TEST_CASE("new --foreign runs a configure script before make") {
  const OldGame game;
  game.write("old/Makefile.in", makefile);
  game.write("old/configure",
             "#!/bin/sh\ncc -o probe tools/pack.c tools/squeeze.c && cp Makefile.in Makefile\n");
  game.check_takes_what_the_build_does("configure");
}

TEST_CASE("new --foreign follows a compile_commands.json, which tells how the user builds") {
  const OldGame game;
  if (GENERATE(false, true)) {
    game.write("old/Makefile", std::string("SOUND = null\n").append(makefile));
  }
  nlohmann::json database;
  for (const char* file :
       {"src/main.c", "src/rules.c", "src/sound_loud.c", "tools/pack.c", "tools/squeeze.c"}) {
    database.push_back(
        {{"directory", game / "old/src"},
         {"file", game / "old" / file},
         {"command", std::string("ccache cc -I ../include '-DSPEED=3' -c ../") + file}});
  }
  game.write("old/build/compile_commands.json", database.dump());
  game.check_takes_what_the_build_does("build/compile_commands.json");
}

TEST_CASE("with no build to follow, new --foreign says what it guessed and what is doubtful") {
  const OldGame game;
  game.write("old/Makefile", "$(error set PLATFORM first)\n");
  game.write("old/compile_commands.json", "[{");
  game.write("old/src/video.c", "#include \"SDL.h\"\nint ticks(void) { return SDL_GetTicks(); }\n");
  game.write("old/src/win32.c", "#include <windows.h>\n");
  game.write("old/src/wm.c", "\n#include <windows.h>\n");
  game.write("old/src/net.c", "void dial(void);\nvoid host(void) { dial(); }\n");
  const std::string told = game.make_project();
  for (const char* part :
       {"were guessed", "Makefile could not be followed: Makefile:1: *** set PLATFORM first",
        "compile_commands.json could not be followed: it is damaged",
        "src/table.inc.c is left out: src/rules.c includes it",
        "src/sound_loud.c is left out: it and src/sound_null.c both define beep",
        "src/win32.c, src/wm.c are left out: they do not compile here: src/win32.c:1",
        "parts of other programs: tools/pack.c, tools/squeeze.c",
        "libraries were guessed from #include lines: SDL2, m",
        "no source or library here defines: dial."}) {
    CHECK_THAT(told, contains(part));
  }
  CHECK_THAT(game.lists(), contains("video.c") && contains("\"SDL2\"") && !contains("table.inc"));
}

TEST_CASE("the project builds the game as its own build does, until that changes") {
  const OldGame game;
  game.write("engine/gravity.c", "int gravity(void) { return PULL; }\n");
  game.write("old/include/config.h.in", "#define LIVES @LIVES@\n");
  game.write("old/src/time.h", "");
  game.write("old/src/main.c", "int score = 5;\nint main(void) { return 0; }\n");
  game.write("old/src/rules.c", R"(#include <assert.h>
      #include <string.h>
      #include <time.h>
      #include "config.h"
      extern int score;
      int gravity(void);
      int total(void) {
        time_t calls = 0;
        assert(++calls);
        return calls + score + LIVES + gravity() + strlen(TITLE) + TWICE(2) + ((char)200 > 0);
      })");
  const std::string build = R"(game: include/config.h
	cc -c -DPULL=7 ../engine/gravity.c
	cc -Iinclude -funsigned-char '-DTITLE="a; $$b"' '-DTWICE(x)=2*x' -c src/rules.c src/main.c
	cc -o game *.o -lnot_installed
include/config.h:
	sed s/@LIVES@/3/ $@.in >$@
)";
  game.write("old/Makefile", build);
  game.write("old/.gitignore", "old*\nconfig.h\n");
  REQUIRE(run_subprocess({{"git", "init"}, game / "old"}).status == 0);
  CHECK_THAT(game.make_project(), contains("not installed and are left out: not_installed") &&
                                      contains("src/main.c is built with its `main` renamed") &&
                                      contains("which you must renew: generated/include/config.h"));
  CHECK_THAT(
      run_subprocess({{"git", "ls-files", "--others", "--exclude-standard"}, game / "old"}).out,
      contains("playproof/games/old/adapter.cpp") &&
          contains("playproof/generated/include/config.h"));
  const std::string check = "int total(void);\nint main(void) { return total(); }\n";
  const SubprocessResult built = game.build_with(check);
  INFO(built.out + built.err);
  CHECK(built.status == 1 + 5 + 3 + 7 + 5 + 4 + 1);

  game.write("old/include/config.h.in", "#define LIVES 1\n");
  CHECK_THAT(game.build_with(check).err, contains("../include/config.h.in has changed"));
  game.write("old/Makefile", build + "\n");
  CHECK_THAT(game.build_with(check).err, contains("../Makefile has changed"));
}

}  // namespace playproof
