#include "checks/goals.hpp"

namespace candle {
namespace {

constexpr int hold_ticks = 12;
constexpr double life_step = 2;
constexpr double metres_step = 0.1;

auto score_of(int metres) {
  return [metres](const World&, const State& state) { return state.score >= metres; };
}

/// The gusts follow the clock whatever the player does, so at one moment all that matters is how
/// far up the hand is. Keeping only the first state of each moment would throw away the careful
/// walker for the quick one, or the other way round: neither is better until the flame is out.
void describe_likeness(const World& /*world*/, const State& state, pp::Likeness& like) {
  like.detail();
  like.exact(state.round_ticks);
  like.near(state.shield, 0.5);
  like.exact(state.press_ticks > 0);
  like.better(state.life, life_step);
  like.better(state.distance, metres_step);
}

void offer_moves(const World& /*world*/, const State& /*state*/, pp::Moves& moves) {
  moves.hold_for({}, moves.finer(hold_ticks));
  moves.hold_for(pp::Key::space, moves.finer(hold_ticks));
}

}  // namespace

void declare_search(pp::Search<World, State>& search) {
  search.goal({.name = "score-48"}, score_of(48));
  // The best possible score is 50, so a search that finds 49 and not 60 has really looked.
  search.goal({.name = "score-49"}, score_of(49));
  search.goal({.name = "score-60", .forbidden = true}, score_of(60))
      .distance([](const World&, const State& state) { return 60 - state.distance; }, "m");
  search.alike(describe_likeness);
  search.moves(offer_moves);
  search.lost([](const World&, const State& state) { return flame_is_out(state); });
}

}  // namespace candle
