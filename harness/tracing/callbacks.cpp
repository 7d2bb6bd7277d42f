// What GCC and Clang call from code built with -fsanitize-coverage=trace-pc,trace-cmp.
#include <algorithm>
#include <bit>

#include "tracing/tracing.hpp"

namespace playproof {
namespace {

// Games call in before main does, from their static constructors.
constinit Tracer the_tracer{};

[[gnu::always_inline]] inline void note(const void* return_address, std::uint32_t way) {
  const Site site = site_at(reinterpret_cast<std::uintptr_t>(return_address));
  const std::uint64_t bit = std::uint64_t{1} << way;
  if ((the_tracer.met[site] & bit) == 0) [[unlikely]] {
    if (const std::size_t count = the_tracer.hit_count; count < the_tracer.hits.size()) {
      the_tracer.met[site] |= bit;
      the_tracer.hits[count] = {site, way};
      the_tracer.hit_count = count + 1;
    }
  }
}

// These two run on every comparison, whose outcome is often a toss-up, so they have no branch.

/// Whether the operands are signed is not told; small negative ones are likelier than huge ones.
[[gnu::always_inline]] inline std::uint32_t way_of(std::int64_t a, std::int64_t b) {
  const std::uint64_t less = -static_cast<std::uint64_t>(a < b);
  const std::uint64_t gap =
      ((static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b)) ^ less) - less;
  const auto width = static_cast<std::uint32_t>(63 - std::countl_zero(2 * gap + 1));
  return std::min(width, Hit::distances) + static_cast<std::uint32_t>(a > b) * Hit::distances;
}

/// By the sign and exponent of the operands' difference. Gaps from 2^-14 to 2^15 are told apart.
constexpr std::array<std::uint8_t, 4096> ways_by_exponent = [] {
  constexpr std::uint32_t least = 1023 - 15;
  std::array<std::uint8_t, 4096> ways{};
  for (std::uint32_t exponent = 1; exponent < 2048; ++exponent) {
    const std::uint32_t distance =
        1 + std::clamp(exponent, least, least + Hit::distances - 1) - least;
    ways[exponent] = static_cast<std::uint8_t>(distance + Hit::distances);
    ways[exponent + 2048] = static_cast<std::uint8_t>(distance);
  }
  return ways;
}();

[[gnu::always_inline]] inline std::uint32_t way_of_reals(double a, double b) {
  return ways_by_exponent[std::bit_cast<std::uint64_t>(a - b) >> 52U];
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define PLAYPROOF_COMPARISON(name, Operand, way)                       \
  extern "C" void __sanitizer_cov_trace_##name(Operand a, Operand b) { \
    note(__builtin_return_address(0), way(a, b));                      \
  }

PLAYPROOF_COMPARISON(cmp1, std::int8_t, way_of)
PLAYPROOF_COMPARISON(cmp2, std::int16_t, way_of)
PLAYPROOF_COMPARISON(cmp4, std::int32_t, way_of)
PLAYPROOF_COMPARISON(cmp8, std::int64_t, way_of)
PLAYPROOF_COMPARISON(const_cmp1, std::int8_t, way_of)
PLAYPROOF_COMPARISON(const_cmp2, std::int16_t, way_of)
PLAYPROOF_COMPARISON(const_cmp4, std::int32_t, way_of)
PLAYPROOF_COMPARISON(const_cmp8, std::int64_t, way_of)
PLAYPROOF_COMPARISON(cmpf, float, way_of_reals)
PLAYPROOF_COMPARISON(cmpd, double, way_of_reals)

extern "C" void __sanitizer_cov_trace_pc() {
  note(__builtin_return_address(0), Hit::equal);
}

/// Each case has a block of its own.
extern "C" void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, const void* /*cases*/) {}

/// The linker defines it.
extern "C" const char __executable_start;
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

/// No call is shorter than four bytes.
Site site_at(std::uintptr_t return_address) {
  return (return_address - reinterpret_cast<std::uintptr_t>(&__executable_start)) / 4 %
         Tracer::most_sites;
}

Callback callback_at(std::uintptr_t address) {
  const auto is_any = [address](auto... functions) {
    return ((reinterpret_cast<std::uintptr_t>(functions) == address) || ...);
  };
  if (is_any(__sanitizer_cov_trace_pc)) {
    return Callback::block;
  }
  const bool compares = is_any(__sanitizer_cov_trace_cmp1, __sanitizer_cov_trace_cmp2,
                               __sanitizer_cov_trace_cmp4, __sanitizer_cov_trace_cmp8,
                               __sanitizer_cov_trace_const_cmp1, __sanitizer_cov_trace_const_cmp2,
                               __sanitizer_cov_trace_const_cmp4, __sanitizer_cov_trace_const_cmp8,
                               __sanitizer_cov_trace_cmpf, __sanitizer_cov_trace_cmpd);
  return compares ? Callback::comparison : Callback::none;
}

void start_tracing() {
  the_tracer.lines_in = read_line_map;
  tracer = &the_tracer;
}

}  // namespace playproof
