#pragma once

#include <concepts>
#include <cstring>
#include <memory>
#include <type_traits>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/field_type_of.hpp"
#include "playproof/detail/float_guard.hpp"
#include "playproof/game.hpp"

namespace playproof {

/// adapter.hpp says what a game is.
template <class G>
concept GameDefinition =
    std::is_trivially_copyable_v<typename G::State> &&
    requires(const typename G::World& world, typename G::State& state, const Input& input) {
      { G::name } -> std::convertible_to<std::string_view>;
      { G::init(world, std::uint32_t{}) } -> std::same_as<typename G::State>;
      { G::controls() } -> std::same_as<Controls>;
      G::step(world, state, input);
    };

namespace detail {

struct NoTuning {};

#ifdef __EMSCRIPTEN__
inline constexpr bool has_search = false;
#else
inline constexpr bool has_search = true;
#endif

#ifdef PLAYPROOF_SMALL_PAGE
inline constexpr bool has_checks = false;
#else
inline constexpr bool has_checks = true;
#endif

template <class G>
auto default_tuning() {
  if constexpr (requires(typename G::World world) { world.tuning; }) {
    return decltype(G::World::tuning){};
  } else {
    return NoTuning{};
  }
}

}  // namespace detail

/// The World of a game, for a stage and with some tunables changed.
template <GameDefinition G>
typename G::World make_world(const StageChoice& stage = {}, std::span<const Tune> tunes = {}) {
  auto tuning = detail::default_tuning<G>();
  for (const Tune& tune : tunes) {
    FieldPath(field_type_of<decltype(tuning)>(), tune.name).assign(&tuning, tune.value);
  }
  if constexpr (requires { G::make_world; }) {
    return G::make_world(tuning, stage);
  } else {
    typename G::World world{};
    if constexpr (requires { world.tuning; }) {
      world.tuning = tuning;
    }
    return world;
  }
}

/// The Instance for a game that meets the concept. Optional members are found by name alone, so one
/// with the wrong signature fails the build instead of being passed over.
template <GameDefinition G>
class Adapter final : public Instance {
 public:
  using World = typename G::World;
  using State = typename G::State;

  Adapter(const StageChoice& stage, std::span<const Tune> tunes)
      : world_(make_world<G>(stage, tunes)) {
    if constexpr (detail::has_checks && requires { G::declare_checks; }) {
      Checks<World, State> typed(world_, before_, state_, checks_);
      G::declare_checks(typed);
    }
    if constexpr (detail::has_search && requires { G::declare_search; }) {
      Search<World, State> typed(world_, state_, search_);
      G::declare_search(typed);
    }
  }

  const World& world() const { return world_; }
  const State& state() const { return state_; }

  void init(std::uint32_t seed) override {
    before_ = state_ = G::init(world_, seed);
    steps_ = 0;
  }

  void start(std::uint32_t seed) override {
    if constexpr (requires { G::start; }) {
      before_ = state_ = G::start(world_, seed);
      steps_ = 0;
    } else {
      init(seed);
    }
  }

  void step(const Input& input) override {
    ++steps_;
    G::step(world_, state_, input);
  }
  void remember() override {
    before_ = state_;
    steps_ = 0;
  }

  std::size_t saved_size() const override { return sizeof(State); }
  void save(std::span<std::byte> bytes) const override {
    std::memcpy(bytes.data(), &state_, sizeof(State));
  }
  void load(std::span<const std::byte> bytes) override {
    std::memcpy(static_cast<void*>(&state_), bytes.data(), sizeof(State));
    steps_ = unrelated;
  }

  void restore(const SavedState& state) override { load(state.bytes); }

  Field fields() const override { return fields_of(state_); }
  void set(std::string_view path, std::string_view value) override {
    FieldPath(field_type_of<State>(), path).assign(&state_, value);
    steps_ = unrelated;
  }

  void draw(const View& view, DrawList& list) const override { draw_state(state_, view, list); }
  void draw_tick_before(const View& view, DrawList& list) const override {
    if (steps_ == 1) {
      draw_state(before_, view, list);
    }
  }

