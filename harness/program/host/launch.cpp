#include "program/host/launch.hpp"

#include <cstring>
#include <map>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/temporary_folder.hpp"
#include "platform/trouble.hpp"
#include "program/host/confinement.hpp"
#include "program/host/guest_file.hpp"
#include "program/protocol.hpp"

namespace playproof {
namespace {

constexpr int lifeline_descriptor = protocol::breakpoints_descriptor + 1;
constexpr int status_descriptor = lifeline_descriptor + 1;
constexpr int could_not_start = 127;
constexpr unsigned long present_personality = 0xFFFFFFFF;

/// Variables that begin so lead to the user's desktop, files or language, or are playproof's own.
constexpr std::array withheld_variables{"DISPLAY=",  "WAYLAND_",  "DBUS_",           "PULSE_",
                                        "PIPEWIRE_", "XDG_",      "XAUTHORITY=",     "SDL_",
                                        "LC_",       "LANGUAGE=", "GLIBC_TUNABLES=", "PLAYPROOF_",
                                        "OLDPWD=",   "_="};

std::vector<std::string> environment_for(const Program& program, std::uint32_t seed,
                                         const Conditions& conditions, const fs::path& scratch) {
  const std::string guest = fmt::format("/proc/self/fd/{}", protocol::guest_descriptor);
  std::map<std::string, std::string> variables{
      {"LD_PRELOAD", guest},
      {"SDL_DYNAMIC_API", guest},
      {protocol::seed_variable, fmt::format("{:010}", seed)},
      {protocol::conditions_variable, fmt::format("{:03}{:d}{:d}", conditions.display_rate,
                                                  conditions.meters_heap, conditions.logs_files)},
      {protocol::scratch_variable, fs::canonical(scratch)},
      {"HOME", protocol::private_home},
      {"USER", "player"},
      {"LOGNAME", "player"},
      {"PWD", program.folder},
      {"LANG", "C.UTF-8"},
      {"TZ", "UTC"},
      {"SDL_VIDEODRIVER", "offscreen"},
      {"SDL_AUDIODRIVER", "dummy"},
      {"SDL_RENDER_DRIVER", "software"},
      {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
      {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"},
      {"SDL_JOYSTICK_DISABLE_UDEV", "1"},
      {"SDL_JOYSTICK_HIDAPI", "0"},
      {"ALSOFT_DRIVERS", "null"},
      {"LIBGL_ALWAYS_SOFTWARE", "1"},
      {"LP_NUM_THREADS", "0"},
      {"MESA_SHADER_CACHE_DISABLE", "true"},
      {"ASAN_OPTIONS",
       fmt::format(
           "verify_asan_link_order=0:detect_leaks=0:abort_on_error=1:symbolize=0:print_legend=0:"
           "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
           "allocator_may_return_null=1:halt_on_error={:d}",
           !conditions.outlives_reports)},
      {"UBSAN_OPTIONS", "print_stacktrace=1:print_summary=1:report_error_type=1:symbolize=0"}};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view line = *entry;
    const std::size_t sign = line.find('=');
    if (std::ranges::none_of(withheld_variables,
                             [&](auto name) { return line.starts_with(name); })) {
      variables.emplace(line.substr(0, sign), line.substr(sign + 1));
    }
  }
  std::vector<std::string> lines;
  lines.reserve(variables.size());
  for (const auto& [name, value] : variables) {
    lines.push_back(fmt::format("{}={}", name, value));
  }
  // The stack begins below these, and so at the same address whatever the user's are.
  constexpr std::size_t block = 32'768;
  std::size_t bytes = program.file.size();
  for (const std::string& line : lines) {
    bytes += line.size() + 1 + sizeof(char*);
  }
  lines.push_back("PLAYPROOF_GUEST_PADDING=" + std::string(block - bytes % block, '.'));
  return lines;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// Gives these the numbers from `first_own_descriptor` on, and closes all others.
void keep_only(std::vector<int> descriptors) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  for (int& descriptor : descriptors) {
    descriptor = fcntl(descriptor, F_DUPFD, status_descriptor + 1);
  }
  int number = protocol::first_own_descriptor;
  for (const int descriptor : descriptors) {
    dup2(descriptor, number++);
  }
  close_range(0, protocol::first_own_descriptor - 1, 0);
  close_range(number, ~0U, 0);
}

[[noreturn]] void become_the_program(const Program& program, std::vector<std::string> environment) {
  setpgid(0, 0);
  // When the last writer of this pipe is gone, the kernel signals the whole group.
  fcntl(lifeline_descriptor, F_SETOWN, -getpid());
  fcntl(lifeline_descriptor, F_SETSIG, SIGKILL);
  fcntl(lifeline_descriptor, F_SETFL, O_ASYNC | O_NONBLOCK);
  if (char byte = 0; read(lifeline_descriptor, &byte, 1) == 0) {
    _exit(could_not_start);
  }
  close(status_descriptor);
  open("/dev/null", O_RDONLY);
  dup2(protocol::output_descriptor, STDOUT_FILENO);
  dup2(protocol::output_descriptor, STDERR_FILENO);
  for (int number = 1; number < SIGRTMIN; ++number) {
    signal(number, number == SIGXFSZ ? SIG_IGN : SIG_DFL);
  }
  const sigset_t none{};
  sigprocmask(SIG_SETMASK, &none, nullptr);
  personality(ADDR_NO_RANDOMIZE);
  std::vector<std::string> words{program.file};
  words.insert(words.end(), program.arguments.begin(), program.arguments.end());
  const char* deed = "enter its folder";
  if (chdir(program.folder.c_str()) == 0) {
    deed = "confine it";
    if (errno = confine_this_process(); errno == 0) {
      deed = "start it";
      execvpe(program.file.c_str(), pointers_to(words).data(), pointers_to(environment).data());
    }
  }
  dprintf(STDERR_FILENO, "playproof could not %s: %s\n", deed, std::strerror(errno));
  _exit(could_not_start);
}

/// As a launcher would have left it, with each folder an empty one that stands in for it.
void lay_out(const Disk& disk, const fs::path& scratch) {
  using Kind = protocol::FileEvent::Kind;
  std::string journal;
  int number = 0;
  for (const auto& [path, entry] : disk.entries) {
    const fs::path backing = fs::canonical(scratch) / fmt::format("kept-{}", ++number);
    if (entry.kind == Kind::gone) {
      journal += fmt::format("g{0}{1}{1}", path, '\0');
      continue;
    }
    const bool is_folder = entry.kind == Kind::folder;
    is_folder ? void(fs::create_directory(backing)) : write_file(backing, entry.bytes);
    journal += fmt::format("{0}{1}{3}{2}{3}", is_folder ? 'm' : 'f', path, backing.string(), '\0');
  }
  Descriptor(dup(protocol::journal_descriptor)).write_all(journal);
}

/// The parent of every process that has lost its own. It outlives them, and clears up.
void run_and_reap(const Program& program, std::uint32_t seed, const Conditions& conditions) {
  setsid();
  prctl(PR_SET_PDEATHSIG, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  signal(SIGPIPE, SIG_IGN);
  const TemporaryFolder scratch;
  lay_out(conditions.disk, scratch.path());
  const pid_t first = fork();
  if (first == 0) {
    become_the_program(program, environment_for(program, seed, conditions, scratch.path()));
  }
  close(protocol::link_descriptor);
  int status = 0;
  for (pid_t ended = 0; first > 0 && (ended = wait(&status)) > 0;) {
    if (ended == first) {
      Descriptor(dup(status_descriptor))
          .write_all({reinterpret_cast<char*>(&status), sizeof status});
    }
  }
}

Descriptor shared_log() {
  Descriptor file = memory_file();
  fcntl(file.number(), F_SETFL, O_APPEND);
  return file;
}

}  // namespace

SocketPair open_link() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw MachineTrouble(fmt::format("no link to a program can be made: {}", std::strerror(errno)));
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool addresses_are_fixed() {
  const int usual = personality(present_personality);
  const bool is_allowed = personality(usual | ADDR_NO_RANDOMIZE) != -1;
  personality(usual);
  return is_allowed;
}

Launch::Launch(const Program& program, std::uint32_t seed, const Conditions& conditions,
               const Descriptor& breakpoints)
    : output_(shared_log()) {
  SocketPair link = open_link();
  Pipe lifeline = open_pipe();
  Pipe status = open_pipe();
  const Descriptor journal = shared_log();
  const Descriptor guest = memory_file(guest_file());
  lseek(guest.number(), 0, SEEK_SET);
  reaper_ = fork();
  if (reaper_ < 0) {
    throw MachineTrouble(fmt::format("a program cannot be started: {}", std::strerror(errno)));
  }
  if (reaper_ == 0) {
    keep_only({link.guest.number(), journal.number(), output_.number(), guest.number(),
               breakpoints.number(), lifeline.reader.number(), status.writer.number()});
    try {
      run_and_reap(program, seed, conditions);
    } catch (const std::exception& error) {
      dprintf(protocol::output_descriptor, "%s\n", error.what());
    }
    _exit(0);
  }
  link_ = std::move(link.harness);
  lifeline_ = std::move(lifeline.writer);
  status_ = std::move(status.reader);
}

Launch::~Launch() {
  lifeline_.close();
  waitpid(reaper_, nullptr, 0);
}

int Launch::await_end() {
  int status = 0;
  if (read(status_.number(), &status, sizeof status) != sizeof status) {
    throw MachineTrouble("a program could not be started. " + output());
  }
  return status;
}

}  // namespace playproof
