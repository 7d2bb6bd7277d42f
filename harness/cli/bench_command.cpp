#include <fmt/core.h>

#include "playproof/words.hpp"

#include "bench/bench.hpp"
#include "cli/commands.hpp"
#include "gate/plan.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

struct Benchmark {
  std::string_view name;
  std::vector<bench::Figure> (*measure)(const bench::Options&);
  /// It takes too long to be run unasked.
  bool only_by_name = false;
};

constexpr std::array<Benchmark, 13> benchmarks{{{"gate", bench::measure_gate},
                                                {"compare", bench::measure_compare},
                                                {"monkey", bench::measure_monkey},
                                                {"program", bench::measure_programs},
                                                {"reach", bench::measure_reach},
                                                {"guided", bench::measure_guided_search},
                                                {"unhinted", bench::measure_unhinted_search},
                                                {"snapshots", bench::measure_snapshots},
                                                {"diff", bench::measure_diff},
                                                {"version", bench::measure_start_up},
                                                {"frame", bench::measure_frames},
                                                {"web", bench::measure_web, true},
                                                {"mutate", bench::measure_mutate, true}}};

struct BenchFlags {
  std::vector<std::string> names;
  std::vector<std::string> games;
  std::string odiff = "odiff";
};

std::string figure_row(const bench::Figure& figure) {
  const auto& [what, unit, measured, baseline, note] = figure;
  return fmt::format("| {} | {:.4g} {} | {} | {} | {} |", what, measured, unit,
                     baseline ? fmt::format("{:.4g} {}", *baseline, unit) : "",
                     baseline ? fmt::format("{:.2f}", measured / *baseline) : "", note);
}

Json figure_json(const bench::Figure& figure) {
  return {{"what", figure.what},
          {"unit", figure.unit},
          {"measured", figure.measured},
          {"baseline", figure.baseline ? Json(*figure.baseline) : Json()},
          {"note", figure.note}};
}

ExitStatus run_benchmarks(Invocation& invocation, const BenchFlags& flags) {
  bench::Options options{.project = invocation.project(), .odiff = flags.odiff};
  for (const GameEntry* entry : chosen_games(options.project, flags.games)) {
    (entry->game.is_program ? options.programs : options.games).push_back(entry);
  }
  for (const std::string& name : flags.names) {
    if (std::ranges::count(benchmarks, name, &Benchmark::name) == 0) {
      throw BadInput(unknown_name("benchmark", name, names_of(benchmarks)));
    }
  }
  if (!invocation.json) {
    print_result("| What | Measured | Baseline | Ratio | Note |\n|---|---|---|---|---|");
  }
  Json objects = Json::array();
  for (const auto& [name, measure, only_by_name] : benchmarks) {
    const bool wanted =
        (flags.names.empty() && !only_by_name) || std::ranges::count(flags.names, name) > 0;
    for (const bench::Figure& figure : wanted ? measure(options) : std::vector<bench::Figure>()) {
      objects.push_back(figure_json(figure));
      (invocation.json ? log_info : print_result)(figure_row(figure));
    }
  }
  if (invocation.json) {
    print_result(json_text({{"format", 1}, {"figures", objects}}));
  }
  return ExitStatus::held;
}

}  // namespace

void add_bench_command(Subcommand& program) {
  const auto flags = std::make_shared<BenchFlags>();
  Subcommand command =
      program.add_subcommand("bench", "Measure speed beside baselines; takes minutes");
  command.list("benchmarks", flags->names, "Only these of: " + join(names_of(benchmarks), ", "));
  command.list("--game", flags->games, "Only these games");
  command.text("--odiff", flags->odiff, "The native odiff program, the baseline for diff");
  command.action([flags](Invocation& invocation) { return run_benchmarks(invocation, *flags); });
}

}  // namespace playproof
