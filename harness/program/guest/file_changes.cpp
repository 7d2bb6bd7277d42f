#include <cstdio>

#include <sys/stat.h>

#include "program/guest/file_calls.hpp"
#include "program/guest/overlay.hpp"

namespace playproof::guest {
namespace {

/// A name in a folder, and what has it now.
struct Entry {
  Resolved place;
  /// Its kind of file; 0 if there is none.
  mode_t type = 0;
};

Entry entry_at(int folder, const char* path) {
  Entry entry{the<Overlay>().resolve(folder, path, false)};
  Resolved& place = entry.place;
  struct stat status {};
  if (place.error != 0 || place.is_special()) {
    place.error = place.error != 0 ? place.error : -EROFS;
  } else if (place.node != nullptr && place.node->kind != OverlayNode::Kind::moved) {
    entry.type = place.node->kind == OverlayNode::Kind::gone ? 0 : S_IFREG;
  } else if (sys(SYS_lstat, place.real.c_str(), &status) == 0) {
    entry.type = status.st_mode & S_IFMT;
  } else {
    place.error = sys(SYS_stat, place.real.substr(0, place.real.rfind('/') + 1).c_str(), &status);
  }
  return entry;
}

long error_unless_free(const Entry& entry) {
  return entry.type != 0 ? -EEXIST : entry.place.error;
}

long error_unless_there(const Entry& entry) {
  return entry.type == 0 && entry.place.error == 0 ? -ENOENT : entry.place.error;
}

long error_unless_removable(const Entry& entry, bool as_folder) {
  if (as_folder != (entry.type == S_IFDIR)) {
    return as_folder ? -ENOTDIR : -EISDIR;
  }
  constexpr std::size_t dots = 2;
  return as_folder && the<Overlay>().list(entry.place).size() > dots ? -ENOTEMPTY : 0;
}

long make_folder(const Entry& entry) {
  const long error = error_unless_free(entry);
  return error != 0 ? error : the<Overlay>().make_folder(entry.place.path);
}

long remove_entry(const Entry& entry, bool as_folder) {
  const long missing = error_unless_there(entry);
  const long error = missing != 0 ? missing : error_unless_removable(entry, as_folder);
  if (error == 0) {
    the<Overlay>().set(entry.place.path, {});
  }
  return error;
}

long rename_entry(const Entry& from, const Entry& to, int flags) {
  if (const long error = error_unless_there(from); error != 0 || to.place.error != 0) {
    return error != 0 ? error : to.place.error;
  }
  if ((flags & ~RENAME_NOREPLACE) != 0 || to.place.path.starts_with(from.place.path + "/")) {
    return -EINVAL;
  }
  if (to.type != 0 && flags != 0) {
    return -EEXIST;
  }
  if (from.place.path == to.place.path) {
    return 0;
  }
  const long error = to.type != 0 ? error_unless_removable(to, from.type == S_IFDIR) : 0;
  if (error == 0) {
    the<Overlay>().move(from.place, to.place.path);
  }
  return error;
}

long make_link(const char* target, const Entry& entry) {
  const long error = error_unless_free(entry);
  if (error == 0) {
    the<Overlay>().set(entry.place.path, {OverlayNode::Kind::link, target});
  }
  return error;
}

/// A second name is a copy.
long make_second_name(const Entry& from, const Entry& to) {
  const long error =
      error_unless_there(from) != 0 ? error_unless_there(from) : error_unless_free(to);
  return error != 0 ? error : the<Overlay>().make_file(to.place.path, from.place.real, 0644);
}

long change_mode(int folder, const char* path, int mode) {
  const Resolved place = the<Overlay>().resolve(folder, path);
  const bool is_own = place.node != nullptr && place.node->kind == OverlayNode::Kind::file;
  return is_own ? sys(SYS_chmod, place.real.c_str(), mode | S_IRUSR | S_IWUSR)
                : sys(SYS_access, place.real.c_str(), F_OK);
}

}  // namespace

Answer answer_file_change(const SystemCall& call) {
  const auto here = [&](std::size_t i) { return entry_at(AT_FDCWD, call.pointer<char>(i)); };
  const auto at = [&](std::size_t i) {
    return entry_at(call.integer(i), call.pointer<char>(i + 1));
  };
  switch (call.number) {
    case SYS_mkdir:
      return make_folder(here(0));
    case SYS_mkdirat:
      return make_folder(at(0));
    case SYS_unlink:
    case SYS_rmdir:
      return remove_entry(here(0), call.number == SYS_rmdir);
    case SYS_unlinkat:
      return remove_entry(at(0), (call.integer(2) & AT_REMOVEDIR) != 0);
    case SYS_rename:
      return rename_entry(here(0), here(1), 0);
    case SYS_renameat:
    case SYS_renameat2:
      return rename_entry(at(0), at(2), call.number == SYS_renameat ? 0 : call.integer(4));
    case SYS_symlink:
      return make_link(call.pointer<char>(0), here(1));
    case SYS_symlinkat:
      return make_link(call.pointer<char>(0), at(1));
    case SYS_link:
      return make_second_name(here(0), here(1));
    case SYS_linkat:
      return make_second_name(at(0), at(2));
    case SYS_chmod:
      return change_mode(AT_FDCWD, call.pointer<char>(0), call.integer(1));
    case SYS_fchmodat:
      return change_mode(call.integer(0), call.pointer<char>(1), call.integer(2));
    // Owners, times and locks are not kept.
    case SYS_fchmod:
    case SYS_chown:
    case SYS_lchown:
    case SYS_fchown:
    case SYS_fchownat:
    case SYS_utime:
    case SYS_utimes:
    case SYS_utimensat:
    case SYS_flock:
      return 0;
    default:
      return {};
  }
}

}  // namespace playproof::guest
