// The guest's own way to the kernel. Every other system call in the process is trapped, so the
// guest uses nothing of libc that makes one, nor libc's heap.
#pragma once

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <sys/syscall.h>
#include <ucontext.h>

#include "program/protocol.hpp"

extern "C" {
long guest_system_call(long number, const long* arguments);
/// Returns from a signal handler. The kernel lets calls through from these two alone.
void guest_restorer();
void guest_gateway_end();
}

/// Gives a function the name by which a program calls a library's.
#define PLAYPROOF_STANDS_FOR(symbol) asm(symbol) __attribute__((visibility("default")))

namespace playproof::guest {

/// A system call that the program has made. Like the kernel, the guest answers -errno for an error.
struct SystemCall {
  long number = 0;
  std::array<long, 6> words{};
  ucontext_t* context = nullptr;

  int integer(std::size_t index) const { return static_cast<int>(words[index]); }
  template <class Value>
  Value* pointer(std::size_t index) const {
    return std::bit_cast<Value*>(words[index]);
  }
  /// Hands it to the kernel as it is.
  long pass() const { return guest_system_call(number, words.data()); }
};

/// Nothing for a call that is another's to answer.
using Answer = std::optional<long>;

template <class Value>
long word_of(Value value) {
  if constexpr (std::is_pointer_v<Value>) {
    return reinterpret_cast<long>(value);
  } else {
    return static_cast<long>(value);
  }
}

template <class... Values>
long sys(long number, Values... values) {
  std::array<long, 6> words{word_of(values)...};
  if constexpr (sizeof...(values) < 6) {
    words[5] = protocol::cookie;
  }
  return guest_system_call(number, words.data());
}

/// The one of its type. It is never destroyed, as calls are trapped to the program's very end.
template <class State>
State& the() {
  static auto* const state = new State();
  return *state;
}

struct Launch {
  std::uint32_t seed = 0;
  /// A real folder, for what the launcher's processes write.
  std::string scratch;
  /// Where its stack begins.
  std::uintptr_t stack = 0;
  int display_rate = protocol::ticks_per_second;
  bool meters = false;
  bool logs_files = false;
  /// SDL has been initialised: this process is the game, and no longer a launcher.
  bool is_game = false;
};

/// Empty if it is no link.
std::string link_target(const std::string& path);
std::string descriptor_path(long descriptor);
/// From `offset` to its end.
std::string read_all(long descriptor, long offset = 0);
void write_all(long descriptor, std::string_view bytes);
/// The same file under a number that the program cannot close.
long as_own_descriptor(long descriptor);

std::uint64_t mixed(std::uint64_t a, std::uint64_t b);
std::uint64_t digest_of(const void* bytes, std::size_t size, std::uint64_t so_far = 0);

}  // namespace playproof::guest
