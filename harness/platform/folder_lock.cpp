#include "platform/folder_lock.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "playproof/error.hpp"

#include "platform/log.hpp"

namespace playproof {

Descriptor lock_folder(const fs::path& folder, std::string_view what) {
  std::error_code error;
  fs::create_directories(folder, error);
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock.is_open()) {
    throw BadInput(fmt::format("{}: cannot hold {}: {}", shown(folder), what,
                               error ? error.message() : std::strerror(errno)));
  }
  if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    log_warning(fmt::format("waiting for the run that is writing to {}", shown(folder)));
    flock(lock.number(), LOCK_EX);
  }
  return lock;
}

}  // namespace playproof
