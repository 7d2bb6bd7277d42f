#include "platform/drafts.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "platform/descriptor.hpp"

namespace playproof {
namespace {

constexpr std::string_view draft_prefix = ".playproof-";
constexpr std::string_view draft_suffix = ".part";
constexpr mode_t usual_permissions = 0666;

bool is_draft(const fs::path& file) {
  const std::string stem = file.stem();
  return file.extension() == draft_suffix && stem.starts_with(draft_prefix) &&
         to_integer(stem.substr(draft_prefix.size())).has_value();
}

/// Processes in two containers may have one id, so the name may be taken.
fs::path draft_name(const fs::path& folder, int attempt) {
  return folder / fmt::format("{}{}{}", draft_prefix, getpid() + attempt, draft_suffix);
}

bool has_name(const Descriptor& draft, const fs::path& name) {
  struct stat opened {};
  struct stat named {};
  return fstat(draft.number(), &opened) == 0 && lstat(name.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

/// A writer holds a lock on its draft, which ends when the writer does.
void remove_if_abandoned(const fs::path& file) {
  if (!is_draft(file)) {
    return;
  }
  const Descriptor draft(open(file.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (draft.is_open() && flock(draft.number(), LOCK_EX | LOCK_NB) == 0 && has_name(draft, file)) {
    unlink(file.c_str());
  }
}

bool give_name(const Descriptor& draft, const fs::path& name) {
  const std::string source = fmt::format("/proc/self/fd/{}", draft.number());
  return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool rename_or_remove(bool whole, const fs::path& draft, const fs::path& file) {
  if (whole && rename(draft.c_str(), file.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  return false;
}

bool replace_by_nameless_draft(const fs::path& folder, const fs::path& file,
                               std::string_view bytes) {
  const Descriptor draft(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, usual_permissions));
  if (!draft.is_open() || !draft.write_all(bytes)) {
    return false;
  }
  if (give_name(draft, file)) {
    return true;
  }
  // A link replaces nothing, so that takes a name to rename from.
  flock(draft.number(), LOCK_EX);
  for (int attempt = 0; errno == EEXIST; ++attempt) {
    if (const fs::path name = draft_name(folder, attempt); give_name(draft, name)) {
      return rename_or_remove(true, name, file);
    }
  }
  return false;
}

bool replace_by_named_draft(const fs::path& folder, const fs::path& file, std::string_view bytes) {
  for (int attempt = 0;; ++attempt) {
    const fs::path name = draft_name(folder, attempt);
    const Descriptor draft(
        open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, usual_permissions));
    if (!draft.is_open() && errno != EEXIST) {
      return false;
    }
    // Until it is locked, another process may take it for abandoned.
    if (draft.is_open() && (flock(draft.number(), LOCK_EX) != 0 || has_name(draft, name))) {
      // A network file system tells of a failed write on closing. Closing a copy keeps the lock.
      const bool whole = draft.write_all(bytes) && Descriptor(dup(draft.number())).close();
      return rename_or_remove(whole, name, file);
    }
  }
}

}  // namespace

bool replace_whole(const fs::path& file, std::string_view bytes) {
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  // Listing a folder for each of its files would take a time that grows with their square.
  static thread_local std::string last_folder;
  if (std::exchange(last_folder, folder) != folder) {
    remove_abandoned_drafts_in(folder);
  }
  return replace_by_nameless_draft(folder, file, bytes) ||
         replace_by_named_draft(folder, file, bytes);
}

void remove_abandoned_drafts_in(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    remove_if_abandoned(entry->path());
  }
}

void remove_abandoned_drafts_below(const fs::path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       entry != end; entry.increment(error)) {
    remove_if_abandoned(entry->path());
  }
}

}  // namespace playproof
