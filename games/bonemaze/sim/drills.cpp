#include "sim/drills.hpp"

#include "sim/enemies.hpp"
#include "sim/floors.hpp"
#include "sim/loot.hpp"
#include "sim/threats.hpp"

namespace bonemaze {
namespace {

int phases_of(const EnemyFigures& row) {
  return 1 + static_cast<int>(
                 std::ranges::count_if(row.phase_shares, [](double share) { return share > 0; }));
}

void set_up_dodge(const Tuning& tuning, State& state, Move move) {
  constexpr int unkillable = 100'000;
  const std::optional<EnemyKind> kind = user_of(tuning, move);
  if (!kind) {
    return;
  }
  state.layout = Layout::arena;
  state.waves_left = 0;
  state.hero.at = {0, 0.5};
  const Vec2 at = state.hero.at - Vec2{0, figures(tuning, *kind).radius + hero_radius};
  Enemy& enemy = state.enemies.push_back({.kind = *kind,
                                          .move = move,
                                          .id = ++state.last_id,
                                          .hp = unkillable,
                                          .max_hp = unkillable,
                                          .at = at});
  announce(tuning, state, enemy);
}

void set_up_walk(const Tuning& tuning, State& state, Layout layout, bool three_doors) {
  state.reward = three_doors ? Reward::shop : Reward::chest;
  state.layout = layout;
  state.waves_left = 0;
  state.doors_open = true;
  state.doors.count = three_doors ? 3 : 2;
  state.gold = 10 * floor_figures(tuning, state).relic_price;
  state.hp = state.max_hp / 2;
  set_out_prizes(tuning, state);
}

}  // namespace

std::optional<EnemyKind> user_of(const Tuning& tuning, Move move) {
  for (const EnemyKind kind : every<EnemyKind>()) {
    const EnemyFigures& row = figures(tuning, kind);
    const int known = moves_known({.kind = kind, .phase = phases_of(row)});
    if (std::count(row.moves.begin(), row.moves.begin() + known, move) > 0) {
      return kind;
    }
  }
  return {};
}

void set_up_drill(const Tuning& tuning, State& state) {
  const std::uint32_t dodge = state.seed - first_dodge_seed;
  const std::uint32_t walk = state.seed - first_walk_seed;
  if (dodge < count_of<Move>) {
    set_up_dodge(tuning, state, static_cast<Move>(dodge));
  } else if (walk < 2 * count_of<Layout>) {
    set_up_walk(tuning, state, static_cast<Layout>(walk / 2), walk % 2 == 0);
  }
}

}  // namespace bonemaze
