#pragma once

#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace playproof {

/// A new, empty folder that is removed with this object. Its name has a space and Hangul in it, so
/// that every test also tries such a path.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& relative) const { return path_ / relative; }

  /// Returns the file's whole path.
  fs::path write(const fs::path& relative, std::string_view bytes) const;
  std::string read(const fs::path& relative) const { return read_file(path_ / relative); }
  bool has(const fs::path& relative) const { return fs::exists(path_ / relative); }

 private:
  fs::path path_;
};

}  // namespace playproof
