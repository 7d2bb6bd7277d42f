// Repeats cycles of play, and sees what still grows.
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "explore/run/minimise.hpp"
#include "layers/oracles/leak/growth.hpp"
#include "layers/oracles/oracle.hpp"
#include "layers/oracles/plot.hpp"
#include "platform/log.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t screening_rounds = 16;
constexpr std::int64_t shrinking_rounds = 4;
constexpr int most_doubts = 2;
constexpr std::size_t most_leaks = 6;

/// A tape, and what it has left on the heap.
struct Leftovers {
  std::vector<Whereabouts> course;
  std::vector<AllocationSite> sites;
  std::vector<Holding> held;
};
PLAYPROOF_FIELDS(Leftovers, course, sites, held)

/// The ticks of a tape in which one site took what it still holds at the end.
struct Hoard {
  std::size_t tape = 0;
  std::vector<std::int64_t> ticks;
  /// Counting the launch.
  std::size_t occasions = 0;
  AllocationSite site;
};

/// As many as it takes to fill any likely cache.
std::int64_t rounds_to_be_sure(const Game& game, const Route& round) {
  const std::int64_t ticks = game.is_program ? 36'000 : 1'000'000;
  return static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(
      std::clamp<std::int64_t>(ticks / round.ticks, game.is_program ? 128 : 256, 8192)));
}

Leftovers leftovers_of(const Project& project, Take& take, std::int64_t ticks) {
  const WhereaboutsReader whereabouts(project, take.session());
  Leftovers left{{whereabouts.read()}};
  while (take.tick() < ticks) {
    if (!take.step()) {
      return {};
    }
    left.course.push_back(whereabouts.read());
  }
  Holdings all = take.meter().holdings();
  return {std::move(left.course), std::move(all.sites), std::move(all.held)};
}

