#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <sys/types.h>

namespace playproof {

/// Owns an open file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

  /// Appends what one read gives. Returns its size: 0 at the end, and -1 with errno on an error.
  ssize_t read_some(std::string& bytes) const;
  /// False, with errno, on an error.
  bool write_all(std::string_view bytes) const;
  bool close();

 private:
  int number_ = -1;
};

/// A file in memory, which a forked child shares. Throws MachineTrouble.
Descriptor memory_file(std::string_view contents = {});
/// All of it, from its beginning.
std::string contents_of(const Descriptor& file);

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

/// Neither end survives an exec. Throws MachineTrouble when no descriptors are left.
Pipe open_pipe();

}  // namespace playproof
