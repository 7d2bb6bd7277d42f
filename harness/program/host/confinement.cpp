#include "program/host/confinement.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <vector>

#include <fcntl.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "core/sizes.hpp"
#include "program/protocol.hpp"

namespace playproof {
namespace {

/// With the guest's own, which it seldom touches.
constexpr rlim_t most_memory = rlim_t{4608} * megabyte;
constexpr rlim_t largest_file = 256 * megabyte;
constexpr rlim_t most_descriptors = 4096;

// clang-format off
/// The guest makes these, with its cookie.
constexpr std::array guests_calls{"mkdir", "chmod", "fchmod", "kill"};
constexpr std::array refused_calls{
    "creat", "openat2", "open_by_handle_at", "truncate", "mkdirat", "rmdir", "unlink", "unlinkat",
    "rename", "renameat", "renameat2", "link", "linkat", "symlink", "symlinkat", "mknod", "mknodat",
    "fchmodat", "fchmodat2", "chown", "lchown", "fchown", "fchownat", "utime", "utimes", "futimesat",
    "utimensat", "setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr",
    "fremovexattr", "socket", "connect", "bind", "tkill", "tgkill", "rt_sigqueueinfo",
    "rt_tgsigqueueinfo", "pidfd_send_signal", "pidfd_getfd", "ptrace", "process_vm_writev",
    "io_uring_setup", "io_setup", "mount", "umount2", "unshare", "setns", "chroot", "reboot",
    "settimeofday", "clock_settime", "sethostname", "shmget", "semget", "msgget", "mq_open",
    "setrlimit"};
/// These seem to work, and leave it in the group that is killed as one.
constexpr std::array ignored_calls{"setsid", "setpgid"};
// clang-format on

void set_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(static_cast<__rlimit_resource_t>(resource), &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
  setrlimit(static_cast<__rlimit_resource_t>(resource), &limit);
}

}  // namespace

int confine_this_process() {
  // The guest lifts this one for a sanitizer, which reserves terabytes.
  rlimit memory{};
  getrlimit(RLIMIT_DATA, &memory);
  memory.rlim_cur = std::min(memory.rlim_max, most_memory);
  setrlimit(RLIMIT_DATA, &memory);
  set_limit(RLIMIT_FSIZE, largest_file);
  set_limit(RLIMIT_NOFILE, most_descriptors);
  set_limit(RLIMIT_CORE, 0);

  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  int error = 0;
  const auto refuse = [&](const char* name, int answer, const std::vector<scmp_arg_cmp>& when) {
    // An older libseccomp does not know the newest calls.
    if (const int call = seccomp_syscall_resolve_name(name); call != __NR_SCMP_ERROR) {
      error =
          std::min(error, seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(answer), call,
                                                 static_cast<unsigned>(when.size()), when.data()));
    }
  };
  const scmp_arg_cmp not_guest{5, SCMP_CMP_NE, protocol::cookie};
  std::ranges::for_each(guests_calls, [&](const char* name) { refuse(name, EPERM, {not_guest}); });
  std::ranges::for_each(refused_calls, [&](const char* name) { refuse(name, EPERM, {}); });
  std::ranges::for_each(ignored_calls, [&](const char* name) { refuse(name, 0, {}); });
  for (const scmp_datum_t flag : {O_WRONLY, O_RDWR, O_CREAT, O_TRUNC}) {
    refuse("open", EROFS, {{1, SCMP_CMP_MASKED_EQ, flag, flag}, not_guest});
    refuse("openat", EROFS, {{2, SCMP_CMP_MASKED_EQ, flag, flag}});
  }
  // Such a pair could send to any address.
  refuse("socketpair", EPERM, {{1, SCMP_CMP_MASKED_EQ, 0xF, SOCK_DGRAM}});
  return -(error != 0 ? error : seccomp_load(filter.get()));
}

}  // namespace playproof
