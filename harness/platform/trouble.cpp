#include "platform/trouble.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <thread>

#include <fmt/core.h>

namespace playproof {

bool is_trouble(int error_number) {
  constexpr std::array errors{ENOSPC, EDQUOT, EFBIG, EIO, ENOMEM, EMFILE, ENFILE};
  return std::ranges::count(errors, error_number) > 0;
}

bool comes_from_outside(int signal) {
  // The last two are how the kernel enforces `ulimit`.
  constexpr std::array signals{SIGKILL, SIGTERM, SIGINT,  SIGHUP, SIGQUIT,
                               SIGUSR2, SIGPWR,  SIGXCPU, SIGXFSZ};
  return std::ranges::count(signals, signal) > 0;
}

std::string killed_by(int signal) {
  return fmt::format("was killed by SIG{} ({})", sigabbrev_np(signal),
                     signal == SIGKILL ? "perhaps for lack of memory" : sigdescr_np(signal));
}

void wait_before_retry() {
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
}

std::string met_twice(const std::string& cause) {
  return cause + "; it was tried twice";
}

}  // namespace playproof
