#include "platform/log.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"

#include "platform/descriptor.hpp"

namespace playproof {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("playproof", std::make_shared<spdlog::sinks::stderr_sink_st>());
    made.set_pattern("%v");
    return made;
  }();
  return instance;
}

void log_at(spdlog::level::level_enum level, std::string_view prefix, std::string_view message) {
  const std::string line = std::string(prefix) + printable(message);
  logger().log(level, spdlog::string_view_t(line.data(), line.size()));
}

const Descriptor& results() {
  static const Descriptor output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  return output;
}

std::int64_t* results_printed = nullptr;
std::int64_t results_given = 0;

}  // namespace

void set_verbosity(Verbosity verbosity) {
  switch (verbosity) {
    case Verbosity::quiet:
      logger().set_level(spdlog::level::warn);
      break;
    case Verbosity::normal:
      logger().set_level(spdlog::level::info);
      break;
    case Verbosity::verbose:
      logger().set_level(spdlog::level::debug);
      break;
  }
}

bool shows_progress() {
  return logger().should_log(spdlog::level::info);
}

void log_detail(std::string_view message) {
  log_at(spdlog::level::debug, "", message);
}

void log_info(std::string_view message) {
  log_at(spdlog::level::info, "", message);
}

void log_warning(std::string_view message) {
  log_at(spdlog::level::warn, "warning: ", message);
}

void log_error(std::string_view message) {
  log_at(spdlog::level::err, "", message);
}

void reserve_stdout() {
  std::fflush(stdout);
  results();
  dup2(STDERR_FILENO, STDOUT_FILENO);
  // Workers leave by _exit, and crashes by less, so a game's lines must not wait in a buffer.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

void release_stdout() {
  dup2(results().number(), STDOUT_FILENO);
}

void print_no_result_twice(std::int64_t& printed) {
  results_printed = &printed;
}

void print_result(std::string_view lines) {
  if (results_printed != nullptr) {
    if (++results_given <= *results_printed) {
      return;
    }
    ++*results_printed;
  }
  if (!results().write_all(printable(lines) + (lines.ends_with('\n') ? "" : "\n"))) {
    throw BadInput(std::string("cannot write to stdout: ") + std::strerror(errno));
  }
}

}  // namespace playproof
