#pragma once

#include "platform/files.hpp"

namespace playproof {

/// A new folder for another program to write in, which is removed with all that it holds.
class TemporaryFolder {
 public:
  /// Throws MachineLacks.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace playproof
