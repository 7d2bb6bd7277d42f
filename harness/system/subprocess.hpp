#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <utility>
#include <vector>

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
};

SubprocessResult run_subprocess(const Subprocess& subprocess);

/// The words as one line that a shell would split back into the same words.
std::string shell_line(std::span<const std::string> words);

/// The running program's file.
std::filesystem::path own_executable();

}  // namespace playproof
