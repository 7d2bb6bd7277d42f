#include "starter/workbench.hpp"

#include <chrono>
#include <cstdlib>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "starter/recipe.hpp"

namespace playproof {
namespace {

constexpr std::uintmax_t largest_text_bytes = 4 * megabyte;

bool is_built(const fs::path& file, std::string_view bytes) {
  return bytes.starts_with("\177ELF") ||
         std::ranges::count(split(".o .a .so .lo .la", ' '), file.extension().string()) > 0;
}

}  // namespace

bool is_build_folder(const fs::path& folder) {
  std::error_code ignored;
  return (fs::exists(folder / "CMakeCache.txt", ignored) &&
          !fs::exists(folder / "CMakeLists.txt", ignored)) ||
         fs::exists(folder / "meson-private", ignored) || folder.filename() == "CMakeFiles";
}

bool is_build_file(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return std::ranges::count(split("cmakelists.txt configure.ac configure.in gnumakefile makefile "
                                  "makefile.am meson.build meson.options meson_options.txt",
                                  ' '),
                            name) > 0 ||
         name.ends_with(".mk") || name.ends_with(".cmake");
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

Workbench::Workbench(const fs::path& game_folder)
    : game_(fs::canonical(game_folder)), path_(fs::canonical(folder_.path())) {}

fs::path Workbench::copy_of(const fs::path& original) const {
  return path_ / "tree" / original.relative_path();
}

fs::path Workbench::original_of(const fs::path& path) const {
  return lies_within(path, path_ / "tree")
             ? ("/" / path.lexically_relative(path_ / "tree") / "").lexically_normal().parent_path()
             : path;
}

std::optional<fs::path> Workbench::generated_name(const fs::path& path) const {
  const fs::path original = original_of(path);
  if (original != path && !fs::exists(original)) {
    return lies_within(original, game_) ? original.lexically_relative(game_) : original.filename();
  }
  for (fs::path folder = original; folder.has_relative_path() && folder != game_;
       folder = folder.parent_path()) {
    if (folder.parent_path() == path_ || is_build_folder(folder)) {
      return original.lexically_relative(folder);
    }
  }
  return std::nullopt;
}

std::string Workbench::name_of(const fs::path& path) const {
  return generated_name(path).value_or(original_of(path).lexically_relative(game_));
}

std::string Workbench::with_game_at(std::string text, const std::string& game_folder) const {
  text = replaced(std::move(text), (path_ / "tree").string(), "");
  return replaced(std::move(text), game_.string(), game_folder);
}

fs::path Workbench::copy_game() {
  if (!fs::exists(copy_of(game_))) {
    copy_tree(game_, {});
    while (!neighbours_.empty()) {
      const fs::path neighbour = neighbours_.extract(neighbours_.begin()).value();
      if (!fs::exists(copy_of(neighbour))) {
        copy_tree(neighbour, {});
      }
    }
  }
  return copy_of(game_);
}

/// Links are followed, since a build could write through one.
void Workbench::copy_tree(const fs::path& original, std::set<fs::path> above) {
  const fs::path name = original.filename();
  std::error_code unreadable;
  const fs::path target = fs::canonical(original, unreadable);
  if (unreadable || name == ".git" || name == "CMakeCache.txt" || target == path_) {
    return;
  }
  fs::create_directories(copy_of(original).parent_path());
  if (fs::is_symlink(original) && lies_within(target, game_)) {
    fs::create_symlink(copy_of(target), copy_of(original));
  } else if (fs::is_regular_file(target)) {
    copy_file(original);
  } else if (fs::is_directory(target) &&
             (original == game_ || (!is_build_folder(target) && !lies_within(game_, target))) &&
             above.insert(target).second) {
    fs::create_directory(copy_of(original));
    for (const fs::directory_entry& entry : fs::directory_iterator(original, unreadable)) {
      copy_tree(entry.path(), above);
    }
  }
}

void Workbench::copy_file(const fs::path& original) {
  const fs::path copy = copy_of(original);
  if (std::error_code unreadable; !fs::copy_file(original, copy, unreadable)) {
    return;
  }
  const fs::perms rights = fs::status(copy).permissions() | fs::perms::owner_write;
  const std::string bytes = fs::file_size(copy) <= largest_text_bytes ? read_file(copy) : "";
  const bool is_code = is_c_source(copy) || is_cxx_source(copy) || is_header(copy);
  if (is_code || is_build_file(copy)) {
    note_neighbours(original, bytes);
  }
  // A script that has the game's whole path would write there.
  if (bytes.find(game_.string()) != std::string::npos && bytes.find('\0') == std::string::npos) {
    write_file(copy, replaced(bytes, game_.string(), copy_of(game_).string()));
  }
  fs::permissions(copy, rights);
  // What was built before must be built again, to be seen.
  const bool is_stale =
      is_built(copy, bytes) || (bytes.empty() && !copy.has_extension() && fs::file_size(copy) > 0);
  fs::last_write_time(copy, is_stale ? std::chrono::file_clock::from_sys(
                                           std::chrono::sys_seconds(std::chrono::days(1)))
                                     : fs::last_write_time(original));
}

void Workbench::note_neighbours(const fs::path& original, std::string_view text) {
  for (std::size_t at = 0; (at = text.find("../", at)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_of(" \t\r\n\"'<>()$*:;,", at), text.size());
    const fs::path named = (original.parent_path() / text.substr(at, end - at)).lexically_normal();
    at = end;
    // The first step away from the folders that hold the game.
    fs::path neighbour;
    for (auto step = named.begin();
         step != named.end() && (neighbour.empty() || lies_within(game_, neighbour)); ++step) {
      neighbour /= *step;
    }
    // What lies right under the root is the system's.
    if (neighbour.has_filename() && !lies_within(named, game_) && !lies_within(game_, neighbour) &&
        neighbour.parent_path().has_relative_path()) {
      neighbours_.insert(neighbour);
    }
  }
}

}  // namespace playproof
