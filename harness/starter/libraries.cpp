#include "starter/libraries.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "starter/compiler_call.hpp"
#include "starter/includes.hpp"

namespace playproof {
namespace {

bool linker_finds(const std::string& file) {
  return run_subprocess({{"cc", "-print-file-name=" + file}}).out.starts_with('/');
}

bool is_installed(const std::string& name) {
  return linker_finds("lib" + name + ".so") || linker_finds("lib" + name + ".a");
}

/// What a header's package or library may be called, likeliest first.
std::vector<std::string> library_names_for(const fs::path& header) {
  const std::map<std::string, std::string> unlike{
      {"AL", "openal"}, {"GLFW", "glfw3"}, {"allegro5", "allegro-5"}, {"glu", "glu"},
      {"glew", "glew"}, {"glut", "glut"},  {"ft2build", "freetype2"}, {"math", "m"}};
  const std::string folder = header.has_parent_path() ? header.begin()->string() : "";
  const std::string stem = header.stem();
  if (stem.starts_with("SDL")) {
    const std::string sdl = folder.starts_with("SDL3") ? "SDL3" : folder == "SDL" ? "SDL" : "SDL2";
    const std::string part = stem.substr(3);
    const bool is_apart = std::ranges::count(split("_image _mixer _net _ttf", ' '), part) > 0;
    return {is_apart ? sdl + part : sdl};
  }
  if (folder == "SFML") {
    return {"sfml-" + std::next(header.begin())->stem().string()};
  }
  for (const std::string& name : {stem, folder}) {
    if (const auto found = unlike.find(name); found != unlike.end()) {
      return {found->second};
    }
  }
  if (!header.has_extension()) {
    return {};
  }
  return folder.empty() ? std::vector{stem} : std::vector{folder + stem, folder};
}

/// By their names in lower case.
std::map<std::string, std::string> installed_packages() {
  std::map<std::string, std::string> packages;
  const std::string listing = run_subprocess({{"pkg-config", "--list-all"}}).out;
  for (const std::string_view line : split(listing, '\n')) {
    const std::string_view name = line.substr(0, line.find(' '));
    packages.emplace(lower_case(name), name);
  }
  return packages;
}

}  // namespace

Unit guess_libraries(const std::set<std::string>& headers, Recipe& recipe) {
  const std::map<std::string, std::string> packages = installed_packages();
  std::vector<std::string> words{"cc", "-c", "none.c"};
  std::set<std::string> tried;
  for (const std::string& header : headers) {
    for (const std::string& name : library_names_for(header)) {
      if (!tried.insert(name).second) {
        continue;
      }
      if (const auto package = packages.find(lower_case(name)); package != packages.end()) {
        const std::vector<std::string> flags = words_in_command(
            run_subprocess({{"pkg-config", "--cflags", "--libs", package->second}}).out);
        words.insert(words.end(), flags.begin(), flags.end());
      } else if (linker_finds("lib" + name + ".so")) {
        words.push_back("-l" + name);
      }
    }
  }
  const CompilerCall call = compiler_call_of(words, "/");
  std::vector<std::string> added;
  for (const std::string& input : call.inputs) {
    const std::string name = input.starts_with("-l") ? input.substr(2) : input;
    if (std::ranges::count(recipe.libraries, name) == 0) {
      recipe.libraries.push_back(name);
      added.push_back(name);
    }
  }
  if (!added.empty()) {
    recipe.doubts.push_back(
        fmt::format("These libraries were guessed from #include lines: {}.", join(added, ", ")));
  }
  return call.units.front();
}

void settle_libraries(Recipe& recipe) {
  std::vector<std::string> missing;
  for (const fs::path given : std::exchange(recipe.libraries, {})) {
    std::string name = given;
    if (const std::string file = given.filename();
        is_system_path(given) && file.starts_with("lib")) {
      const std::string stem = file.substr(3, std::min(file.find(".so"), file.rfind(".a")) - 3);
      name = is_installed(stem) ? stem : name;
    }
    if (name.starts_with('/') ? !fs::exists(name) : !is_installed(name)) {
      missing.push_back(name);
    } else if (std::ranges::count(split("c gcc gcc_s stdc++ SDL2main SDLmain", ' '), name) == 0) {
      add_once(recipe.libraries, name);
    }
  }
  if (!missing.empty()) {
    recipe.doubts.push_back(fmt::format(
        "The build links these libraries, which are not installed and are left out: {}.",
        join(missing, ", ")));
  }
}

}  // namespace playproof
