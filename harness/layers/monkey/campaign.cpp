#include "layers/monkey/campaign.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/core.h>

#include "explore/probes/finding.hpp"
#include "layers/monkey/fuzzer.hpp"
#include "platform/log.hpp"
#include "platform/shared_value.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

using Clock = std::chrono::steady_clock;

/// A lane's slices end at these counts of ticks: early ones are short, so that every lane has had
/// its turn when time is short, and later ones long, so that restoring a lane costs little.
constexpr std::int64_t first_slice_ticks = 250'000;
/// A timed campaign begins with shorter ones still, to meet early what is near the surface.
constexpr std::int64_t first_glance_ticks = first_slice_ticks / 16;
constexpr std::int64_t longest_slice_ticks = 8'000'000;

/// A lane gives up once its deaths weigh this much. Of a new finding it need not see many. A known
/// one must not keep it from the rest of the game, so that weighs only by the time that it takes.
constexpr std::int64_t most_deaths = 240;
constexpr std::int64_t new_crash_weight = most_deaths / 6;
constexpr std::int64_t known_hang_weight = 6;
constexpr std::int64_t known_sleep_weight = 30;
/// Enough to know a known hang again. Any other is judged at full patience.
constexpr double known_hang_patience = 0.05;
constexpr std::int64_t shortest_slice_ticks = 100;

bool is_listed(const Project& project, const Lane& lane, const std::string& signature) {
  return std::ranges::any_of(project.settings().known, [&](const KnownFinding& known) {
    return known.game == lane.setup.game && known.signature == signature;
  });
}

std::int64_t weight_of(const Death& death, bool is_known) {
  if (death.kind != Death::Kind::hang) {
    return is_known ? 1 : new_crash_weight;
  }
  if (!is_known) {
    return most_deaths;
  }
  return death.slept ? known_sleep_weight : known_hang_weight;
}

std::int64_t slice_end_after(const Campaign& campaign, std::int64_t ticks) {
  std::int64_t end = campaign.seconds || campaign.lanes.front().is_of_program ? first_glance_ticks
                                                                              : first_slice_ticks;
  while (end <= ticks) {
    end += std::min(3 * end, longest_slice_ticks);
  }
  return end;
}

void note_death(const Project& project, LaneState& state, const Lane& lane, const Death& death,
                SliceProgress progress) {
  rethrow_refusal(death);
  ++state.slices;
  state.ticks = std::max(state.ticks, progress.ticks);
  state.deaths += weight_of(death, is_listed(project, lane, death.signature));
  if (progress.guide >= 0) {
    state.fatal_guides.push_back(progress.guide);
  }
  const auto is_it = [&](const Sighting& old) { return old.failure.signature == death.signature; };
  if (std::ranges::none_of(state.sightings, is_it)) {
    state.sightings.push_back({failure_of(death, 0),
                               death.tape.empty() ? format_setup(lane.setup) : death.tape,
                               death.stack, state.ticks});
  }
}

/// A program's hang does not end its worker, but takes as long. One that is not deterministic
/// cannot be explored at all.
void weigh_setback(const Project& project, const Lane& lane, LaneState& state) {
  if (const std::string signature = std::exchange(state.setback, ""); !signature.empty()) {
    state.deaths += is_listed(project, lane, signature) ? known_sleep_weight : most_deaths;
  }
}

class Rounds {
 public:
  Rounds(const Project& project, const Campaign& campaign)
      : project_(&project),
        campaign_(&campaign),
        states_(campaign.lanes.size()),
        progress_(campaign.lanes.size()) {
    resume();
  }

