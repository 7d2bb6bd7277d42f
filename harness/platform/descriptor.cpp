#include "platform/descriptor.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "platform/trouble.hpp"

namespace playproof {

ssize_t Descriptor::read_some(std::string& bytes) const {
  std::array<char, 65536> buffer;
  ssize_t count = 0;
  do {
    count = read(number_, buffer.data(), buffer.size());
  } while (count < 0 && errno == EINTR);
  if (count > 0) {
    bytes.append(buffer.data(), count);
  }
  return count;
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(count < 0 ? 0 : count);
  }
  return true;
}

bool Descriptor::close() {
  return !is_open() || ::close(std::exchange(number_, -1)) == 0;
}

Descriptor memory_file(std::string_view contents) {
  Descriptor file(memfd_create("playproof", MFD_CLOEXEC));
  if (!file.is_open() || !file.write_all(contents)) {
    throw MachineTrouble(std::string("cannot make a file in memory: ") + std::strerror(errno));
  }
  lseek(file.number(), 0, SEEK_SET);
  return file;
}

std::string contents_of(const Descriptor& file) {
  std::string bytes;
  lseek(file.number(), 0, SEEK_SET);
  while (file.read_some(bytes) > 0) {
  }
  return bytes;
}

Pipe open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw MachineTrouble(std::string("cannot open a pipe: ") + std::strerror(errno));
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace playproof
