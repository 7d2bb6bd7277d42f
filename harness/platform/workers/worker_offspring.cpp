#include "platform/workers/worker_offspring.hpp"

#include <csignal>
#include <filesystem>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

namespace fs = std::filesystem;

/// One may fork between the look and the kill.
constexpr int most_sweeps = 3;
constexpr int ms_to_die = 10;

bool has_writers(const Descriptor& reader, int wait_ms) {
  pollfd polled{.fd = reader.number()};
  poll(&polled, 1, wait_ms);
  return (polled.revents & POLLHUP) == 0;
}

/// Processes come and go meanwhile, so an error only ends the list.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); at != fs::end(at); at.increment(error)) {
    entries.push_back(at->path());
  }
  return entries;
}

bool writes_to(const fs::path& process, const fs::path& pipe) {
  for (const fs::path& link : entries_of(process / "fd")) {
    std::error_code error;
    struct stat status {};
    // Both ends have one name. The link's own mode tells which it is.
    if (fs::read_symlink(link, error) == pipe && lstat(link.c_str(), &status) == 0 &&
        (status.st_mode & S_IWUSR) != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

void hand_down(const Descriptor& writer) {
  fcntl(writer.number(), F_SETFD, 0);
}

void kill_writers_to(const Descriptor& reader) {
  for (int sweep = 0; sweep < most_sweeps && has_writers(reader, ms_to_die); ++sweep) {
    std::error_code error;
    const fs::path pipe = fs::read_symlink(fmt::format("/proc/self/fd/{}", reader.number()), error);
    for (const fs::path& process : error ? std::vector<fs::path>() : entries_of("/proc")) {
      const auto id = static_cast<pid_t>(to_integer(process.filename().string()).value_or(0));
      if (id > 0 && id != getpid() && writes_to(process, pipe)) {
        kill(id, SIGKILL);
      }
    }
  }
}

}  // namespace playproof
