#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "playproof/rng.hpp"

#include "explore/corpus/trail.hpp"
#include "meter/own_meter.hpp"
#include "platform/workers/worker.hpp"
#include "program/host/program_meter.hpp"
#include "project/project.hpp"

// Plays tapes for an oracle, on any kind of game and with none of the game's own checks.

namespace playproof::oracles {

struct Setting {
  /// A game in this process heeds only `meters_heap`.
  Conditions conditions;
  /// Such a game is drawn and heard once in so many ticks; 0 for never.
  std::int64_t draws_every = 0;
  std::int64_t draws_from = 0;
};

using Bookmarks = std::unordered_map<std::uint64_t, Session::Bookmark>;

/// One playing of a route.
class Take {
 public:
  /// With `bookmarks`, it leaves some, under digests of the way there that begin from `way`.
  Take(Session& session, const Route& route, const Setting& setting, Bookmarks* bookmarks = nullptr,
       std::uint64_t way = 0);

  Session& session() { return *session_; }
  Timeline& timeline() { return timeline_of(*session_->instance().program()); }
  Meter& meter();
  std::int64_t tick() const { return tick_; }
  /// Of a program; any other game's failure ends its worker.
  const std::optional<Failure>& failure() const { return failure_; }

  /// Each gives false once the game has failed or quit. Past the route's end, the input stays.
  bool step();
  bool play_to(std::int64_t tick);
  bool wait(std::int64_t ticks) { return play_to(tick_ + ticks); }
  /// It takes the place of the rest of the route.
  bool play(const Route& more);
  /// Takes it from a bookmark as far toward `tick` as it can, with no play.
  void leap_toward(std::int64_t tick);
  void leave_bookmark();
  /// Does something to a program that is no input. It leaves no bookmark after that.
  void meddle(const std::function<void(const ProgramProcess&)>& deed);

 private:
  void send_due_events();
  void step_game();

  Session* session_;
  std::span<const TimedEvent> events_;
  std::int64_t events_begin_ = 0;
  std::int64_t draws_every_;
  std::int64_t draws_from_;
  Bookmarks* bookmarks_;
  std::uint64_t way_;
  std::int64_t tick_ = 0;
  std::optional<ProgramMeter> program_meter_;
  std::optional<OwnMeter> own_meter_;
  std::optional<Failure> failure_;
};

template <class Answer>
struct Trial {
  std::optional<Answer> answer;
  /// What came first, if there is no answer.
  std::optional<Failure> failure;
};

/// A program is kept going from one trial to the next, and so need not play again what they share.
/// Any other game has a worker for each.
class Rig {
 public:
  /// `dares` is as for a program. What is found so must be confirmed without.
  Rig(const Project& project, const Game& game, bool dares = false);

  const Game& game() const { return *game_; }
  const Project& project() const { return *project_; }
  /// How many ticks its trials have been asked to play.
  std::int64_t ticks() const { return ticks_; }
  /// How much of a trail an earlier trial has played already.
  std::int64_t ticks_shared(const Trail& trail, const Setting& setting);

  /// Plays up to `from`, and gives what `work(take)` does.
  template <class Work>
  auto run(const Trail& trail, const Setting& setting, std::int64_t from, Work work) {
    using Answer = decltype(work(std::declval<Take&>()));
    Trial<Answer> trial;
    const std::optional<std::string> answer = run_encoded(
        trail, setting, from, [&](Take& take) { return encode(work(take)); }, trial.failure);
    if (answer) {
      trial.answer = decode<Answer>(*answer);
    }
    return trial;
  }

 private:
  using Work = std::function<std::string(Take&)>;

  std::optional<std::string> run_encoded(const Trail& trail, const Setting& setting,
                                         std::int64_t from, const Work& work,
                                         std::optional<Failure>& failure);
  std::optional<std::string> run_program(const Trail& trail, const Setting& setting,
                                         std::int64_t from, const Work& work,
                                         std::optional<Failure>& failure);
  Session& session_for(const TapeSetup& setup);

  const Project* project_;
  const Game* game_;
  bool dares_;
  std::map<std::string, Session> sessions_;
  Bookmarks bookmarks_;
  std::int64_t ticks_ = 0;
};

std::string obstacle_to_metering(const Project& project, const Game& game);

/// `trail` with another route.
Trail rerouted(const Trail& trail, Route route);
/// One at a time, each for up to half a second.
Route keys_at_random(const Game& game, std::span<const Key> keys, std::int64_t seconds, Rng& rng);
/// What is held after so many ticks of a route.
Input input_after(const Route& route, std::int64_t ticks);

}  // namespace playproof::oracles
