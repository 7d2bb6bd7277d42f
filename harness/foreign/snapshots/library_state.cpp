#include "foreign/snapshots/library_state.hpp"

#include <cstdlib>
#include <cstring>

namespace playproof::snapshots {
namespace {

constexpr std::size_t rand48_bytes = 6;

/// What the rand48 functions go on to from a value.
std::uint64_t rand48_after(unsigned short value) {
  std::array<unsigned short, 3> parts{value};
  nrand48(parts.data());
  std::uint64_t next = 0;
  std::memcpy(&next, parts.data(), rand48_bytes);
  return next;
}

}  // namespace

constinit LibraryState library_state;

void LibraryState::reset() {
  initstate(1, spare_.data(), spare_.size());
  state_ = {};
  initstate(1, state_.table.data(), state_.table.size());
  seed48(state_.congruence.data());
}

void LibraryState::detach() {
  state_.table_in_use = setstate(spare_.data());
  const std::uint64_t addend = rand48_after(0);
  const std::uint64_t multiplier = rand48_after(1) - addend;
  std::array<unsigned short, 3> any{};
  std::memcpy(state_.congruence.data(), seed48(any.data()), rand48_bytes);
  std::memcpy(&state_.congruence[3], &multiplier, rand48_bytes);
  state_.congruence[6] = static_cast<unsigned short>(addend);
}

void LibraryState::attach() {
  setstate(state_.table_in_use);
  lcong48(state_.congruence.data());
}

}  // namespace playproof::snapshots
