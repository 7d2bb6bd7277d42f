#include "harness/build/user_project.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr std::string_view adapter = R"(#include "playproof/foreign.hpp"
extern "C" {
extern int x;
void begin();
void tick(int);
}
namespace walk {
using playproof::Key;
playproof::Game game() {
  return playproof::make_foreign_game({
      .name = "walk",
      .controls = {.keys = {Key::left, Key::right}},
      .init = [](std::uint32_t) { begin(); },
      .step = [](const auto& in) { tick(in.active(Key::right) - in.active(Key::left)); },
      .probes = {{"x", [] { return x; }}},
      .declare_search = [](auto& search) {
        search.goal({.name = "exit"}, [](auto&, auto&) { return x >= 90; });
        search.goal({.name = "beyond", .forbidden = true, .deep = true},
                    [](auto&, auto&) { return x > 150; });
      }});
}
}
)";

constexpr std::string_view rules = R"(
int x, purse;

void begin(void) {
  x = 0;
  purse = 0;
}

void tick(int dx) {
  if (x + dx >= 0 && x + dx <= LENGTH) {
    x += dx;
  }
  if (purse == 12345) {
    x = 7;
  }
}
)";

}  // namespace

std::string words_for(const Layout& layout) {
  return fmt::format("sources {}, figure {}, {}, {}, {} {}", static_cast<int>(layout.sources),
                     static_cast<int>(layout.figure), layout.is_subfolder ? "subfolder" : "top",
                     layout.generator, layout.c_flags, join(layout.settings, " "));
}

UserProject::UserProject(const Layout& layout)
    : layout_(layout), is_subfolder_(layout.is_subfolder) {
  write_file(root() / "games/walk/adapter.cpp", adapter);
  write_file(root() / "playproof.toml",
             "[monkey]\nticks = 5_000\n[compare]\nticks = 30_000\n[reach]\nticks = 10_000_000\n");
  write_file(top() / ".gitignore", "build\nreports\n");
  must({"git", "init", "--quiet"}, top());
  const std::string sources = place_sources();
  const std::string figure = place_figure();
  write_file(root() / "CMakeLists.txt",
             fmt::format("cmake_minimum_required(VERSION 3.25)\nproject(walk LANGUAGES C CXX)\n"
                         "find_package(playproof REQUIRED)\nset(top \"${{CMAKE_SOURCE_DIR}}/{}\")\n"
                         "{}\n{}\nplayproof_add_runner(playproof GAMES walk NO_CTEST)\n{}\n",
                         is_subfolder_ ? ".." : ".", layout.cmake, sources, figure));
  commit();
  configure();
  build();
}

/// Gives the CMake code that adds the game, and sets `rules` to the target that compiles it.
std::string UserProject::place_sources() {
  using Sources = Layout::Sources;
  const fs::path own = root() / "games/walk";
  rules_file_ = (layout_.sources == Sources::inside ? own : top() / "src") / "rules.c";
  write_file(rules_file_, "");
  const std::string plain = "set(rules walk_game)\nplayproof_add_game(walk ";
  switch (layout_.sources) {
    case Sources::file_link:
      fs::create_symlink(rules_file_.lexically_relative(own), own / "rules.c");
      return plain + ")\ntarget_include_directories(walk_game PRIVATE \"${top}/src\")";
    case Sources::inside:
      return plain + ")";
    case Sources::folder_link:
      fs::create_directory_symlink(top() / "src", root() / "linked");
      return plain + "SOURCES linked/rules.c)";
    case Sources::library:
      return "set(rules core)\nadd_library(core \"${top}/src/rules.c\")\n"
             "playproof_add_game(walk LIBRARIES core)";
    case Sources::submodule:
      must({"git", "init", "--quiet"}, top() / "src");
      write_file(top() / ".gitmodules",
                 "[submodule \"src\"]\npath = src\nurl = ./src\nignore = all\n");
      break;
    case Sources::outside:
      break;
  }
  return plain + "SOURCES \"${top}/src/rules.c\")";
}

