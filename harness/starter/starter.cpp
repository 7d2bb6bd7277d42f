#include "starter/starter.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "starter/existing_game.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

/// Keywords, and what the standard library, playproof and its libraries declare globally.
constexpr std::string_view taken_names =
    "and asm auto bool break case catch char class concept const continue default delete do double "
    "else enum explicit export extern false float for friend goto if inline int long mutable "
    "namespace new not operator or private protected public register requires return short signed "
    "sizeof static struct switch template this throw true try typedef union unsigned using virtual "
    "void volatile while xor main std playproof pp fmt boost rc linux unix abort access alarm "
    "clock "
    "exit free index kill link log pause pipe raise rand random read remove round select signal "
    "sleep system time wait write";

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

constexpr std::string_view foreign_folder = "foreign/";

/// By path.
using Templates = std::map<std::string, std::string>;

bool holds_something(const fs::path& folder) {
  return fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder));
}

/// The files of the native or the foreign project, for this game and this playproof.
Templates templates_for(bool foreign, const std::string& game, const Origin& origin) {
  const fs::path& prefix = origin.prefix;
  std::vector<std::string> configure{"cmake", "-B", "build", "-G", "Ninja"};
  const std::string plain_configure = shell_line(configure) + "\n";
  if (prefix != "/usr" && prefix != "/usr/local") {
    configure.push_back("-DCMAKE_PREFIX_PATH=" + prefix.string());
  }
  Templates files;
  for (auto [path, text] : template_files()) {
    const bool common = path.starts_with('.');
    if (common || path.starts_with(foreign_folder) == foreign) {
      path.remove_prefix(foreign && !common ? foreign_folder.size() : 0);
      files[replaced(std::string(path), "starter", game)] =
          replaced(replaced(std::string(text), "starter", game), plain_configure,
                   shell_line(configure) + "\n");
    }
  }
  std::string& workflow = files.at(".github/workflows/gate.yml");
  workflow = replaced(workflow, "PLAYPROOF_GIT: \"\"", "PLAYPROOF_GIT: " + json_string(origin.git));
  return files;
}

void write_all(const fs::path& folder, const Templates& files) {
  if (holds_something(folder)) {
    throw BadInput(fmt::format("{} already exists and is not an empty folder", shown(folder)));
  }
  for (const auto& [path, text] : files) {
    write_file(folder / path, text);
  }
}

/// One quoted argument a line, each a path in the folder above.
std::string cmake_arguments(const std::set<fs::path>& paths) {
  std::string lines;
  for (const fs::path& path : paths) {
    lines += "\n    \"../";
    for (const char c : path.string()) {
      lines += std::string_view("\\\"$;").find(c) == std::string_view::npos ? "" : "\\";
      lines += c;
    }
    lines += '"';
  }
  return lines;
}

}  // namespace

std::string game_name_for(std::string_view folder_name) {
  std::string name;
  for (const char c : lower_case(folder_name)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      name += c;
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  if (name.ends_with('_')) {
    name.pop_back();
  }
  const bool unfit =
      name.empty() || name[0] <= '9' || std::ranges::count(split(taken_names, ' '), name) > 0;
  return unfit ? "my_" + (name.empty() ? "game" : name) : name;
}

void write_starter(const fs::path& folder, const std::string& game, const Origin& origin) {
  write_all(folder, templates_for(false, game, origin));
}

fs::path write_foreign_starter(const fs::path& folder, const std::string& game,
                               const Origin& origin) {
  const bool beside = fs::is_directory(folder) && holds_something(folder);
  const ExistingGame existing = beside ? existing_game_in(folder) : ExistingGame();
  Templates files = templates_for(true, game, origin);
  std::string& lists = files.at("CMakeLists.txt");
  lists = replaced(replaced(lists, "@HEADERS@", cmake_arguments(existing.header_folders)),
                   "@SOURCES@", cmake_arguments(existing.sources));
  // A workflow counts only at the top of a repository.
  std::erase_if(files,
                [&](const auto& file) { return beside && file.first.starts_with(".github"); });
  fs::path project = beside ? folder / "playproof" : folder;
  write_all(project, files);
  return project;
}

}  // namespace playproof
