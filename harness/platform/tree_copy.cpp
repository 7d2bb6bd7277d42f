#include "platform/tree_copy.hpp"

#include <algorithm>
#include <set>

#include <unistd.h>

namespace playproof {
namespace {

/// A larger file is no source, and is linked to instead of being copied.
constexpr std::uintmax_t largest_copy = 4 * megabyte;

/// All that is neither git's, nor built, nor a report.
std::set<fs::path> project_files_below(const fs::path& top, const std::vector<fs::path>& left_out) {
  std::set<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(top, fs::directory_options::skip_permission_denied, error),
       end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (entry->is_symlink() || !entry->is_directory()) {
      files.insert(path);
    } else if (std::ranges::count(left_out, path) > 0 || path.filename() == ".git" ||
               path.filename() == ".cache" || path.filename() == "node_modules" ||
               (fs::exists(path / "CMakeCache.txt", error) &&
                !fs::exists(path / "CMakeLists.txt")) ||
               fs::exists(path / "report.json", error)) {
      entry.disable_recursion_pending();
    }
  }
  std::erase_if(files, [](const fs::path& file) { return file.filename() == ".git"; });
  return files;
}

void link_to(const fs::path& target, const fs::path& link) {
  if (!fs::is_symlink(link) || fs::read_symlink(link) != target) {
    fs::create_directories(link.parent_path());
    fs::remove_all(link);
    fs::create_symlink(target, link);
  }
}

void copy_if_changed(const fs::path& from, const fs::path& to, const std::string& bytes) {
  if (fs::is_symlink(to) || !fs::is_regular_file(to) || read_file(to) != bytes) {
    fs::remove_all(to);
    write_file(to, bytes);
    fs::permissions(to, fs::status(from).permissions());
  }
}

}  // namespace

void copy_tree(const fs::path& top, const fs::path& copy, const std::vector<fs::path>& left_out,
               const std::map<fs::path, std::string>& replaced) {
  const auto place_of = [&](const fs::path& file) { return copy / file.lexically_relative(top); };
  const std::set<fs::path> files = project_files_below(top, left_out);
  // These go first, so that nothing is written through a link that has become a folder.
  for (const fs::path& file : project_files_below(copy, {})) {
    if (!files.contains(top / file.lexically_relative(copy))) {
      fs::remove(file);
    }
  }
  for (const fs::path& file : files) {
    std::error_code error;
    if (const auto replacement = replaced.find(file); replacement != replaced.end()) {
      copy_if_changed(file, place_of(file), replacement->second);
    } else if (fs::is_symlink(file)) {
      const fs::path real = fs::weakly_canonical(file, error);
      link_to(lies_within(real, top) ? place_of(real) : real, place_of(file));
    } else if (fs::file_size(file, error) > largest_copy || access(file.c_str(), R_OK) != 0) {
      link_to(file, place_of(file));
    } else {
      copy_if_changed(file, place_of(file), read_file(file));
    }
  }
}

void refresh_copy(const fs::path& top, const fs::path& copy, const std::vector<fs::path>& left_out,
                  const std::function<bool(const fs::path&)>& is_left_out) {
  for (const fs::path& file : project_files_below(top, left_out)) {
    const fs::path place = copy / file.lexically_relative(top);
    std::error_code error;
    if (is_left_out(file) || (fs::exists(fs::symlink_status(place)) && !is_newer(file, place))) {
      continue;
    }
    if (fs::is_symlink(file)) {
      const fs::path real = fs::weakly_canonical(file, error);
      link_to(lies_within(real, top) ? copy / real.lexically_relative(top) : real, place);
    } else if (fs::is_regular_file(file) && access(file.c_str(), R_OK) == 0) {
      fs::create_directories(place.parent_path());
      fs::remove(place);
      fs::copy_file(file, place);
      fs::last_write_time(place, fs::last_write_time(file));
    }
  }
}

}  // namespace playproof
