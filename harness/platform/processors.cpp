#include "platform/processors.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>

#include <sched.h>

namespace playproof {
namespace {

/// Version 2 of control groups has one file, "QUOTA PERIOD" or "max PERIOD". Version 1 has two, and
/// -1 for no quota.
std::optional<int> quota_of_group(const fs::path& group) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(static_cast<int>((quota + period - 1) / period))
                                 : std::nullopt;
}

}  // namespace

std::optional<int> processor_quota(const fs::path& root) {
  std::optional<int> tightest;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is "ID:CONTROLLERS:PATH". A container sees only the end of its path.
  for (std::string id, controllers, path;
       std::getline(std::getline(std::getline(groups, id, ':'), controllers, ':'), path);) {
    const fs::path mount = root / "sys/fs/cgroup" / controllers;
    for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
      if (const std::optional<int> quota = quota_of_group(mount / group)) {
        tightest = std::min(tightest.value_or(*quota), *quota);
      }
      if (group.empty()) {
        break;
      }
    }
  }
  return tightest;
}

int processor_count() {
  cpu_set_t allowed;
  const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return std::min(count, processor_quota("/").value_or(count));
}

}  // namespace playproof
