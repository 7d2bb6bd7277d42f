#include "platform/ledger.hpp"

#include <cerrno>
#include <cstring>
#include <map>

#include <fcntl.h>
#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/descriptor.hpp"
#include "platform/drafts.hpp"
#include "platform/trouble.hpp"

namespace playproof {
namespace {

/// The format's version, 16 hex digits and two spaces.
constexpr std::size_t name_column = 19;
constexpr std::uintmax_t long_ledger_bytes = megabyte / 4;

/// It begins with a line's end too, so that a line which a full disk cut short spoils no other.
std::string ledger_line(const fs::path& name, std::string_view bytes) {
  return fmt::format("\n1 {:016x} {}\n", digest_values(bytes), name.string());
}

/// The last line for each name.
std::map<fs::path, std::string> lines_by_name(std::string_view text) {
  std::map<fs::path, std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    const fs::path name = line.substr(std::min(name_column, line.size()));
    if (lies_within(name.lexically_normal(), ".")) {
      lines[name] = fmt::format("\n{}\n", line);
    }
  }
  lines.erase("");
  return lines;
}

[[noreturn]] void fail_to_write(const fs::path& file) {
  const int error_number = errno;
  const std::string cause =
      fmt::format("{}: cannot write: {}", shown(file), std::strerror(error_number));
  if (is_trouble(error_number)) {
    throw MachineTrouble(cause);
  }
  throw BadInput(cause);
}

}  // namespace

std::string Ledger::text() const {
  std::error_code error;
  return (fs::is_regular_file(file(), error) ? read_file(file()) : "") + adopted_;
}

std::string Ledger::line_as_it_is(const fs::path& name) const {
  std::error_code error;
  return fs::is_regular_file(fs::symlink_status(folder_ / name, error))
             ? ledger_line(name, read_file(folder_ / name))
             : "";
}

bool Ledger::vouches_for(const fs::path& name) const {
  // The file comes first, since another process lists what it writes before it writes it.
  const std::string line = line_as_it_is(name);
  return !line.empty() && text().find(line) != std::string::npos;
}

bool Ledger::lists(const fs::path& name) const {
  return lines_by_name(text()).contains(name);
}

std::vector<fs::path> Ledger::names() const {
  std::vector<fs::path> names;
  for (const auto& [name, line] : lines_by_name(text())) {
    names.push_back(name);
  }
  return names;
}

void Ledger::add(const fs::path& name, std::string_view bytes) const {
  Descriptor list(
      open(file().c_str(), O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (!list.is_open() || !list.write_all(ledger_line(name, bytes)) || !list.close()) {
    fail_to_write(file());
  }
}

void Ledger::adopt(const fs::path& name) {
  adopted_ += line_as_it_is(name);
}

void Ledger::compact() {
  const std::string whole = text();
  std::string kept;
  for (const auto& [name, last_line] : lines_by_name(whole)) {
    const std::string line = line_as_it_is(name);
    if (whole.find(line) != std::string::npos) {
      kept += line;
    } else if (adopted_.empty()) {
      // An edited file stays listed, unless the folder has been filled anew from elsewhere.
      kept += last_line;
    }
  }
  if (kept != whole && !replace_whole(file(), kept)) {
    fail_to_write(file());
  }
  adopted_.clear();
}

bool Ledger::is_long() const {
  std::error_code error;
  return fs::file_size(file(), error) > long_ledger_bytes && !error;
}

}  // namespace playproof
