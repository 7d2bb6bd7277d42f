// Looks for a frame that costs many times its neighbours during play.
#include <set>

#include <fmt/format.h>

#include "playproof/words.hpp"

#include "explore/run/minimise.hpp"
#include "layers/oracles/hitch/cost.hpp"
#include "layers/oracles/hitch/loading.hpp"
#include "layers/oracles/oracle.hpp"
#include "layers/oracles/plot.hpp"
#include "layers/oracles/whereabouts.hpp"
#include "platform/log.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t times_its_neighbours = 10;
/// About a millisecond on a desk, and several on a phone.
constexpr std::int64_t least_hitch_cost = 4'000'000;
constexpr double drawing_work_a_tick = 4000;
constexpr double least_drawing_work = 800'000;
constexpr int least_moves = 5;
constexpr int most_spikes_examined = 24;
constexpr int tries_at_one_spike = 6;
constexpr std::size_t most_blocks_named = 12;

/// A tick that costs far more than those around it.
struct Spike {
  std::int64_t tick = 0;
  Usage usage;
  /// Of nine in ten of its neighbours, on the dearer side.
  std::int64_t usual_cost = 0;
  std::uint64_t scene = 0;
  /// A program's frame may have changed in it; for any other game, always.
  bool moves = true;
};

struct Timings {
  std::int64_t first_tick = 0;
  std::vector<double> costs;
  std::vector<Spike> spikes;
};
PLAYPROOF_FIELDS(Timings, first_tick, costs, spikes)

double usual_among(std::span<const double> some) {
  std::vector<double> costs(some.begin(), some.end());
  const auto place = costs.begin() + std::ssize(costs) * 9 / 10;
  std::ranges::nth_element(costs, place);
  return *place;
}

/// One scene moves on both sides of the middle.
bool is_lively(std::span<const Spike> ticks) {
  const auto moves = [](std::span<const Spike> some) {
    return std::ranges::count(some, true, &Spike::moves) >= least_moves;
  };
  return ticks.front().scene == ticks.back().scene && moves(ticks.first(ticks.size() / 2)) &&
         moves(ticks.last(ticks.size() / 2));
}

/// Of the ticks from here to `last`. It plays on for their neighbours.
Timings timings_to(const Project& project, Take& take, std::int64_t last) {
  Timings all{take.tick() + 1};
  const WhereaboutsReader whereabouts(project, take.session());
  std::vector<Spike> ticks;
  for (std::uint32_t frame = 0; take.tick() < last + neighbour_ticks && take.step();) {
    Spike& now =
        ticks.emplace_back(Spike{take.tick(), take.meter().usage(), 0, whereabouts.read().scene});
    if (take.session().game().is_program) {
      // The signs of GL's frames are seldom renewed.
      const std::uint32_t shown = take.timeline().sight().signs.frame;
      now.moves = std::exchange(frame, shown) != shown || now.usage.is_of_gl;
    }
    all.costs.push_back(static_cast<double>(Cost(ticks.back().usage).total()));
  }
  const std::span<const double> costs = all.costs;
  for (std::size_t i = neighbour_ticks; i + neighbour_ticks < costs.size(); ++i) {
    if (costs[i] >= least_hitch_cost &&
        is_lively(std::span(ticks).subspan(i - neighbour_ticks / 2, neighbour_ticks + 1))) {
      const double usual =
          std::max(usual_among(costs.subspan(i - neighbour_ticks, neighbour_ticks)),
                   usual_among(costs.subspan(i + 1, neighbour_ticks)));
      ticks[i].usual_cost = static_cast<std::int64_t>(usual);
      all.spikes.insert(all.spikes.end(), costs[i] >= times_its_neighbours * usual ? 1 : 0,
                        ticks[i]);
    }
  }
  return all;
}

Timings timings_of(Rig& rig, const Trail& trail, std::int64_t from, bool draws = true,
                   std::int64_t draws_from = 0) {
  const auto time = [&](Take& take) { return timings_to(rig.project(), take, trail.route.ticks); };
  return rig
      .run(trail, {metered_setting.conditions, draws ? 1 : 0, draws_from},
           std::max<std::int64_t>(0, from), time)
      .answer.value_or(Timings());
}

std::string chief_work_of(const Usage& usage) {
  const Cost cost(usage);
  return std::max({std::pair(cost.code, "code"),
                   {cost.allocation, "allocation"},
                   {cost.reading, "reading"},
                   {cost.drawing, "drawing"}},
                  [](const auto& one, const auto& other) { return one.first < other.first; })
      .second;
}

