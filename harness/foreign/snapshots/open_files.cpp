#include "foreign/snapshots/open_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>
#include <string>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace playproof::snapshots {
namespace {

/// Constructors run while few are open.
constexpr int most_adopted = 64;
/// A process may usually have 1024 descriptors, and the harness needs some.
constexpr std::size_t most_handles = 256;
constexpr const char* too_many_files = "has more files open than snapshots can hold";

constexpr std::array calls_that_read{SYS_read, SYS_pread64, SYS_readv, SYS_preadv};
constexpr std::array calls_that_write{SYS_write, SYS_pwrite64, SYS_writev, SYS_pwritev,
                                      SYS_ftruncate};

bool gives_descriptor(const SystemCall& call) {
  switch (call.number) {
#ifdef SYS_open
    case SYS_open:
    case SYS_creat:
#endif
    case SYS_openat:
    case SYS_openat2:
    case SYS_memfd_create:
    case SYS_dup:
      return true;
    case SYS_fcntl:
      return call.arguments[1] == F_DUPFD || call.arguments[1] == F_DUPFD_CLOEXEC;
    default:
      return false;
  }
}

bool replaces_descriptor(const SystemCall& call) {
#ifdef SYS_dup2
  return call.number == SYS_dup2 || call.number == SYS_dup3;
#else
  return call.number == SYS_dup3;
#endif
}

/// Nothing for a pipe, a device or a socket, which cannot go back.
std::optional<OpenFiles::File> file_at(int number) {
  struct stat status {};
  if (fstat(number, &status) != 0 || (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))) {
    return std::nullopt;
  }
  return OpenFiles::File{number,
                         {status.st_dev, status.st_ino},
                         fcntl(number, F_GETFL) & (O_ACCMODE | O_APPEND | O_PATH),
                         lseek(number, 0, SEEK_CUR)};
}

Descriptor opened_again(int number, int flags) {
  return Descriptor(open(("/proc/self/fd/" + std::to_string(number)).c_str(), flags | O_CLOEXEC));
}

}  // namespace

std::vector<OpenFiles::File>::iterator OpenFiles::find(long number) {
  return std::ranges::find(files_, static_cast<int>(number), &File::number);
}

void OpenFiles::adopt_all() {
  for (int number = STDERR_FILENO + 1; number < most_adopted; ++number) {
    const std::optional<File> file = file_at(number);
    if (file && file->flags == O_RDONLY && reserved_.insert(number).second) {
      files_.push_back(*file);
      may_have_changed_ = true;
    }
  }
}

long OpenFiles::answer(const SystemCall& call, bool is_games) {
  const auto first = static_cast<int>(call.arguments[0]);
  if (call.number == SYS_close && reserved_.contains(first)) {
    return close(first);
  }
  if (const auto file = find(first); file != files_.end()) {
    note_use(*file, call.number);
  }
  const long result = call.make();
  if (result > STDERR_FILENO && is_games && gives_descriptor(call)) {
    return take_in(static_cast<int>(result));
  }
  if (const auto file = replaces_descriptor(call) ? find(result) : files_.end();
      file != files_.end()) {
    *file = file_at(file->number).value_or(*file);
  }
  may_have_changed_ = may_have_changed_ || !files_.empty();
  return result;
}

/// Returns the number that the game is to know it by.
int OpenFiles::take_in(int number) {
  std::optional<File> file = file_at(number);
  if (!file) {
    return number;
  }
  const auto unused =
      std::ranges::find_if(reserved_, [&](int n) { return find(n) == files_.end(); });
  if (unused != reserved_.end() && *unused != number) {
    file->number = dup3(number, *unused, fcntl(number, F_GETFD) == FD_CLOEXEC ? O_CLOEXEC : 0);
    ::close(number);
  }
  reserved_.insert(file->number);
  files_.push_back(*file);
  may_have_changed_ = true;
  return file->number;
}

long OpenFiles::close(int number) {
  const auto file = find(number);
  if (file == files_.end()) {
    return -EBADF;
  }
  files_.erase(file);
  plug(number);
  may_have_changed_ = true;
  return 0;
}

void OpenFiles::note_use(const File& file, long call) {
  if (is_playing_ && std::ranges::count(calls_that_write, call) > 0) {
    written_.insert(file.identity);
  } else if (std::ranges::count(calls_that_read, call) > 0 && written_.contains(file.identity)) {
    escape_ = "reads a file that it writes in play";
  }
}

void OpenFiles::plug(int number) {
  if (!placeholder_.is_open()) {
    placeholder_ = Descriptor(open("/dev/null", O_PATH | O_CLOEXEC));
  }
  dup3(placeholder_.number(), number, O_CLOEXEC);
}

void OpenFiles::refresh() {
  std::erase_if(files_, [&](File& file) {
    const std::optional<File> now = file_at(file.number);
    if (now && now->identity == file.identity) {
      file.offset = now->offset;
      return false;
    }
    // It was closed out of sight.
    reserved_.erase(file.number);
    return true;
  });
}

void OpenFiles::reopen(const File& file, int from) {
  if (!reserved_.contains(file.number) && fcntl(file.number, F_GETFD) != -1) {
    escape_ = "closes a file where snapshots cannot see it";
    return;
  }
  reserved_.insert(file.number);
  plug(file.number);
  const Descriptor again = opened_again(from, file.flags);
  if (dup3(again.number(), file.number, O_CLOEXEC) == -1) {
    escape_ = "has a file open that cannot be opened again";
  }
}

void OpenFiles::after_fork() {
  for (const File& file : files_) {
    const Descriptor shared(fcntl(file.number, F_DUPFD_CLOEXEC, 0));
    reopen(file, shared.number());
    lseek(file.number, file.offset, SEEK_SET);
  }
}

std::shared_ptr<const Descriptor> OpenFiles::handle_for(const File& file) {
  std::erase_if(handles_, [](const auto& entry) { return entry.second.expired(); });
  if (const auto known = handles_.find(file.identity); known != handles_.end()) {
    return known->second.lock();
  }
  if (handles_.size() == most_handles) {
    escape_ = too_many_files;
    return std::make_shared<Descriptor>();
  }
  auto handle = std::make_shared<const Descriptor>(opened_again(file.number, O_PATH));
  handles_.emplace(file.identity, handle);
  return handle;
}

OpenFiles::Image OpenFiles::capture() {
  if (std::exchange(may_have_changed_, false)) {
    refresh();
    for (File& file : files_) {
      file.handle = file.handle ? file.handle : handle_for(file);
    }
    if (files_.empty() || !latest_ || files_ != *latest_) {
      latest_ = files_.empty() ? nullptr : std::make_shared<const std::vector<File>>(files_);
    }
  }
  return latest_;
}

void OpenFiles::restore(const Image& image) {
  if (std::exchange(may_have_changed_, false)) {
    refresh();
  } else if (image == latest_) {
    return;
  }
  std::vector<File> wanted = image ? *image : std::vector<File>();
  for (const File& file : files_) {
    if (std::ranges::count(wanted, file.number, &File::number) == 0) {
      plug(file.number);
    }
  }
  for (const File& file : wanted) {
    const auto now = find(file.number);
    if (now == files_.end() || now->identity != file.identity || now->flags != file.flags) {
      reopen(file, file.handle->number());
    }
    lseek(file.number, file.offset, SEEK_SET);
  }
  files_ = std::move(wanted);
  latest_ = image;
}

}  // namespace playproof::snapshots
