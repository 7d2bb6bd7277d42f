#include "program/guest/guards.hpp"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "program/guest/death.hpp"
#include "program/guest/descriptors.hpp"
#include "program/guest/entropy.hpp"
#include "program/guest/link.hpp"
#include "program/guest/overlay.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

/// For a launcher, in all.
constexpr int most_processes = 500;

long refuse(const std::string& what, long error) {
  tell(protocol::Reply::Kind::refused, what);
  return error;
}

long start_process(const SystemCall& call, long flags, long stack) {
  if (the<Launch>().is_game ||
      sys(SYS_lseek, protocol::guest_descriptor, 1, SEEK_CUR) > most_processes) {
    return refuse("start another process", -EPERM);
  }
  // A child that borrows its parent's memory would return from the trap twice on one stack.
  const long child = sys(SYS_clone, (flags & (CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID)) | SIGCHLD,
                         0, 0, call.words[3], 0);
  if (child == 0) {
    resume_trapping();
    drop_other_threads();
    if (stack != 0) {
      call.context->uc_mcontext.gregs[REG_RSP] = stack;
    }
  }
  return child;
}

long become_program(const SystemCall& call) {
  const char* path = call.pointer<char>(0);
  if (the<Launch>().is_game) {
    return refuse(std::string("run ") + path, -EPERM);
  }
  const Resolved place = the<Overlay>().resolve(AT_FDCWD, path);
  trap_cycle_counter(false);
  // A script sees the name by which it was called.
  const long error = sys(SYS_execve, place.real == place.path ? path : place.real.c_str(),
                         call.words[1], call.words[2]);
  trap_cycle_counter(true);
  return error;
}

/// A socket that leads nowhere, so that the program goes on to say where it wanted to go.
long dead_socket(int type) {
  std::array<int, 2> ends{};
  const long error = sys(SYS_socketpair, AF_UNIX,
                         SOCK_STREAM | (type & (SOCK_CLOEXEC | SOCK_NONBLOCK)), 0, ends.data());
  return error < 0 ? error : (sys(SYS_close, ends[1]), ends[0]);
}

long refuse_address(const std::string& verb, const sockaddr* address) {
  if (address == nullptr || address->sa_family == AF_NETLINK) {
    return -EACCES;
  }
  if (address->sa_family == AF_UNIX) {
    // Libraries look for the desktop's services unasked.
    const std::string path = reinterpret_cast<const sockaddr_un*>(address)->sun_path;
    const bool is_service = path.empty() || path.starts_with("/run/") ||
                            path.starts_with("/var/run/") || path.starts_with("/tmp/.X11");
    return is_service ? -ENOENT : refuse(verb + " " + path, -EACCES);
  }
  excuse_exit();
  const auto* v4 = reinterpret_cast<const sockaddr_in*>(address);
  const auto* v6 = reinterpret_cast<const sockaddr_in6*>(address);
  std::array<char, INET6_ADDRSTRLEN> host{};
  const void* number = &v6->sin6_addr;
  inet_ntop(address->sa_family, address->sa_family == AF_INET ? &v4->sin_addr : number, host.data(),
            host.size());
  return refuse(verb + " " + host.data() + ", port " + std::to_string(ntohs(v4->sin_port)),
                -ENETUNREACH);
}

}  // namespace

// These two are stood in for only to name the command.
int run_command(const char* command) PLAYPROOF_STANDS_FOR("system");
int run_command(const char* command) {
  if (the<Launch>().is_game && command != nullptr) {
    return static_cast<int>(refuse(std::string("run ") + command, -1));
  }
  return reinterpret_cast<decltype(&run_command)>(hidden_function("system", nullptr))(command);
}

void* open_command(const char* command, const char* mode) PLAYPROOF_STANDS_FOR("popen");
void* open_command(const char* command, const char* mode) {
  if (the<Launch>().is_game) {
    refuse(std::string("run ") + command, 0);
    return nullptr;
  }
  return reinterpret_cast<decltype(&open_command)>(hidden_function("popen", nullptr))(command,
                                                                                      mode);
}

void* hidden_function(const char* name, const void* caller) {
  void* function = dlsym(RTLD_NEXT, name);
  Dl_info place{};
  // A library that was loaded for one module alone is not next to anything.
  if (function == nullptr && dladdr(caller, &place) != 0) {
    function = dlsym(dlopen(place.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
  }
  return function;
}

Answer answer_guarded_call(const SystemCall& call) {
  switch (call.number) {
    case SYS_clone:
      return (call.words[0] & CLONE_THREAD) != 0
                 ? start_thread(call)
                 : start_process(call, call.words[0], call.words[1]);
    case SYS_fork:
    case SYS_vfork:
      return start_process(call, 0, 0);
    case SYS_execve:
      return become_program(call);
    case SYS_clone3:
    case SYS_execveat:
      return -ENOSYS;
    case SYS_socket:
      // libudev waits for news of devices, and must neither fail nor hear any.
      return call.integer(0) == AF_NETLINK ? sys(SYS_eventfd2, 0, O_NONBLOCK)
                                           : dead_socket(call.integer(1));
    // Its limits stay as they are.
    case SYS_prlimit64:
      return sys(SYS_prlimit64, 0, call.words[1], 0, call.words[3]);
    case SYS_setsockopt:
      return 0;
    case SYS_connect:
      return refuse_address("connect to", call.pointer<sockaddr>(1));
    case SYS_bind:
      return refuse_address("listen on", call.pointer<sockaddr>(1));
    case SYS_sendto:
      return call.words[4] == 0 ? Answer() : refuse_address("send to", call.pointer<sockaddr>(4));
    default:
      return {};
  }
}

}  // namespace playproof::guest