std::string UserProject::place_figure() {
  using Figure = Layout::Figure;
  const bool is_macro = layout_.figure == Figure::macro || layout_.figure == Figure::cache;
  const std::string definition = "#define LENGTH 100\n";
  write_file(rules_file_, (layout_.figure == Figure::source ? definition
                           : is_macro                       ? ""
                                                            : "#include \"length.h\"\n") +
                              std::string(rules));
  figure_file_ = top() / "data/length.in";
  const std::string copy = R"(COMMAND cp "${top}/data/length.in" length.h)";
  const std::string finds_it =
      "\ntarget_include_directories(${rules} PRIVATE \"${CMAKE_BINARY_DIR}\")";
  const std::string waits = "\nadd_dependencies(${rules} length)" + finds_it;
  write_file(figure_file_, definition);
  switch (layout_.figure) {
    case Figure::source:
      figure_file_ = rules_file_;
      return "";
    case Figure::header:
      write_file(figure_file_ = top() / "include/length.h", definition);
      return "target_include_directories(${rules} PRIVATE \"${top}/include\")";
    case Figure::configured:
      return "configure_file(\"${top}/data/length.in\" length.h)" + finds_it;
    case Figure::generated:
      return "add_custom_command(OUTPUT length.h DEPENDS \"${top}/data/length.in\" " + copy +
             ")\ntarget_sources(${rules} PRIVATE length.h)" + finds_it;
    case Figure::custom_target:
      return "add_custom_target(length BYPRODUCTS length.h " + copy + ")" + waits;
    case Figure::macro:
    case Figure::cache:
      break;
  }
  figure_file_ = root() / "CMakeLists.txt";
  return fmt::format(
      "set(LENGTH 100{})\ntarget_compile_definitions(${{rules}} PRIVATE LENGTH=${{LENGTH}})",
      layout_.figure == Figure::cache ? " CACHE STRING \"\"" : "");
}

void UserProject::edit(const fs::path& file, const std::string& from, const std::string& to) {
  std::string text = read_file(file);
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  write_file(file, text.replace(at, from.size(), to));
}

void UserProject::commit() const {
  for (const fs::path& folder : {top() / "src", top()}) {
    if (fs::exists(folder / ".git")) {
      must({"git", "add", "--all"}, folder);
      if (folder == top() && fs::exists(top() / "src/.git")) {
        must({"git", "add", "--force", "src"}, folder);
      }
      must({"git", "-c", "user.name=test", "-c", "user.email=test@invalid", "-c",
            "commit.gpgsign=false", "commit", "--quiet", "--allow-empty", "--message", "work"},
           folder);
    }
  }
}

void UserProject::configure() const {
  std::vector<std::string> words{"cmake",
                                 "-B",
                                 "build",
                                 "-G",
                                 layout_.generator,
                                 "-DCMAKE_PREFIX_PATH=" + built_program("..").string(),
                                 std::string("-DCMAKE_CXX_COMPILER=") + COMPILER,
                                 "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
                                 "-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold",
                                 "-DCMAKE_C_FLAGS=" + layout_.c_flags};
  words.insert(words.end(), layout_.settings.begin(), layout_.settings.end());
  must(words);
}

SubprocessResult UserProject::shell(std::vector<std::string> words, const fs::path& folder) const {
  static const std::string compiler_cache(
      trimmed(run_subprocess({.words = {"ccache", "--get-config", "cache_dir"}}).out));
  SubprocessResult result = run_subprocess({.words = std::move(words),
                                            .folder = folder.empty() ? root() : folder,
                                            .environment = {{"XDG_CACHE_HOME", path() / "cache"},
                                                            {"CCACHE_DIR", compiler_cache},
                                                            {"CCACHE_BASEDIR", path()},
                                                            {"CCACHE_NOHASHDIR", "1"}}});
  result.out += result.err;
  return result;
}

void UserProject::must(const std::vector<std::string>& words, const fs::path& folder) const {
  const SubprocessResult result = shell(words, folder);
  INFO(shell_line(words) << "\n" << result.out);
  REQUIRE(result.status == 0);
}

SubprocessResult UserProject::run(std::vector<std::string> arguments,
                                  const fs::path& folder) const {
  arguments.insert(arguments.begin(), "build/bin/playproof");
  return shell(std::move(arguments), folder);
}

}  // namespace playproof
