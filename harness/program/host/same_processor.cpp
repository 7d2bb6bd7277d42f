#include "program/host/same_processor.hpp"

#include <chrono>
#include <utility>

#include <pthread.h>
#include <sched.h>

namespace playproof {
namespace {

constexpr auto longest_hold = std::chrono::milliseconds(20);

struct Hold {
  cpu_set_t allowed{};
  cpu_set_t chosen{};
  std::chrono::steady_clock::time_point since;
  pid_t partner = 0;
};

Hold hold;

}  // namespace

void stop_sharing_processor() {
  if (std::exchange(hold.partner, 0) != 0) {
    sched_setaffinity(0, sizeof hold.allowed, &hold.allowed);
  }
}

void share_processor_with(pid_t process) {
  [[maybe_unused]] static const int children_are_free =
      pthread_atfork(stop_sharing_processor, nullptr, nullptr);
  const auto now = std::chrono::steady_clock::now();
  if (hold.partner != 0 && now - hold.since > longest_hold) {
    stop_sharing_processor();
    return;
  }
  if (hold.partner == 0) {
    hold.since = now;
    sched_getaffinity(0, sizeof hold.allowed, &hold.allowed);
    CPU_ZERO(&hold.chosen);
    CPU_SET(sched_getcpu(), &hold.chosen);
    sched_setaffinity(0, sizeof hold.chosen, &hold.chosen);
  }
  if (std::exchange(hold.partner, process) != process) {
    sched_setaffinity(process, sizeof hold.chosen, &hold.chosen);
  }
}

}  // namespace playproof