  void sound([[maybe_unused]] Cues& cues) const override {
    if constexpr (requires { G::sound; }) {
      const detail::FloatGuard guard;
      G::sound(world_, before_, state_, cues);
    }
  }

  bool merge_progress([[maybe_unused]] const SavedState& other) override {
    if constexpr (requires { G::merge_progress; }) {
      State stored{};
      std::memcpy(static_cast<void*>(&stored), other.bytes.data(), sizeof(State));
      G::merge_progress(state_.progress, std::as_const(stored).progress);
    }
    return requires { G::merge_progress; };
  }
  std::vector<AcceptanceFigure> acceptance() const override {
    if constexpr (requires { G::acceptance; }) {
      return G::acceptance(world_);
    } else {
      return {};
    }
  }

  const BoundChecks& checks() const override { return checks_; }
  const BoundSearch& search() const override { return search_; }

 private:
  static constexpr std::uint64_t unrelated = 2;

  void draw_state([[maybe_unused]] const State& state, [[maybe_unused]] const View& view,
                  [[maybe_unused]] DrawList& list) const {
    if constexpr (requires { G::draw; }) {
      const detail::FloatGuard guard;
      lend_assets(list);
      G::draw(world_, state, view, list);
    }
  }

  World world_;
  /// From `before_` to `state_`.
  std::uint64_t steps_ = 0;
  State before_{};
  State state_{};
  BoundChecks checks_;
  BoundSearch search_;
};

namespace detail {

/// Fails the build with one line for each part of the concept that a game lacks.
template <class G>
void name_what_is_missing() {
  constexpr bool has_world = requires { typename G::World; };
  constexpr bool has_state = requires { typename G::State; };
  constexpr bool has_name = requires { std::string_view(G::name); };
  constexpr bool has_controls = requires {
    { G::controls() } -> std::same_as<Controls>;
  };
  static_assert(has_world, "a game needs: using World = ...");
  static_assert(has_state, "a game needs: using State = ...");
  static_assert(has_name, "a game needs: static constexpr std::string_view name");
  static_assert(has_controls, "a game needs: static Controls controls()");
  if constexpr (has_world && has_state) {
    using State = typename G::State;
    constexpr bool has_init = requires(const typename G::World& world) {
      { G::init(world, std::uint32_t{}) } -> std::same_as<State>;
    };
    constexpr bool has_step = requires(const typename G::World& world, State& state,
                                       const Input& input) { G::step(world, state, input); };
    static_assert(has_init, "a game needs: static State init(const World&, std::uint32_t seed)");
    static_assert(has_step, "a game needs: static void step(const World&, State&, const Input&)");
    static_assert(
        std::is_trivially_copyable_v<State>,
        "a game's State must be trivially copyable: use std::array or List, or see foreign.hpp");
  }
}

template <GameDefinition G>
Game erased_game() {
  Game game{.name = std::string(G::name), .title = std::string(G::name), .controls = G::controls()};
  game.draws = requires { G::draw; };
  game.sounds = requires { G::sound; };
  game.tuning = &field_type_of<decltype(detail::default_tuning<G>())>();
  static const auto tuning = detail::default_tuning<G>();
  game.default_tuning = &tuning;
  game.open = [](const StageChoice& stage, std::span<const Tune> tunes) {
    return std::unique_ptr<Instance>(new Adapter<G>(stage, tunes));
  };
  if constexpr (requires { G::title; }) {
    game.title = G::title;
  }
  if constexpr (requires { G::ticks_per_second; }) {
    game.ticks_per_second = G::ticks_per_second;
  }
  if constexpr (requires { G::default_seed; }) {
    game.default_seed = G::default_seed;
  }
  if constexpr (requires { G::fresh_seeds; }) {
    game.fresh_seeds = G::fresh_seeds;
  }
  if constexpr (requires { PageWords(G::page); }) {
    game.page = G::page;
  }
  if constexpr (requires { G::stage_names; }) {
    game.stage_names = G::stage_names();
  }
  if constexpr (requires { G::assets; }) {
    game.assets = G::assets();
  }
  if constexpr (requires { G::stage_extension; }) {
    game.stage_extension = G::stage_extension;
  }
  return game;
}

}  // namespace detail

}  // namespace playproof
