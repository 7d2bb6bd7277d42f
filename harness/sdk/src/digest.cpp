#include "playproof/detail/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace playproof {

std::uint64_t digest_bytes(std::span<const std::byte> bytes, std::uint64_t so_far) {
  return bytes.empty() ? so_far : XXH3_64bits_withSeed(bytes.data(), bytes.size(), so_far);
}

}  // namespace playproof
