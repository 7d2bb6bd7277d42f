#pragma once

#include <cstdint>

namespace playproof {

/// A sign of life for whoever watches play. A beat costs one store.
class Heartbeat {
 public:
  Heartbeat() = default;
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;

  void operator()() const { *beats_ = *beats_ + 1; }
  void count_in(volatile std::uint64_t& beats) { beats_ = &beats; }

 private:
  volatile std::uint64_t unwatched_ = 0;
  volatile std::uint64_t* beats_ = &unwatched_;
};

}  // namespace playproof
