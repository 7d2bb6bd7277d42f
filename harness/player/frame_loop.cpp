#include "player/frame_loop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "player/exit_guard.hpp"
#include "player/game_window.hpp"
#include "player/speaker.hpp"

namespace playproof {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class FrameLoop {
 public:
  explicit FrameLoop(Player& player)
      : player_(&player),
        tape_size_(player.tape_window()),
        window_(player.session().game().title, tape_size_, player.session().game().controls),
        shedder_(window_.refresh_hz()),
        shortest_frame_(0.9 / window_.refresh_hz()) {}

  void run() {
    player_->begin(window_.size());
    load_pipelines();
    for (Clock::time_point last = Clock::now(); take_news();) {
      const Clock::time_point now = Clock::now();
      pass_frame(Seconds(now - std::exchange(last, now)).count());
      // Not every driver waits for the screen, and none does when nothing is drawn.
      std::this_thread::sleep_until(now + shortest_frame_);
    }
  }

 private:
  void load_pipelines() {
    const View view = player_->view();
    list_.reset(view);
    list_.text(view.say("Loading…", "불러오는 중…"), view.window.centre(),
               {.size = 20, .color = rgb(0x8A93A3), .align = Align::centre});
    window_.show(list_);
    DrawList loading(view, DrawList::Purpose::loading);
    player_->session().instance().draw(view, loading);
    window_.renderer().load(loading);
  }

  /// False when it is time to close.
  bool take_news() {
    const GameWindow::News news = window_.poll();
    for (const Event& event : news.events) {
      player_->send(event);
    }
    stale_ = stale_ || news.any;
    return !news.closed && !ExitGuard::asked_to_close() && !player_->wants_to_close();
  }

  void pass_frame(double seconds) {
    const bool running = !window_.hidden() && !player_->paused();
    if (running) {
      shedder_.note_frame(seconds);
      speaker_.play(player_->advance(seconds), std::min(seconds, most_catch_up_seconds));
      if (const ProgramView* program = player_->session().instance().program()) {
        speaker_.play(program->attend());
      }
    } else {
      speaker_.rest();
    }
    if (window_.hidden() || !(running || stale_)) {
      return;
    }
    if (const Window size = player_->tape_window(); !player_->is_live() && size != tape_size_) {
      tape_size_ = size;
      window_.resize(size);
    }
    player_->draw(list_, shedder_.shed());
    window_.show(list_);
    stale_ = false;
  }

  Player* player_;
  Window tape_size_;
  GameWindow window_;
  Speaker speaker_;
  EffectShedder shedder_;
  Seconds shortest_frame_;
  DrawList list_;
  /// Whether the screen may differ from what the player would draw.
  bool stale_ = true;
};

}  // namespace

void play_in_window(Player& player, Recorder* recorder) {
  const ExitGuard guard(recorder);
  FrameLoop(player).run();
  player.finish();
}

}  // namespace playproof
