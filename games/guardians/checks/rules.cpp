#include <bitset>

#include <fmt/core.h>

#include "checks/checks.hpp"
#include "format/flaws.hpp"

namespace guardians {
namespace {

std::string label_of(const Thing& thing) {
  return fmt::format("{} \"{}\"", name_of(thing.kind), thing.letter);
}

/// A glyph takes the place of the rock that it is typed over, so being in rock is being walled in.
void nothing_starts_in_rock(const Stage& stage, pp::Findings& findings) {
  const auto rock = [&](int x, int y) { return stage.cell(x, y).has(Cell::rock); };
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const char glyph = stage.rows[y][x];
      if (std::string_view("#.=_").find(glyph) == std::string_view::npos && rock(x - 1, y) &&
          rock(x + 1, y) && rock(x, y - 1) && rock(x, y + 1)) {
        findings.add(place_of(stage, tile_at(x, y)),
                     fmt::format("\"{}\" starts in rock, walled in on every side", glyph));
      }
    }
  }
}

void letters_are_defined_and_used(const Stage& stage, pp::Findings& findings) {
  find_undefined_letters(stage, findings);
  for (const Thing& thing : stage.things) {
    if (thing.tiles.empty()) {
      findings.add(thing.place, label_of(thing) + " is defined, but is not used in the map");
    }
  }
}

void expect_devices(const Stage& stage, const std::vector<Need>& needs, pp::Findings& findings) {
  for (const Need& need : needs) {
    const Thing* thing = thing_lettered(stage, need.letter);
    if (thing != nullptr && (thing->kind == Kind::wind || thing->kind == Kind::fire ||
                             thing->kind == Kind::wisp || thing->kind == Kind::shade)) {
      findings.add(need.place, label_of(*thing) + " is needed, but can never be active");
    }
  }
}

void needs_name_real_things(const Stage& stage, pp::Findings& findings) {
  find_unknown_needs(stage, findings);
  expect_devices(stage, stage.exit_needs, findings);
  for (const Thing& thing : stage.things) {
    expect_devices(stage, thing.needs, findings);
    if (thing.kind == Kind::gate && thing.needs.empty()) {
      findings.add(thing.place, label_of(thing) + " needs nothing, so it never closes");
    }
  }
}

/// A chain of needs from thing `from` to thing `to`, such as "h -> g"; empty if there is none.
std::string chain_of_needs(const Stage& stage, std::size_t from, std::size_t to, ThingSet& seen) {
  for (std::size_t next = 0; next < stage.things.size(); ++next) {
    if ((stage.things[from].needed & ~seen & thing_bit(next)) == 0) {
      continue;
    }
    seen |= thing_bit(next);
    const char letter = stage.things[next].letter;
    if (next == to) {
      return {letter};
    }
    if (const std::string rest = chain_of_needs(stage, next, to, seen); !rest.empty()) {
      return fmt::format("{} -> {}", letter, rest);
    }
  }
  return {};
}

void needs_have_no_cycle(const Stage& stage, pp::Findings& findings) {
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    ThingSet seen = 0;
    if (const std::string chain = chain_of_needs(stage, i, i, seen); !chain.empty()) {
      const Thing& thing = stage.things[i];
      findings.add(thing.place,
                   fmt::format("{} can never open, as its needs form a cycle: {} -> {}",
                               label_of(thing), thing.letter, chain));
    }
  }
}

void locks_have_an_orb(const Stage& stage, pp::Findings& findings) {
  const Thing* first = nullptr;
  for (const Thing& thing : stage.things) {
    if (thing.kind != Kind::lock) {
      continue;
    }
    if (!stage.has_orb) {
      findings.add(thing.place, label_of(thing) + " needs an orb (@), but the map has none");
    } else if (first != nullptr) {
      findings.add(thing.place, fmt::format("{} has no orb: the only one is used up by {}",
                                            label_of(thing), label_of(*first)));
    } else {
      first = &thing;
    }
  }
}

std::vector<int> weights_present(const Stage& stage) {
  std::vector<int> weights{haetae_weight, fox_weight, magpie_weight};
  weights.insert(weights.end(), stage.stones.size(), stone_weight);
  weights.insert(weights.end(), stage.has_orb ? 1 : 0, orb_weight);
  return weights;
}

void scales_can_be_balanced(const Stage& stage, pp::Findings& findings) {
  std::bitset<64> sums = 1;
  std::string listed;
  for (const int weight : weights_present(stage)) {
    sums |= sums << weight;
    listed += fmt::format("{}{}", listed.empty() ? "" : ", ", weight);
  }
  for (const Thing& thing : stage.things) {
    const auto weight = static_cast<std::size_t>(thing.weight);
    if (thing.kind == Kind::scale && (weight >= sums.size() || !sums[weight])) {
      findings.add(thing.place,
                   fmt::format("{} asks for a weight of {}, which cannot be made from the bodies "
                               "present ({})",
                               label_of(thing), weight, listed));
    }
  }
}

void plates_lie_on_a_floor(const Stage& stage, pp::Findings& findings) {
  for (const Thing& thing : stage.things) {
    for (const Tile tile : thing.tiles) {
      // A stone or a gate can make a floor, and so can a hole once a stone is in it.
      const bool never_floored =
          stage.stones.empty() &&
          !stage.cell(tile.x, tile.y + 1).has(Cell::rock | Cell::ledge | Cell::gate);
      if ((thing.kind == Kind::plate || thing.kind == Kind::scale) && never_floored) {
        findings.add(place_of(stage, tile), label_of(thing) + " has no floor to lie on");
      }
    }
  }
}

}  // namespace

void declare_rules(Checks& checks) {
  const auto declare = [&](std::string name, void (*rule)(const Stage&, pp::Findings&)) {
    checks.rule(std::move(name), [rule](const World& world, pp::Findings& findings) {
      const Stage& stage = world.nights[world.chosen];
      if (stage.rows.empty()) {
        findings.add(stage.flaw);
      } else {
        rule(stage, findings);
      }
    });
  };
  declare("one-of-each-start-and-exit", find_missing_or_extra_starts);
  declare("nothing-starts-in-rock", nothing_starts_in_rock);
  declare("letters-are-defined-and-used", letters_are_defined_and_used);
  declare("needs-name-real-things", needs_name_real_things);
  declare("needs-have-no-cycle", needs_have_no_cycle);
  declare("locks-have-an-orb", locks_have_an_orb);
  declare("scales-can-be-balanced", scales_can_be_balanced);
  declare("plates-lie-on-a-floor", plates_lie_on_a_floor);
}

}  // namespace guardians
