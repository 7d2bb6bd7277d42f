#include "foreign/snapshots/passed_tests.hpp"

#include <sys/mman.h>

namespace playproof::snapshots {

PassedTests::PassedTests() {
  constexpr std::size_t count = 512;
  void* shared = mmap(nullptr, count * sizeof slots_[0], PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared != MAP_FAILED) {
    slots_ = {static_cast<std::atomic<std::size_t>*>(shared), count};
  }
}

bool PassedTests::has(std::string_view game) const {
  const std::size_t hash = std::hash<std::string_view>()(game);
  return !slots_.empty() && slots_[hash % slots_.size()] == hash;
}

void PassedTests::add(std::string_view game) {
  if (const std::size_t hash = std::hash<std::string_view>()(game); !slots_.empty()) {
    slots_[hash % slots_.size()] = hash;
  }
}

}  // namespace playproof::snapshots
