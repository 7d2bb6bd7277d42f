#include "starter/build_inputs.hpp"

#include "platform/subprocess.hpp"

namespace playproof {
namespace {

enum class BuildTool : std::uint8_t { cmake, meson, make };

BuildTool tool_that_reads(const fs::path& file) {
  if (file.filename() == "CMakeLists.txt" || file.extension() == ".cmake") {
    return BuildTool::cmake;
  }
  return file.filename().string().starts_with("meson") ? BuildTool::meson : BuildTool::make;
}

/// A clone of the game would lack it.
bool is_configured(const fs::path& file) {
  const fs::path folder = file.parent_path();
  return fs::exists(file.string() + ".in") || fs::exists(file.string() + ".am") ||
         (fs::exists(folder / "CMakeFiles") && file.filename() != "CMakeLists.txt") ||
         run_subprocess({{"git", "check-ignore", "--quiet", file}, folder}).status == 0;
}

/// Those of its sources and headers, and all above them.
std::set<fs::path> folders_of(const ExistingGame& game, const Workbench& bench) {
  std::vector<fs::path> starts = game.header_folders;
  starts.push_back(bench.game() / "cmake");
  starts.push_back((bench.game() / game.origin).parent_path());
  for (const Unit& unit : game.recipe.units) {
    starts.insert(starts.end(), unit.include_folders.begin(), unit.include_folders.end());
  }
  std::set<fs::path> folders;
  for (const fs::path& start : starts) {
    for (fs::path folder = bench.original_of(start);
         lies_within(folder, bench.game()) && folders.insert(folder).second;) {
      folder = folder.parent_path();
    }
  }
  std::erase_if(folders, [&](const fs::path& folder) {
    return !fs::is_directory(folder) || bench.generated_name(folder);
  });
  return folders;
}

}  // namespace

std::set<fs::path> build_inputs_of(const ExistingGame& game,
                                   const std::map<std::string, std::string>& generated,
                                   const Workbench& bench) {
  const auto is_input = [&](const fs::path& file) {
    const bool is_template = std::ranges::any_of(generated, [&](const auto& each) {
      return file.stem() == fs::path(each.first).filename();
    });
    const bool is_read =
        game.origin.ends_with(".json") || tool_that_reads(file) == tool_that_reads(game.origin);
    return (is_template || (is_build_file(file) && is_read)) && !is_configured(file);
  };
  std::set<fs::path> files;
  for (const fs::path& folder :
       game.origin.empty() ? std::set<fs::path>() : folders_of(game, bench)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (entry.is_regular_file() && is_input(entry.path())) {
        files.insert(entry.path());
      }
    }
  }
  return files;
}

}  // namespace playproof
