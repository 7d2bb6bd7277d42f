#include "system/subprocess.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "system/descriptor.hpp"

namespace playproof {
namespace {

[[noreturn]] void become(const Subprocess& subprocess) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (const auto& [name, value] : subprocess.environment) {
    if (value.empty()) {
      unsetenv(name.c_str());
    } else {
      setenv(name.c_str(), value.c_str(), 1);
    }
  }
  if (subprocess.limit_seconds > 0) {
    const auto seconds = static_cast<rlim_t>(subprocess.limit_seconds);
    const rlimit limit{.rlim_cur = seconds, .rlim_max = seconds + 1};
    setrlimit(RLIMIT_CPU, &limit);
    alarm(10 * subprocess.limit_seconds);
  }
  std::vector<std::string> words = subprocess.words;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  if (subprocess.folder.empty() || chdir(subprocess.folder.c_str()) == 0) {
    execvp(arguments[0], arguments.data());
  }
  fmt::print(stderr, "cannot run {}: {}\n", words[0], std::strerror(errno));
  _exit(127);
}

std::string shell_word(const std::string& word) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view("_-./,=+:@%").find(c) != std::string_view::npos;
  });
  if (plain) {
    return word;
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  }
  return quoted + "'";
}

}  // namespace

SubprocessResult run_subprocess(const Subprocess& subprocess) {
  // Files in memory, unlike pipes, never fill up, so the program need not be watched as it runs.
  const Descriptor in = memory_file(subprocess.input);
  const Descriptor out = memory_file();
  const Descriptor err = memory_file();
  const Descriptor side = memory_file();
  const pid_t child = fork();
  if (child < 0) {
    throw MachineLacks(fmt::format("cannot start a process: {}", std::strerror(errno)));
  }
  if (child == 0) {
    dup2(in.number(), STDIN_FILENO);
    dup2(out.number(), STDOUT_FILENO);
    dup2(err.number(), STDERR_FILENO);
    dup2(side.number(), STDERR_FILENO + 1);
    become(subprocess);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = contents_of(out),
          .err = contents_of(err),
          .side = contents_of(side)};
}

std::string shell_line(std::span<const std::string> words) {
  std::vector<std::string> quoted(words.size());
  std::ranges::transform(words, quoted.begin(), shell_word);
  return join(quoted, " ");
}

std::filesystem::path own_executable() {
  // Kept, because the link reads differently once a build has replaced the file.
  static const std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe");
  return file;
}

}  // namespace playproof
