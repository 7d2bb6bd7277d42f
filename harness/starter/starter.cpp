#include "starter/starter.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "starter/foreign_lists.hpp"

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

void check_is_free(const fs::path& folder) {
  if (holds_something(folder)) {
    throw BadInput(fmt::format("{} already exists and is not an empty folder", shown(folder)));
  }
}

void write_all(const fs::path& folder, const Templates& files) {
  check_is_free(folder);
  for (const auto& [path, text] : files) {
    write_file(folder / path, text);
  }
}

/// A list of the doubts, under a line that says how far the rest can be trusted.
std::string findings_text(const std::string& origin, const std::vector<std::string>& doubts) {
  std::string text =
      origin.empty()
          ? "No build of the game's own could be followed, so its sources, headers and libraries "
            "were guessed, and it has no definitions.\n"
          : fmt::format("Its sources, headers, definitions and libraries are from its {}.\n",
                        origin);
  for (const std::string& doubt : doubts) {
    text += fmt::format("- {}\n", printable(doubt));
  }
  return text;
}

ForeignLists lists_for_game_in(const fs::path& folder, ForeignStarter& made) {
  Workbench bench(folder);
  const ExistingGame existing = existing_game_on(bench);
  ForeignLists lists = foreign_lists_for(existing, bench);
  made.origin = existing.origin;
  made.doubts = existing.recipe.doubts;
  std::vector<std::string> copies;
  for (const auto& [path, text] : lists.generated) {
    copies.insert(copies.end(), text.empty() ? 0 : 1, path);
  }
  if (!copies.empty()) {
    made.doubts.push_back(fmt::format(
        "The build generates files, and the project has copies, which you must renew: {}.",
        some_of(copies)));
  }
  made.findings = findings_text(made.origin, made.doubts);
  return lists;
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

ForeignStarter write_foreign_starter(const fs::path& folder, const std::string& game,
                                     const Origin& origin) {
  const bool beside = fs::is_directory(folder) && holds_something(folder);
  ForeignStarter made{beside ? folder / "playproof" : folder};
  check_is_free(made.folder);
  ForeignLists lists = beside ? lists_for_game_in(folder, made) : empty_foreign_lists();
  Templates files = templates_for(true, game, origin);
  for (const auto& [mark, text] : lists.marks) {
    files.at("CMakeLists.txt") = replaced(files.at("CMakeLists.txt"), mark, text);
  }
  files.at("README.md") += beside ? "\n## What was found of the game\n\n" + made.findings : "";
  files.merge(lists.generated);
  files.at(".gitignore")
      .insert(0, beside ? "# The game's own rules must not hide the gate's files.\n!*\n*~\n" : "");
  // A workflow counts only at the top of a repository.
  std::erase_if(files,
                [&](const auto& file) { return beside && file.first.starts_with(".github"); });
  write_all(made.folder, files);
  return made;
}

}  // namespace playproof
