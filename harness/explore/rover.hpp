#pragma once

#include <optional>
#include <vector>

#include "explore/bookmarks.hpp"
#include "explore/lane.hpp"
#include "explore/novelty.hpp"
#include "explore/steering.hpp"

namespace playproof {

/// Plays the episodes of one slice of a lane: it goes back to a promising moment, and plays on from
/// there. What is to be found out on the way is for a derived class to judge.
class Rover : public Traveller {
 public:
  /// `look_share` is how much of the budget may go to `look`.
  Rover(const Project& project, const Lane& lane, LaneState& state, SliceProgress& progress,
        const Aim& aim = {}, double look_share = 0);

  /// Follows the lane's guides, plays episodes, and brings the lane's state up to date.
  void run(const Slice& slice);

 protected:
  Session& session() { return session_; }
  const Session& session() const { return session_; }
  const Archive& archive() const { return archive_; }
  LaneState& state() const { return *state_; }
  /// All that has been played to get where the session is.
  Trail trail() const;
  void look_for_share(double share) { look_share_ = share; }

  /// Gives up the moments of this episode from so many ticks ago on.
  void shun_since(std::int64_t ticks_ago);

  /// `thorough` is true for a few episodes, which may be given costly checks.
  virtual void begin_episode(Archive::Index /*moment*/, bool /*thorough*/) {}
  /// False if the event changes nothing.
  virtual bool apply(const Event& event) = 0;
  /// False ends the episode.
  virtual bool step() = 0;
  /// Draws the moment, in the way of this number. Returns how many ticks that was worth.
  virtual std::int64_t look(std::uint32_t /*turn*/) { return 0; }
  virtual bool episode_is_full() const { return false; }
  /// `whole` unless a step ended it.
  virtual void end_episode(bool /*whole*/) {}
  /// Ends the slice.
  virtual bool is_done() const = 0;

 private:
  bool begin_at(Archive::Index index, bool thorough);
  void send(const Event& event);
  bool advance();
  bool advance_on_budget();
  bool play(const Route& route);
  void keep_moment(std::optional<Novelty::Feature> feature);
  void sample();
  void heed(Steering::News news);
  void look_now();
  void follow_guide(std::int64_t index);
  Archive::Index choose_moment();
  bool echo(Archive::Index source, std::int64_t ticks);
  bool splice();
  bool play_from(Archive::Index moment, bool thorough);
  bool nudge(const Steering::Lead& lead, bool thorough);
  bool pursue(const Steering::Lead& lead, bool thorough);
  bool play_freely();
  void play_episode(bool thorough);

  const Lane* lane_;
  LaneState* state_;
  SliceProgress* progress_;
  Session session_;
  std::uint32_t own_seed_;
  int rate_;
  Rng rng_;
  Archive archive_;
  Novelty novelty_;
  std::optional<Steering> steering_;
  Bookmarks bookmarks_;
  std::int64_t until_ticks_ = 0;

  double look_share_;
  /// Ticks that looks may still cost. Rare moments may run into debt.
  double look_credit_ = 0;
  double look_debt_ = 0;
  int ticks_to_look_ = 0;
  std::uint32_t looks_ = 0;

  /// The episode: its latest moment, and what has been played since.
  Archive::Index at_ = Archive::none;
  Route since_;
  std::vector<Event> events_;
  std::int64_t ticks_left_ = 0;
  int ticks_to_sample_ = 0;
  bool guided_ = false;
};

}  // namespace playproof