/// The game's code that ran most in the next tick but one, beyond what it did in the next.
NamedStack busiest_code(Take& take) {
  const auto counts_after_step = [&] { return take.step(), take.meter().block_counts(); };
  const std::vector<BlockCount> first = take.meter().block_counts();
  const std::vector<BlockCount> second = counts_after_step();
  std::vector<BlockCount> blocks = counts_after_step();
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    blocks[i].instructions += first[i].instructions - 2 * second[i].instructions;
  }
  std::erase_if(blocks, [](const BlockCount& each) { return each.instructions <= 0; });
  std::ranges::stable_sort(blocks, std::greater(), &BlockCount::instructions);
  NamedStack all{.culprits = std::string(unknown_function)};
  std::set<std::uintptr_t> strangers;
  for (std::size_t i = 0, named = 0;
       i < blocks.size() && named < most_blocks_named && strangers.size() < 4 * most_blocks_named;
       ++i) {
    const auto& [block, instructions] = blocks[i];
    const NamedStack stack = strangers.contains(block.function)
                                 ? NamedStack{.culprits = std::string(unknown_function)}
                                 : take.meter().name(std::span(&block, 1));
    if (stack.culprits == unknown_function) {
      // The standard library's code is part of a game's, and may be inlined in a game's function.
      strangers.insert(i > most_blocks_named ? block.function : 0);
      continue;
    }
    all.culprits = named++ == 0 ? std::string(split(stack.culprits, '/').front()) : all.culprits;
    all.text += fmt::format("  {}: {} instructions\n", first_frame_of(stack),
                            rounded(static_cast<double>(instructions)));
  }
  return all;
}

std::optional<Finding> hitch_at(Rig& rig, const Trail& trail, const Spike& spike) {
  const auto name = [](Take& take) {
    const NamedStack code = busiest_code(take);
    return std::vector{code.culprits, code.text};
  };
  const auto code = rig.run(trail, {metered_setting.conditions, 1}, spike.tick - 2, name).answer;
  if (!code) {
    return std::nullopt;
  }
  const Usage& usage = spike.usage;
  const auto many = [](std::int64_t amount) { return rounded(static_cast<double>(amount)); };
  const std::string work = chief_work_of(usage);
  return Finding{
      {fmt::format("hitch/{}/{}", work, code->front()),
       "no frame of play to cost many times its neighbours",
       fmt::format("a frame costs {} times as much as its neighbours, chiefly in {} by {}",
                   Cost(usage).total() / std::max<std::int64_t>(1, spike.usual_cost), work,
                   code->front()),
       spike.tick,
       fmt::format(
           "in that frame: {} instructions, {} bytes allocated in {} blocks, {} bytes read, "
           "{} draw calls\nwhat ran more than in the frame before:\n{}",
           many(usage.instructions), many(usage.bytes_allocated), many(usage.allocations),
           many(usage.bytes_read), many(usage.draw_calls), code->back())}};
}

/// Spikes of one cause are alike in this.
std::string likeness_of(const Spike& spike) {
  return chief_work_of(spike.usage) +
         std::to_string(std::bit_width(static_cast<std::uint64_t>(Cost(spike.usage).total())));
}

class HitchSweep {
 public:
  explicit HitchSweep(const Hearing& hearing)
      : hearing_(&hearing), rig_(hearing.project, hearing.game, hearing.may_dare) {}

