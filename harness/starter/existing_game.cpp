#include "starter/existing_game.hpp"

#include <algorithm>

#include "playproof/words.hpp"

namespace playproof {
namespace {

bool defines_main(const fs::path& source) {
  const std::string text = read_file(source);
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    return std::ranges::any_of(std::array{"int main(", "int main (", "main(", "auto main("},
                               [&](const char* start) { return line.starts_with(start); });
  });
}

}  // namespace

ExistingGame existing_game_in(const fs::path& folder) {
  ExistingGame game;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    const fs::path extension = path.extension();
    if (path.filename().string().starts_with('.') ||
        (entry->is_directory() && fs::exists(path / "CMakeCache.txt"))) {
      entry.disable_recursion_pending();
    } else if (extension == ".h" || extension == ".hpp" || extension == ".hh") {
      game.header_folders.insert(path.lexically_relative(folder).parent_path());
    } else if ((extension == ".c" || extension == ".cpp" || extension == ".cc" ||
                extension == ".cxx") &&
               entry->is_regular_file() && !defines_main(path)) {
      game.sources.insert(path.lexically_relative(folder));
    }
  }
  return game;
}

}  // namespace playproof
