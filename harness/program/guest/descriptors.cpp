#include "program/guest/descriptors.hpp"

#include <tuple>

#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include "program/guest/breakpoints.hpp"
#include "program/guest/death.hpp"
#include "program/guest/link.hpp"
#include "program/guest/overlay.hpp"

namespace playproof::guest {
namespace {

using FileId = std::pair<dev_t, ino_t>;

FileId id_of(const struct stat& status) {
  return {status.st_dev, status.st_ino};
}

bool is_output(const struct stat& status) {
  static const FileId output = [] {
    struct stat own {};
    sys(SYS_fstat, protocol::output_descriptor, &own);
    return id_of(own);
  }();
  return id_of(status) == output;
}

/// The copy of each file that has been made so far.
class FileCopies {
 public:
  long copy_of(const std::string& path, const struct stat& status) {
    const auto [found, is_new] = copies_.try_emplace(id_of(status));
    return is_new ? found->second = memory_copy_of(path, static_cast<int>(status.st_mode & 0777))
                  : found->second;
  }
  bool has(const struct stat& status) const { return copies_.contains(id_of(status)); }

 private:
  std::map<FileId, long> copies_;
};

void copy_overlay(FileCopies& copies) {
  for (auto& [path, node] : the<Overlay>().nodes()) {
    struct stat status {};
    if (node.kind != OverlayNode::Kind::file || sys(SYS_stat, node.backing.c_str(), &status) < 0) {
      continue;
    }
    const long copy = copies.copy_of(node.backing, status);
    sys(SYS_close, memory_behind(node.backing));
    node.backing = descriptor_path(copy);
  }
}

long write_call(const SystemCall& call) {
  struct stat status {};
  if (!the<Launch>().is_game || sys(SYS_fstat, call.words[0], &status) < 0) {
    return call.pass();
  }
  if (!is_output(status)) {
    if (!S_ISREG(status.st_mode) && !S_ISCHR(status.st_mode)) {
      tell(protocol::Reply::Kind::unforkable, "it writes to a pipe of its own");
    }
    return call.pass();
  }
  const iovec whole{call.pointer<void>(1), static_cast<std::size_t>(call.words[2])};
  const bool is_plain = call.number == SYS_write;
  const iovec* parts = is_plain ? &whole : call.pointer<iovec>(1);
  std::size_t size = 0;
  for (long i = 0; i < (is_plain ? 1 : call.words[2]); ++i) {
    note_output({static_cast<const char*>(parts[i].iov_base), parts[i].iov_len});
    size += parts[i].iov_len;
  }
  return static_cast<long>(size);
}

/// A game has no other process to share memory with.
long map_call(SystemCall call) {
  if (the<Launch>().is_game && (call.words[3] & MAP_SHARED) != 0) {
    struct stat status {};
    if ((call.words[3] & MAP_ANONYMOUS) != 0) {
      call.words[3] = (call.words[3] & ~long{MAP_TYPE}) | MAP_PRIVATE;
    } else if (sys(SYS_fstat, call.words[4], &status) == 0 && status.st_nlink == 0) {
      tell(protocol::Reply::Kind::unforkable, "it maps a file that it writes");
    }
  }
  return call.pass();
}

}  // namespace

void unshare_files() {
  FileCopies copies;
  copy_overlay(copies);
  // Descriptors of one file at one place are taken to be duplicates, and stay so.
  std::map<std::tuple<FileId, long, long>, long> reopened;
  std::vector<long> spare;
  for (const auto& [name, type] : real_entries("/proc/self/fd")) {
    const std::string path = "/proc/self/fd/" + name;
    const long file = memory_behind(path);
    struct stat status {};
    if (file < 0 || file >= protocol::first_own_descriptor || sys(SYS_fstat, file, &status) < 0 ||
        !S_ISREG(status.st_mode) || is_output(status)) {
      continue;
    }
    const long flags = sys(SYS_fcntl, file, F_GETFL) & (O_ACCMODE | O_APPEND);
    const long offset = sys(SYS_lseek, file, 0, SEEK_CUR);
    const auto [fresh, is_new] = reopened.try_emplace({id_of(status), flags, offset});
    if (is_new) {
      const bool has_name = copies.has(status);
      const long copy = has_name || flags != O_RDONLY ? copies.copy_of(path, status) : file;
      fresh->second = as_own_descriptor(sys(SYS_open, descriptor_path(copy).c_str(), flags));
      sys(SYS_lseek, fresh->second, offset, SEEK_SET);
      spare.insert(spare.end(), {fresh->second, has_name || copy == file ? -1 : copy});
    }
    sys(SYS_dup3, fresh->second, file, O_CLOEXEC * (sys(SYS_fcntl, file, F_GETFD) & FD_CLOEXEC));
  }
  for (const long file : spare) {
    sys(SYS_close, file);
  }
}

Answer answer_descriptor_call(const SystemCall& call) {
  constexpr int own = protocol::first_own_descriptor;
  switch (call.number) {
    case SYS_write:
    case SYS_writev:
      return write_call(call);
    case SYS_mmap:
    case SYS_munmap: {
      const long answer = call.number == SYS_mmap ? map_call(call) : call.pass();
      if (answer >= 0) {
        set_breakpoints_in(call, call.number == SYS_mmap ? answer : call.words[0]);
      }
      return answer;
    }
    case SYS_close:
      return call.integer(0) >= own ? -EBADF : call.pass();
    case SYS_dup2:
    case SYS_dup3:
      return call.integer(1) >= own ? -EBADF : call.pass();
    case SYS_close_range:
      return sys(SYS_close_range, call.words[0], std::min<unsigned>(call.integer(1), own - 1),
                 call.words[2]);
    case SYS_fcntl:
      // A paused fork would hold a lock for ever.
      return call.integer(0) >= own || call.integer(1) == F_SETLK || call.integer(1) == F_SETLKW
                 ? 0
                 : call.pass();
    default:
      return {};
  }
}

}  // namespace playproof::guest
