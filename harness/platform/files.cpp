#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/descriptor.hpp"
#include "platform/drafts.hpp"
#include "platform/output_folder.hpp"
#include "platform/trouble.hpp"

namespace playproof {
namespace {

constexpr std::size_t longest_file_name = 120;

/// Throws MachineTrouble instead where the file is not to blame, as on a full disk.
BadInput file_error(const fs::path& file, std::string_view verb, int error_number) {
  const std::string cause =
      fmt::format("{}: cannot {}: {}", shown(file), verb, std::strerror(error_number));
  return is_trouble(error_number) ? throw MachineTrouble(cause) : BadInput(cause);
}

bool write_to_device(const fs::path& file, std::string_view bytes) {
  Descriptor device(open(file.c_str(), O_WRONLY | O_CLOEXEC));
  return device.is_open() && device.write_all(bytes) && device.close();
}

void add_files_below(const fs::path& folder, std::vector<fs::path>& around,
                     std::vector<fs::path>& files) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (std::ranges::count(around, real) > 0) {
    return;
  }
  around.push_back(real);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_directory(error)) {
      add_files_below(entry.path(), around, files);
    } else {
      files.push_back(entry.path());
    }
  }
  around.pop_back();
}

}  // namespace

std::string read_file(const fs::path& file, std::uintmax_t limit_bytes, std::string_view kind) {
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!input.is_open() || fstat(input.number(), &status) != 0) {
    throw file_error(file, "read", errno);
  }
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limit_bytes) {
      throw BadInput(fmt::format("{}: too large: the limit for a {} is {} MB", shown(file), kind,
                                 limit_bytes / megabyte));
    }
  };
  check_size(status.st_size);
  std::string bytes;
  bytes.reserve(status.st_size);
  // A pipe or a device has no size to go by, so the limit is checked while reading too.
  for (ssize_t count = 1; count != 0; check_size(bytes.size())) {
    count = input.read_some(bytes);
    if (count < 0) {
      throw file_error(file, "read", errno);
    }
  }
  return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::error_code error;
  if (file.has_parent_path() && !fs::create_directories(file.parent_path(), error) && error) {
    throw file_error(file, "write", error.value());
  }
  OutputFolder::admit(file, bytes);
  // Renaming onto a device, such as /dev/null, would replace the device.
  if (!(fs::is_other(file, error) ? write_to_device(file, bytes) : replace_whole(file, bytes))) {
    throw file_error(file, "write", errno);
  }
}

std::vector<fs::path> all_files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  if (std::vector<fs::path> around; fs::is_directory(folder)) {
    add_files_below(folder, around, files);
  }
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> files_below(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files = all_files_below(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return file.filename().string().starts_with('.') ||
           lower_case(file.extension().string()) != extension;
  });
  return files;
}

bool is_newer(const fs::path& file, const fs::path& than) {
  std::error_code error;
  return fs::last_write_time(file, error) > fs::last_write_time(than, error);
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  const fs::path inside = path.lexically_relative(folder);
  return !inside.empty() && *inside.begin() != "..";
}

fs::path free_name_beside(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path name = fmt::format("{}.{}", file.string(), number);
    if (!fs::exists(fs::symlink_status(name))) {
      return name;
    }
  }
}

std::string shown(const fs::path& path) {
  std::error_code error;
  const fs::path relative = path.lexically_normal().lexically_relative(fs::current_path(error));
  const bool below = !relative.empty() && *relative.begin() != "..";
  return below ? relative.string() : path.string();
}

std::string portable_path(std::string_view path) {
  std::string portable;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool refused =
        byte < ' ' || std::string_view(R"(:?*"<>|\%)").find(c) != std::string_view::npos;
    portable += refused ? fmt::format("%{:02X}", byte) : std::string(1, c);
  }
  return portable;
}

std::string safe_file_name(std::string_view name) {
  std::string safe = abbreviated(name, longest_file_name);
  for (char& c : safe) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    const bool beyond_ascii = (static_cast<unsigned char>(c) & 0x80U) != 0;
    const bool inner_dot = c == '.' && &c != safe.data();
    if (!plain && !beyond_ascii && !inner_dot && c != '_') {
      c = '-';
    }
  }
  return safe.empty() ? "-" : safe;
}

}  // namespace playproof
