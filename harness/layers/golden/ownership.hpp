#pragma once

#include "layers/golden/scene.hpp"
#include "project/own_files.hpp"

namespace playproof {

/// Whether a picture and a record among the goldens are playproof's to replace or remove. One of
/// the two that it knows for its own vouches for the other, which may be damaged.
inline bool is_own_golden(const GoldenFiles& files) {
  std::error_code error;
  const auto holds_nothing = [&](const fs::path& file) {
    return !fs::exists(fs::symlink_status(file, error)) || fs::file_size(file, error) == 0;
  };
  return is_golden_record(files.record) ||
         (fs::is_regular_file(files.picture, error) && is_own_png(read_file(files.picture))) ||
         (holds_nothing(files.picture) && holds_nothing(files.record));
}

}  // namespace playproof
