#include "sim/loot.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

/// One that is neither at its cap nor already on show. A run holds too few to run out.
Relic draw_relic(State& state) {
  pp::List<Relic, count_of<Relic>> fresh;
  for (const Relic relic : every<Relic>()) {
    const bool on_show = std::ranges::any_of(state.prizes, [relic](const Prize& prize) {
      return prize.kind == PrizeKind::relic && prize.relic == relic;
    });
    if (stacks(state, relic) < most_stacks && !on_show) {
      fresh.push_back(relic);
    }
  }
  return fresh.empty() ? Relic::whetstone : state.rng.pick(fresh);
}

void set_out(State& state, PrizeKind kind, int place, int price) {
  const Relic relic = kind == PrizeKind::relic ? draw_relic(state) : Relic::whetstone;
  const Vec2 at = pedestal_places[place];
  const bool shy = within(at, state.hero.at, prize_reach);
  state.prizes.push_back({.kind = kind, .relic = relic, .shy = shy, .price = price, .at = at});
}

void take(const Tuning& tuning, State& state, Prize& prize) {
  state.gold -= prize.price;
  prize.taken = true;
  switch (prize.kind) {
    case PrizeKind::relic:
      give_relic(tuning, state, prize.relic);
      // Of the relics that are offered free, the hero gets one.
      for (Prize& other : state.prizes) {
        other.taken = other.taken || other.price == 0;
      }
      break;
    case PrizeKind::potion:
      heal(state, rounded(state.max_hp * tuning.potion_heal));
      break;
    case PrizeKind::fountain:
      heal(state, rounded(state.max_hp * tuning.fountain_heal));
      break;
    case PrizeKind::chest:
      drop_gold(state, prize.at, floor_figures(tuning, state).hoard / 2);
      give_relic(tuning, state, draw_relic(state));
      break;
  }
}

void visit(const Tuning& tuning, State& state, Prize& prize) {
  const bool there = within(state.hero.at, prize.at, prize_reach);
  prize.shy = prize.shy && there;
  // Brushing past a pedestal must not spend gold or settle a choice.
  const bool standing = !prize.shy && !state.hero.walking && state.hero.action == Action::ready;
  if (!there || !can_take(state, prize) || (is_on_pedestal(prize) && !standing)) {
    prize.stood_ticks = 0;
  } else if (!is_on_pedestal(prize) || ++prize.stood_ticks >= ticks(tuning.pedestal_seconds)) {
    take(tuning, state, prize);
  }
}

void gather_coins(const Tuning& tuning, State& state) {
  const Vec2 hero = state.hero.at;
  for (Coin& coin : state.coins) {
    coin.age = std::min(coin.age + 1, coin_flight_ticks);
    if (coin.age < coin_flight_ticks || !within(coin.at, hero, tuning.coin_pull_radius)) {
      continue;
    }
    coin.at += normalized(hero - coin.at) * (tuning.coin_speed * tick_seconds);
    if (within(coin.at, hero, hero_radius)) {
      state.gold +=
          rounded(coin.worth * boost(state, Relic::lucky_coin, tuning.relics.lucky_coin_gold));
      coin.worth = 0;
    }
  }
  state.coins.erase_if([](const Coin& coin) { return coin.worth <= 0; });
}

}  // namespace

void drop_gold(State& state, Vec2 at, int amount) {
  constexpr int most_coins = 10;
  constexpr int usual_worth = 4;
  const int count = std::min(most_coins, (amount + usual_worth - 1) / usual_worth);
  for (int left = count; left > 0; --left) {
    const int worth = amount / left;
    amount -= worth;
    const Vec2 way = pp::direction(state.rng.between(0, pp::tau));
    const Vec2 place = at + way * state.rng.between(0.3, count > 1 ? 1.4 : 0.5);
    if (state.coins.full()) {
      state.coins.back().worth += worth;
    } else {
      state.coins.push_back({confined(obstacles_in(state.layout), place, hero_radius), worth});
    }
  }
}

bool give_relic(const Tuning& tuning, State& state, Relic relic) {
  if (stacks(state, relic) >= most_stacks) {
    return false;
  }
  ++state.relics[index_of(relic)];
  leave_mark(state, {MarkKind::relic, static_cast<int>(relic), state.hero.at});
  if (relic == Relic::heart) {
    state.max_hp += tuning.relics.heart_hp;
    heal(state, tuning.relics.heart_hp);
  } else if (relic == Relic::ward) {
    ++state.hero.wards;
  }
  return true;
}

void set_out_prizes(const Tuning& tuning, State& state) {
  const FloorFigures& floor = floor_figures(tuning, state);
  state.prizes.clear();
  switch (state.reward) {
    case Reward::shop:
      set_out(state, PrizeKind::relic, 0, floor.relic_price);
      set_out(state, PrizeKind::potion, 1, floor.potion_price);
      set_out(state, PrizeKind::relic, 2, floor.relic_price);
      break;
    case Reward::elite:
    case Reward::boss:
      set_out(state, PrizeKind::relic, 1, 0);
      [[fallthrough]];
    case Reward::relic:
      set_out(state, PrizeKind::relic, 0, 0);
      set_out(state, PrizeKind::relic, 2, 0);
      break;
    case Reward::healing:
      set_out(state, PrizeKind::fountain, 1, 0);
      break;
    case Reward::chest:
      set_out(state, PrizeKind::chest, 1, 0);
      break;
    case Reward::gold:
      drop_gold(state, pedestal_places[1], floor.hoard);
      break;
    case Reward::entrance:
      break;
  }
}

bool can_take(const State& state, const Prize& prize) {
  if (prize.taken || prize.price > state.gold || state.hp <= 0) {
    return false;
  }
  if (prize.kind == PrizeKind::relic) {
    return stacks(state, prize.relic) < most_stacks;
  }
  return prize.kind == PrizeKind::chest || state.hp < state.max_hp;
}

void advance_loot(const Tuning& tuning, State& state) {
  gather_coins(tuning, state);
  for (Prize& prize : state.prizes) {
    visit(tuning, state, prize);
  }
}

}  // namespace bonemaze