class LeakSweep {
 public:
  explicit LeakSweep(const Hearing& hearing)
      : hearing_(&hearing),
        rig_(hearing.project, hearing.game, hearing.may_dare),
        budget_(hearing.game.is_program
                    ? std::max<std::int64_t>(16'000, hearing.ticks / 12)
                    : std::clamp<std::int64_t>(hearing.ticks / 10, 100'000, 2'000'000)) {}

  Sweep run() {
    std::set<std::string> stages;
    for (const Trail& tape : hearing_->tapes) {
      if (stages.insert(tape.setup.stage).second || rig_.ticks() < budget_ / 2) {
        survey(tape);
      } else {
        courses_.emplace_back();
      }
    }
    const std::int64_t surveyed = rig_.ticks();
    budget_ += surveyed - budget_ / 2;
    std::vector<Hoard> hoards;
    hoards.reserve(hoards_.size());
    for (auto& [site, hoard] : hoards_) {
      hoards.push_back(std::move(hoard));
    }
    std::ranges::stable_sort(hoards, std::greater(), [](const Hoard& hoard) {
      return std::pair(std::min<std::size_t>(hoard.occasions, 3), -hoard.ticks.front());
    });
    // Every hoard gets its cheap cycles before any gets a dear one.
    for (const std::int64_t longest : {60, 200, 0, 2000}) {
      std::erase_if(hoards, [&](const Hoard& hoard) {
        return longest > 0 ? try_cycles_around(hoard, longest) : try_plainest_way_to(hoard);
      });
    }
    sweep_.looked_at = fmt::format("{} ticks of play, and {} cycles around what they left held",
                                   surveyed, tried_.size());
    return std::move(sweep_);
  }

 private:
  void survey(const Trail& trail) {
    const auto look = [&](Take& take) {
      return leftovers_of(hearing_->project, take, trail.route.ticks);
    };
    Leftovers left = rig_.run(trail, leak_setting, 0, look).answer.value_or(Leftovers());
    std::map<std::uint32_t, Hoard> own;
    for (const Holding& each : left.held) {
      Hoard& hoard = own.try_emplace(each.site, Hoard{courses_.size()}).first->second;
      hoard.ticks.insert(hoard.ticks.end(), each.tick > 1 ? 1 : 0, each.tick);
      ++hoard.occasions;
      hoard.site = left.sites[each.site];
    }
    for (const auto& [site, hoard] : own) {
      if (const auto known = hoards_.find({trail.setup.stage, left.sites[site]});
          !hoard.ticks.empty() &&
          (known == hoards_.end() ||
           known->second.occasions < std::min<std::size_t>(hoard.occasions, 3))) {
        hoards_[{trail.setup.stage, left.sites[site]}] = hoard;
      }
    }
    courses_.push_back(std::move(left.course));
  }

  bool is_over() const { return rig_.ticks() >= budget_ || sweep_.suspects.size() >= most_leaks; }

  /// True if the hoard grows.
  bool try_cycle(const Cycle& cycle, const Hoard& hoard) {
    if (is_over() || !tried_.insert(text_of(cycle.trail())).second) {
      return false;
    }
    const std::vector<Growth> all = growth_in(rig_, cycle, screening_rounds, &hoard.site);
    log_detail(fmt::format("leak: {} grow in rounds of {} ticks and {} events from tick {}",
                           all.size(), cycle.round.ticks, cycle.round.events.size(),
                           cycle.way.route.ticks));
    for (const Growth& growth : all) {
      follow_up(growth, cycle);
    }
    return std::ranges::count(all, hoard.site, &Growth::site) > 0;
  }

  bool try_cycles_around(const Hoard& hoard, std::int64_t longest) {
    const Trail& trail = hearing_->tapes[hoard.tape];
    return !is_over() &&
           std::ranges::any_of(
               stretches_around(hoard.ticks, trail.route, courses_[hoard.tape]),
               [&](const auto& stretch) {
                 return stretch.second - stretch.first <= longest &&
                        try_cycle(cycle_within(trail, stretch.first, stretch.second), hoard);
               });
  }

  /// A monkey's input may do something else when it is played again, as when it opens a menu. With
  /// only what is needed left of it, it is likelier to do the same.
  bool try_plainest_way_to(const Hoard& hoard) {
    const Trail& trail = hearing_->tapes[hoard.tape];
    const auto test = [&](const Route& route) -> std::optional<std::int64_t> {
      const auto look = [&](Take& take) {
        const Holdings all = take.meter().holdings();
        const auto found = std::ranges::find_if(all.held, [&](const Holding& each) {
          return each.tick > 1 && all.sites[each.site] == hoard.site;
        });
        return found == all.held.end() ? 0 : std::int64_t{found->tick};
      };
      const std::int64_t tick =
          is_over() ? 0
                    : rig_.run(rerouted(trail, route), leak_setting, route.ticks, look)
                          .answer.value_or(0);
      return tick > 0 ? std::optional(std::min(tick, route.ticks)) : std::nullopt;
    };
    const Route whole = truncated(trail.route, hoard.ticks.front());
    if (is_over() || !plain_ways_.emplace(hoard.tape, whole.ticks).second) {
      return false;
    }
    Trail plain = rerouted(trail, minimised(whole, test, {.tries = 80}));
    const std::int64_t begin = plain.route.events.empty() ? 0 : plain.route.events.back().tick;
    plain.route.ticks += shortest_round;
    return try_cycle(cycle_within(plain, begin, plain.route.ticks), hoard) ||
           (begin > 0 &&
            try_cycle(cycle_within(plain, plain.route.events.front().tick, plain.route.ticks),
                      hoard));
  }

  /// What it costs to follow a lead is not taken from the search for others.
  void follow_up(const Growth& growth, const Cycle& cycle) {
    const std::string& signature = growth.signature;
    int& doubts = doubts_[{cycle.way.setup.stage, signature}];
    if (sweep_.suspects_one(signature) || ++doubts > most_doubts) {
      return;
    }
    const std::int64_t before = rig_.ticks();
    if (is_given_back(rig_, cycle, growth)) {
      doubts = most_doubts;
    } else if (grows(signature, cycle, rounds_to_be_sure(hearing_->game, cycle.round))) {
      sweep_.suspects.push_back(
          {signature, text_of(cycle.trail()), text_of(shrunk(signature, cycle).trail())});
    }
    budget_ += rig_.ticks() - before;
  }

  bool grows(const std::string& signature, const Cycle& cycle, std::int64_t rounds) {
    return std::ranges::count(growth_in(rig_, cycle, rounds), signature, &Growth::signature) > 0;
  }

  Cycle shrunk(const std::string& signature, Cycle cycle) {
    const std::int64_t rounds = cycle.round.ticks < 100 ? screening_rounds : shrinking_rounds;
    const MinimiseBudget budget{.tries = 40,
                                .ticks = (hearing_->game.is_program ? 20'000 : 400'000) / rounds};
    const auto test = [&](const Cycle& tried, const Route& route) {
      return tried.round.ticks >= shortest_round && grows(signature, tried, rounds)
                 ? std::optional(route.ticks)
                 : std::nullopt;
    };
    const auto whole = [](Route round) {
      round.ticks += !round.events.empty() && round.events.back().tick == round.ticks ? 1 : 0;
      return round;
    };
    if (!cycle.round.events.empty()) {
      cycle.round = whole(minimised(
          cycle.round,
          [&](const Route& round) {
            return test({cycle.way, whole(round)}, round);
          },
          budget));
    }
    cycle.way.route =
        whole(minimised(cycle.way.route,
                        [&](const Route& way) {
                          return test({rerouted(cycle.way, whole(way)), cycle.round}, way);
                        },
                        {.tries = 30, .ticks = budget.ticks * rounds / 2}));
    return cycle.round.events.empty()
               ? cycle_within(cycle.way, cycle.way.route.ticks, cycle.way.route.ticks)
               : cycle;
  }

  const Hearing* hearing_;
  Rig rig_;
  std::int64_t budget_;
  std::vector<std::vector<Whereabouts>> courses_;
  /// By stage.
  std::map<std::pair<std::string, AllocationSite>, Hoard> hoards_;
  std::set<std::string> tried_;
  std::set<std::pair<std::size_t, std::int64_t>> plain_ways_;
  /// By stage and signature: what levels off in one stage may not in another.
  std::map<std::pair<std::string, std::string>, int> doubts_;
  Sweep sweep_;
};

std::string amount_words(const Growth& growth) {
  constexpr std::array things{"", " of sounds", " of textures"};
  const double count = growth.count < 0.9 ? growth.count : std::round(growth.count);
  return growth.resource == Resource::file
             ? fmt::format("{} more open {}", rounded(count), count == 1 ? "file" : "files")
             : fmt::format("{} more bytes{}", rounded(growth.bytes),
                           things[static_cast<std::size_t>(growth.resource)]);
}

std::vector<Finding> judge_leaks(const Case& given) {
  Rig rig(given.project, given.game);
  const Cycle cycle = cycle_ending(given.trail);
  std::vector<Growth> all = growth_in(rig, cycle, rounds_to_be_sure(given.game, cycle.round));
  std::erase_if(all, [&](const Growth& growth) { return is_given_back(rig, cycle, growth); });
  std::string table = "growth in each round, by where it is allocated:\n";
  for (const Growth& growth : all) {
    table += fmt::format("  {}: {}\n", growth.place, amount_words(growth));
  }
  std::vector<Finding> findings;
  for (const Growth& growth : all) {
    Finding& finding = findings.emplace_back(Finding{
        {growth.signature, "a cycle of play to leave no more held than before",
         fmt::format("{} holds {} after each round of {} ticks{}, and still grows after {} rounds",
                     growth.place, amount_words(growth), cycle.round.ticks,
                     cycle.round.events.empty() ? " with no new input" : "", growth.rounds),
         given.trail.route.ticks, table + "allocated in:\n" + growth.stack}});
    if (!given.evidence.empty() && growth.signature == given.signature) {
      Plot plot{
          growth.resource == Resource::file ? "files held open" : "bytes held", "round", 1, {{}}};
      for (std::int64_t round = 0; round < growth.rounds; ++round) {
        const double at = static_cast<double>(round * (std::ssize(growth.held) - 1)) /
                          static_cast<double>(growth.rounds - 1);
        plot.lines.front().values.push_back(growth.held[std::lround(at)]);
      }
      finding.pictures = {write_plot(plot, given.evidence)};
    }
  }
  return findings;
}

}  // namespace

const Oracle leak_oracle{.name = "leak",
                         .is_deep = [](const Game&) { return false; },
                         .obstacle = obstacle_to_metering,
                         .sweep = [](const Hearing& hearing) { return LeakSweep(hearing).run(); },
                         .judge = judge_leaks};

}  // namespace playproof::oracles
