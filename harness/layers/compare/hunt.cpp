#include "layers/compare/hunt.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "explore/run/lanes.hpp"
#include "layers/compare/hunt_lanes.hpp"
#include "layers/compare/script.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

constexpr std::array round_shares{0.04, 0.22, 0.34, 0.40};
/// In the first rounds every lane gets its turn. In the others this many do.
constexpr std::size_t even_rounds = 2;
constexpr std::size_t most_favoured_lanes = 10;
/// A lane that begins with a cheat can give no clean tape.
constexpr double apart_weight = 0.25;
constexpr std::int64_t most_lane_deaths = 3;

/// The lanes of a batch share a process on each side, and so the textures that a game makes. The
/// count is fixed, so that what a lane meets does not depend on the workers.
constexpr std::size_t most_batches = 4;

/// Kept in shared memory, it outlives a crash.
struct BatchProgress {
  std::size_t lane = 0;
  SliceProgress slice;
};

class HuntRounds {
 public:
  HuntRounds(const BuildPair& builds, std::vector<Lane> lanes)
      : builds_(&builds), lanes_(std::move(lanes)), states_(lanes_.size()), due_(lanes_.size()) {}

  void run() {
    const auto has_candidates = [](const HuntState& state) {
      return std::ranges::any_of(
          state.candidates, [](const CandidateDivergence& candidate) { return !candidate.cheats; });
    };
    for (std::size_t round = 0; round < round_shares.size(); ++round) {
      const std::vector<double> weights = round < even_rounds ? even_weights() : favoured_weights();
      const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
      for (std::size_t lane = 0; total > 0 && lane < lanes_.size(); ++lane) {
        const double ticks =
            static_cast<double>(builds_->budget()) * round_shares[round] * weights[lane] / total;
        due_[lane] += static_cast<std::int64_t>(std::ceil(ticks));
      }
      while (play_due_slices()) {
      }
      if (builds_->options.first && std::ranges::any_of(states_, has_candidates)) {
        break;
      }
    }
  }

