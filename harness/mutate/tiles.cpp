#include <algorithm>
#include <map>

#include "playproof/words.hpp"

#include "mutate/slips.hpp"

namespace playproof::mutate {
namespace {

constexpr std::size_t fewest_map_rows = 3;
constexpr std::size_t fewest_map_columns = 5;

/// The two tiles that a map has most of, which are nearly always its air and its rock.
std::pair<char, char> commonest_tiles(std::span<const std::string_view> rows) {
  std::map<char, int> counts;
  for (const std::string_view row : rows) {
    for (const char tile : row) {
      counts[tile] += tile == ',' || tile == '\r' || tile < 0 ? 0 : 1;
    }
  }
  const auto take_most = [&] {
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    most->second = -1;
    return most->first;
  };
  return {take_most(), take_most()};
}

/// Only tiles beside one of another kind: one deep in rock or in open air seldom matters.
void add_changed_tiles(const fs::path& file, std::string_view text,
                       std::span<const std::string_view> rows, std::vector<Mutation>& made) {
  const auto [first, second] = commonest_tiles(rows);
  for (std::size_t y = 1; y + 1 < rows.size(); ++y) {
    for (std::size_t x = 1; x + 1 < rows[y].size(); ++x) {
      const char tile = rows[y][x];
      const std::array around{rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]};
      if ((tile == first || tile == second) &&
          std::ranges::count(around, tile) < std::ssize(around)) {
        const auto at = static_cast<std::size_t>(rows[y].data() - text.data()) + x;
        made.push_back(
            {.file = file, .edit = {at, at + 1}, .text = {tile == first ? second : first}});
      }
    }
  }
}

}  // namespace

std::vector<Mutation> changed_tiles(const fs::path& file, std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  std::vector<Mutation> made;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if(
        first, lines.end(), [&](std::string_view line) { return line.size() != first->size(); });
    if (const std::span rows(first, end);
        rows.size() >= fewest_map_rows && first->size() >= fewest_map_columns) {
      add_changed_tiles(file, text, rows, made);
    }
    first = end;
  }
  return made;
}

}  // namespace playproof::mutate