  Sweep run() {
    const bool is_program = hearing_->game.is_program;
    const std::int64_t budget =
        is_program ? std::max<std::int64_t>(12'000, hearing_->ticks / 16)
                   : std::clamp<std::int64_t>(hearing_->ticks / 10, 100'000, 2'000'000);
    // A drawing costs as much as hundreds of steps, so only the ends of a few tapes have them.
    double drawing_work =
        hearing_->game.draws && !is_program ? drawing_work_a_tick * static_cast<double>(budget) : 0;
    std::int64_t ticks = 0;
    for (const Trail& trail : hearing_->tapes) {
      if (ticks >= budget) {
        break;
      }
      ticks += std::ssize(
          look_at(trail, rig_.ticks_shared(trail, metered_setting) - 2 * neighbour_ticks, false));
      if (drawing_work > 0) {
        for (const double cost : look_at(trail, trail.route.ticks - 3 * neighbour_ticks, true)) {
          drawing_work -= std::max(cost, least_drawing_work);
        }
      }
    }
    sweep_.looked_at = fmt::format("the work of {} ticks", ticks);
    return std::move(sweep_);
  }

 private:
  /// Gives the cost of each tick.
  std::vector<double> look_at(const Trail& trail, std::int64_t from, bool draws) {
    Timings timings = timings_of(rig_, trail, from, draws, from);
    for (const Spike& spike : timings.spikes) {
      if (int& tries = tries_[likeness_of(spike)];
          tries < tries_at_one_spike && examined_ < most_spikes_examined) {
        ++examined_;
        tries += examine(trail, spike) ? tries_at_one_spike : 1;
      }
    }
    return std::move(timings.costs);
  }

  bool examine(const Trail& trail, const Spike& seen) {
    // What follows is then what the tape of a finding has.
    log_detail(fmt::format("hitch: tick {} costs {}", seen.tick, Cost(seen.usage).total()));
    const Trail whole = rerouted(
        trail, truncated(trail.route, std::min(trail.route.ticks, seen.tick + neighbour_ticks)));
    if (!is_amid_play(rig_, whole, seen.tick)) {
      return false;
    }
    const std::vector<Spike> spikes =
        timings_of(rig_, whole, seen.tick - neighbour_ticks - 1).spikes;
    const auto spike = std::ranges::find(spikes, seen.tick, &Spike::tick);
    const std::optional<Finding> finding =
        spike == spikes.end() ? std::nullopt : hitch_at(rig_, whole, *spike);
    if (finding && !sweep_.suspects_one(finding->failure.signature)) {
      sweep_.suspects.push_back(
          {finding->failure.signature, text_of(whole), text_of(shrunk(whole, *spike))});
    }
    return finding.has_value();
  }

  Trail shrunk(const Trail& trail, const Spike& like) {
    const auto test = [&](const Route& route) -> std::optional<std::int64_t> {
      const Trail tried = rerouted(trail, route);
      for (const Spike& spike :
           timings_of(rig_, tried, 0,
                      like.usage.draw_calls > 0 && chief_work_of(like.usage) == "drawing")
               .spikes) {
        if (likeness_of(spike) == likeness_of(like) && is_amid_play(rig_, tried, spike.tick)) {
          return spike.tick;
        }
      }
      return std::nullopt;
    };
    return rerouted(trail, test(trail.route)
                               ? minimised(trail.route, test, {.tries = 40, .ticks = 20'000})
                               : trail.route);
  }

  const Hearing* hearing_;
  Rig rig_;
  std::map<std::string, int> tries_;
  int examined_ = 0;
  Sweep sweep_;
};

std::vector<Finding> judge_hitches(const Case& given) {
  prepare_counting(given.game);
  Rig rig(given.project, given.game);
  const std::int64_t most_drawn = given.game.is_program ? max_tape_ticks : 20 * neighbour_ticks;
  Timings timings = timings_of(rig, given.trail, given.trail.route.ticks - most_drawn);
  std::ranges::reverse(timings.spikes);
  timings.spikes.resize(std::min<std::size_t>(timings.spikes.size(), most_spikes_examined));
  std::vector<Finding> findings;
  for (const Spike& spike : timings.spikes) {
    std::optional<Finding> finding = is_amid_play(rig, given.trail, spike.tick)
                                         ? hitch_at(rig, given.trail, spike)
                                         : std::nullopt;
    if (finding && !given.evidence.empty()) {
      const auto first =
          timings.costs.begin() + (spike.tick - timings.first_tick - neighbour_ticks);
      finding->pictures = {write_plot({"work in each tick",
                                       "tick",
                                       spike.tick - neighbour_ticks,
                                       {{"", {first, first + 2 * neighbour_ticks + 1}}}},
                                      given.evidence)};
    }
    findings.insert(findings.end(), finding ? 1 : 0, finding.value_or(Finding()));
    if (finding && finding->failure.signature == given.signature) {
      break;
    }
  }
  return findings;
}

}  // namespace

const Oracle hitch_oracle{.name = "hitch",
                          .is_deep = [](const Game&) { return false; },
                          .obstacle = obstacle_to_metering,
                          .sweep =
                              [](const Hearing& hearing) {
                                prepare_counting(hearing.game);
                                return HitchSweep(hearing).run();
                              },
                          .judge = judge_hitches};

}  // namespace playproof::oracles
