#pragma once

#include "playproof/detail/adapter.hpp"
#include "playproof/game.hpp"

namespace playproof {

/// A game is a struct of static members, each of which may be a function or a pointer to one.
///
///     using World = …;   // stage and tuning: immutable, never saved
///     using State = …;   // small, trivially copyable, described by PLAYPROOF_FIELDS
///     std::string_view name;
///     State init(const World&, std::uint32_t seed);
///     void step(const World&, State&, const Input&);
///     Controls controls();
///
/// Everything else is optional:
///
///     std::string_view title;
///     int ticks_per_second;             // 120
///     std::uint32_t default_seed;       // 1
///     bool fresh_seeds;                 // each visit of a player has a seed of its own
///     State start(const World&, std::uint32_t seed);   // the first round; init if left out
///     std::vector<std::string> stage_names();          // stages built into the game, or
///     std::string_view stage_extension;                // stage files, such as ".toml"
///     World make_world(const Tuning&, const StageChoice&);   // may throw BadInput
///     void draw(const World&, const State&, const View&, DrawList&);
///     std::vector<AssetNeed> assets();                 // what it needs of its assets/ folder
///     void sound(const World&, const State& before, const State& after, Cues&);
///     void merge_progress(Progress& own, const Progress& stored);   // by another window
///     PageWords page;
///     std::vector<AcceptanceFigure> acceptance(const World&);   // a single file prints these
///     void declare_checks(Checks<World, State>&);
///     void declare_search(Search<World, State>&);
///
/// If World has a described member `tuning`, its fields are the game's tunables. State's fields
/// named `state` and `score`, if it has them, are the ones that every snapshot begins with.
///
/// A game's `game()` function returns `make_game<TheStruct>()`.
template <class G>
Game make_game() {
  if constexpr (GameDefinition<G>) {
    return detail::erased_game<G>();
  } else {
    detail::name_what_is_missing<G>();
    return {};
  }
}

}  // namespace playproof
