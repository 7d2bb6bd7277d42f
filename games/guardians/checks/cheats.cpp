#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/bodies.hpp"
#include "sim/devices.hpp"
#include "sim/night.hpp"

namespace guardians {
namespace {

const Stage& night_in_play(const World& world, const State& state) {
  if (state.state != Mode::play) {
    throw pp::BadInput("no night is being played; put `start` first");
  }
  return stage_of(world, state);
}

/// The tile named by the second and third arguments, which must have room for a body.
Tile free_tile(const Stage& stage, const State& state, const pp::CheatArguments& arguments) {
  const Tile tile =
      tile_at(arguments.integer(1, 0, stage.width - 1), arguments.integer(2, 0, stage.height - 1));
  if (!is_free(stage, state, box_of(tile))) {
    throw pp::BadInput(fmt::format("the tile in column {}, row {} is solid", tile.x, tile.y));
  }
  return tile;
}

void cheat_place(const World& world, State& state, const pp::CheatArguments& arguments) {
  const Stage& stage = night_in_play(world, state);
  const std::vector<std::string> names(beast_names.begin(), beast_names.end());
  const Who who = everyone[arguments.choice(0, names)];
  const Tile tile = free_tile(stage, state, arguments);
  Beast& beast = state.beast(who);
  beast = {.x = tile.x + 0.5, .y = tile.y + 1.0, .firm = beast.firm, .facing = beast.facing};
  if (who == state.controlled) {
    state.camera = {beast.x, beast.y};
  }
}

void cheat_stone(const World& world, State& state, const pp::CheatArguments& arguments) {
  const Stage& stage = night_in_play(world, state);
  if (state.stones.empty()) {
    throw pp::BadInput("this night has no stones");
  }
  Stone& stone = state.stones[arguments.integer(0, 1, state.stones.size()) - 1];
  const Tile tile = free_tile(stage, state, arguments);
  for (const Who who : everyone) {
    if (box_of(tile).overlaps(box_of(state, who))) {
      throw pp::BadInput(fmt::format("{} is on that tile", name_of(who)));
    }
  }
  stone = {.x = tile.x + 0.5, .y = tile.y + 1.0};
  state.pulling = 0;
}

void cheat_activate(const World& world, State& state, const pp::CheatArguments& arguments) {
  const Stage& stage = night_in_play(world, state);
  std::vector<std::string> letters;
  std::vector<ThingSet> bits;
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    if ((stage.latches() & thing_bit(i)) != 0) {
      letters.emplace_back(1, stage.things[i].letter);
      bits.push_back(thing_bit(i));
    }
  }
  state.active |= bits[arguments.choice(0, letters)];
  work_devices(stage, state);
}

void cheat_orb(const World& world, State& state, const pp::CheatArguments& /*arguments*/) {
  night_in_play(world, state);
  if (state.orb.state == OrbState::absent || state.orb.state == OrbState::used) {
    throw pp::BadInput("there is no orb to carry");
  }
  state.orb = {.x = state.magpie.x, .y = state.magpie.y, .state = OrbState::carried};
}

void cheat_clear(const World& world, State& state, const pp::CheatArguments& /*arguments*/) {
  night_in_play(world, state);
  clear_night(state);
}

void cheat_night(const World& world, State& state, const pp::CheatArguments& arguments) {
  const int night = arguments.integer(0, 1, static_cast<int>(world.nights.size())) - 1;
  if (!world.nights[night].flaw.empty()) {
    throw pp::BadInput(world.nights[night].flaw);
  }
  open_night(world, state, night);
}

}  // namespace

void declare_cheats(Checks& checks) {
  checks.cheat("place", "BEAST COLUMN ROW", cheat_place);
  checks.cheat("stone", "NUMBER COLUMN ROW", cheat_stone);
  checks.cheat("activate", "LETTER", cheat_activate);
  checks.cheat("orb", "", cheat_orb);
  checks.cheat("clear", "", cheat_clear);
  checks.cheat("night", "NUMBER", cheat_night);
}

}  // namespace guardians
