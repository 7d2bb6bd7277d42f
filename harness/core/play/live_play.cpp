#include "core/play/live_play.hpp"

#include "playproof/detail/program_view.hpp"

#include "core/tape/format.hpp"

namespace playproof {

LivePlay::LivePlay(Session& session, Window window, Recording* recorder)
    : session_(&session), recorder_(recorder), clock_(session.game().ticks_per_second) {
  Input hands_off;
  hands_off.apply(Event::resize(window));
  for (const Event& event : events_between(session.input(), hands_off)) {
    apply(event);
  }
}

void LivePlay::apply(const Event& event) {
  if (session_->send(event) && recorder_ != nullptr) {
    recorder_->add_lines(format_event(event));
  }
}

std::vector<Cues> LivePlay::advance(double frame_seconds) {
  constexpr int checkpoint_seconds = 5;
  std::vector<Cues> heard;
  for (int due = clock_.steps_due(frame_seconds); due > 0 && !failure_; --due) {
    for (const Event& event : queue_.take_for_step()) {
      apply(event);
    }
    if (recorder_ != nullptr) {
      recorder_->add_step();
    }
    failure_ = session_->step();
    session_->instance().sound(heard.emplace_back());
    if (session_->tick() % (checkpoint_seconds * session_->game().ticks_per_second) == 0) {
      mark_checkpoint();
    }
  }
  return heard;
}

bool LivePlay::is_over() const {
  const ProgramView* program = session_->instance().program();
  return failure_ || (program != nullptr && program->has_quit());
}

void LivePlay::mark_checkpoint() {
  if (recorder_ != nullptr && !failure_) {
    recorder_->add_lines("checkpoint " + hash_text(session_->hash()) + "\n");
  }
}

}  // namespace playproof
