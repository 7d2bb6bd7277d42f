#include "platform/subprocess.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/descriptor.hpp"
#include "platform/log.hpp"
#include "platform/shared_value.hpp"

namespace playproof {
namespace {

constexpr int not_started = 127;

[[noreturn]] void become(const Subprocess& subprocess, int& start_error) {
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
  start_error = errno;
  fmt::print(stderr, "cannot run {}: {}\n", words[0], std::strerror(start_error));
  _exit(not_started);
}

bool is_over_limit(const Subprocess& subprocess, int signal, const rusage& usage) {
  // A program that ignores SIGXCPU gets SIGKILL a second later.
  const bool used_it_up =
      usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + 1 > subprocess.limit_seconds;
  return subprocess.limit_seconds > 0 &&
         (signal == SIGXCPU || signal == SIGALRM || (signal == SIGKILL && used_it_up));
}

std::string trouble_in(const SubprocessResult& result, const std::string& program,
                       int start_error) {
  const std::string words = abbreviated(trimmed(result.err), 300);
  const auto says = [&](const char* part) { return words.find(part) != std::string::npos; };
  if (start_error != 0) {
    return fmt::format("cannot run {}: {}", program, std::strerror(start_error));
  }
  if (result.status == not_started &&
      (says("error while loading shared libraries") || says("symbol lookup error"))) {
    return fmt::format("cannot run {}", words);
  }
  return comes_from_outside(result.signal) && !result.over_limit
             ? fmt::format("{} {}", program, killed_by(result.signal))
             : "";
}

SubprocessResult run_with_retry(const Subprocess& subprocess, bool may_be_missing) {
  for (bool is_retry = false;; is_retry = true) {
    SubprocessResult result;
    try {
      result = run_subprocess(subprocess);
    } catch (const MachineTrouble& trouble) {
      result.trouble = trouble.what();
    }
    if (result.trouble.empty() || (result.is_missing && may_be_missing)) {
      return result;
    }
    if (is_retry) {
      throw MachineTrouble(met_twice(result.trouble), true);
    }
    log_warning(result.trouble + "; trying again");
    wait_before_retry();
  }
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
  const SharedValue<int> start_error;
  const pid_t child = fork();
  if (child < 0) {
    throw MachineTrouble(fmt::format("cannot start a process: {}", std::strerror(errno)));
  }
  if (child == 0) {
    dup2(in.number(), STDIN_FILENO);
    dup2(out.number(), STDOUT_FILENO);
    dup2(err.number(), STDERR_FILENO);
    dup2(side.number(), STDERR_FILENO + 1);
    become(subprocess, *start_error);
  }
  int status = 0;
  rusage usage{};
  while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  SubprocessResult result{.status = signal == 0 ? WEXITSTATUS(status) : 128 + signal,
                          .out = contents_of(out),
                          .err = contents_of(err),
                          .side = contents_of(side),
                          .signal = signal,
                          .over_limit = is_over_limit(subprocess, signal, usage),
                          .is_missing = *start_error == ENOENT};
  result.trouble = trouble_in(result, subprocess.words.front(), *start_error);
  return result;
}

SubprocessResult run_to_its_end(const Subprocess& subprocess) {
  return run_with_retry(subprocess, false);
}

SubprocessResult run_if_installed(const Subprocess& subprocess) {
  return run_with_retry(subprocess, true);
}

void write_side_file(std::string_view bytes) {
  if (!Descriptor(open(side_file, O_WRONLY | O_CLOEXEC)).write_all(bytes)) {
    throw MachineTrouble(fmt::format("cannot write to {}: {}", side_file, std::strerror(errno)));
  }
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
