#include "program/guest/file_calls.hpp"

#include <cstring>

#include <dirent.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "program/guest/clock.hpp"
#include "program/guest/entropy.hpp"
#include "program/guest/file_log.hpp"
#include "program/guest/link.hpp"
#include "program/guest/overlay.hpp"
#include "program/guest/screen.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t entropy_file_bytes = 65'536;

/// For each folder that is being listed, the last name given.
struct Listings {
  std::map<int, std::string> last;
};

long file_holding(std::string_view text) {
  const long file = sys(SYS_memfd_create, "file", MFD_CLOEXEC);
  write_all(file, text);
  sys(SYS_lseek, file, 0, SEEK_SET);
  return file;
}

/// No device shows but the harmless ones, and nothing here can be changed.
long open_special(const std::string& path, int flags) {
  if (path == "/dev/urandom" || path == "/dev/random") {
    return file_holding(entropy_bytes(entropy_file_bytes));
  }
  for (const auto& [name, number] : {std::pair{"/dev/stdout", 1}, {"/dev/stderr", 2}}) {
    if (path == name) {
      return sys(SYS_dup, number);
    }
  }
  if (path == "/dev/null" || path == "/dev/zero") {
    return sys(SYS_open, path.c_str(), flags & ~(O_CREAT | O_EXCL));
  }
  if (path.starts_with("/dev/") && !path.starts_with("/dev/fd/") && path != "/dev/stdin") {
    return -ENOENT;
  }
  for (const char* changing : {"/proc/uptime", "/proc/loadavg", "/proc/stat", "/proc/self/stat",
                               "/proc/sys/kernel/random/uuid"}) {
    if (path == changing) {
      tell(protocol::Reply::Kind::doubted, "reads " + path);
    }
  }
  // The kernel's filter lets it be read, and no more.
  return SystemCall{SYS_open, {word_of(path.c_str()), flags}}.pass();
}

/// The kernel must be able to find the folder of a file that is to be made.
long make_to_write(const Resolved& place, int flags, int mode) {
  auto& overlay = the<Overlay>();
  struct stat status {};
  const long error = place.real.empty() ? -ENOENT : sys(SYS_stat, place.real.c_str(), &status);
  if (error == 0) {
    if ((flags & (O_CREAT | O_EXCL)) == (O_CREAT | O_EXCL)) {
      return -EEXIST;
    }
    if (!S_ISREG(status.st_mode)) {
      return S_ISDIR(status.st_mode) ? -EISDIR : -EACCES;
    }
    const bool is_own = place.node != nullptr && place.node->kind == OverlayNode::Kind::file;
    return is_own ? 0
                  : overlay.make_file(place.path, (flags & O_TRUNC) != 0 ? "" : place.real,
                                      static_cast<int>(status.st_mode & ACCESSPERMS));
  }
  if (error != -ENOENT || (flags & O_CREAT) == 0) {
    return error;
  }
  const std::string folder = overlay.resolve(AT_FDCWD, (place.path + "/..").c_str()).real + "/";
  const long missing = sys(SYS_stat, folder.c_str(), &status);
  return missing < 0 ? missing : overlay.make_file(place.path, "", mode & 0755);
}

