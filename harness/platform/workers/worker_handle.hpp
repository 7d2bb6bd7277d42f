#pragma once

#include <list>
#include <optional>
#include <span>
#include <string>

#include "platform/shared_value.hpp"
#include "platform/workers/death.hpp"
#include "platform/workers/watchdog.hpp"
#include "platform/workers/worker_process.hpp"

namespace playproof {

/// The parent's end of one worker process. Whatever the worker has started ends with it.
class WorkerHandle {
 public:
  /// Throws MachineTrouble if it cannot be started.
  WorkerHandle(std::span<const Task> tasks, std::list<WorkerHandle>& siblings);
  WorkerHandle(const WorkerHandle&) = delete;
  WorkerHandle& operator=(const WorkerHandle&) = delete;
  ~WorkerHandle();

  std::size_t task() const { return task_; }
  bool is_alive() const { return process_ > 0; }
  bool is_on_first_task() const { return tasks_begun_ == 1; }
  /// What to poll; -1 once the worker has closed its end.
  int descriptor() const { return messages_.number(); }
  /// Those of its task so far, if it has died with no last word.
  std::uint64_t silent_beats() const { return received_.empty() ? pulse_->beats - first_beat_ : 0; }

  void begin(std::size_t task, std::uint64_t last_beat = 0);
  /// Reads what has arrived, and gives the outcome once the task has ended. It never waits.
  std::optional<TaskOutcome> listen();
  /// Call it every `watch_interval_ms`. It brings a hung worker to its end.
  void watch(double hang_seconds);

 private:
  void stop_hung(double hang_seconds);
  void read_messages();
  void end();

  SharedValue<worker_process::Pulse> pulse_;
  pid_t process_ = 0;
  Pipe orders_;
  Descriptor messages_;
  std::string received_;
  std::size_t task_ = 0;
  int tasks_begun_ = 0;
  std::uint64_t first_beat_ = 0;
  std::uint64_t beats_seen_ = 0;
  double began_ = 0;
  Watchdog watchdog_;
  WorkerEnd end_;
  int looks_since_hung_ = 0;
};

/// Seconds on a clock that only goes forward.
double steady_seconds();

}  // namespace playproof
