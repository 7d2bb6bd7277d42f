#include "platform/workers/watchdog.hpp"

#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace playproof {
namespace {

constexpr double sleep_allowance = 10;
/// Or waiting for a processor.
constexpr char running = 'R';

double processor_seconds(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    return 0;
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// As `ps` shows it.
char state_in(const std::filesystem::path& folder) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line);
  const std::size_t name_end = line.rfind(") ");
  return name_end == std::string::npos ? running : line[name_end + 2];
}

/// A process runs while any of its threads does.
char state_of(pid_t process) {
  const std::filesystem::path folder = fmt::format("/proc/{}", process);
  std::error_code error;
  for (std::filesystem::directory_iterator thread(folder / "task", error); thread != end(thread);
       thread.increment(error)) {
    if (state_in(thread->path()) == running) {
      return running;
    }
  }
  return state_in(folder);
}

}  // namespace

void Watchdog::look(pid_t process, bool shows_life) {
  used_ = processor_seconds(process);
  if (!std::exchange(has_looked_, true) || shows_life) {
    used_at_life_ = used_;
    looks_asleep_ = 0;
    state_ = running;
  } else {
    state_ = state_of(process);
    looks_asleep_ += state_ == running ? 0 : 1;
  }
}

bool Watchdog::has_worked(double seconds) const {
  return used_ - used_at_life_ > seconds;
}

bool Watchdog::has_slept_through(double seconds) const {
  return static_cast<double>(looks_asleep_ * watch_interval_ms) > 1000 * sleep_allowance * seconds;
}

}  // namespace playproof
