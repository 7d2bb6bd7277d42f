#include "sim/devices.hpp"

#include <bit>

#include "sim/bodies.hpp"

namespace guardians {
namespace {

void touch_latch(const Stage& stage, State& state, Who who, std::size_t index) {
  const Kind kind = stage.things[index].kind;
  if (kind == Kind::bell || (kind == Kind::brazier && who == Who::fox)) {
    state.active |= thing_bit(index);
  } else if (kind == Kind::lock && who == Who::magpie && state.orb.state == OrbState::carried &&
             (state.active & thing_bit(index)) == 0) {
    state.active |= thing_bit(index);
    state.orb.state = OrbState::used;
  }
}

/// Calls `visit(thing, weight)` for each body that rests on a plate or a scale.
template <class Visit>
void for_each_load(const Stage& stage, const State& state, Visit visit) {
  const auto rest = [&](double x, double y, int weight) {
    const Cell& cell = stage.cell(tile_of(x), tile_of(y - skin));
    if (cell.has(Cell::weighs)) {
      visit(cell.index, weight);
    }
  };
  const int carried = state.orb.state == OrbState::carried ? orb_weight : 0;
  const std::array weights{haetae_weight, fox_weight, magpie_weight + carried};
  for (std::size_t i = 0; i < everyone.size(); ++i) {
    const Beast& beast = state.beast(everyone[i]);
    if (beast.grounded) {
      rest(beast.x, beast.y, weights[i]);
    }
  }
  for (const Stone& stone : state.stones) {
    if (stone.vy == 0) {
      rest(stone.x, stone.y, stone_weight);
    }
  }
  if (state.orb.state == OrbState::loose && state.orb.grounded) {
    rest(state.orb.x, state.orb.y, orb_weight);
  }
}

ThingSet satisfied_by_weight(const Stage& stage, const State& state) {
  std::array<std::uint8_t, max_things> weights{};
  ThingSet loaded = 0;
  for_each_load(stage, state, [&](std::size_t thing, int weight) {
    loaded |= thing_bit(thing);
    weights[thing] = static_cast<std::uint8_t>(weights[thing] + weight);
  });
  ThingSet satisfied = loaded & stage.all(Kind::plate);
  for (ThingSet rest = loaded & stage.all(Kind::scale); rest != 0; rest &= rest - 1) {
    const int scale = std::countr_zero(rest);
    if (weights[scale] == stage.things[scale].weight) {
      satisfied |= thing_bit(scale);
    }
  }
  return satisfied;
}

/// `active` with the gates that it opens, directly or through other gates.
ThingSet with_gates(const Stage& stage, ThingSet active) {
  ThingSet before = 0;
  do {
    before = active;
    for (ThingSet rest = stage.all(Kind::gate) & ~active; rest != 0; rest &= rest - 1) {
      const int gate = std::countr_zero(rest);
      if ((stage.things[gate].needed & ~active) == 0) {
        active |= thing_bit(gate);
      }
    }
  } while (active != before);
  return active;
}

ThingSet gates_with_a_body_in(const Stage& stage, const State& state) {
  ThingSet gates = 0;
  const auto note = [&](const Box& box) {
    for_each_cell(stage, box, [&](const Cell& cell, int, int) {
      gates |= cell.has(Cell::gate) ? thing_bit(cell.index) : 0;
    });
  };
  for (const Who who : everyone) {
    note(box_of(state, who));
  }
  for (const Stone& stone : state.stones) {
    note(box_of(stone));
  }
  if (state.orb.state == OrbState::loose) {
    note(box_of(state.orb));
  }
  return gates;
}

}  // namespace

bool touch_things(const Stage& stage, State& state, Who who) {
  bool at_exit = false;
  for_each_cell(stage, box_of(state, who), [&](const Cell& cell, int, int) {
    if (cell.has(Cell::latch)) {
      touch_latch(stage, state, who, cell.index);
    } else if (cell.has(Cell::bead)) {
      state.beads |= std::uint64_t{1} << cell.index;
      state.score = std::popcount(state.beads);
    }
    at_exit |= cell.has(Cell::exit);
  });
  return at_exit;
}

int weight_on(const Stage& stage, const State& state, std::size_t thing) {
  int total = 0;
  for_each_load(stage, state,
                [&](std::size_t loaded, int weight) { total += loaded == thing ? weight : 0; });
  return total;
}

void work_devices(const Stage& stage, State& state) {
  ThingSet active = state.active & stage.latches();
  if ((stage.all(Kind::plate) | stage.all(Kind::scale)) != 0) {
    active |= satisfied_by_weight(stage, state);
  }
  state.active = with_gates(stage, active);
  const ThingSet closing = state.open & ~state.active;
  state.open = state.active & stage.all(Kind::gate);
  if (closing != 0) {
    state.open |= closing & gates_with_a_body_in(stage, state);
  }
}

}  // namespace guardians
