// The recorder runs within a build. It notes what each object is compiled from, and gathers the
// notes into the record of each runner. cmake/record.cmake calls it.
#pragma once

#include <span>

#include "project/build/build_record.hpp"

namespace playproof::recorder {

/// Runs a compiler's command, and writes a CompileNote beside its object. Returns its status.
int compile_and_note(const std::vector<std::string>& command);

/// Writes the record that a recipe of cmake/record.cmake asks for, and the source that holds it.
void write_record(const fs::path& recipe_file);

/// Every file that a target is made from, directly or not, and those that CMake read to configure
/// it. Headers are not among them. `tool` is Ninja's program, or empty for Makefiles.
std::set<fs::path> inputs_of_target(const fs::path& build, const std::string& tool,
                                    const std::string& target);

/// Each target of a makefile or a dependency file, with its prerequisites in order.
using Rules = std::multimap<std::string, std::vector<std::string>>;
Rules rules_in(std::string_view makefile);

/// Runs a program, and gives its status as a shell would. It prints into `out`, if that is named.
int run(const std::vector<std::string>& command, const fs::path& out = {});

/// Throws if it cannot.
void write(const fs::path& file, std::string_view bytes);

}  // namespace playproof::recorder