  void gather(Hunt& hunt) {
    std::set<Site> sites;
    std::set<std::string> doubts;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      HuntState& state = states_[lane];
      if (!lanes_[lane].setup.stage_text &&
          std::ranges::count(state.candidates, Sense::state, &CandidateDivergence::sense) > 0) {
        hunt.stages.push_back(stage_of(lanes_[lane]));
      }
      std::ranges::for_each(state.candidates, [&](CandidateDivergence& candidate) {
        add_candidate(hunt.candidates, std::move(candidate));
      });
      sites.insert(state.lane.sites.begin(), state.lane.sites.end());
      hunt.ticks += state.lane.ticks;
      hunt.draws_natively = hunt.draws_natively || state.draws_natively;
      if (has_ended(lane)) {
        const std::string why =
            state.refusal.empty() ? "a build crashed or hung again and again" : state.refusal;
        if (lanes_[lane].stays_near) {
          hunt.notes.push_back(fmt::format("A scene on stage {} was not compared in full: {}",
                                           stage_of(lanes_[lane]), why));
        } else {
          doubts.insert(
              fmt::format("stage {} was not compared in full: {}", stage_of(lanes_[lane]), why));
        }
      }
    }
    hunt.sites.assign(sites.begin(), sites.end());
    hunt.doubts.assign(doubts.begin(), doubts.end());
    std::ranges::stable_sort(hunt.candidates, {}, [](const CandidateDivergence& candidate) {
      return std::tuple(candidate.cheats, candidate.is_sequel, candidate.sense, candidate.rank());
    });
  }

 private:
  bool has_ended(std::size_t lane) const {
    return !states_[lane].refusal.empty() || states_[lane].lane.deaths >= most_lane_deaths;
  }

  bool is_on_changed_stage(const Lane& lane) const {
    return !lane.setup.stage_text &&
           std::ranges::count(builds_->changed_stages, lane.setup.stage) > 0;
  }

  std::vector<double> even_weights() const {
    const auto apart = static_cast<double>(std::ranges::count_if(lanes_, &Lane::stays_near));
    const double each_apart = std::min(
        1.0, apart_weight * (static_cast<double>(lanes_.size()) - apart) / std::max(apart, 1.0));
    std::vector<double> weights;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      const double weight = lanes_[lane].stays_near ? each_apart : 1;
      weights.push_back(has_ended(lane) ? 0 : weight);
    }
    return weights;
  }

  /// Shares out `worth` among some sites, and each site's part among the lanes that have run it.
  void credit(std::vector<Site> sites, double worth, std::vector<double>& weights) const {
    std::ranges::sort(sites);
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    std::vector<double> parts(lanes_.size());
    for (const Site site : sites) {
      const auto ran_it = [&](const HuntState& state) {
        return std::ranges::binary_search(state.lane.sites, site);
      };
      const auto sharers = static_cast<double>(std::ranges::count_if(states_, ran_it));
      for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        // What few lanes can run is worth more, as it has been tried less.
        parts[lane] += ran_it(states_[lane]) ? 1 / (sharers * sharers) : 0;
      }
    }
    const double total = std::accumulate(parts.begin(), parts.end(), 0.0);
    for (std::size_t lane = 0; total > 0 && lane < lanes_.size(); ++lane) {
      weights[lane] += worth * parts[lane] / total;
    }
  }

  std::vector<double> favoured_weights() const {
    const std::vector<double> even = even_weights();
    std::vector<double> weights(lanes_.size(), 0.5 / static_cast<double>(lanes_.size()));
    std::vector<Site> all;
    for (const HuntState& state : states_) {
      all.insert(all.end(), state.lane.sites.begin(), state.lane.sites.end());
    }
    credit(all, 1, weights);
    credit(builds_->change.aim.near, 2, weights);
    credit(builds_->change.aim.on, 8, weights);
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      weights[lane] += is_on_changed_stage(lanes_[lane])
                           ? 8 / static_cast<double>(builds_->changed_stages.size())
                           : 0;
      // Of lanes that are equally near, those that have had less get the next turn.
      const double had = static_cast<double>(due_[lane]) / static_cast<double>(builds_->budget());
      weights[lane] *= (lanes_[lane].stays_near ? std::min(even[lane], apart_weight) : even[lane]) /
                       (1 + 4 * had);
    }
    std::vector<std::size_t> order(lanes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t lane) { return weights[lane]; });
    for (std::size_t rank = most_favoured_lanes; rank < order.size(); ++rank) {
      weights[order[rank]] = 0;
    }
    return weights;
  }

  /// The lanes that have ticks due, in batches of about equal work.
  std::vector<std::vector<std::size_t>> due_batches() const {
    const auto owed = [&](std::size_t lane) { return due_[lane] - states_[lane].lane.ticks; };
    std::vector<std::size_t> due;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      if (!has_ended(lane) && owed(lane) > 0) {
        due.push_back(lane);
      }
    }
    std::ranges::stable_sort(due, std::greater(), owed);
    std::vector<std::vector<std::size_t>> batches(std::min(most_batches, due.size()));
    std::vector<std::int64_t> loads(batches.size());
    for (const std::size_t lane : due) {
      const auto lightest = std::ranges::min_element(loads);
      *lightest += owed(lane);
      batches[lightest - loads.begin()].push_back(lane);
    }
    return batches;
  }

  std::string play_batch(std::span<const std::size_t> batch, BatchProgress& progress) const {
    MirrorProcess mirror(builds_->base);
    std::vector<HuntState> states;
    for (const std::size_t lane : batch) {
      progress = {lane};
      states.push_back(
          hunt_slice(*builds_, mirror, lanes_[lane], states_[lane], due_[lane], progress.slice));
    }
    return encode(states);
  }

  /// False if none was due. The lanes that die with another's are played again by the next call.
  bool play_due_slices() {
    const std::vector<std::vector<std::size_t>> batches = due_batches();
    const SharedValue<std::array<BatchProgress, most_batches>> progress;
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < batches.size(); ++i) {
      tasks.push_back({[&, i] { return play_batch(batches[i], (*progress)[i]); }});
    }
    run_tasks(tasks, {builds_->options.workers, builds_->project.settings().hang_seconds},
              [&](std::size_t task, const TaskOutcome& outcome) {
                if (outcome.death) {
                  note_death(*outcome.death, (*progress)[task]);
                } else {
                  auto states = decode<std::vector<HuntState>>(outcome.answer);
                  for (std::size_t i = 0; i < states.size(); ++i) {
                    states_[batches[task][i]] = std::move(states[i]);
                  }
                }
                tell_progress();
              });
    return !batches.empty();
  }

  void note_death(const Death& death, const BatchProgress& progress) {
    HuntState& state = states_[progress.lane];
    if (death.kind == Death::Kind::bad_input || death.tape.empty()) {
      state.refusal = death.cause;
      return;
    }
    ++state.lane.slices;
    state.lane.deaths += death.kind == Death::Kind::hang ? most_lane_deaths : 1;
    state.lane.fatal_guides.push_back(progress.slice.guide);
    const Trail trail = trail_of(parse_tape(death.tape, "a crash"), builds_->game.ticks_per_second);
    add_candidate(state.candidates, {.key = ending_key,
                                     .company = {ending_key},
                                     .tape = death.tape,
                                     .ticks = trail.route.ticks,
                                     .cheats = has_cheats(trail)});
  }

  void tell_progress() const {
    double ticks = 0;
    std::ranges::for_each(
        states_, [&](const HuntState& each) { ticks += static_cast<double>(each.lane.ticks); });
    if (builds_->options.progress) {
      builds_->options.progress(ticks / static_cast<double>(builds_->budget()));
    }
  }

  const BuildPair* builds_;
  std::vector<Lane> lanes_;
  std::vector<HuntState> states_;
  /// The count of ticks that each lane is to get to.
  std::vector<std::int64_t> due_;
};

}  // namespace

Hunt hunt_differences(const BuildPair& builds) {
  Hunt hunt;
  HuntRounds rounds(builds, hunt_lanes(builds, hunt.notes));
  rounds.run();
  rounds.gather(hunt);
  return hunt;
}

}  // namespace playproof::compare
