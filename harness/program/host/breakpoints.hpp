#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"
#include "program/breakpoint_table.hpp"

namespace playproof {

/// Where to stop in one file. A *site* is the index of such a place, counted over all files.
struct FileSites {
  std::string file;
  /// In order.
  std::vector<std::uint32_t> offsets;
};

/// The harness's side of a program's breakpoints.
class Breakpoints {
 public:
  /// Throws MachineTrouble.
  explicit Breakpoints(std::span<const FileSites> files);

  bool empty() const { return !table_; }
  /// It is empty if there are none.
  const Descriptor& table() const { return file_; }
  /// As for ProgramView.
  void watch(std::span<const std::uint32_t> sites);
  std::vector<std::uint32_t> take_sites();
  /// A step that is no replay has just ended.
  void note_step();

 private:
  Descriptor file_;
  std::shared_ptr<protocol::BreakpointTable> table_;
  std::size_t taken_ = 0;
  std::vector<std::uint32_t> watched_;
  std::vector<std::uint32_t> met_;
};

}  // namespace playproof
