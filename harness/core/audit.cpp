#include "core/audit.hpp"

#include <cstring>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/draw_list.hpp"

#include "core/insight.hpp"
#include "core/sizes.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_trail_bytes = 128 * megabyte;
/// Drawing costs as much as thousands of steps. A prime keeps it from following a game's rhythm.
constexpr std::int64_t ticks_between_frames = 499;

}  // namespace

void Audit::begin(const Session& session, Origin origin) {
  origin_ = origin;
  session.save(first_);
  route_ = {};
  trail_.clear();
  keep_fields(session);
}

void Audit::stepped(const Session& session) {
  ++route_.ticks;
  keep_fields(session);
}

bool Audit::is_full() const {
  return trail_.size() >= most_trail_bytes;
}

void Audit::keep_fields(const Session& session) {
  const Field fields = session.instance().fields();
  trail_.insert(trail_.end(), fields.data(), fields.data() + fields.type().size);
}

std::optional<Failure> Audit::compare(const Session& session, std::string_view occasion) const {
  const Field now = session.instance().fields();
  const std::size_t size = now.type().size;
  const Field then(now.type(), trail_.data() + (session.tick() - first_.tick) * size);
  if (std::memcmp(now.data(), then.data(), size) == 0) {
    return std::nullopt;
  }
  if (const ProgramView* program = program_of(session.instance())) {
    return nondeterminism(session.tick(), program->likeliest_cause());
  }
  const std::optional<FieldDifference> difference = first_difference(then, now);
  if (!difference) {
    return std::nullopt;
  }
  return Failure{"determinism/" + without_figures(difference->path),
                 fmt::format("the same state {}", occasion),
                 fmt::format("{} was {} and is now {}: the game keeps something outside its saved "
                             "state, such as in a static{}",
                             difference->path, difference->first, difference->second,
                             unsaved_things_clause(session)),
                 session.tick()};
}

std::optional<Failure> Audit::present(const Session& session) const {
  Cues cues;
  session.instance().sound(cues);
  const bool last = session.tick() == first_.tick + route_.ticks;
  if (draws_ && session.game().draws && (last || session.tick() % ticks_between_frames == 0)) {
    const Language language = session.tick() % 2 == 0 ? Language::en : Language::ko;
    const View view{.window = session.input().window(), .language = language};
    DrawList list(view);
    session.instance().draw(view, list);
  }
  return compare(session, "after it is drawn and heard");
}

std::optional<Failure> Audit::step_twice(Session& session, Session::Bookmark& before) const {
  session.save(before);
  session.step_unchecked();
  if (auto failure = compare(session, "when the same input is played again")) {
    return failure;
  }
  // Where going back is a replay from the start, this audit is that replay already.
  if (session.instance().saved_size() == 0) {
    return present(session);
  }
  session.load(before);
  session.instance().remember();
  session.step_unchecked();
  if (auto failure = compare(session, "when a step is restored and taken again")) {
    return failure;
  }
  return present(session);
}

std::optional<Failure> Audit::replay(Session& session) const {
  std::optional<Failure> failure;
  try {
    if (origin_ != Origin::elsewhere) {
      origin_ == Origin::start ? session.start() : session.launch();
      if (auto different = compare(session, "each time the game begins")) {
        return different;
      }
    }
    session.load(first_);
    Session::Bookmark before;
    follow(
        route_, [&](const Event& event) { session.send(event); },
        [&] {
          failure = step_twice(session, before);
          return !failure;
        });
  } catch (const MachineLacks&) {
    throw;
  } catch (const std::exception& error) {
    return failure_of(error, session.tick());
  }
  return failure;
}

}  // namespace playproof
