#include "format/map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/typed_text.hpp"
#include "playproof/words.hpp"

namespace guardians {
namespace {

constexpr std::string_view fixed_glyphs = "#. =_HFMO@*E";

struct TypedRow {
  /// Without the blanks at its end.
  std::string_view glyphs;
  /// With them: they are air where the row needs them, and are ignored where it does not.
  std::size_t typed_length = 0;
  pp::Place place;
};

/// A blank line above or below the map is a row of air if it is as wide as the map, or if the map
/// writes air as spaces, which an editor may have trimmed.
void drop_blank_margins(std::vector<TypedRow>& rows) {
  std::size_t width = 0;
  bool spaced = false;
  for (const TypedRow& row : rows) {
    width = std::max(width, row.glyphs.size());
    spaced = spaced || row.glyphs.find(' ') != std::string_view::npos;
  }
  const auto is_margin = [&](const TypedRow& row) {
    return row.glyphs.empty() && (width == 0 || (row.typed_length < width && !spaced));
  };
  // What stands before the closing quotes is only their indentation.
  if (!rows.empty() && rows.back().glyphs.empty()) {
    rows.pop_back();
  }
  while (!rows.empty() && is_margin(rows.back())) {
    rows.pop_back();
  }
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_margin));
  const auto is_blank = [](const TypedRow& row) { return row.glyphs.empty(); };
  const auto widen = [&](TypedRow& row) { row.typed_length = width; };
  std::for_each(rows.begin(), std::ranges::find_if_not(rows, is_blank), widen);
  std::for_each(rows.rbegin(), std::find_if_not(rows.rbegin(), rows.rend(), is_blank), widen);
}

std::vector<TypedRow> typed_rows(std::string_view text, pp::Place place) {
  std::vector<TypedRow> rows;
  for (std::string_view line : pp::split(text, '\n')) {
    if (line.ends_with('\r')) {
      line.remove_suffix(1);
    }
    const std::string_view glyphs = line.substr(0, line.find_last_not_of(" \t") + 1);
    rows.push_back({glyphs, line.size(), place});
    ++place.line;
    place.column = 1;
  }
  drop_blank_margins(rows);
  return rows;
}

pp::Place place_in(const TypedRow& row, std::size_t offset) {
  return {row.place.file, row.place.line, row.place.column + static_cast<int>(offset)};
}

/// The character that `text` begins with, as a message shows it.
std::string shown_glyph(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < ' ') {
    return first == '\t' ? "(a tab)" : fmt::format("(control character {})", first);
  }
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0) == 0x80) {
    ++length;
  }
  return fmt::format("\"{}\"", text.substr(0, length));
}

void check_glyphs(const TypedRow& row) {
  for (std::size_t x = 0; x < row.glyphs.size(); ++x) {
    const char glyph = row.glyphs[x];
    if (!is_thing_letter(glyph) && fixed_glyphs.find(glyph) == std::string_view::npos) {
      throw pp::BadInput(place_in(row, x),
                         fmt::format("unknown glyph {} in the map; use one of # . = _ H F M O @ * "
                                     "E, or a lower-case letter or digit from [things]{}",
                                     shown_glyph(row.glyphs.substr(x)),
                                     pp::lookalike_clause(row.glyphs.substr(x, 3))));
    }
  }
  if (row.glyphs.size() > max_columns) {
    throw pp::BadInput(place_in(row, max_columns),
                       fmt::format("this row is {} tiles wide; the limit is {}x{} tiles",
                                   row.glyphs.size(), max_columns, max_rows));
  }
}

/// The width of the map. If its rows are uneven, the blame goes to one unlike the majority.
std::size_t even_width(const std::vector<TypedRow>& rows) {
  const auto length = [](const TypedRow& row) { return row.glyphs.size(); };
  const std::size_t widest = length(*std::ranges::max_element(rows, {}, length));
  if (std::ranges::all_of(rows, [&](const TypedRow& row) { return row.typed_length >= widest; })) {
    return widest;
  }
  const std::size_t usual = length(*std::ranges::max_element(rows, {}, [&](const TypedRow& row) {
    return std::ranges::count(rows, length(row), length);
  }));
  const TypedRow& odd = *std::ranges::find_if(
      rows, [&](const TypedRow& row) { return length(row) > usual || row.typed_length < usual; });
  throw pp::BadInput(
      place_in(odd, std::min(usual, length(odd))),
      fmt::format(
          "uneven rows: this row of the map is {} tiles wide, but others "
          "are {}; if an editor has trimmed the spaces at the ends of lines, write air as dots",
          length(odd), usual));
}

void check_count(const Stage& stage, const std::vector<Tile>& tiles, std::size_t limit,
                 std::string_view what) {
  if (tiles.size() > limit) {
    throw pp::BadInput(
        place_of(stage, tiles[limit]),
        fmt::format("the map has {} {}; the limit is {}", tiles.size(), what, limit));
  }
}

}  // namespace

void read_map(std::string_view text, const pp::Place& place, Stage& stage) {
  const std::vector<TypedRow> rows = typed_rows(text, place);
  if (rows.empty()) {
    throw pp::BadInput(place, "the map is empty");
  }
  if (rows.size() > max_rows) {
    throw pp::BadInput(rows[max_rows].place,
                       fmt::format("the map is {} rows high; the limit is {}x{} tiles", rows.size(),
                                   max_columns, max_rows));
  }
  std::ranges::for_each(rows, check_glyphs);
  const std::size_t width = even_width(rows);
  for (const TypedRow& row : rows) {
    std::string& glyphs = stage.rows.emplace_back(row.glyphs);
    glyphs.resize(width, ' ');
    std::ranges::replace(glyphs, ' ', '.');
    stage.row_places.push_back(row.place);
  }
}

void check_counts(const Stage& stage) {
  check_count(stage, stage.stones, max_stones, "stones");
  check_count(stage, tiles_marked(stage, '@'), 1, "orbs");
  check_count(stage, stage.beads, max_beads, "moon beads");
  std::vector<Tile> prowlers(stage.beats.size());
  std::ranges::transform(stage.beats, prowlers.begin(), &Beat::start);
  check_count(stage, prowlers, max_prowlers, "night things");
}

}  // namespace guardians
