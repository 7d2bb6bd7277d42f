#include "layers/reach/trial.hpp"

#include "core/sizes.hpp"
#include "layers/reach/route_tape.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::reach {
namespace {

constexpr std::int64_t mark_stride_ticks = 128;
constexpr std::size_t most_mark_bytes = 64 * megabyte;

}  // namespace

void Trial::rewind(std::int64_t tick) {
  const std::size_t mark = std::min<std::size_t>(tick / mark_stride_ticks, marks_.size());
  if (mark == 0) {
    session_->start();
  } else {
    session_->load(marks_[mark - 1]);
  }
}

std::optional<std::int64_t> Trial::play(const Route& variant, std::int64_t same_until,
                                        std::int64_t grace_ticks) {
  const CrashTape crash([&] {
    Route so_far = truncated(variant, session_->tick());
    so_far.ticks = session_->tick();
    return route_tape(session_->setup(), so_far);
  });
  rewind(same_until);
  if (session_->tick() == 0 && referee_.reached()) {
    return 0;
  }
  const std::size_t most_marks = most_mark_bytes / (session_->instance().saved_size() + 1);
  auto next = std::ranges::lower_bound(variant.events, session_->tick(), {}, &TimedEvent::tick);
  while (session_->tick() < variant.ticks + grace_ticks && !referee_.round_over()) {
    for (; next != variant.events.end() && next->tick <= session_->tick(); ++next) {
      session_->send(next->event);
    }
    session_->step_unchecked();
    ++ticks_played_;
    if (referee_.barred()) {
      break;
    }
    const std::int64_t tick = session_->tick();
    if (referee_.reached()) {
      return tick;
    }
    if (tick == (std::ssize(marks_) + 1) * mark_stride_ticks && tick <= same_until &&
        marks_.size() < most_marks) {
      marks_.push_back(session_->save());
    }
  }
  return std::nullopt;
}

bool Trial::adopt(Route variant, std::int64_t same_until, std::int64_t grace_ticks) {
  const std::optional<std::int64_t> ticks = play(variant, same_until, grace_ticks);
  if (ticks) {
    variant.ticks = *ticks;
    route_ = truncated(std::move(variant), *ticks);
    marks_.resize(std::min<std::size_t>(marks_.size(), same_until / mark_stride_ticks));
  }
  return ticks.has_value();
}

void shorten(Trial& trial, std::int64_t budget_ticks) {
  const auto adopt = [&](const Route& variant, std::int64_t same_until) {
    return trial.adopt(variant, same_until) ? std::optional(trial.route().ticks) : std::nullopt;
  };
  simplified(trial.route(), adopt, budget_ticks, trial.ticks_per_second() / 2);
}

}  // namespace playproof::reach
