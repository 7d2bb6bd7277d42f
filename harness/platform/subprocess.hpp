#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "platform/trouble.hpp"

namespace playproof {

/// A file that a subprocess may write to, apart from whatever it prints.
inline constexpr const char* side_file = "/dev/fd/3";

/// Another program to run. No shell is involved.
struct Subprocess {
  /// The program, looked up on PATH, and its arguments.
  std::vector<std::string> words;
  /// Where it runs; empty for here.
  std::filesystem::path folder;
  std::string input;
  /// Variables to set, or to unset where the value is empty.
  std::vector<std::pair<std::string, std::string>> environment;
  /// Processor time after which it is killed; 0 for no limit. Asleep, it gets ten times as long.
  int limit_seconds = 0;
};

struct SubprocessResult {
  /// The exit status; 127 if it could not be started; 128 + N if signal N ended it.
  int status = 0;
  std::string out;
  std::string err;
  /// What it wrote to `side_file`.
  std::string side;
  /// The signal that ended it, or 0. Unlike `status`, a program cannot feign it by exiting.
  int signal = 0;
  /// It was stopped at `limit_seconds`.
  bool over_limit = false;
  /// There is no such program.
  bool is_missing = false;
  /// Why all this says nothing of the program's work, if so: it could not start, or was killed from
  /// outside. A crash of its own is no trouble.
  std::string trouble;
};

/// Returns as soon as the program has ended, whatever its children do. Throws MachineTrouble if
/// there is no process to be had.
SubprocessResult run_subprocess(const Subprocess& subprocess);

/// The same for a verdict that hangs on it. On trouble it tries again once, and then throws
/// MachineTrouble with the cause.
SubprocessResult run_to_its_end(const Subprocess& subprocess);

/// As `run_to_its_end`, but a program that `is_missing` is a result.
SubprocessResult run_if_installed(const Subprocess& subprocess);

/// In a subprocess: writes to `side_file`. Throws MachineTrouble.
void write_side_file(std::string_view bytes);

/// The words as one line that a shell would split back into the same words.
std::string shell_line(std::span<const std::string> words);

/// The running program's file.
std::filesystem::path own_executable();

}  // namespace playproof
