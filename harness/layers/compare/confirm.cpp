#include "layers/compare/confirm.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "explore/run/lanes.hpp"
#include "explore/run/minimise.hpp"
#include "layers/compare/divergence_tape.hpp"
#include "layers/compare/retrial.hpp"
#include "layers/compare/script.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

/// How long the game is left to itself after a tape, to see where a difference leads.
constexpr int aftermath_seconds = 60;
/// Each try of a crash takes two fresh processes.
constexpr int most_ending_tries = 24;

/// One build ends where the other goes on. Each plays by itself, as a crash takes its process
/// along.
std::optional<Divergence> confirmed_ending(const BuildPair& builds, Trail& trail) {
  Course before;
  Course after;
  const auto parts = [&](const Route& route) -> std::optional<std::int64_t> {
    const std::string tape = text_of({trail.setup, trail.opening, route});
    before = builds.base.course(tape);
    after = course_of(builds.project, tape);
    const Course& ended = before.ending.empty() ? after : before;
    const std::int64_t opening_ticks = std::max(before.ticks, after.ticks) - route.ticks;
    return before.ending.empty() != after.ending.empty()
               ? std::optional(std::max<std::int64_t>(0, ended.ticks - opening_ticks))
               : std::nullopt;
  };
  if (!parts(trail.route)) {
    return std::nullopt;
  }
  const bool hangs = before.ending == "hung" || after.ending == "hung";
  trail.route = minimised(trail.route, parts, {.tries = hangs ? 0 : most_ending_tries});
  if (!hangs && !parts(trail.route)) {
    return std::nullopt;
  }
  const auto words = [](const Course& course) {
    return "the game " + (course.ending.empty() ? "goes on" : course.ending);
  };
  return Divergence{.tick = (before.ending.empty() ? after : before).ticks,
                    .parts = {{ending_key, ending_key, words(before), words(after)}}};
}

/// Of one tape alone. What becomes of the goals is for the gate to say.
std::string where_it_leads(const BuildPair& builds, const CandidateDivergence& candidate,
                           const Divergence& found, Trail trail) {
  const int rate = builds.game.ticks_per_second;
  trail.route.ticks += std::int64_t{aftermath_seconds} * rate;
  std::vector<std::string> paths;
  std::ranges::transform(found.parts, std::back_inserter(paths), &ItemDivergence::path);
  const std::string aftermath = fmt::format("{} s later with no new input", aftermath_seconds);
  std::optional<std::string> parting;
  for (const auto& [tape, words] : {std::pair(candidate.guide, std::string("along a stored route")),
                                    {text_of(trail), aftermath}}) {
    parting = tape.empty() ? ""
                           : parting_of(builds.base.course(tape, paths),
                                        course_of(builds.project, tape, paths), paths, rate);
    if (parting && !parting->empty()) {
      return fmt::format("{}, {}", words, *parting);
    }
  }
  return parting ? aftermath + ", each value that was read is alike again" : "";
}

std::optional<Divergence> confirmed_divergence(const BuildPair& builds,
                                               const CandidateDivergence& candidate,
                                               std::int64_t shrink_ticks, Trail& trail,
                                               const fs::path& file) {
  const double patience = builds.project.settings().hang_seconds;
  const auto shrinking =
      ask_worker([&] { return shrunk_route(builds, candidate, trail, shrink_ticks); }, patience);
  for (const Route& route : {shrinking.death ? trail.route : shrinking.answer, trail.route}) {
    trail.route = route;
    std::optional<Divergence> found =
        ask_worker([&] { return examined(builds, candidate, trail); }, patience).answer;
    if (found) {
      found->leads_to =
          candidate.sense == Sense::state ? where_it_leads(builds, candidate, *found, trail) : "";
      const fs::path before = fs::path(file).replace_extension(".before.png");
      const fs::path after = fs::path(file).replace_extension(".after.png");
      ask_worker([&] { return photograph_trail(builds, candidate, trail, before, after), true; },
                 patience);
      found->picture_before = fs::exists(before) ? before.string() : "";
      found->picture_after = fs::exists(after) ? after.string() : "";
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string line_name(const SourceLine& line) {
  return fmt::format("{}:{}", line.file, line.line);
}

std::optional<Divergence> confirmed(const BuildPair& builds, const CandidateDivergence& candidate,
                                    std::int64_t shrink_ticks, const fs::path& file) {
  Trail trail = trail_of(parse_tape(candidate.tape, "a candidate"), builds.game.ticks_per_second);
  std::optional<Divergence> found =
      candidate.key == ending_key
          ? confirmed_ending(builds, trail)
          : confirmed_divergence(builds, candidate, shrink_ticks, trail, file);
  if (found) {
    found->stage = stage_of({.setup = trail.setup});
    found->inputs = trail.route.events.size();
    found->cheats = has_cheats(trail);
    found->tape = file.string();
    write_file(file, difference_tape(*found, trail, candidate.view));
  }
  return found;
}

}  // namespace playproof::compare