  std::vector<LaneState> run() {
    for (std::vector<std::size_t> due = lanes_due(); !due.empty(); due = lanes_due()) {
      const auto others = std::ranges::stable_partition(
          due, [&](std::size_t lane) { return has_met_known(lane, "hang/"); });
      std::vector<std::size_t> patient(others.begin(), others.end());
      std::ranges::copy(play_in_a_hurry({due.begin(), others.begin()}),
                        std::back_inserter(patient));
      run_tasks(
          tasks_for(patient), {campaign_->workers, project_->settings().hang_seconds},
          [&](std::size_t task, const TaskOutcome& outcome) { record(patient[task], outcome); });
    }
    if (campaign_->seconds && campaign_->part != Campaign::Part::first_half &&
        !is_settled(*campaign_, states_)) {
      check_drawing();
    }
    return std::move(states_);
  }

 private:
  std::vector<Task> tasks_for(std::span<const std::size_t> lanes) {
    std::vector<Task> tasks;
    for (const std::size_t lane : lanes) {
      *progress_[lane] = {};
      tasks.push_back({[this, lane] { return play_slice(lane); },
                       campaign_->shares_worker ? "lanes" : "", true});
    }
    return tasks;
  }

  /// Gives the lanes that seemed to hang in a way that is not known, and must play the slice again.
  std::vector<std::size_t> play_in_a_hurry(std::span<const std::size_t> lanes) {
    std::vector<std::size_t> doubted;
    const auto take = [&](std::size_t task, const TaskOutcome& outcome) {
      const std::size_t lane = lanes[task];
      if (outcome.death && outcome.death->kind == Death::Kind::hang &&
          !is_listed(*project_, campaign_->lanes[lane], outcome.death->signature)) {
        doubted.push_back(lane);
      } else {
        record(lane, outcome);
      }
    };
    run_tasks(tasks_for(lanes), {campaign_->workers, known_hang_patience}, take);
    return doubted;
  }

  bool has_met_known(std::size_t lane, std::string_view kind = "") const {
    return std::ranges::any_of(states_[lane].sightings, [&](const Sighting& sighting) {
      const std::string& signature = sighting.failure.signature;
      return signature.starts_with(kind) && is_listed(*project_, campaign_->lanes[lane], signature);
    });
  }

  /// Time may have run out before any slice that draws.
  void check_drawing() {
    const auto lane =
        static_cast<std::size_t>(std::ranges::find_if_not(states_, has_given_up) - states_.begin());
    if (lane == states_.size()) {
      return;
    }
    const Slice slice{.until_ticks = states_[lane].ticks + first_glance_ticks};
    *progress_[lane] = {};
    record(lane, run_isolated([&] { return encoded_slice(lane, slice); },
                              project_->settings().hang_seconds));
  }

  std::string encoded_slice(std::size_t lane, const Slice& slice) const {
    return encode(run_slice(*project_, campaign_->lanes[lane], states_[lane], slice,
                            *progress_[lane], campaign_->covers_view));
  }

  void resume() {
    double seconds = 0;
    for (std::size_t lane = 0; lane < states_.size(); ++lane) {
      if (std::optional<Journal::Entry> entry = campaign_->journal.read(lane)) {
        states_[lane] = std::move(entry->state);
        seconds = std::max(seconds, entry->seconds);
      }
    }
    began_ -= duration_of(seconds);
    if (total_ticks() > 0 && campaign_->part != Campaign::Part::second_half) {
      log_info(fmt::format("resuming the campaign after {} ticks", total_ticks()));
    }
  }

  static Clock::duration duration_of(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
  }
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  std::int64_t total_ticks() const {
    std::int64_t ticks = 0;
    for (const LaneState& state : states_) {
      ticks += state.ticks;
    }
    return ticks;
  }

  std::int64_t lane_budget() const {
    const std::int64_t lanes = std::ssize(states_);
    return campaign_->seconds ? std::numeric_limits<std::int64_t>::max()
                              : (campaign_->ticks + lanes - 1) / lanes;
  }

  bool is_cut_short() const {
    return (campaign_->seconds && elapsed() >= *campaign_->seconds) ||
           is_settled(*campaign_, states_);
  }

