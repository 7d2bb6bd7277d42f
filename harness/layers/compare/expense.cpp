#include "layers/compare/expense.hpp"

#include <fmt/format.h>

#include "playproof/rng.hpp"

#include "core/sizes.hpp"
#include "layers/compare/hunt_lanes.hpp"
#include "layers/compare/plan.hpp"
#include "layers/oracles/corpus.hpp"
#include "layers/oracles/plot.hpp"
#include "layers/oracles/rig.hpp"
#include "layers/oracles/whereabouts.hpp"
#include "platform/log.hpp"
#include "project/build/own_build.hpp"

namespace playproof::compare {
namespace {

using oracles::Expense;

constexpr double clearly_more = 1.5;
/// Less than these is lost in what any frame costs, and in what any process holds.
constexpr std::int64_t least_more_work_a_second = 2'000'000;
constexpr std::int64_t least_more_bytes = megabyte;
constexpr std::size_t random_tapes = 4;
constexpr std::int64_t random_seconds = 15;

/// Some random play, and then the stored tapes.
std::vector<Trail> tapes_to_measure(const BuildPair& builds) {
  const Game& game = builds.game;
  std::vector<std::string> unheeded;
  const std::vector<Lane> lanes = hunt_lanes(builds, unheeded);
  const std::vector<Key> keys =
      game.is_program ? oracles::keys_of_play(builds.project, game) : game.controls.keys;
  std::vector<Trail> tapes;
  Rng rng{builds.options.seed};
  for (std::size_t i = 0; i < random_tapes && !lanes.empty(); ++i) {
    const Lane& lane = lanes[i % lanes.size()];
    Trail& tape = tapes.emplace_back(game.is_program && !lane.guides.empty()
                                         ? lane.guides.front()
                                         : Trail{lane.setup, std::string(start_opening)});
    tape.route =
        joined(std::move(tape.route), oracles::keys_at_random(game, keys, random_seconds, rng));
  }
  std::int64_t ticks = 0;
  for (const Lane& lane : lanes) {
    std::ranges::copy_if(lane.guides, std::back_inserter(tapes), [&](const Trail& guide) {
      return guide.route.ticks > 0 && (ticks += guide.route.ticks) <= builds.budget() / 40;
    });
  }
  std::erase_if(tapes, std::not_fn(oracles::is_input_alone));
  return tapes;
}

/// The tape on which the same play has come to take the most more, if any takes clearly more.
std::optional<std::size_t> worst_rise(const std::vector<Expense>& before,
                                      const std::vector<Expense>& after,
                                      std::int64_t Expense::*amount,
                                      const std::vector<Trail>& trails, int rate) {
  const bool is_work = amount == &Expense::work;
  std::optional<std::size_t> worst;
  const auto times = [&](std::size_t i) {
    return static_cast<double>(after[i].*amount) /
           static_cast<double>(std::max<std::int64_t>(1, before[i].*amount));
  };
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    const std::int64_t least =
        is_work ? least_more_work_a_second * trails[i].route.ticks / rate : least_more_bytes;
    if (before[i].course != 0 && before[i].course == after[i].course &&
        after[i].*amount - before[i].*amount >= least &&
        times(i) >= (worst ? times(*worst) : clearly_more)) {
      worst = i;
    }
  }
  return worst;
}

}  // namespace

std::vector<std::string> rises_in_expense(const BuildPair& builds) {
  const std::vector<Trail> trails = tapes_to_measure(builds);
  std::vector<std::string> tapes;
  std::ranges::transform(trails, std::back_inserter(tapes),
                         [](const Trail& trail) { return text_of(trail); });
  std::vector<Expense> before;
  std::vector<Expense> after;
  try {
    before = tapes.empty() ? before : builds.base.expenses(tapes);
    // This process may be the traced copy, which does far more work.
    after = before.empty() ? after
            : builds.game.is_program
                ? oracles::expenses_of(builds.project, tapes)
                : Base{.program = runner_program(), .root = builds.project.root()}.expenses(tapes);
  } catch (const BadInput& error) {
    log_detail(fmt::format("work and memory are not compared: {}", error.what()));
    return {};
  }
  std::vector<std::string> rises;
  for (const auto amount : {&Expense::work, &Expense::most_bytes_held}) {
    const bool is_work = amount == &Expense::work;
    const std::optional<std::size_t> worst =
        worst_rise(before, after, amount, trails, builds.game.ticks_per_second);
    if (worst) {
      const fs::path file = builds.options.out / builds.game.name / compare_layer /
                            (is_work ? "more-work.tape" : "more-memory.tape");
      write_file(file, tapes[*worst]);
      rises.push_back(fmt::format(
          "The same play takes more {}: {} {}, where the base takes {}, on {}.",
          is_work ? "work" : "memory", oracles::rounded(static_cast<double>(after[*worst].*amount)),
          is_work ? "instructions' worth" : "bytes",
          oracles::rounded(static_cast<double>(before[*worst].*amount)), shown(file)));
    }
  }
  return rises;
}

}  // namespace playproof::compare
