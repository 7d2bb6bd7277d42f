#include "cli/pipe.hpp"

#include <cstdio>

#include <unistd.h>

#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

void cut_file(const Descriptor& file, std::size_t size) {
  const auto length = static_cast<off_t>(size);
  if (ftruncate(file.number(), length) != 0 || lseek(file.number(), length, SEEK_SET) < 0) {
    throw MachineLacks("cannot keep the dialogue in memory");
  }
}

void add_to_file(const Descriptor& file, const std::string& text) {
  if (!file.write_all(text)) {
    throw MachineLacks("cannot keep the dialogue in memory");
  }
}

}  // namespace

std::optional<std::string> PipedLines::next() {
  const WatchdogPause waiting;
  std::string line;
  for (int c = getchar_unlocked(); c != EOF; c = getchar_unlocked()) {
    if (std::exchange(after_return_, c == '\r') && c == '\n') {
      continue;
    }
    if (c == '\r' || c == '\n') {
      if (!std::exchange(within_long_line_, false)) {
        return line;
      }
    } else if (!within_long_line_) {
      line += static_cast<char>(c);
      within_long_line_ = line.size() > max_line_bytes;
      if (within_long_line_) {
        return line;
      }
    }
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

void Transcript::write_setup(const TapeSetup& setup) const {
  cut_file(setup_, 0);
  add_to_file(setup_, format_setup(setup));
}

std::size_t Transcript::add(const TapeSetup& setup, const std::string& line) {
  if (!settled_) {
    write_setup(setup);
  }
  add_to_file(commands_, line);
  return std::exchange(size_, size_ + line.size());
}

void Transcript::settle(const TapeSetup& setup) {
  if (!std::exchange(settled_, true)) {
    write_setup(setup);
  }
}

void Transcript::cut_back(std::size_t size) {
  cut_file(commands_, size_ = size);
}

std::string Transcript::text() const {
  return contents_of(setup_) + contents_of(commands_);
}

}  // namespace playproof