  /// The lanes that are furthest behind.
  std::vector<std::size_t> lanes_due() const {
    if (is_cut_short()) {
      return {};
    }
    std::vector<std::size_t> due;
    std::int64_t earliest_end = std::numeric_limits<std::int64_t>::max();
    for (std::size_t lane = 0; lane < states_.size(); ++lane) {
      const std::int64_t end = slice_end_after(*campaign_, states_[lane].ticks);
      if (has_given_up(states_[lane]) || states_[lane].ticks >= lane_budget() ||
          end > earliest_end) {
        continue;
      }
      if (std::exchange(earliest_end, end) > end) {
        due.clear();
      }
      due.push_back(lane);
    }
    return due;
  }

  /// A worker is forked when its turn comes, and so sees what the slices before it found.
  std::string play_slice(std::size_t lane) const {
    if (is_cut_short()) {
      return "";
    }
    // A short remainder is not worth a process of its own.
    const std::int64_t end = slice_end_after(*campaign_, states_[lane].ticks);
    const std::int64_t remainder = lane_budget() - end;
    Slice slice{.until_ticks =
                    remainder < std::min(end, longest_slice_ticks) ? lane_budget() : end};
    slice.draws = end >= first_slice_ticks;
    if (const LaneState& state = states_[lane]; state.deaths > 0 && has_met_known(lane)) {
      // All that a slice has learnt dies with it, so it is kept shorter than a life.
      const std::int64_t ticks = std::max(shortest_slice_ticks, state.ticks / (2 * state.deaths));
      slice.until_ticks = std::min(slice.until_ticks, state.ticks + ticks);
    }
    if (campaign_->seconds) {
      slice.deadline = began_ + duration_of(*campaign_->seconds);
    }
    return encoded_slice(lane, slice);
  }

  void record(std::size_t lane, const TaskOutcome& outcome) {
    if (outcome.death) {
      note_death(*project_, states_[lane], campaign_->lanes[lane], *outcome.death,
                 *progress_[lane]);
    } else if (outcome.answer.empty()) {
      return;
    } else {
      states_[lane] = decode<LaneState>(outcome.answer);
      weigh_setback(*project_, campaign_->lanes[lane], states_[lane]);
    }
    campaign_->journal.write(lane, states_[lane], elapsed());
    if (campaign_->progress) {
      const double share = campaign_->seconds ? elapsed() / *campaign_->seconds
                                              : static_cast<double>(total_ticks()) /
                                                    static_cast<double>(campaign_->ticks);
      campaign_->progress(std::min(share, 1.0), states_);
    }
  }

  const Project* project_;
  const Campaign* campaign_;
  std::vector<LaneState> states_;
  std::deque<SharedValue<SliceProgress>> progress_;
  Clock::time_point began_ = Clock::now();
};

}  // namespace

bool has_given_up(const LaneState& state) {
  return state.deaths >= most_deaths;
}

bool is_settled(const Campaign& campaign, std::span<const LaneState> states) {
  const auto has_found = [](const LaneState& state) { return !state.sightings.empty(); };
  return campaign.stops_at_finding && std::ranges::any_of(states, has_found);
}

std::string campaign_status(std::span<const LaneState> states) {
  std::int64_t ticks = 0;
  std::set<std::string> signatures;
  for (const LaneState& state : states) {
    ticks += state.ticks;
    for (const Sighting& sighting : state.sightings) {
      signatures.insert(sighting.failure.signature);
    }
  }
  return ticks < 1'000'000 ? fmt::format("{} ticks, {} found", ticks, signatures.size())
                           : fmt::format("{:.1f} M ticks, {} found",
                                         static_cast<double>(ticks) / 1e6, signatures.size());
}

std::vector<LaneState> run_campaign(const Project& project, const Campaign& campaign) {
  prepare_search(project, project.game(campaign.lanes.front().setup.game));
  return Rounds(project, campaign).run();
}

}  // namespace playproof