long open_file(int folder, const char* path, int flags, int mode) {
  if ((flags & O_TMPFILE) == O_TMPFILE) {
    return file_holding("");
  }
  Resolved place = the<Overlay>().resolve(folder, path);
  if (place.error != 0 || place.is_special()) {
    return place.error != 0 ? place.error : open_special(place.path, flags);
  }
  if (place.path == "/etc/passwd" && (flags & O_ACCMODE) == O_RDONLY) {
    return file_holding("player:x:" + std::to_string(sys(SYS_getuid)) + ":" +
                        std::to_string(sys(SYS_getgid)) + ":Player:" + protocol::private_home +
                        ":/bin/sh\n");
  }
  if ((flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != O_RDONLY) {
    if (const long error = make_to_write(place, flags, mode); error < 0) {
      return error;
    }
    place = the<Overlay>().resolve(folder, path);
  }
  const long file = sys(SYS_open, place.real.c_str(), flags & ~(O_CREAT | O_EXCL | O_NOFOLLOW));
  the<Listings>().last.erase(static_cast<int>(file));
  if ((flags & O_TRUNC) != 0) {
    log_file(place.path);
  } else if ((flags & O_ACCMODE) != O_WRONLY && (file < 0 || place.node != nullptr)) {
    log_opening(place.path,
                file < 0 ? protocol::FileEvent::Kind::missed : protocol::FileEvent::Kind::read);
  }
  if (file >= 0 && the<Launch>().is_game && !place.path.starts_with("/usr/lib")) {
    the<Screen>().signs.file = short_digest(digest_of(place.path.data(), place.path.size()));
    the<Screen>().last_file = place.path.substr(place.path.rfind('/') + 1);
  }
  return file;
}

/// A file in memory has no name, and the times of the real clock.
long disguised(long error, struct stat& status) {
  if (error == 0 && status.st_nlink == 0) {
    status.st_nlink = 1;
    status.st_atim = status.st_mtim = status.st_ctim = {origin_of(CLOCK_REALTIME) / second, 0};
  }
  return error;
}

long status_of(int folder, const char* path, struct stat* status, int flags) {
  if ((flags & AT_EMPTY_PATH) != 0 && (path == nullptr || *path == 0)) {
    return disguised(sys(SYS_newfstatat, folder, "", status, flags), *status);
  }
  const Resolved place = the<Overlay>().resolve(folder, path, (flags & AT_SYMLINK_NOFOLLOW) == 0);
  if (place.error != 0) {
    return place.error;
  }
  if (place.node != nullptr && place.node->kind == OverlayNode::Kind::link) {
    *status = {.st_nlink = 1, .st_mode = S_IFLNK | ACCESSPERMS, .st_size = std::ssize(place.real)};
    return 0;
  }
  const bool is_own = place.node != nullptr && place.node->kind == OverlayNode::Kind::file;
  return disguised(sys(SYS_newfstatat, AT_FDCWD, place.real.c_str(), status, is_own ? 0 : flags),
                   *status);
}

long read_link(int folder, const char* path, char* target, std::size_t size) {
  const Resolved place = the<Overlay>().resolve(folder, path, false);
  if (place.error != 0 || (place.node != nullptr && place.node->kind == OverlayNode::Kind::file)) {
    return place.error != 0 ? place.error : -EINVAL;
  }
  if (place.node != nullptr && place.node->kind == OverlayNode::Kind::link) {
    return static_cast<long>(place.real.copy(target, size));
  }
  return sys(SYS_readlink, place.real.c_str(), target, size);
}

/// Anything may be written, since nothing really is.
long check_access(int folder, const char* path, int mode) {
  const Resolved place = the<Overlay>().resolve(folder, path);
  return place.error != 0 ? place.error : sys(SYS_access, place.real.c_str(), mode & ~W_OK);
}

long list_folder(int folder, char* bytes, std::size_t size) {
  auto& overlay = the<Overlay>();
  const Resolved place = overlay.resolve(folder, ".");
  if (place.is_special() || place.error != 0) {
    return sys(SYS_getdents64, folder, bytes, size);
  }
  const std::map<std::string, unsigned char> entries = overlay.list(place);
  std::string& last = the<Listings>().last[folder];
  std::size_t used = 0;
  for (auto at = entries.upper_bound(last); at != entries.end(); ++at) {
    const std::string& name = at->first;
    const std::size_t length = (offsetof(dirent64, d_name) + name.size() + 8) / 8 * 8;
    if (used + length > size) {
      break;
    }
    dirent64 entry{digest_of(name.data(), name.size()) | 1U, 1, static_cast<unsigned short>(length),
                   at->second};
    name.copy(entry.d_name, sizeof entry.d_name - 1);
    std::memcpy(bytes + used, &entry, length);
    used += length;
    last = name;
  }
  return static_cast<long>(used);
}

long working_folder(char* path, std::size_t size) {
  const std::string folder = the<Overlay>().path_of(AT_FDCWD) + '\0';
  return folder.size() > size ? -ERANGE : static_cast<long>(folder.copy(path, size));
}

/// For a call that only reads, and whose first argument is a path.
long pass_with_real_path(SystemCall call) {
  const Resolved place = the<Overlay>().resolve(AT_FDCWD, call.pointer<char>(0));
  call.words[0] = word_of(place.real.c_str());
  return place.error != 0 ? place.error : call.pass();
}

}  // namespace

Answer answer_file_call(const SystemCall& call) {
  const auto text = [&](std::size_t index) { return call.pointer<char>(index); };
  switch (call.number) {
    case SYS_open:
      return open_file(AT_FDCWD, text(0), call.integer(1), call.integer(2));
    case SYS_creat:
      return open_file(AT_FDCWD, text(0), O_WRONLY | O_CREAT | O_TRUNC, call.integer(1));
    case SYS_openat:
      return open_file(call.integer(0), text(1), call.integer(2), call.integer(3));
    case SYS_truncate: {
      const long file = open_file(AT_FDCWD, text(0), O_WRONLY, 0);
      const long error = file < 0 ? file : sys(SYS_ftruncate, file, call.words[1]);
      sys(SYS_close, file);
      return error;
    }
    case SYS_stat:
    case SYS_lstat:
      return status_of(AT_FDCWD, text(0), call.pointer<struct stat>(1),
                       call.number == SYS_lstat ? AT_SYMLINK_NOFOLLOW : 0);
    case SYS_fstat:
      return status_of(call.integer(0), "", call.pointer<struct stat>(1), AT_EMPTY_PATH);
    case SYS_newfstatat:
      return status_of(call.integer(0), text(1), call.pointer<struct stat>(2), call.integer(3));
    case SYS_access:
      return check_access(AT_FDCWD, text(0), call.integer(1));
    case SYS_faccessat:
    case SYS_faccessat2:
      return check_access(call.integer(0), text(1), call.integer(2));
    case SYS_readlink:
      return read_link(AT_FDCWD, text(0), text(1), call.words[2]);
    case SYS_readlinkat:
      return read_link(call.integer(0), text(1), text(2), call.words[3]);
    case SYS_getdents64:
      return list_folder(call.integer(0), text(1), call.words[2]);
    case SYS_lseek:
    case SYS_close:
      the<Listings>().last.erase(call.integer(0));
      return {};
    case SYS_getcwd:
      return working_folder(text(0), call.words[1]);
    case SYS_chdir:
    case SYS_statfs:
    case SYS_getxattr:
    case SYS_lgetxattr:
      return pass_with_real_path(call);
    // libc does without these.
    case SYS_statx:
    case SYS_openat2:
      return -ENOSYS;
    default:
      return {};
  }
}

}  // namespace playproof::guest
