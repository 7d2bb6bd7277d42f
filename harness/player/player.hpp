#pragma once

#include "playproof/draw_list.hpp"

#include "core/play/live_play.hpp"
#include "player/recorder.hpp"
#include "player/replay_controls.hpp"
#include "player/saved_progress.hpp"
#include "project/project.hpp"

namespace playproof {

struct PlayerOptions {
  /// True plays on from the tape's end; false shows the tape.
  bool live = false;
  /// Opens a replay paused after this many steps.
  std::optional<std::int64_t> paused_at;
  /// Nothing for the tape's own.
  std::optional<Language> language;
  /// Where the game's progress is kept; empty leaves it alone.
  fs::path progress_folder;
};

/// All that happens in the window, apart from the window itself. It always begins with a tape:
/// playing a game afresh is taking over from a tape that holds only a set-up.
class Player {
 public:
  /// `recorder` may be null. Throws BadInput for a tape that does not fit its game.
  Player(const Project& project, Tape tape, PlayerOptions options, Recorder* recorder);

  /// Call it once, with the size that the window was really given.
  void begin(Window window);
  void send(const Event& event);
  /// Lets this much time pass, and returns the cues of each step taken.
  std::vector<Cues> advance(double frame_seconds);
  void draw(DrawList& list, int effects_shed = 0);
  /// Ends the recording. Throws BadInput if it could not be written.
  void finish();

  Session& session() { return replay_.session(); }
  View view();
  /// The size that the tape asks for at this point.
  Window tape_window() const { return replay_.view().window; }
  bool is_live() const { return live_.has_value(); }
  bool paused() const { return !live_ && controls_.paused(); }
  bool wants_to_close() const;
  /// The failure of the game being played, or of the tape being shown.
  const std::optional<Failure>& failure() const;

 private:
  void take_over();
  Event as_the_game_sees(Event event);

  PlayerOptions options_;
  Recorder* recorder_;
  Window window_;
  bool touch_ = false;
  Playback replay_;
  ReplayControls controls_;
  std::optional<LivePlay> live_;
  /// Until it is let go, as its repeats are not meant for the game.
  std::optional<Key> take_over_key_;
  std::optional<SavedProgress> progress_;
};

}  // namespace playproof
