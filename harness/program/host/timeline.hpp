#pragma once

#include <list>
#include <map>

#include "program/host/process.hpp"

namespace playproof {

/// Plays a program, and goes back in it. A state is only the input that led to it. A bounded number
/// of paused forks shorten the way there, and whatever is played again must show what it showed.
class Timeline {
 public:
  /// A state, as a stretch of play after another.
  struct Moment;
  using MomentPointer = std::shared_ptr<const Moment>;

  explicit Timeline(Program program);
  ~Timeline();

  /// For the launches from now on.
  void set_conditions(const Conditions& conditions);
  /// Throws BadInput if the program does not start.
  void launch(std::uint32_t seed);
  /// Throws GameFailure, and is then where it was.
  void step(std::span<const Event> events);
  /// It becomes a part of the way to every later state.
  void poke(const Poke& write);
  MomentPointer keep();
  /// Costs nothing until the next step.
  void restore(MomentPointer moment);

  const Sight& sight() const { return sight_; }
  std::int64_t tick() const;
  /// The last one that was presented. Its pixels are filled now, if need be, by playing again.
  const ProgramFrame& frame();
  /// The process that is at the present state, which may take a replay.
  ProgramProcess& live();
  Breakpoints& breakpoints() { return breakpoints_; }
  const ProgramNotes& notes() const { return notes_; }
  std::vector<Failure> take_reports() { return std::exchange(notes_.reports, {}); }
  /// As for ProgramView.
  void dare() { notes_.dares = true; }
  void check_dare();
  ProgramSamples attend();
  std::string last_words();

 private:
  struct Fork {
    MomentPointer moment;
    ProgramProcess process;
    /// About what it shares with no other.
    std::size_t bytes = 0;
  };
  /// For `--verbose`.
  struct Tally {
    std::int64_t new_ticks = 0;
    std::int64_t ticks = 0;
    std::int64_t painted_ticks = 0;
    std::int64_t returns = 0;
    std::int64_t returns_for_pixels = 0;
    std::int64_t launches = 0;
  };
  using Path = std::vector<MomentPointer>;

  Path path_here();
  ProgramProcess played_to(const Path& path, std::int64_t tick, std::int64_t paints_from);
  ProgramProcess replayed_to(const Path& path, std::int64_t tick, std::int64_t paints_from);
  std::pair<ProgramProcess, std::size_t> set_out(const Path& path, std::int64_t latest);
  void advance(ProgramProcess& process, const Path* path, std::int64_t tick,
               std::span<const Event> events, bool paints);
  ProgramProcess played_again_with_pixels();
  void advance_live(std::span<const Event> events);
  void leave_fork(const MomentPointer& moment, ProgramProcess& process);

  Program program_;
  std::shared_ptr<const Conditions> conditions_ = std::make_shared<Conditions>();
  ProgramNotes notes_;
  Breakpoints breakpoints_;
  Tally tally_;
  std::set<std::string> true_failures_;
  std::map<std::uint32_t, MomentPointer> launches_;
  /// The one that was last used comes first.
  std::list<Fork> forks_;

  /// What has been played since its parent.
  std::unique_ptr<Moment> recent_;
  Sight sight_;
  std::optional<ProgramFrame> frame_;
  std::optional<ProgramProcess> live_;
  /// The ticks that `live_` has played since it was forked, or left a fork.
  std::int64_t unforked_ticks_ = 0;
  std::int64_t paints_until_ = -1;
};

/// Of an instance that `program_game` has opened.
Timeline& timeline_of(const ProgramView& program);

}  // namespace playproof
