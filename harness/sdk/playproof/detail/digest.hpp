#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace playproof {

/// A hash of some bytes, carried on from an earlier one. It tells drawn things apart.
std::uint64_t digest_bytes(std::span<const std::byte> bytes, std::uint64_t so_far = 0);

/// For a vector, array or string whose elements have no padding.
template <class Values>
std::uint64_t digest_values(const Values& values, std::uint64_t so_far = 0) {
  return digest_bytes(std::as_bytes(std::span(values)), so_far);
}

}  // namespace playproof
