#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/library.hpp"
#include "core/tape/route.hpp"
#include "core/tape/tape.hpp"

namespace playproof {

/// Something that a game did wrong, or that a tape expected and did not get.
struct Failure {
  /// What makes two failures the same one, such as "invariant/life-in-range".
  std::string signature;
  std::string expected;
  std::string happened;
  std::int64_t tick = 0;
  /// Only for a program, whose crash is not the end of the process that plays it.
  std::string stack;
};
PLAYPROOF_FIELDS(Failure, signature, expected, happened, tick, stack)

/// A program has crashed, hung, exited with a failing status or played otherwise than before.
class GameFailure : public std::runtime_error {
 public:
  explicit GameFailure(Failure failure)
      : std::runtime_error(failure.happened), failure_(std::move(failure)) {}
  const Failure& failure() const { return failure_; }

 private:
  Failure failure_;
};

/// "expected …, but … (tick N)".
std::string to_string(const Failure& failure);

Failure failure_of(const std::exception& error, std::int64_t tick);

inline constexpr std::string_view nondeterminism_signature = "determinism/frame";
/// Of a program. `cause` is its likeliest.
Failure nondeterminism(std::int64_t tick, std::string_view cause);

/// What a signature has in place of a game's functions, where the stack shows none.
inline constexpr std::string_view unknown_function = "unknown";

/// Whether a stored signature may stand for this one: it is the same, or is that of a crash, a hang
/// or an exception with fewer of its functions.
bool signature_covers(std::string_view stored, std::string_view signature);

/// As the `finding` line of a tape gives it back.
std::string as_signature(std::string_view text);

/// `text` with each run of digits as "N", so that one bug gives one signature whatever its figures.
std::string without_figures(std::string_view text);

/// One game being played: its instance, the input that is held, and the tick.
class Session {
 public:
  /// A moment that can be returned to.
  struct Bookmark {
    SavedState state;
    Input input;
    std::int64_t tick = 0;
  };

  /// Opens the game as it launches. A stage file in `setup` is relative to `folder`. Throws
  /// BadInput for an unknown game, stage or tunable, and for a malformed stage.
  Session(const Library& library, const TapeSetup& setup, const std::string& folder = {});

  const Game& game() const { return *game_; }
  Instance& instance() { return *instance_; }
  const Instance& instance() const { return *instance_; }
  /// With the seed filled in and any outside stage file read in: ready to head a new tape.
  const TapeSetup& setup() const { return setup_; }
  const std::string& stage_name() const { return stage_name_; }
  const Input& input() const { return input_; }
  std::int64_t tick() const { return tick_; }
  std::uint64_t hash() const;

  /// Each goes back to tick 0 with nothing pressed, and keeps the window's size.
  void launch();
  void start();
  /// The seed of every later `launch` and `start`.
  void reseed(std::uint32_t seed) { setup_.seed = seed; }

  /// False if the event changes nothing, and so need not be recorded.
  bool send(const Event& event) {
    if (weighs_input_ && input_.events().empty()) {
      quiet_input_ = input_;
    }
    return input_.apply(event);
  }
  /// One tick, then the game's invariants and the check for NaN. An exception from the game is a
  /// failure too.
  std::optional<Failure> step();
  /// One tick and no checks.
  void step_unchecked();
  /// Plays a route with `step`, up to its first failure.
  std::optional<Failure> play(const Route& route);

  Bookmark save() const;
  /// Reuses `bookmark`'s memory.
  void save(Bookmark& bookmark) const;
  void load(const Bookmark& bookmark);

  /// One line of JSON: `tick`, `state`, `score` and `hash`, then the game's other fields.
  std::string snapshot() const;

 private:
  void rewind_input();
  void weigh_input();
  std::optional<Failure> check();
  std::optional<Failure> check_rules(const BoundChecks& checks);

  const Library* library_;
  const Game* game_;
  TapeSetup setup_;
  std::string stage_name_;
  std::unique_ptr<Instance> instance_;
  Input input_;
  std::int64_t tick_ = 0;

  // For the game's input rules: this tick's input without its events, the rules that apply to it,
  // and the fields that a step with that input gave.
  bool weighs_input_ = false;
  std::optional<Input> quiet_input_;
  std::vector<const BoundChecks::InputRule*> weighing_;
  std::vector<std::byte> quiet_fields_;
  SavedState before_weighing_;

  Cues cues_;
};

/// Such as "; it reads a clock, which no saved state holds"; empty if nothing like that was seen.
std::string unsaved_things_clause(const Session& session);

}  // namespace playproof
