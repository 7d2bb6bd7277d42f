#include "layers/monkey/journal.hpp"

#include <fmt/core.h>

#include "playproof/digest.hpp"

#include "runner/wire.hpp"

namespace playproof {
namespace {

std::string checksum_of(std::string_view bytes) {
  return hash_text(digest_values(bytes));
}

}  // namespace

fs::path Journal::file_of(std::size_t lane) const {
  return folder_ / fmt::format("{}.lane", lane);
}

std::optional<Journal::Entry> Journal::read(std::size_t lane) const {
  if (std::error_code error; folder_.empty() || !fs::is_regular_file(file_of(lane), error)) {
    return std::nullopt;
  }
  const std::vector<std::string> parts = unpack(read_file(file_of(lane)));
  if (parts.size() != 4 || parts[0] != identity_ || parts[3] != checksum_of(parts[1] + parts[2])) {
    return std::nullopt;
  }
  return Entry{lane_state_from(parts[2]), static_cast<double>(std::stoll(parts[1])) / 1000};
}

void Journal::write(std::size_t lane, const LaneState& state, double seconds) const {
  if (!folder_.empty()) {
    const std::string milliseconds = fmt::format("{:.0f}", seconds * 1000);
    const std::string bytes = to_bytes(state);
    write_file(file_of(lane),
               pack({identity_, milliseconds, bytes, checksum_of(milliseconds + bytes)}));
  }
}

void Journal::discard() const {
  std::error_code error;
  for (const fs::path& file :
       folder_.empty() ? std::vector<fs::path>() : files_below(folder_, ".lane")) {
    fs::remove(file, error);
  }
  fs::remove(folder_, error);
}

}  // namespace playproof
