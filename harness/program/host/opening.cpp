#include "program/host/opening.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "core/expectation.hpp"
#include "program/protocol.hpp"

namespace playproof {
namespace {

class OpeningPlayer {
 public:
  explicit OpeningPlayer(Instance& game) : game_(&game) {}

  void obey(const Command& line) {
    if (const auto* sent = std::get_if<command::Send>(&line)) {
      std::ranges::for_each(sent->events, [&](const Event& event) { input_.apply(event); });
    } else if (const auto* tap = std::get_if<command::Tap>(&line)) {
      input_.apply(Event::key_down(tap->key));
      wait(1);
      input_.apply(Event::key_up(tap->key));
    } else if (const auto* pause = std::get_if<command::Wait>(&line)) {
      wait(ticks_in(pause->duration, protocol::ticks_per_second));
    } else if (const auto* until = std::get_if<command::Until>(&line)) {
      await(until->condition, ticks_in(until->within, protocol::ticks_per_second));
    } else if (const auto* expected = std::get_if<command::Expect>(&line)) {
      await(expected->condition, 0);
    } else if (std::holds_alternative<command::Load>(line) ||
               std::holds_alternative<command::Set>(line) ||
               std::holds_alternative<command::Cheat>(line)) {
      throw BadInput("a stage's opening is input alone: it has no load, set or cheat");
    }
  }

  void let_go() {
    for (const Event& event : events_between(input_, Input())) {
      input_.apply(event);
    }
    wait(input_.events().empty() ? 0 : 1);
  }

 private:
  void wait(std::int64_t ticks) {
    for (; ticks > 0; --ticks, ++tick_) {
      game_->step(input_);
      input_.end_tick();
    }
  }

  void await(const Condition& condition, std::int64_t ticks) {
    for (const Expectation expectation(*game_, condition); !expectation.holds(*game_, tick_);
         wait(1)) {
      if (ticks-- == 0) {
        throw BadInput(fmt::format("the stage's opening expects {}, but {}", to_string(condition),
                                   expectation.actual(*game_, tick_)));
      }
    }
  }

  Instance* game_;
  Input input_;
  std::int64_t tick_ = 0;
};

}  // namespace

void play_opening(Instance& game, const Tape& opening) {
  OpeningPlayer player(game);
  for_each_command(opening, [&](const Command& line, int /*number*/) {
    player.obey(line);
    return true;
  });
  player.let_go();
}

}  // namespace playproof
