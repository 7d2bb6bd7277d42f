#include "layers/compare/course.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "core/term.hpp"
#include "explore/run/drawing.hpp"
#include "layers/compare/script.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t most_counted_milestones = 200;

using Milestones = std::vector<Course::Milestone>;

std::string field_text(const Session& session, std::string_view name) {
  const Field fields = session.instance().fields();
  const auto member = std::ranges::find(fields.type().members, name, &FieldType::Member::name);
  return member == fields.type().members.end() ? "" : fields.member(*member).text();
}

const Course::Milestone* twin_in(const Milestones& all, const Course::Milestone& wanted) {
  const auto found = std::ranges::find_if(all, [&](const Course::Milestone& each) {
    return each.subject == wanted.subject && each.verb == wanted.verb;
  });
  return found == all.end() ? nullptr : &*found;
}

class CourseRecorder {
 public:
  CourseRecorder(const Project& project, const Session& session)
      : session_(&session), reached_(session.instance().search().goals.size()) {
    const Game& game = session.game();
    for (const FoundProbe& probe : game.is_program ? project.inspection(game).found_probes()
                                                   : std::span<const FoundProbe>()) {
      try {
        if (probe.role == "lives" || probe.role == "level" || probe.role == "score") {
          counts_.push_back({probe.path, session.instance().variables()->find(probe.path)});
        }
      } catch (const BadInput&) {
        // The other build alone has it.
        continue;
      }
    }
  }

  void note() {
    const BoundSearch& search = session_->instance().search();
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      if (!reached_[i] && search.goals[i].reached()) {
        reached_[i] = true;
        // The latest goal is the one that the others were on the way to.
        goals_.insert(goals_.begin(),
                      {"the goal " + search.goals[i].goal.name, "reached", session_->tick()});
      }
    }
    if (loss_.empty() && search.lost && search.lost()) {
      loss_.push_back({"the round", "lost", session_->tick()});
    }
    for (const auto& [path, variable] : counts_) {
      const Reading reading = variable->read();
      const Course::Milestone entry{path + " = " + text_of(reading), "reached", session_->tick()};
      if (reading.has_value() && states_.size() < most_counted_milestones &&
          twin_in(states_, entry) == nullptr) {
        states_.push_back(entry);
      }
    }
    if (std::string state = field_text(*session_, "state"); state != state_) {
      state_ = std::move(state);
      if (const Course::Milestone entry{"the state " + state_, "entered", session_->tick()};
          twin_in(states_, entry) == nullptr) {
        states_.push_back(entry);
      }
    }
  }

  Course course() const {
    Course course{goals_, field_text(*session_, "score")};
    course.milestones.insert(course.milestones.end(), loss_.begin(), loss_.end());
    course.milestones.insert(course.milestones.end(), states_.begin(), states_.end());
    return course;
  }

 private:
  const Session* session_;
  std::vector<bool> reached_;
  std::vector<Variables::Probe> counts_;
  std::string state_;
  Milestones goals_;
  Milestones loss_;
  Milestones states_;
};

Course play_course(const Project& project, const std::string& text, std::int64_t& ticks) {
  const Tape tape = parse_tape(text, "a tape");
  Session session(project, tape.setup);
  const Trail trail = trail_of(tape, session.game().ticks_per_second);
  CourseRecorder recorder(project, session);
  const Actor actor{
      .begin = [&](bool starts) { return starts ? session.start() : session.launch(), true; },
      .send = [&](const Event& event) { session.send(event); },
      .step =
          [&] {
            Cues cues;
            ticks = session.tick() + 1;
            session.instance().remember();
            session.step_unchecked();
            session.instance().sound(cues);
            recorder.note();
            return true;
          },
      .change = [&](const Command& command) { return apply_change(session, command), true; }};
  act_out(trail.opening, actor);
  follow(trail.route, actor.send, actor.step);
  for (std::uint32_t turn = 0; turn < drawing_turns; ++turn) {
    DrawList list(view_for_turn(turn, session));
    session.instance().draw(list.view(), list);
  }
  return recorder.course();
}

std::string time_words(std::int64_t ticks, int ticks_per_second) {
  if (10 * ticks < ticks_per_second) {
    return fmt::format("{} tick{}", ticks, ticks == 1 ? "" : "s");
  }
  return fmt::format("{:.1f} s", static_cast<double>(ticks) / ticks_per_second);
}

}  // namespace

Course course_of(const Project& project, const std::string& tape) {
  const SharedValue<std::int64_t> ticks;
  const auto play = [&] {
    try {
      return play_course(project, tape, *ticks);
    } catch (const GameFailure& error) {
      const std::string& happened = error.failure().happened;
      return Course{.ending = happened.substr(happened.starts_with("it ") ? 3 : 0)};
    }
  };
  auto reply = ask_worker(play, project.settings().hang_seconds);
  reply.answer.ending = reply.death ? reply.death->cause : reply.answer.ending;
  reply.answer.ticks = *ticks;
  return std::move(reply.answer);
}

std::string consequence_of(const Course& before, const Course& after, int ticks_per_second) {
  if (!before.ending.empty() || !after.ending.empty()) {
    if (before.ending.empty() == after.ending.empty()) {
      return "";
    }
    return after.ending.empty() ? "the game goes on where it " + before.ending
                                : "the game " + after.ending;
  }
  for (const auto& [own, other, words] :
       {std::tuple(&before, &after, "no longer"), {&after, &before, "now"}}) {
    for (const Course::Milestone& milestone : own->milestones) {
      if (twin_in(other->milestones, milestone) == nullptr) {
        return fmt::format("{} is {} {}", milestone.subject, words, milestone.verb);
      }
    }
  }
  for (const Course::Milestone& milestone : before.milestones) {
    if (const std::int64_t later = twin_in(after.milestones, milestone)->tick - milestone.tick;
        later != 0) {
      return fmt::format("{} is {} {} {}", milestone.subject, milestone.verb,
                         time_words(std::abs(later), ticks_per_second),
                         later > 0 ? "later" : "sooner");
    }
  }
  const bool scores_differ =
      before.score != after.score && !before.score.empty() && !after.score.empty();
  return scores_differ ? fmt::format("the score ends at {}, not {}", after.score, before.score)
                       : "";
}

}  // namespace playproof::compare
