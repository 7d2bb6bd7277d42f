#include "starter/objects.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/processors.hpp"
#include "platform/subprocess.hpp"

namespace playproof {
namespace {

/// As the project will compile it. A later `-std` overrides the first.
std::string compile_line(const Unit& unit) {
  std::vector<std::string> words{"cc", "-c", "-w", "-fcommon", "-o", unit.object};
  words.insert(words.end(), {"-x", unit.is_cxx ? "c++" : "c"});
  words.insert(words.end(), unit.is_cxx ? 1 : 0, "-std=gnu++20");
  words.insert(words.end(), unit.options.begin(), unit.options.end());
  const auto add = [&](const char* option, const auto& values) {
    for (const auto& value : values) {
      words.insert(words.end(), {option, value});
    }
  };
  add("-I", unit.include_folders);
  add("-iquote", unit.quoted_folders);
  add("-include", unit.forced_includes);
  add("-D", unit.definitions);
  words.push_back(unit.file);
  return fmt::format("{} 2>{} || :", shell_line(words),
                     shell_line(std::array{unit.object.string() + ".log"}));
}

Symbols symbols_in(const fs::path& object) {
  Symbols symbols;
  const std::string listing =
      run_subprocess({{"nm", "--portability", "--extern-only", object}}).out;
  for (const std::string_view line : split(listing, '\n')) {
    const std::size_t space = line.find(' ');
    if (space == std::string::npos || space + 1 == line.size()) {
      continue;
    }
    const std::string name(line.substr(0, space));
    const char type = line[space + 1];
    (type == 'U' || type == 'w' || type == 'v' ? symbols.needed : symbols.defined).insert(name);
    if (type == 'T' || type == 'C') {
      (type == 'T' ? symbols.functions : symbols.common).insert(name);
    }
  }
  return symbols;
}

}  // namespace

std::vector<Symbols> symbols_of(std::vector<Unit>& units, const Workbench& bench) {
  fs::create_directories(bench / "objects");
  std::string lines;
  for (Unit& unit : units) {
    if (!fs::is_regular_file(unit.object) || fs::is_empty(unit.object)) {
      unit.object = bench / "objects" / fmt::format("{}.o", &unit - units.data());
      lines += compile_line(unit) + '\0';
    }
  }
  run_subprocess(
      {.words = {"xargs", "-0", "-r", "-n1", fmt::format("-P{}", processor_count()), "sh", "-c"},
       .folder = bench / "objects",
       .input = lines,
       .environment = {{"LC_ALL", "C"}, {"CCACHE_DISABLE", "1"}}});
  std::vector<Symbols> all;
  all.reserve(units.size());
  for (const Unit& unit : units) {
    all.push_back(fs::exists(unit.object)
                      ? symbols_in(unit.object)
                      : Symbols{first_error_in(read_file(unit.object.string() + ".log"))});
  }
  return all;
}

std::vector<std::string> undefined_in(const Recipe& recipe, const Workbench& bench) {
  constexpr std::string_view complaint = "undefined reference to `";
  std::vector<std::string> words{"c++", "-o", bench / "linked"};
  for (const Unit& unit : recipe.units) {
    words.push_back(unit.object);
  }
  for (const std::string& library : recipe.libraries) {
    words.push_back(library.starts_with('/') ? library : "-l" + library);
  }
  const std::string errors = run_subprocess({.words = words, .environment = {{"LC_ALL", "C"}}}).err;
  std::vector<std::string> names;
  for (const std::string_view line : split(errors, '\n')) {
    if (const std::size_t at = line.find(complaint); at != std::string::npos) {
      const std::string_view rest = line.substr(at + complaint.size());
      add_once(names, std::string(rest.substr(0, rest.rfind('\''))));
    }
  }
  std::erase(names, "main");
  return names;
}

}  // namespace playproof
