#pragma once

#include <cstdint>

#include "playproof/adapter.hpp"
#include "playproof/ticks.hpp"

#include "testing/assets.hpp"

namespace playproof {

/// Plays a game in a unit test, in the words of a tape, with the typed state at hand:
///
///     Play<Candle> play;
///     play.down(Key::space).wait(150);
///     CHECK(play.state().shield == 1);
///
/// It begins at the first round of a seed. A broken invariant throws, and so fails the test.
template <GameDefinition G>
class Play {
 public:
  struct Options {
    std::uint32_t seed = make_game<G>().default_seed;
    /// False opens the game as it launches, on its title or attract mode.
    bool start = true;
    Window window;
    StageChoice stage;
    std::vector<Tune> tunes;
  };

  Play() : Play(Options{}) {}

  explicit Play(const Options& options) : game_(options.stage, options.tunes) {
    game_.use_assets(assets_of(G::name));
    input_.apply(Event::resize(options.window));
    input_.end_tick();
    if (options.start) {
      game_.start(options.seed);
    } else {
      game_.init(options.seed);
    }
  }

  const typename G::World& world() const { return game_.world(); }
  const typename G::State& state() const { return game_.state(); }
  Instance& instance() { return game_; }
  std::uint64_t hash() const { return hash_of(game_.fields()); }
  /// How many steps have been taken.
  int tick() const { return tick_; }
  double seconds() const { return static_cast<double>(tick_) / rate_; }

  Play& send(const Event& event) {
    input_.apply(event);
    return *this;
  }

  Play& down(Keys keys) {
    keys.for_each([this](Key key) { send(Event::key_down(key)); });
    return *this;
  }

  Play& up(Keys keys) {
    keys.for_each([this](Key key) { send(Event::key_up(key)); });
    return *this;
  }

  Play& hold_only(Keys keys) {
    input_.hold_only(keys);
    return *this;
  }

  Play& tap(Key key) { return down(key).wait(1).up(key); }

  Play& set(std::string_view path, std::string_view value) {
    game_.set(path, value);
    return *this;
  }

  Play& wait(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      step();
    }
    return *this;
  }

  Play& wait_seconds(double seconds) { return wait(ticks_in(seconds, rate_)); }

  /// Steps until `holds(state)`, and throws if it does not within `most_ticks`.
  template <class Test>
  Play& until(Test holds, int most_ticks = 100'000) {
    for (int waited = 0; !holds(state()); ++waited) {
      if (waited == most_ticks) {
        throw std::runtime_error("still waiting at tick " + std::to_string(tick_));
      }
      step();
    }
    return *this;
  }

  /// The sound cues of the last step.
  Cues cues() const {
    Cues cues;
    game_.sound(cues);
    return cues;
  }

 private:
  void step() {
    game_.remember();
    game_.step(input_);
    input_.end_tick();
    ++tick_;
    for (const BoundChecks::Invariant& invariant : game_.checks().invariants) {
      if (const Problem problem = invariant.problem()) {
        throw std::runtime_error("invariant " + invariant.name + " broke at tick " +
                                 std::to_string(tick_) + ": " + *problem);
      }
    }
  }

  Adapter<G> game_;
  Input input_;
  int rate_ = make_game<G>().ticks_per_second;
  int tick_ = 0;
};

}  // namespace playproof
