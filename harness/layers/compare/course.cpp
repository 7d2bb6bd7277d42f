#include "layers/compare/course.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/run/drawing.hpp"
#include "film/readings.hpp"
#include "layers/compare/script.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

constexpr const char* tape_name = "a tape";

constexpr std::size_t most_values_named = 3;
constexpr const char* loss_verb = "lost";

Course play_course(const Project& project, const std::string& text,
                   const std::vector<std::string>& paths, std::int64_t& ticks) {
  const Tape tape = parse_tape(text, tape_name);
  Session session(project, tape.setup);
  const Trail trail = trail_of(tape, session.game().ticks_per_second);
  Course course;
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
            const auto& is_lost = session.instance().search().lost;
            if (course.milestones.empty() && is_lost && is_lost()) {
              course.milestones.push_back({"the round", loss_verb, session.tick()});
            }
            return true;
          },
      .change = [&](const Command& command) { return apply_change(session, command), true; }};
  act_out(trail.opening, actor);
  follow(trail.route, actor.send, actor.step);
  for (std::uint32_t turn = 0; turn < drawing_turns; ++turn) {
    DrawList list(view_for_turn(turn, session));
    session.instance().draw(list.view(), list);
  }
  Json values = Json::array();
  for (const auto& [path, value] : film::Readings(project, session, paths).read()) {
    values.push_back(Json::array({path, value}));
  }
  course.values = json_text(values);
  return course;
}

std::string time_words(std::int64_t ticks, int ticks_per_second) {
  if (10 * ticks < ticks_per_second) {
    return fmt::format("{} tick{}", ticks, ticks == 1 ? "" : "s");
  }
  return fmt::format("{:.1f} s", static_cast<double>(ticks) / ticks_per_second);
}

std::string loss_words(const Course& before, const Course& after, int ticks_per_second) {
  const auto loss_in = [](const Course& course) {
    const auto found = std::ranges::find(course.milestones, loss_verb, &Course::Milestone::verb);
    return found == course.milestones.end() ? std::nullopt : std::optional(found->tick);
  };
  const std::optional<std::int64_t> old = loss_in(before);
  const std::optional<std::int64_t> now = loss_in(after);
  if (!old || !now || old == now) {
    return old == now ? "" : fmt::format("the round is {} lost", now ? "now" : "no longer");
  }
  return fmt::format("the round is lost {} {}", time_words(std::abs(*now - *old), ticks_per_second),
                     *now > *old ? "later" : "sooner");
}

/// Counts and states say more than fractions do.
std::string values_words(const Json& before, const Json& after,
                         const std::vector<std::string>& paths) {
  std::map<std::string, const Json*> old;
  for (const Json& each : before) {
    old[each[0].get<std::string>()] = &each[1];
  }
  const auto spelt = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : json_text(value);
  };
  std::vector<std::tuple<bool, bool, std::ptrdiff_t, std::string>> ranked;
  for (const Json& each : after) {
    const auto path = each[0].get<std::string>();
    if (const auto twin = old.find(path); twin != old.end() && *twin->second != each[1]) {
      ranked.emplace_back(
          each[1].is_number_float() || twin->second->is_number_float(),
          std::ranges::count(paths, path) == 0, film::depth_of_path(path),
          fmt::format("{} ends at {}, not {}", path, spelt(each[1]), spelt(*twin->second)));
    }
  }
  std::ranges::sort(ranked);
  std::vector<std::string> words;
  for (std::size_t i = 0; i < std::min(ranked.size(), most_values_named); ++i) {
    words.push_back(std::get<std::string>(ranked[i]));
  }
  if (const std::size_t more = ranked.size() - words.size(); more > 0) {
    words.push_back(fmt::format("{} more {} otherwise", more, more == 1 ? "ends" : "end"));
  }
  return join(words, "; ");
}

}  // namespace

Course course_of(const Project& project, const std::string& tape,
                 const std::vector<std::string>& paths) {
  const SharedValue<std::int64_t> ticks;
  const auto play = [&] {
    try {
      return play_course(project, tape, paths, *ticks);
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

std::optional<std::string> parting_of(const Course& before, const Course& after,
                                      const std::vector<std::string>& paths, int ticks_per_second) {
  // A base from an earlier release may not know a word of the tape.
  if (before.ticks == 0 && before.ending.starts_with(fmt::format("{}:", tape_name))) {
    return std::nullopt;
  }
  if (!before.ending.empty() || !after.ending.empty()) {
    if (before.ending.empty() == after.ending.empty()) {
      return std::nullopt;
    }
    return after.ending.empty() ? "the game goes on where it " + before.ending
                                : "the game " + after.ending;
  }
  if (std::string words = loss_words(before, after, ticks_per_second); !words.empty()) {
    return words;
  }
  if (!before.values.starts_with('[')) {
    return std::nullopt;
  }
  return values_words(Json::parse(before.values), Json::parse(after.values), paths);
}

}  // namespace playproof::compare
