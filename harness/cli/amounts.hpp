#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "report/report.hpp"

// Amounts on the command line. Each throws BadInput that names `flag`.
namespace playproof {

/// A time with its unit, in seconds: 500ms, 30s, 10m, 2h. Nothing if `text` has no such unit.
std::optional<double> parse_time(std::string_view flag, std::string_view text);

/// A count of ticks above 0: 5000000, 5_000_000, 5e6, 200k or 5M.
std::int64_t parse_ticks(std::string_view flag, std::string_view text);

/// I/N; nothing for empty text.
std::optional<Shard> parse_shard(std::string_view flag, std::string_view text);

}  // namespace playproof
