#include "platform/asset_files.hpp"

#include <algorithm>

#include "playproof/error.hpp"

namespace playproof {

std::vector<fs::path> asset_files_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> files =
      fs::is_directory(folder, error) ? all_files_below(folder) : std::vector<fs::path>();
  std::erase_if(files, [&](const fs::path& file) {
    return ("/" + file.lexically_relative(folder).string()).find("/.") != std::string::npos;
  });
  return files;
}

std::shared_ptr<const Assets> assets_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& file : asset_files_in(folder)) {
    names.push_back(file.lexically_relative(folder));
  }
  return std::make_shared<const Assets>(
      shown(folder), std::move(names),
      [folder](const std::string& name) { return read_asset(folder / name); });
}

std::string read_asset(const fs::path& file) {
  if (std::error_code error; fs::is_other(file, error)) {
    throw BadInput({.file = shown(file)}, "it is not a plain file");
  }
  return read_file(file, 256 * megabyte, "model or picture");
}

}  // namespace playproof
