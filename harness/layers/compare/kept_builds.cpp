#include "layers/compare/kept_builds.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>

namespace playproof::compare {
namespace {

Descriptor locked(const fs::path& folder, int how) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return flock(lock.number(), how) == 0 ? std::move(lock) : Descriptor();
}

}  // namespace

std::shared_ptr<const Descriptor> lease_of(const fs::path& build) {
  fs::last_write_time(build, fs::file_time_type::clock::now());
  return std::make_shared<const Descriptor>(locked(build, LOCK_SH));
}

void make_room_among(const fs::path& builds, std::size_t most) {
  std::error_code error;
  std::vector<fs::path> kept(fs::directory_iterator(builds, error), {});
  std::ranges::sort(kept, std::greater(),
                    [](const fs::path& each) { return fs::last_write_time(each); });
  for (std::size_t i = most - 1; i < kept.size(); ++i) {
    if (locked(kept[i], LOCK_EX | LOCK_NB).is_open()) {
      fs::remove(kept[i] / whole_mark, error);
      fs::remove_all(kept[i], error);
    }
  }
}

}  // namespace playproof::compare
