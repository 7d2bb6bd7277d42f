#include "platform/workers/worker_handle.hpp"

#include <chrono>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/trouble.hpp"
#include "platform/workers/hang_probe.hpp"
#include "platform/workers/worker_offspring.hpp"

namespace playproof {
namespace {

/// A healthy worker may wait for the disk for longer than a small `hang_seconds` allows.
constexpr double least_sleep_patience = 0.2;
constexpr int looks_for_last_words = 10'000 / watch_interval_ms;
/// A worker that has not begun them by then has blocked or taken over the signal.
constexpr int looks_for_first_word = 1000 / watch_interval_ms;

/// Those that have arrived whole.
std::vector<std::string> messages_in(std::string_view bytes) {
  constexpr std::size_t head = sizeof(std::size_t);
  std::vector<std::string> messages;
  while (bytes.size() >= head && bytes.size() - head >= decode<std::size_t>(bytes)) {
    codec::take(bytes, messages.emplace_back());
  }
  return messages;
}

}  // namespace

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

WorkerHandle::WorkerHandle(std::span<const Task> tasks, std::list<WorkerHandle>& siblings) {
  Pipe orders = open_pipe();
  Pipe messages = open_pipe();
  const pid_t parent = getpid();
  std::fflush(nullptr);
  process_ = fork();
  if (process_ < 0) {
    throw MachineTrouble(fmt::format("cannot start a worker: {}", std::strerror(errno)));
  }
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) {
      _exit(EXIT_FAILURE);
    }
    for (WorkerHandle& sibling : siblings) {
      sibling.orders_ = {};
      sibling.messages_.close();
    }
    orders.writer.close();
    messages.reader.close();
    hand_down(messages.writer);
    worker_process::serve(tasks, orders.reader, messages.writer, *pulse_);
  }
  // With the reading end kept, an order to a worker that has just died raises no SIGPIPE.
  orders_ = std::move(orders);
  messages_ = std::move(messages.reader);
  fcntl(messages_.number(), F_SETFL, O_NONBLOCK);
}

WorkerHandle::~WorkerHandle() {
  end();
}

void WorkerHandle::begin(std::size_t task, std::uint64_t last_beat) {
  task_ = task;
  ++tasks_begun_;
  first_beat_ = pulse_->beats;
  pulse_->last_beat = last_beat;
  began_ = steady_seconds();
  watchdog_ = {};
  received_.clear();
  orders_.writer.write_all({reinterpret_cast<const char*>(&task), sizeof task});
}

std::optional<TaskOutcome> WorkerHandle::listen() {
  // The end of the pipe is no sign: a child of the game may hold it open.
  if (waitpid(process_, &end_.wait_status, WNOHANG) != 0) {
    process_ = 0;
  }
  read_messages();
  const std::vector<std::string> items = messages_in(received_);
  constexpr char answer = static_cast<char>(worker_process::Message::answer);
  const double seconds = steady_seconds() - began_;
  if (!items.empty() && items.back().front() == answer) {
    if (end_.hung) {
      end();
    }
    return TaskOutcome{.answer = items.back().substr(1), .seconds = seconds};
  }
  if (is_alive()) {
    return std::nullopt;
  }
  end();
  const WatchdogPause reading_debug_information;
  return TaskOutcome{.death = death_from(items, end_), .seconds = seconds};
}

void WorkerHandle::watch(double hang_seconds) {
  if (end_.hung) {
    if (++looks_since_hung_ > (received_.empty() ? looks_for_first_word : looks_for_last_words)) {
      kill(process_, SIGKILL);
    }
    return;
  }
  const std::uint64_t beats = pulse_->beats;
  watchdog_.look(process_, std::exchange(beats_seen_, beats) != beats || pulse_->pauses > 0);
  end_.slept = watchdog_.has_slept_through(std::max(hang_seconds, least_sleep_patience));
  if (end_.slept || watchdog_.has_worked(hang_seconds)) {
    stop_hung(hang_seconds);
  }
}

void WorkerHandle::stop_hung(double hang_seconds) {
  end_.hung = true;
  end_.suspended = watchdog_.finds_suspended();
  if (end_.suspended) {
    kill(process_, SIGKILL);
    return;
  }
  const WatchdogPause reading_debug_information;
  Tracee tracee(process_);
  end_.hang_stacks = probe_hang(tracee, hang_seconds);
  // Sent while it is held, so that a step which is only slow does not get away.
  kill(process_, worker_process::hang_signal);
}

void WorkerHandle::read_messages() {
  while (messages_.is_open()) {
    const ssize_t count = messages_.read_some(received_);
    if (count < 0) {
      return;
    }
    if (count == 0) {
      messages_.close();
    }
  }
}

void WorkerHandle::end() {
  if (is_alive()) {
    kill(process_, SIGKILL);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
  }
  if (messages_.is_open()) {
    kill_writers_to(messages_);
    messages_.close();
  }
}

}  // namespace playproof
