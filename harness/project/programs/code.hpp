#pragma once

#include <string>
#include <vector>

#include "explore/observe/tracer.hpp"
#include "project/project.hpp"

namespace playproof {

/// What the sites of a program stand for.
struct ProgramCode {
  struct Function {
    /// Empty if it has no symbol.
    std::string name;
    /// Its line is 0 if that is not known.
    SourceLine place;
    /// Of its beginning.
    Site site = 0;
  };

  /// Of the sources that are here.
  LineMap lines;
  std::vector<Function> functions;
  bool is_optimised = false;
};

ProgramCode code_of_program(const Project& project, const Game& game);

/// Finds its sites, for this process and its workers.
void prepare_tracing(const Project& project, const Game& game);
/// If it is a program, those of its instances that this process opens have breakpoints there.
void trace_from_now(const Project& project, const Game& game);

}  // namespace playproof
