#include "platform/workers/worker.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <list>
#include <numeric>

#include <execinfo.h>
#include <poll.h>

#include "platform/log.hpp"
#include "platform/workers/worker_handle.hpp"

namespace playproof {
namespace {

/// Of the pool that is running, whose workers inherit it.
double patience_of_workers = WorkerOptions().hang_seconds;

/// Waits a short while for any worker to speak.
void poll_workers(const std::list<WorkerHandle>& workers) {
  std::vector<pollfd> polled;
  for (const WorkerHandle& worker : workers) {
    polled.push_back({.fd = worker.descriptor(), .events = POLLIN});
  }
  // One that has closed its pipe is about to end, which no descriptor will tell.
  const bool one_is_ending = std::ranges::count(polled, -1, &pollfd::fd) > 0;
  poll(polled.data(), polled.size(), one_is_ending ? 1 : watch_interval_ms);
  heartbeat();
}

/// The first call of backtrace loads a library, which a crashing worker could not do.
void prepare_backtraces() {
  std::array<void*, 1> frames{};
  backtrace(frames.data(), frames.size());
}

class WorkerPool {
 public:
  using Done = std::function<void(std::size_t, TaskOutcome)>;

  /// With a `last_beat`, a task answers with its CrashTape at that heartbeat.
  WorkerPool(std::span<const Task> tasks, const WorkerOptions& options, Done done,
             std::uint64_t last_beat = 0)
      : tasks_(tasks),
        options_(options),
        done_(std::move(done)),
        last_beat_(last_beat),
        waiting_(tasks.size()),
        retried_(tasks.size()) {
    std::iota(waiting_.begin(), waiting_.end(), 0);
  }

  void run() {
    while (!waiting_.empty() || !workers_.empty()) {
      while (!waiting_.empty() && std::cmp_less(workers_.size(), options_.workers)) {
        start_worker(take_task());
      }
      poll_workers(workers_);
      for (auto worker = workers_.begin(); worker != workers_.end();) {
        listen_to(worker++);
      }
      watch_workers();
    }
  }

 private:
  std::size_t take_task() {
    const std::size_t task = waiting_.front();
    waiting_.pop_front();
    return task;
  }

  void start_worker(std::size_t task) {
    try {
      workers_.emplace_back(tasks_, workers_).begin(task, last_beat_);
    } catch (const MachineTrouble& trouble) {
      conclude(task, {.death = death_of(trouble)});
    }
  }

  void listen_to(std::list<WorkerHandle>::iterator worker) {
    std::optional<TaskOutcome> outcome = worker->listen();
    if (!outcome) {
      return;
    }
    const std::size_t task = worker->task();
    outcome->was_first = worker->is_on_first_task();
    if (outcome->death && outcome->death->kind != Death::Kind::trouble && tasks_[task].repeatable &&
        worker->silent_beats() > 0) {
      fetch_tape(tasks_[task], worker->silent_beats(), *outcome->death);
    }
    if (worker->is_alive() && next_may_follow(tasks_[task])) {
      worker->begin(take_task());
    } else {
      workers_.erase(worker);
    }
    conclude(task, std::move(*outcome));
  }

  bool next_may_follow(const Task& task) const {
    return !task.group.empty() && !waiting_.empty() && !retried_[waiting_.front()] &&
           tasks_[waiting_.front()].group == task.group;
  }

  /// The tape stays empty if the task does not get to that heartbeat again.
  void fetch_tape(const Task& task, std::uint64_t beat, Death& death) const {
    const std::array again{Task{.run = [&] { return task.run().substr(0, 0); }}};
    const auto take = [&](std::size_t, const TaskOutcome& outcome) { death.tape = outcome.answer; };
    WorkerPool(again, {.hang_seconds = options_.hang_seconds, .gives_trouble = true}, take, beat)
        .run();
  }

  void conclude(std::size_t task, TaskOutcome outcome) {
    if (outcome.death && outcome.death->kind == Death::Kind::trouble) {
      Death& death = *outcome.death;
      if (options_.retry == Retry::once && !death.was_retried && !retried_[task]) {
        log_warning(death.cause + "; trying again");
        wait_before_retry();
        retried_[task] = true;
        waiting_.push_front(task);
        return;
      }
      if (retried_[task] && !std::exchange(death.was_retried, true)) {
        death.cause = met_twice(death.cause);
      }
      if (!options_.gives_trouble) {
        rethrow_refusal(death);
      }
    }
    done_(task, std::move(outcome));
  }

  void watch_workers() {
    if (steady_seconds() >= next_watch_) {
      next_watch_ = steady_seconds() + watch_interval_ms / 1000.0;
      for (WorkerHandle& worker : workers_) {
        worker.watch(options_.hang_seconds);
      }
    }
  }

  std::span<const Task> tasks_;
  WorkerOptions options_;
  Done done_;
  std::uint64_t last_beat_;
  std::deque<std::size_t> waiting_;
  std::vector<bool> retried_;
  std::list<WorkerHandle> workers_;
  double next_watch_ = 0;
};

}  // namespace

void run_tasks(std::span<const Task> tasks, const WorkerOptions& options,
               const std::function<void(std::size_t, TaskOutcome)>& done) {
  prepare_backtraces();
  const double own = std::exchange(patience_of_workers, options.hang_seconds);
  WorkerPool(tasks, options, done).run();
  patience_of_workers = own;
}

double worker_patience() {
  return patience_of_workers;
}

TaskOutcome run_isolated(std::function<std::string()> run, double hang_seconds, Retry retry) {
  const std::array tasks{Task{.run = std::move(run)}};
  TaskOutcome result;
  run_tasks(tasks, {.hang_seconds = hang_seconds, .retry = retry},
            [&](std::size_t, TaskOutcome outcome) { result = std::move(outcome); });
  return result;
}

}  // namespace playproof
