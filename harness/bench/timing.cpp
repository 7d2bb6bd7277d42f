#include "bench/timing.hpp"

#include <algorithm>
#include <chrono>

#include "platform/codec.hpp"
#include "platform/processor_time.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::bench {

double wall_seconds_of(const std::function<void()>& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double processor_seconds_of(const std::function<void()>& work) {
  const double before = processor_seconds_with_workers();
  work();
  return processor_seconds_with_workers() - before;
}

double median_of(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

std::vector<double> in_worker(const Project& project,
                              const std::function<std::vector<double>()>& work) {
  const auto run = [&] {
    const WatchdogPause bare_loops_give_no_sign;
    return work();
  };
  const auto outcome = ask_worker(run, project.settings().hang_seconds);
  if (outcome.death) {
    rethrow_refusal(*outcome.death);
    throw BadInput("a game " + outcome.death->cause + " while being measured; run the gate first");
  }
  return outcome.answer;
}

}  // namespace playproof::bench
