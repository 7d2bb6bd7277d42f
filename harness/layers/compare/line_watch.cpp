#include "layers/compare/line_watch.hpp"

#include <algorithm>

#include "playproof/detail/program_view.hpp"

#include "layers/compare/confirm.hpp"

namespace playproof::compare {
namespace {

/// Before these last ones, it is not asked in which step a line ran.
constexpr std::int64_t closely_watched_steps = 2000;
constexpr std::int64_t recent_seconds = 2;

}  // namespace

LineWatch::LineWatch(const Change& change, const Session& session)
    : change_(&change), session_(&session), runs_(change.lines.size()) {
  if (const ProgramView* program = session.instance().program()) {
    std::vector<Site> sites;
    for (const Change::Line& line : change.lines) {
      sites.insert(sites.end(), line.blocks.begin(), line.blocks.end());
    }
    program->watch(sites);
  }
}

std::vector<Site> LineWatch::sites_met_lately() const {
  if (const ProgramView* program = session_->instance().program()) {
    return program->take_sites();
  }
  std::vector<Site> sites;
  if (tracer != nullptr) {
    for (const Hit hit : std::span(tracer->hits).first(std::exchange(tracer->hit_count, 0))) {
      tracer->rearm(hit);
      sites.push_back(hit.site);
    }
  }
  std::ranges::sort(sites);
  return sites;
}

void LineWatch::take(Run run) {
  const std::vector<Site> sites = sites_met_lately();
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    const Change::Line& line = change_->lines[i];
    if (line.is_among(sites) && (run.is_cause || !line.cosmetic)) {
      runs_[i] = run;
    }
  }
}

void LineWatch::before_step(std::int64_t steps_left) {
  if (steps_left <= closely_watched_steps) {
    take({steps_left == closely_watched_steps ? -1 : session_->tick()});
  }
}

void LineWatch::note(bool is_cause) {
  take({session_->tick(), is_cause});
}

void LineWatch::blame(Divergence& difference) const {
  std::vector<std::pair<Run, std::size_t>> ran;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    if (runs_[i]) {
      ran.emplace_back(*runs_[i], i);
    }
  }
  std::ranges::stable_sort(ran, std::greater(), [](const auto& each) {
    return std::pair(each.first.is_cause, each.first.tick);
  });
  const std::int64_t now = session_->tick();
  const std::int64_t recent = recent_seconds * session_->game().ticks_per_second;
  for (const auto& [run, line] : ran) {
    const Run& latest = ran.front().first;
    const bool is_named =
        run.is_cause || (!latest.is_cause && run.tick >= latest.tick - recent) ||
        (session_->game().opaque && run.tick >= std::max<std::int64_t>(0, now - recent));
    const std::string name = line_name(change_->lines[line].place);
    if (is_named && std::ranges::count(difference.lines, name) == 0) {
      difference.lines.push_back(name);
      difference.ticks_since.push_back(run.tick < 0 ? -1 : now - run.tick);
    }
  }
}

}  // namespace playproof::compare
