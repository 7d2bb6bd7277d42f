#pragma once

#include <string>

#include "platform/descriptor.hpp"
#include "program/host/conditions.hpp"
#include "program/host/program.hpp"

namespace playproof {

/// One start of a program, with every process that comes of it. The kernel kills them all when this
/// ends, or the process that holds it does, in whatever way.
class Launch {
 public:
  /// `program.file` is a whole path. Throws MachineTrouble.
  Launch(const Program& program, std::uint32_t seed, const Conditions& conditions,
         const Descriptor& breakpoints);
  Launch(const Launch&) = delete;
  Launch& operator=(const Launch&) = delete;
  ~Launch();

  /// To whichever of its processes initialises SDL.
  Descriptor take_link() { return std::move(link_); }
  /// No other launch that lives has the same.
  pid_t id() const { return reaper_; }
  /// What it has printed before that.
  std::string output() const { return contents_of(output_); }
  /// Waits until all its processes have ended, and gives the wait status of the first.
  int await_end();

 private:
  Descriptor link_;
  Descriptor output_;
  Descriptor lifeline_;
  Descriptor status_;
  pid_t reaper_ = 0;
};

struct SocketPair {
  Descriptor harness;
  Descriptor guest;
};
/// Throws MachineTrouble.
SocketPair open_link();

/// Whether a program's memory lies at the same addresses in every launch.
bool addresses_are_fixed();

}  // namespace playproof
