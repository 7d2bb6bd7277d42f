#pragma once

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"

#include "core/tape/format.hpp"
#include "platform/files.hpp"

// A kept tape's last line is a digest of the rest. So wherever a corpus has travelled, a campaign
// tells the tapes that it may replace from those that someone wrote or edited.
namespace playproof {

inline std::string sealed_for_corpus(std::string_view tape) {
  return fmt::format("{}# kept {}\n", tape, hash_text(digest_values(tape)));
}

inline bool is_sealed_for_corpus(const fs::path& file) {
  const std::string text = fs::is_regular_file(fs::symlink_status(file)) ? read_file(file) : "";
  return text == sealed_for_corpus(std::string_view(text).substr(0, text.rfind("# kept ")));
}

/// Writes the tape as STEM.tape; or, if that is someone else's, as STEM.2.tape and so on.
inline void keep_in_corpus(const fs::path& stem, std::string_view tape) {
  fs::path file = stem.string() + ".tape";
  for (int number = 2; fs::exists(fs::symlink_status(file)) && !is_sealed_for_corpus(file);
       ++number) {
    file = fmt::format("{}.{}.tape", stem.string(), number);
  }
  write_file(file, sealed_for_corpus(tape));
}

}  // namespace playproof
