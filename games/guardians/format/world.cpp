#include "format/world.hpp"

#include <cmath>

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <fmt/core.h>

#include "format/parse.hpp"

namespace guardians {
namespace {

constexpr double longest_coyote_seconds = 2;

void check_range(std::string_view name, double value, double most) {
  if (value < 0 || value > most) {
    throw pp::BadInput(fmt::format("{} is {}; it must be from 0 to {}", name, value, most));
  }
}

double jump_speed(const Tuning& tuning, double height) {
  const double speed = std::sqrt(2 * tuning.gravity * height);
  check_range("the take-off speed of a jump", speed, largest_tunable);
  return speed;
}

/// A night that is broken must not keep a player from the others.
Stage night_or_its_flaw(const pp::StageSource& source) {
  try {
    return parse_stage(source);
  } catch (const pp::BadInput& error) {
    return {.id = source.name, .name = source.name, .name_ko = source.name, .flaw = error.what()};
  }
}

}  // namespace

World make_world(const Tuning& tuning, const pp::StageChoice& choice) {
  using Tunables = boost::describe::describe_members<Tuning, boost::describe::mod_public>;
  boost::mp11::mp_for_each<Tunables>(
      [&](auto member) { check_range(member.name, tuning.*member.pointer, largest_tunable); });
  check_range("coyote_seconds", tuning.coyote_seconds, longest_coyote_seconds);
  World world{.tuning = tuning,
              .haetae_jump_speed = jump_speed(tuning, tuning.haetae_jump),
              .fox_jump_speed = jump_speed(tuning, tuning.fox_jump)};

  const auto chosen = std::ranges::find(choice.all, choice.chosen.name, &pp::StageSource::name);
  world.own_night = chosen != choice.all.end() && chosen->text == choice.chosen.text;
  world.campaign = world.own_night && !choice.asked_for;
  if (!world.campaign) {
    world.nights.push_back(parse_stage(choice.chosen));
    return world;
  }
  if (choice.all.size() > max_nights) {
    throw pp::BadInput(
        fmt::format("there are {} nights; the limit is {}", choice.all.size(), max_nights));
  }
  world.chosen = static_cast<int>(chosen - choice.all.begin());
  for (const pp::StageSource& source : choice.all) {
    world.nights.push_back(night_or_its_flaw(source));
  }
  return world;
}

}  // namespace guardians
