#include "sim/saved_run.hpp"

#include "sim/floors.hpp"

namespace bonemaze {
namespace {

/// Coins that lie about count, as nothing could keep the hero from them.
int gold_in_hand(const State& state) {
  int gold = state.gold;
  for (const Coin& coin : state.coins) {
    gold += coin.worth;
  }
  return gold;
}

bool is_out_of_date(const SavedRun& run, const State& state) {
  return !run.exists || run.seed != state.seed || run.floor != state.floor ||
         run.room != state.room || run.is_cleared != state.doors_open ||
         run.relics != state.relics ||
         (state.doors_open && (run.gold != gold_in_hand(state) || run.hp != state.hp));
}

SavedRun saved_run_of(const State& state) {
  SavedRun run{.exists = true,
               .is_cleared = state.doors_open,
               .hero = state.hero.kind,
               .reward = state.reward,
               .seed = state.seed,
               .floor = state.floor,
               .room = state.room,
               .left = state.left,
               .max_hp = state.max_hp,
               .gold = gold_in_hand(state),
               .kills = state.kills,
               .score = state.score,
               .clock = state.clock,
               .relics = state.relics,
               .prize_count = state.prizes.size()};
  std::ranges::copy(state.path, run.path.begin());
  std::ranges::copy(state.prizes, run.prizes.begin());
  return run;
}

}  // namespace

void note_progress(State& state) {
  SavedRun& run = state.progress.run;
  state.progress.best = state.best = std::max({state.best, state.progress.best, state.score});
  if (state.screen != Screen::play || state.hp <= 0) {
    run = {};
    return;
  }
  if (is_out_of_date(run, state)) {
    run = saved_run_of(state);
  }
  // Wounds stay, so that a reload is no way out of a fight.
  run.hp = state.hp;
}

void restore_run(const Tuning& tuning, State& state) {
  const SavedRun& run = state.progress.run;
  state.floor = run.floor;
  state.room = run.room;
  state.left = run.left;
  state.hp = run.hp;
  state.max_hp = run.max_hp;
  state.gold = run.gold;
  state.kills = run.kills;
  state.score = run.score;
  state.clock = run.clock;
  state.relics = run.relics;
  state.path.clear();
  for (const Reward reward : std::span(run.path).first(run.room)) {
    state.path.push_back(reward);
  }
  furnish_room(tuning, state, run.reward);
  if (run.is_cleared) {
    state.waves_left = 0;
    state.doors_open = true;
    state.prizes.clear();
    for (const Prize& prize : std::span(run.prizes).first(run.prize_count)) {
      state.prizes.push_back(prize).stood_ticks = 0;
    }
  }
}

}  // namespace bonemaze
