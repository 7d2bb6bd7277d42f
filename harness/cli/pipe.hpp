#pragma once

#include <optional>
#include <string>

#include "core/tape/tape.hpp"
#include "platform/descriptor.hpp"

// The two ends of `run -`: the lines that come in, and the tape that they make.
namespace playproof {

class PipedLines {
 public:
  /// Nothing at the end of the input. It returns as soon as a line is whole, or is past the limit;
  /// the rest of such a line is passed over.
  std::optional<std::string> next();

 private:
  bool after_return_ = false;
  bool within_long_line_ = false;
};

/// The tape of a dialogue so far. It outlives the worker that writes it, however that ends.
class Transcript {
 public:
  /// Call it before a command that is not set-up is carried out. Returns the size before it.
  std::size_t add(const TapeSetup& setup, const std::string& line);
  /// From now on the set-up stays as this.
  void settle(const TapeSetup& setup);
  void cut_back(std::size_t size);
  std::string text() const;

 private:
  void write_setup(const TapeSetup& setup) const;

  Descriptor setup_ = memory_file();
  Descriptor commands_ = memory_file();
  std::size_t size_ = 0;
  bool settled_ = false;
};

}  // namespace playproof
