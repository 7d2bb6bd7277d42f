#include "starter/starter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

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

void write_starter(const fs::path& folder, const std::string& game, const fs::path& prefix) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw BadInput(fmt::format("{} already exists and is not an empty folder", shown(folder)));
  }
  std::vector<std::string> configure{"cmake", "-B", "build", "-G", "Ninja"};
  const std::string plain_configure = shell_line(configure) + "\n";
  if (prefix != "/usr" && prefix != "/usr/local") {
    configure.push_back("-DCMAKE_PREFIX_PATH=" + prefix.string());
  }
  for (const auto& [path, text] : template_files()) {
    write_file(folder / replaced(std::string(path), "starter", game),
               replaced(replaced(std::string(text), "starter", game), plain_configure,
                        shell_line(configure) + "\n"));
  }
}

}  // namespace playproof
