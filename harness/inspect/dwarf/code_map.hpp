#pragma once

#include <string>
#include <vector>

#include "playproof/describe.hpp"

namespace playproof::dwarf {

class DebugFile;

/// The places in a file's own code at which a breakpoint tells something: where each function
/// begins, and with debug information each part of each line.
struct CodeMap {
  struct Row {
    /// Indices into `offsets` and `sources`.
    std::uint32_t site = 0;
    std::uint32_t source = 0;
    int line = 0;
    int column = 0;
    bool begins_statement = false;
  };
  struct Function {
    /// Empty if it has no symbol.
    std::string name;
    /// Its line is 0 if that is not known.
    Row entry;
  };

  /// In the file, and in order.
  std::vector<std::uint32_t> offsets;
  std::vector<std::string> sources;
  std::vector<Row> rows;
  std::vector<Function> functions;
  /// Some unit says so.
  bool is_optimised = false;
};
PLAYPROOF_FIELDS(CodeMap::Function, name, entry)
PLAYPROOF_FIELDS(CodeMap, offsets, sources, rows, functions, is_optimised)

CodeMap code_map_of(const DebugFile& file);

}  // namespace playproof::dwarf
