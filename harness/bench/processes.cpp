#include <fstream>
#include <thread>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "core/session.hpp"
#include "platform/subprocess.hpp"
#include "platform/temporary_folder.hpp"
#include "render/offscreen.hpp"

namespace playproof::bench {
namespace {

constexpr int short_runs = 21;

/// The proportional set sizes of all processes below this one, so shared pages count once.
double megabytes_below(const std::string& process) {
  double megabytes = 0;
  std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", process));
  for (std::string child; children >> child;) {
    std::ifstream rollup(fmt::format("/proc/{}/smaps_rollup", child));
    double kilobytes = 0;
    for (std::string word; rollup >> word && word != "Pss:";) {
    }
    rollup >> kilobytes;
    megabytes += kilobytes / 1024 + megabytes_below(child);
  }
  return megabytes;
}

struct GateRun {
  double seconds = 0;
  double megabytes = 0;
};

GateRun run_gate(const Options& options, int jobs) {
  Subprocess gate{
      .words = {own_executable(), "verify", "--project", options.project.root(), "--jobs",
                std::to_string(jobs), "--out", options.project.out_folder() / "bench"},
      .environment = {{"LP_NUM_THREADS", "0"}}};
  std::ranges::transform(options.games, std::back_inserter(gate.words),
                         [](const GameEntry* entry) { return entry->game.name; });
  GateRun run;
  SubprocessResult result;
  {
    const std::jthread meter([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
        run.megabytes = std::max(run.megabytes, megabytes_below(std::to_string(getpid())));
      }
    });
    run.seconds = wall_seconds_of([&] { result = run_subprocess(gate); });
  }
  if (result.status != 0) {
    throw BadInput("the gate does not pass, so its time means nothing:\n" + result.out);
  }
  return run;
}

/// Nothing if the program does not end with this status.
std::optional<double> median_milliseconds(const std::vector<std::string>& words, int status) {
  std::vector<double> samples;
  bool works = true;
  while (works && samples.size() < short_runs) {
    samples.push_back(
        1000 * wall_seconds_of([&] { works = run_subprocess({.words = words}).status == status; }));
  }
  return works ? std::optional(median_of(samples)) : std::nullopt;
}

/// A frame of the game, and the same with a square inverted.
void write_differing_pair(const Project& project, const Game& game, Window window,
                          const fs::path& folder) {
  in_worker(project, [&] {
    const Session session(project, {.game = game.name});
    Image image = picture_of(session.instance(), {.window = window}).image;
    write_png(image, folder / "a.png");
    for (int i = 0; i < 100 * 100; ++i) {
      *image.pixel(window.width / 2 + i % 100, window.height / 2 + i / 100) ^= 0xFFU;
    }
    write_png(image, folder / "b.png");
    return std::vector<double>();
  });
}

}  // namespace

std::vector<Figure> measure_gate(const Options& options) {
  const GateRun alone = run_gate(options, 1);
  const GateRun pair = run_gate(options, 2);
  return {{"the gate with 2 jobs", "s", pair.seconds, alone.seconds, "1 job"},
          {"the gate's peak memory with 2 jobs", "MB", pair.megabytes, alone.megabytes, "1 job"}};
}

std::vector<Figure> measure_compare(const Options& options) {
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    Subprocess compare{.words = {own_executable(), "compare", entry->game.name, "--against",
                                 own_executable(), "--project", options.project.root(), "--jobs",
                                 "2", "--out", options.project.out_folder() / "bench"}};
    // The first run builds the traced copy, if it must.
    Subprocess glance = compare;
    glance.words.insert(glance.words.end(), {"--ticks", "1"});
    run_subprocess(glance);
    SubprocessResult result;
    const double seconds = wall_seconds_of([&] { result = run_subprocess(compare); });
    if (result.status != 0) {
      throw BadInput("a build differs from itself, so the time means nothing:\n" + result.out +
                     result.err);
    }
    const std::int64_t ticks =
        options.project.settings().budgets_of(entry->game.name).compare_ticks;
    figures.push_back({"compare, " + entry->game.name, "s", seconds, std::nullopt,
                       fmt::format("{} ticks, against itself", ticks)});
  }
  return figures;
}

std::vector<Figure> measure_mutate(const Options& options) {
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const TemporaryFolder scratch;
    const fs::path& cache = scratch.path();
    const Subprocess mutate{.words = {own_executable(), "mutate", entry->game.name, "--sample",
                                      "300", "--project", options.project.root(), "--jobs", "2",
                                      "--out", options.project.out_folder() / "bench"},
                            .environment = {{"XDG_CACHE_HOME", cache}}};
    SubprocessResult result;
    const double seconds = wall_seconds_of([&] { result = run_subprocess(mutate); });
    if (result.status > 1) {
      throw BadInput("mutate does not run, so its time means nothing:\n" + result.err);
    }
    figures.push_back({"300 mutants of " + entry->game.name, "s", seconds, std::nullopt,
                       "with 2 jobs, and their build from nothing"});
  }
  return figures;
}

std::vector<Figure> measure_diff(const Options& options) {
  constexpr int odiff_found_a_difference = 22;
  const auto drawing =
      std::ranges::find_if(options.games, [](const GameEntry* entry) { return entry->game.draws; });
  const TemporaryFolder scratch;
  const fs::path& folder = scratch.path();
  std::vector<Figure> figures;
  for (const Window window : {Window{1280, 720}, Window{3840, 2160}}) {
    if (drawing == options.games.end()) {
      break;
    }
    write_differing_pair(options.project, (*drawing)->game, window, folder);
    const auto ours =
        median_milliseconds({own_executable(), "diff", folder / "a.png", folder / "b.png"}, 1);
    const auto theirs = median_milliseconds({options.odiff, folder / "a.png", folder / "b.png"},
                                            odiff_found_a_difference);
    figures.push_back(
        {fmt::format("diff of {} at {}x{}", (*drawing)->game.name, window.width, window.height),
         "ms", ours.value(), theirs, theirs ? "odiff" : "odiff did not run; name it with --odiff"});
  }
  return figures;
}

std::vector<Figure> measure_start_up(const Options& /*options*/) {
  return {{"--version", "ms", median_milliseconds({own_executable(), "--version"}, 0).value(),
           median_milliseconds({"true"}, 0), "the program true"}};
}

}  // namespace playproof::bench
