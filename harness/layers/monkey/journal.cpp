#include "layers/monkey/journal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/detail/digest.hpp"

#include "platform/codec.hpp"
#include "platform/output_folder.hpp"

namespace playproof {
namespace {

constexpr std::size_t seal_bytes = 16;

/// A file begins with this, which another campaign's file and a damaged one do not.
std::string seal_of(std::string_view identity, std::string_view body) {
  return hash_text(digest_values(body, digest_values(identity)));
}

}  // namespace

fs::path Journal::file_of(std::size_t lane) const {
  return folder_ / fmt::format("{}.lane", lane);
}

std::optional<Journal::Entry> Journal::read(std::size_t lane) const {
  if (std::error_code error; folder_.empty() || !fs::is_regular_file(file_of(lane), error)) {
    return std::nullopt;
  }
  const std::string bytes = read_file(file_of(lane));
  const std::string_view body = std::string_view(bytes).substr(std::min(bytes.size(), seal_bytes));
  if (!bytes.starts_with(seal_of(identity_, body))) {
    return std::nullopt;
  }
  Entry entry;
  decode_into(body, entry.state, entry.seconds);
  return entry;
}

void Journal::write(std::size_t lane, const LaneState& state, double seconds) const {
  if (!folder_.empty()) {
    const std::string body = encode(state, seconds);
    write_file(file_of(lane), seal_of(identity_, body) + body);
  }
}

void Journal::discard() const {
  for (const fs::path& file :
       folder_.empty() ? std::vector<fs::path>() : files_below(folder_, ".lane")) {
    OutputFolder::discard(file);
  }
  rmdir(folder_.c_str());
}

}  // namespace playproof
