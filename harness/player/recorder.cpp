#include "player/recorder.hpp"

#include <array>
#include <charconv>
#include <cstring>

#include <fcntl.h>
#include <unistd.h>

#include "playproof/error.hpp"

#include "platform/log.hpp"
#include "project/own_files.hpp"

namespace playproof {

Recorder::Recorder(const fs::path& file)
    : file_(fs::absolute(named_output("--record", file, OutputKind::tape))),
      partial_file_(file_ + ".partial"),
      aside_file_(free_name_beside(file_)),
      emergency_message_("playproof: the game stopped short; it is recorded in " + shown(file) +
                         "\n") {
  std::error_code ignored;
  if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored)) {
    throw BadInput("cannot record to " + shown(file) + ": it is not a file");
  }
  fs::create_directories(fs::path(file_).parent_path(), ignored);
  if (fs::is_regular_file(fs::symlink_status(partial_file_, ignored))) {
    const fs::path aside = free_name_beside(partial_file_);
    fs::rename(partial_file_, aside);
    log_warning("an unfinished recording is kept as " + shown(aside));
  }
  const int number = open(partial_file_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (number < 0) {
    const std::string cause = std::strerror(errno);
    throw BadInput("cannot record to " + shown(partial_file_) + ": " + cause);
  }
  partial_ = Descriptor(number);
}

Recorder::~Recorder() {
  finish_in_emergency();
}

void Recorder::write(std::string_view bytes) noexcept {
  if (error_ == 0 && !partial_.write_all(bytes)) {
    error_ = errno;
  }
}

void Recorder::write_steps() noexcept {
  if (const std::int64_t steps = unwritten_steps_.exchange(0); steps > 0) {
    constexpr std::string_view command = "wait ";
    std::array<char, 32> line{};
    char* end = std::ranges::copy(command, line.data()).out;
    end = std::to_chars(end, &line.back(), steps).ptr;
    *end++ = '\n';
    write({line.data(), end});
  }
}

void Recorder::add_lines(std::string_view lines) {
  write_steps();
  write(lines);
  empty_ = false;
}

/// A tape with nothing in it, or with a part missing, must not replace an earlier one.
bool Recorder::publish() noexcept {
  if (finished_.exchange(true)) {
    return false;
  }
  if (empty_) {
    unlink(partial_file_.c_str());
    return false;
  }
  write_steps();
  if (drawing_) {
    write("shot crash\n");
  }
  // Another recording may have taken that name since this one began.
  if (error_ == 0 && access(aside_file_.c_str(), F_OK) == 0) {
    error_ = EEXIST;
  }
  if (error_ == 0 && rename(file_.c_str(), aside_file_.c_str()) != 0 && errno != ENOENT) {
    error_ = errno;
  }
  if (error_ == 0 && rename(partial_file_.c_str(), file_.c_str()) != 0) {
    error_ = errno;
  }
  return error_ == 0;
}

void Recorder::finish() {
  if (publish() && fs::exists(aside_file_)) {
    log_warning("the earlier " + shown(file_) + " is kept as " + shown(aside_file_));
  }
  if (error_ != 0) {
    throw BadInput("cannot record to " + shown(file_) + ": " + std::strerror(error_) +
                   "; what could be written is in " + shown(partial_file_));
  }
}

void Recorder::finish_in_emergency() noexcept {
  if (publish()) {
    [[maybe_unused]] const ssize_t written =
        ::write(STDERR_FILENO, emergency_message_.data(), emergency_message_.size());
  }
}

}  // namespace playproof
