#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "playproof/detail/variables.hpp"

#include "explore/probes/nominees.hpp"
#include "explore/probes/wandering.hpp"

namespace playproof {

/// From each of some states, it plays several inputs and none, and follows the nominees.
class Trials {
 public:
  static constexpr std::size_t samples_a_run = 48;
  static constexpr double samples_a_second = 30;
  /// The first of a state has no input.
  static constexpr std::size_t runs_a_state = 6;

  struct Subject : Nominee {
    std::shared_ptr<const Variable> variable;
    /// By state, then run, then sample; NaN where it has no value.
    std::vector<double> series;
    /// At the first moment of every state, also of those that have no runs, with its tick.
    std::vector<std::pair<std::int64_t, double>> at_outset;
    /// In some state it counts on and on with no input.
    bool is_clock = false;
  };

  Trials(Session& session, Inspection& inspection, const Places& places, std::uint32_t seed);

  const std::vector<Subject>& subjects() const { return subjects_; }
  bool has_names() const { return has_names_; }
  bool is_of_program() const { return session_->game().is_program; }
  /// Those that act in the states that it has chosen, and the shortest way to one of those.
  const std::vector<Key>& keys() const { return keys_; }
  const Route& way_in() const { return way_in_; }
  std::vector<Nominee> sleepers(const Nominee& hero);
  /// Whether the game goes on from another value that it is given, as it would not for a copy.
  bool keeps_nudge(const Subject& subject, std::size_t state, double nudge);

 private:
  /// False if the game ended on the way.
  bool play(const Session::Bookmark& state, std::size_t run, std::size_t samples,
            const std::function<void()>& sample);
  Move any_move(Rng& rng) const;
  std::size_t sift(const Session::Bookmark& state);
  void choose_states(const Places& places);
  void add_later_states(std::size_t most_answers);
  void try_keys(const Session::Bookmark& state);
  void look_at_outset(const Session::Bookmark& state);
  void follow(const Places& places);

  Session* session_;
  Inspection* inspection_;
  InputModel inputs_;
  std::uint32_t seed_;
  int sample_ticks_;
  bool has_names_ = false;
  std::unique_ptr<Sieve> sieve_;
  std::vector<Session::Bookmark> chosen_;
  std::vector<Subject> subjects_;
  std::vector<Key> keys_;
  Route way_in_;
  /// For each state, a moment in the midst of play, and one a little after with the same input.
  std::map<std::size_t, std::pair<Session::Bookmark, Session::Bookmark>> midway_;
};

}  // namespace playproof
