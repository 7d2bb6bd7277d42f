#pragma once

#include <cstdint>

namespace playproof {

/// A sign of life for whoever watches play.
class Heartbeat {
 public:
  Heartbeat() = default;
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;

  void operator()() const {
    const std::uint64_t beats = *beats_ + 1;
    *beats_ = beats;
    if (beats == trap_) [[unlikely]] {
      spring_();
    }
  }
  /// Calls `spring` at the beat of this number; at none, if it is 0.
  void set_trap(std::uint64_t beat, void (*spring)()) {
    trap_ = beat;
    spring_ = spring;
  }
  void count_in(volatile std::uint64_t& beats) { beats_ = &beats; }

 private:
  std::uint64_t trap_ = 0;
  void (*spring_)() = nullptr;
  volatile std::uint64_t unwatched_ = 0;
  volatile std::uint64_t* beats_ = &unwatched_;
};

}  // namespace playproof
