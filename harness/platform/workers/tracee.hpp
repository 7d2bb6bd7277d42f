#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <sys/types.h>

#include "platform/workers/stack.hpp"

struct Dwfl;

namespace playproof {

/// The main thread of a forked child, held as by a debugger. It is let go when this ends.
class Tracee {
 public:
  explicit Tracee(pid_t process);
  Tracee(const Tracee&) = delete;
  Tracee& operator=(const Tracee&) = delete;
  ~Tracee();

  pid_t process() const { return process_; }
  /// False once it has ended, and where the system or the processor allows no tracing.
  bool is_held() const { return state_ != State::lost; }

  /// Lets it run until it meets a breakpoint, which is then removed and given, or for this long.
  std::optional<std::uintptr_t> run_for(std::chrono::milliseconds time);
  /// Stops it wherever it is. Gives the breakpoint, if it has come to one first.
  std::optional<std::uintptr_t> interrupt();

  // The rest need it stopped.

  /// Empty if it cannot be told.
  CallStack stack() const;
  /// Where each line of the function at an address begins, with the lines that are inlined in it.
  std::vector<std::uintptr_t> lines_of_function_at(std::uintptr_t address) const;
  /// Only in this program's own code; for a library's it does nothing.
  void set_breakpoint(std::uintptr_t address);

 private:
  enum class State : std::uint8_t { running, stopped, lost };

  std::optional<std::uintptr_t> await_stop(std::chrono::milliseconds time);
  std::optional<std::uintptr_t> take_stop(int status);
  std::optional<std::uintptr_t> step_back_over_breakpoint();
  bool is_in_program(std::uintptr_t address) const;
  /// Gives the byte that was there.
  std::optional<std::uint8_t> replace_byte(std::uintptr_t address, std::uint8_t byte) const;

  pid_t process_;
  State state_ = State::lost;
  std::unique_ptr<Dwfl, void (*)(Dwfl*)> modules_;
  /// The bytes that they stand in for.
  std::map<std::uintptr_t, std::uint8_t> breakpoints_;
};

}  // namespace playproof
