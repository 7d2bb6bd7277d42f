#include "cli/amounts.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

struct Unit {
  std::string_view suffix;
  double factor;
};

/// A capital M is a million ticks, and a small one minutes.
constexpr auto time_units =
    std::to_array<Unit>({{"ms", 0.001}, {"s", 1}, {"min", 60}, {"m", 60}, {"h", 3600}});
constexpr auto count_units =
    std::to_array<Unit>({{"k", 1e3}, {"K", 1e3}, {"M", 1e6}, {"G", 1e9}, {"", 1}});
constexpr double largest_amount = 1e15;
constexpr std::int64_t most_shards = 100'000;

std::optional<double> amount_in(std::string_view text, const Unit& unit) {
  std::string digits(text.substr(0, text.size() - unit.suffix.size()));
  std::erase(digits, '_');
  const std::optional<double> number = to_number(digits);
  const bool fits = number && *number > 0 && *number * unit.factor <= largest_amount;
  return fits ? std::optional(*number * unit.factor) : std::nullopt;
}

}  // namespace

std::optional<double> parse_time(std::string_view flag, std::string_view text) {
  for (const Unit& unit : time_units) {
    if (text.ends_with(unit.suffix)) {
      if (const std::optional<double> seconds = amount_in(text, unit)) {
        return seconds;
      }
      throw BadInput(
          fmt::format("{} takes a time above 0, such as 30s or 10m, not \"{}\"", flag, text));
    }
  }
  return std::nullopt;
}

std::int64_t parse_ticks(std::string_view flag, std::string_view text) {
  for (const Unit& unit : count_units) {
    const std::optional<double> ticks =
        text.ends_with(unit.suffix) ? amount_in(text, unit) : std::nullopt;
    if (ticks && *ticks >= 1 && std::fabs(*ticks - std::round(*ticks)) < 1e-3) {
      return std::llround(*ticks);
    }
  }
  throw BadInput(fmt::format(
      "{} takes a whole number of ticks above 0, such as 200000 or 5M, not \"{}\"", flag, text));
}

std::optional<Shard> parse_shard(std::string_view flag, std::string_view text) {
  if (text.empty()) {
    return std::nullopt;
  }
  const std::vector<std::string_view> parts = split(text, '/');
  const std::int64_t index = parts.size() == 2 ? to_integer(parts[0]).value_or(0) : 0;
  const std::int64_t count = parts.size() == 2 ? to_integer(parts[1]).value_or(0) : 0;
  if (index < 1 || index > count || count > most_shards) {
    throw BadInput(
        fmt::format("{} takes I/N with I from 1 to N, such as 2/4, not \"{}\"", flag, text));
  }
  return Shard{static_cast<int>(index), static_cast<int>(count)};
}

}  // namespace playproof
