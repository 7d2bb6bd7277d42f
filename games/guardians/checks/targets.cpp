#include "checks/targets.hpp"

#include <deque>
#include <limits>

#include <fmt/core.h>

#include "sim/bodies.hpp"

namespace guardians {
namespace {

constexpr int walled_off = std::numeric_limits<int>::max();

pp::Vec2 corner_of(Tile tile) {
  return {static_cast<double>(tile.x), static_cast<double>(tile.y)};
}

pp::Vec2 middle_of(Tile tile) {
  return corner_of(tile) + pp::Vec2{0.5, 0.5};
}

/// For each tile, the fewest gate tiles between it and Haetae's start.
std::vector<int> gates_on_the_way(const Stage& stage) {
  std::vector<int> gates(stage.cells.size(), walled_off);
  std::deque<std::pair<Tile, int>> queue{{stage.starts[0], 0}};
  while (!queue.empty()) {
    const auto [tile, passed] = queue.front();
    queue.pop_front();
    const Cell& cell = stage.cell(tile.x, tile.y);
    if (cell.has(Cell::rock) || gates[tile.y * stage.width + tile.x] <= passed) {
      continue;
    }
    gates[tile.y * stage.width + tile.x] = passed;
    for (const Tile way : {tile_at(1, 0), tile_at(-1, 0), tile_at(0, 1), tile_at(0, -1)}) {
      const Tile next = tile_at(tile.x + way.x, tile.y + way.y);
      if (cell.has(Cell::gate)) {
        queue.emplace_back(next, passed + 1);
      } else {
        queue.emplace_front(next, passed);
      }
    }
  }
  return gates;
}

/// Those behind the fewest gates first, so that a failure is blamed on its cause.
std::vector<std::size_t> devices_in_order_of_need(const Stage& stage) {
  const ThingSet devices = stage.latches() | stage.all(Kind::plate) | stage.all(Kind::scale);
  const std::vector<int> gates = gates_on_the_way(stage);
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    if ((devices & thing_bit(i)) != 0 && !stage.things[i].tiles.empty()) {
      order.push_back(i);
    }
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    const Tile tile = stage.things[i].tiles.front();
    // What is walled off is a cause whatever the gates do.
    const int passed = gates[tile.y * stage.width + tile.x];
    return passed == walled_off ? -1 : passed;
  });
  return order;
}

auto distance_of(Who who, Tile tile) {
  return [who, tile](const World&, const State& state) {
    return pp::distance(middle_of(state, who), middle_of(tile));
  };
}

void declare_device(pp::Search<World, State>& search, const Stage& stage, std::size_t index) {
  const Thing& thing = stage.things[index];
  const ThingSet bit = thing_bit(index);
  const bool needed =
      (stage.exit_needed & bit) != 0 || std::ranges::any_of(stage.things, [&](const Thing& gate) {
        return (gate.needed & bit) != 0;
      });
  const auto target = search.target(
      {.name = fmt::format("{}-{}", name_of(thing.kind), thing.letter), .bonus = !needed},
      middle_of(thing.tiles.front()),
      [bit](const World&, const State& state) { return (state.active & bit) != 0; });
  if (thing.kind == Kind::brazier || thing.kind == Kind::lock) {
    target.distance(
        distance_of(thing.kind == Kind::lock ? Who::magpie : Who::fox, thing.tiles.front()));
  }
}

}  // namespace

pp::Vec2 middle_of(const State& state, Who who) {
  return {state.beast(who).x, state.beast(who).y - size_of(who) / 2};
}

void declare_targets(pp::Search<World, State>& search, const Stage& stage) {
  const auto declare_orb = [&] {
    search
        .target({.name = "orb"}, middle_of(stage.orb),
                [](const World&, const State& state) {
                  return state.orb.state == OrbState::carried || state.orb.state == OrbState::used;
                })
        .distance(distance_of(Who::magpie, stage.orb));
  };
  bool orb_is_due = stage.has_orb;
  for (const std::size_t index : devices_in_order_of_need(stage)) {
    if (stage.things[index].kind == Kind::lock && std::exchange(orb_is_due, false)) {
      declare_orb();
    }
    declare_device(search, stage, index);
  }
  if (orb_is_due) {
    declare_orb();
  }
  search.target({.name = "exit"}, middle_of(stage.exit),
                [exit = box_of(stage.exit)](const World&, const State& state) {
                  return std::ranges::any_of(
                      everyone, [&](Who who) { return box_of(state, who).overlaps(exit); });
                });
  for (std::size_t i = 0; i < stage.beads.size(); ++i) {
    search.target({.name = fmt::format("bead-{}", i + 1), .bonus = true}, middle_of(stage.beads[i]),
                  [i](const World&, const State& state) { return (state.beads >> i & 1U) != 0; });
  }
}

std::vector<pp::MapBox> map_of(const Stage& stage) {
  using Look = pp::MapBox::Kind;
  std::vector<pp::MapBox> boxes;
  const auto add_all = [&](char glyph, Look look, pp::Vec2 size, const std::string& label) {
    for (const Tile tile : tiles_marked(stage, glyph)) {
      boxes.push_back({look, corner_of(tile), size, label});
    }
  };
  add_all('#', Look::solid, {1, 1}, "");
  add_all('=', Look::platform, {1, 0.2}, "");
  add_all('_', Look::hazard, {1, 1}, "pit");
  add_all('O', Look::platform, {1, 1}, "stone");
  for (const Thing& thing : stage.things) {
    if (thing.kind == Kind::gate) {
      add_all(thing.letter, Look::device, {1, 1}, fmt::format("gate {}", thing.letter));
    }
  }
  for (const Column& column : stage.columns) {
    boxes.push_back({column.kind == Kind::fire ? Look::hazard : Look::device,
                     corner_of(column.base) - pp::Vec2{0, column.height - 1.0},
                     {1, static_cast<double>(column.height)},
                     name_of(column.kind)});
  }
  for (const Beat& beat : stage.beats) {
    boxes.push_back({Look::hazard,
                     corner_of(beat.start) + pp::Vec2{0, 1 - beat.height},
                     {beat.span + 1.0, beat.height},
                     name_of(beat.kind)});
  }
  return boxes;
}

}  // namespace guardians
