#include "format/flaws.hpp"

#include <fmt/core.h>

#include "format/map.hpp"

namespace guardians {
namespace {

void expect_one(const Stage& stage, char glyph, const std::string& what, pp::Findings& findings) {
  const std::vector<Tile> tiles = tiles_marked(stage, glyph);
  if (tiles.empty()) {
    findings.add(stage.row_places.front(), fmt::format("the map has no {} ({})", what, glyph));
  } else if (tiles.size() > 1) {
    findings.add(place_of(stage, tiles[1]),
                 fmt::format("a second {} ({}); the first is on line {}", what, glyph,
                             place_of(stage, tiles[0]).line));
  }
}

void expect_things(const Stage& stage, const std::vector<Need>& needs, const std::string& list,
                   pp::Findings& findings) {
  for (const Need& need : needs) {
    if (need.letter != '@' && thing_lettered(stage, need.letter) == nullptr) {
      findings.add(need.place,
                   fmt::format("{} names \"{}\", which is not in [things]", list, need.letter));
    } else if (need.letter == '@' && !stage.has_orb) {
      findings.add(need.place, fmt::format("{} names the orb, but the map has none", list));
    }
  }
}

}  // namespace

void find_missing_or_extra_starts(const Stage& stage, pp::Findings& findings) {
  for (std::size_t i = 0; i < start_glyphs.size(); ++i) {
    expect_one(stage, start_glyphs[i], fmt::format("start for {}", beast_names[i]), findings);
  }
  expect_one(stage, 'E', "exit", findings);
}

void find_undefined_letters(const Stage& stage, pp::Findings& findings) {
  std::string reported;
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const char glyph = stage.rows[y][x];
      if (is_thing_letter(glyph) && thing_lettered(stage, glyph) == nullptr &&
          reported.find(glyph) == std::string::npos) {
        reported += glyph;
        findings.add(place_of(stage, tile_at(x, y)),
                     fmt::format("\"{}\" is in the map, but is not defined in [things]", glyph));
      }
    }
  }
}

void find_unknown_needs(const Stage& stage, pp::Findings& findings) {
  expect_things(stage, stage.exit_needs, "exit_needs", findings);
  expect_things(stage, stage.order, "order", findings);
  expect_things(stage, stage.no_way_round, "no_way_round", findings);
  for (const Thing& thing : stage.things) {
    expect_things(stage, thing.needs, fmt::format("gate \"{}\": needs", thing.letter), findings);
  }
}

std::string first_flaw(const Stage& stage) {
  pp::Findings findings;
  find_missing_or_extra_starts(stage, findings);
  find_undefined_letters(stage, findings);
  find_unknown_needs(stage, findings);
  if (findings.all().empty()) {
    return {};
  }
  return to_string(findings.all().front().place) + ": " + findings.all().front().message;
}

}  // namespace guardians
