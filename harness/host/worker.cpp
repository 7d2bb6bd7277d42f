#include "host/worker.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <list>

#include <execinfo.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "playproof/error.hpp"

#include "host/codec.hpp"
#include "host/death.hpp"
#include "host/worker_process.hpp"
#include "system/shared_value.hpp"

namespace playproof {
namespace {

constexpr int watch_interval_ms = 20;
constexpr double sleep_allowance = 10;
constexpr double seconds_for_last_words = 10;
/// A worker that has not begun them by then has blocked or taken over the signal.
constexpr double seconds_for_first_word = 1;

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double processor_seconds(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    return 0;
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// Goes by processor time, so that a busy machine does not make a healthy worker look hung.
class Watchdog {
 public:
  bool finds_hung(pid_t process, const worker_process::Pulse& pulse, double hang_seconds) {
    const double used = processor_seconds(process);
    const bool alive = pulse.beats != beats_ || pulse.pauses > 0 || looks_ == 0;
    ++looks_;
    if (alive) {
      beats_ = pulse.beats;
      used_at_beat_ = used;
    }
    // Counting looks rather than wall time forgives a run that was suspended as a whole.
    idle_looks_ = alive || used != used_at_last_look_ ? 0 : idle_looks_ + 1;
    used_at_last_look_ = used;
    return used - used_at_beat_ > hang_seconds ||
           idle_looks_ * watch_interval_ms > 1000 * std::max(sleep_allowance * hang_seconds, 2.0);
  }

 private:
  std::uint64_t beats_ = 0;
  std::int64_t looks_ = 0;
  int idle_looks_ = 0;
  double used_at_beat_ = 0;
  double used_at_last_look_ = 0;
};

/// Those that have arrived whole.
std::vector<std::string> messages_in(std::string_view bytes) {
  constexpr std::size_t head = sizeof(std::size_t);
  std::vector<std::string> messages;
  while (bytes.size() >= head && bytes.size() - head >= decode<std::size_t>(bytes)) {
    codec::take(bytes, messages.emplace_back());
  }
  return messages;
}

/// The parent's end of one worker process.
class Worker {
 public:
  Worker(std::span<const Task> tasks, std::list<Worker>& siblings) {
    Pipe orders = open_pipe();
    Pipe messages = open_pipe();
    const pid_t parent = getpid();
    std::fflush(nullptr);
    process_ = fork();
    if (process_ < 0) {
      throw MachineLacks(fmt::format("cannot start a worker: {}", std::strerror(errno)));
    }
    if (process_ == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      if (getppid() != parent) {
        _exit(EXIT_FAILURE);
      }
      for (Worker& sibling : siblings) {
        sibling.orders_ = {};
        sibling.messages_.close();
      }
      orders.writer.close();
      messages.reader.close();
      worker_process::serve(tasks, orders.reader, messages.writer, *pulse_);
    }
    // With the reading end kept, an order to a worker that has just died raises no SIGPIPE.
    orders_ = std::move(orders);
    messages_ = std::move(messages.reader);
  }

  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { reap(); }

  std::size_t task() const { return task_; }
  bool is_alive() const { return process_ > 0; }
  int descriptor() const { return messages_.number(); }

  /// Those of its task so far, if it has died with no last word.
  std::uint64_t silent_beats() const { return received_.empty() ? pulse_->beats - first_beat_ : 0; }
  bool is_on_first_task() const { return tasks_begun_ == 1; }

  void begin(std::size_t task, std::uint64_t last_beat = 0) {
    task_ = task;
    ++tasks_begun_;
    first_beat_ = pulse_->beats;
    pulse_->last_beat = last_beat;
    began_ = wall_seconds();
    watchdog_ = {};
    received_.clear();
    orders_.writer.write_all({reinterpret_cast<const char*>(&task), sizeof task});
  }

  /// Reads what has arrived, and gives the outcome once the task has ended.
  std::optional<TaskOutcome> listen() {
    if (messages_.read_some(received_) <= 0) {
      const int status = reap();
      return TaskOutcome{
          .death = death_from(messages_in(received_), status, found_hung_at_.has_value()),
          .seconds = wall_seconds() - began_};
    }
    const std::vector<std::string> items = messages_in(received_);
    constexpr char answer = static_cast<char>(worker_process::Message::answer);
    if (items.empty() || items[0].front() != answer) {
      return std::nullopt;
    }
    if (found_hung_at_) {
      reap();
    }
    return TaskOutcome{.answer = items[0].substr(1), .seconds = wall_seconds() - began_};
  }

  void watch(double hang_seconds) {
    if (found_hung_at_) {
      if (wall_seconds() >
          *found_hung_at_ + (received_.empty() ? seconds_for_first_word : seconds_for_last_words)) {
        kill(process_, SIGKILL);
      }
    } else if (watchdog_.finds_hung(process_, *pulse_, hang_seconds)) {
      found_hung_at_ = wall_seconds();
      kill(process_, worker_process::hang_signal);
    }
  }

 private:
  int reap() {
    int status = 0;
    if (is_alive()) {
      kill(process_, SIGKILL);
      while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
      }
      process_ = 0;
    }
    return status;
  }

  SharedValue<worker_process::Pulse> pulse_;
  pid_t process_ = 0;
  Pipe orders_;
  Descriptor messages_;
  std::string received_;
  std::size_t task_ = 0;
  int tasks_begun_ = 0;
  std::uint64_t first_beat_ = 0;
  double began_ = 0;
  Watchdog watchdog_;
  std::optional<double> found_hung_at_;
};

/// Waits a short while for any worker to speak, and says which did.
std::vector<pollfd> poll_workers(const std::list<Worker>& workers) {
  std::vector<pollfd> polled;
  for (const Worker& worker : workers) {
    polled.push_back({.fd = worker.descriptor(), .events = POLLIN});
  }
  poll(polled.data(), polled.size(), watch_interval_ms);
  heartbeat();
  return polled;
}

/// The CrashTape of a task at one of its heartbeats; empty if it does not get there again.
std::string tape_at_beat(const Task& task, std::uint64_t beat, double hang_seconds) {
  const std::array tasks{Task{.run = [&] { return task.run().substr(0, 0); }}};
  std::list<Worker> workers;
  Worker& worker = workers.emplace_back(tasks, workers);
  worker.begin(0, beat);
  for (;; worker.watch(hang_seconds)) {
    if (poll_workers(workers).front().revents != 0) {
      if (std::optional<TaskOutcome> outcome = worker.listen()) {
        return outcome->answer;
      }
    }
  }
}

/// The first call of backtrace loads a library, which a crashing worker could not do.
void prepare_backtraces() {
  std::array<void*, 1> frames{};
  backtrace(frames.data(), frames.size());
}

}  // namespace

void run_tasks(std::span<const Task> tasks, const WorkerOptions& options,
               const std::function<void(std::size_t, TaskOutcome)>& done) {
  prepare_backtraces();
  std::list<Worker> workers;
  std::size_t next = 0;
  double next_watch = 0;
  while (next < tasks.size() || !workers.empty()) {
    while (next < tasks.size() && std::cmp_less(workers.size(), options.workers)) {
      workers.emplace_back(tasks, workers).begin(next++);
    }
    auto worker = workers.begin();
    for (const pollfd& polled : poll_workers(workers)) {
      std::optional<TaskOutcome> outcome = polled.revents != 0 ? worker->listen() : std::nullopt;
      if (!outcome) {
        ++worker;
        continue;
      }
      const std::size_t task = worker->task();
      const std::string& group = tasks[task].group;
      outcome->was_first = worker->is_on_first_task();
      if (outcome->death && tasks[task].repeatable && worker->silent_beats() > 0) {
        outcome->death->tape =
            tape_at_beat(tasks[task], worker->silent_beats(), options.hang_seconds);
      }
      if (worker->is_alive() && !group.empty() && next < tasks.size() &&
          tasks[next].group == group) {
        (worker++)->begin(next++);
      } else {
        worker = workers.erase(worker);
      }
      done(task, std::move(*outcome));
    }
    if (wall_seconds() >= next_watch) {
      next_watch = wall_seconds() + watch_interval_ms / 1000.0;
      std::ranges::for_each(workers, [&](Worker& each) { each.watch(options.hang_seconds); });
    }
  }
}

TaskOutcome run_isolated(std::function<std::string()> run, double hang_seconds) {
  const std::array tasks{Task{.run = std::move(run)}};
  TaskOutcome result;
  run_tasks(tasks, {.hang_seconds = hang_seconds},
            [&](std::size_t, TaskOutcome outcome) { result = std::move(outcome); });
  return result;
}

}  // namespace playproof
