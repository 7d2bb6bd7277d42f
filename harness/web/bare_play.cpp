// Play with no tape, no hooks and no rules, for a page that must be small.
#include "playproof/sound.hpp"
#include "playproof/touch.hpp"

#include "core/play/input_queue.hpp"
#include "core/play/pacing.hpp"
#include "web/page.hpp"
#include "web/played.hpp"

namespace playproof::web {
namespace {

class BarePlay final : public Played {
 public:
  BarePlay(const Game& game, const Visit& visit)
      : game_(game.open(
            {.chosen = {.name = game.stage_names.empty() ? "" : game.stage_names.front()}},
            visit.tunes)),
        view_(visit.view),
        clock_(game.ticks_per_second) {
    game_->init(visit.seed);
    input_.apply(Event::resize(view_.window));
    input_.end_tick();
  }

  Instance& game() override { return *game_; }

  View view() override {
    view_.window = input_.window();
    return view_;
  }

  void send(const Event& event) override {
    view_.touch = touch_after(event, view_.touch);
    queue_.push(event);
  }

  std::string advance(double seconds) override {
    std::vector<Cues> heard(clock_.steps_due(seconds));
    for (Cues& cues : heard) {
      for (const Event& event : queue_.take_for_step()) {
        input_.apply(event);
      }
      game_->remember();
      game_->step(input_);
      input_.end_tick();
      game_->sound(cues);
    }
    hear(heard, std::min(seconds, most_catch_up_seconds));
    return "";
  }

 private:
  std::unique_ptr<Instance> game_;
  View view_;
  StepClock clock_;
  InputQueue queue_;
  Input input_;
};

}  // namespace

std::unique_ptr<Played> bare_play(const Visit& visit) {
  return std::make_unique<BarePlay>(define_game(), visit);
}

}  // namespace playproof::web
