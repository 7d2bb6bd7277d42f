#include "program/guest/file_log.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "program/guest/link.hpp"
#include "program/guest/overlay.hpp"

namespace playproof::guest {
namespace {

using protocol::FileEvent;

/// Past this the log ends.
constexpr std::size_t most_log_bytes = std::size_t{24} << 20U;

struct FileLog {
  std::string bytes;
  std::int64_t calls = 0;
};

bool is_logging() {
  return the<Launch>().logs_files && the<Launch>().is_game &&
         the<FileLog>().bytes.size() < most_log_bytes;
}

void add_to_log(FileEvent::Kind kind, const std::string& path, std::string_view bytes = {},
                long offset = 0) {
  auto& log = the<FileLog>();
  const FileEvent event{kind,         static_cast<std::uint32_t>(path.size()),
                        bytes.size(), static_cast<std::uint64_t>(offset),
                        log.calls,    current_tick()};
  log.bytes.append(reinterpret_cast<const char*>(&event), sizeof event).append(path).append(bytes);
}

/// Empty unless it is one that the program has made or changed.
std::string own_path_of(long descriptor) {
  struct stat wanted {};
  if (sys(SYS_fstat, descriptor, &wanted) < 0 || !S_ISREG(wanted.st_mode)) {
    return "";
  }
  for (const auto& [path, node] : the<Overlay>().nodes()) {
    struct stat status {};
    if (node.kind == OverlayNode::Kind::file && sys(SYS_stat, node.backing.c_str(), &status) == 0 &&
        status.st_ino == wanted.st_ino && status.st_dev == wanted.st_dev) {
      return path;
    }
  }
  return "";
}

void log_write(long descriptor, long offset, long size) {
  if (const std::string path = own_path_of(descriptor); !path.empty()) {
    const long file = sys(SYS_open, descriptor_path(descriptor).c_str(), O_RDONLY);
    std::string bytes(size, '\0');
    sys(SYS_pread64, file, bytes.data(), size, offset);
    sys(SYS_close, file);
    add_to_log(FileEvent::Kind::patch, path, bytes, offset);
  }
}

}  // namespace

void log_file(const std::string& path) {
  if (!is_logging()) {
    return;
  }
  const std::string real = the<Overlay>().resolve(AT_FDCWD, path.c_str()).real;
  struct stat status {};
  if (sys(SYS_stat, real.c_str(), &status) < 0) {
    add_to_log(FileEvent::Kind::gone, path);
  } else if (S_ISDIR(status.st_mode)) {
    add_to_log(FileEvent::Kind::folder, path);
  } else {
    const long file = sys(SYS_open, real.c_str(), O_RDONLY);
    add_to_log(FileEvent::Kind::whole, path,
               std::cmp_less(status.st_size, most_log_bytes) ? read_all(file) : "");
    sys(SYS_close, file);
  }
}

void log_all_files() {
  for (const auto& [path, node] : the<Overlay>().nodes()) {
    log_file(path);
  }
}

void log_opening(const std::string& path, FileEvent::Kind kind) {
  if (the<Launch>().logs_files && the<FileLog>().bytes.size() < most_log_bytes) {
    add_to_log(kind, path);
  }
}

void log_call(const SystemCall& call, long answer) {
  if (!is_logging()) {
    return;
  }
  const long file = call.words[0];
  if ((call.number == SYS_write || call.number == SYS_writev) && answer > 0) {
    log_write(file, sys(SYS_lseek, file, 0, SEEK_CUR) - answer, answer);
  } else if (call.number == SYS_pwrite64 && answer > 0) {
    log_write(file, call.words[3], answer);
  } else if (call.number == SYS_ftruncate || call.number == SYS_sendfile) {
    const std::string path = own_path_of(file);
    path.empty() ? void() : log_file(path);
  } else if (call.number == SYS_copy_file_range) {
    const std::string path = own_path_of(call.words[2]);
    path.empty() ? void() : log_file(path);
  }
  ++the<FileLog>().calls;
}

std::string_view file_log() {
  return the<FileLog>().bytes;
}

}  // namespace playproof::guest
