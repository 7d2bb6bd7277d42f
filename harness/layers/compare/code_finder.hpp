#pragma once

#include <optional>
#include <set>

#include "explore/observe/tracer.hpp"
#include "layers/compare/outline.hpp"

namespace playproof::compare {

/// Finds the code whose running shows that an edited line has had its effect.
class CodeFinder {
 public:
  /// Lines that have code, any one of which will do. It is empty for a line that cannot be shown to
  /// run, and nothing for one that has nothing to do with play.
  using Code = std::optional<std::set<SourceLine>>;

  /// What `apart` names was compiled without the game's own files, and reads none of their names.
  CodeFinder(const SourceFiles& sources, const LineMap& code, std::set<std::string> apart = {});

  Code code_for(const SourceLine& place) const { return code_for(place, 0); }
  /// For lines that were taken out just after this one.
  Code code_around_gap(const SourceLine& before) const;
  /// For a macro of the command line.
  Code readers_of(const std::string& name) const { return readers_of({name}, {}, 0); }
  /// All the code that an `#if` may have switched on: the one on this line, or those that ask for
  /// a macro.
  std::set<SourceLine> code_chosen_by(const SourceLine& place) const;
  std::set<SourceLine> code_chosen_by(const std::string& macro) const;
  /// The lines that have a name in them.
  const std::set<SourceLine>& mentions_of(const std::string& name) const { return mentions_[name]; }

 private:
  const Outline& outline_of(const std::string& file) const;
  std::set<SourceLine> code_within(const std::string& file, int first, int last) const;

  Code code_for(const SourceLine& place, int depth) const;
  Code code_for_directive(const SourceLine& place, int depth) const;
  Code code_for_declaration(const SourceLine& place, int depth) const;
  Code code_for_function(const SourceLine& place, const Outline::Block& function, int depth) const;
  std::set<SourceLine> code_of_statement(const SourceLine& place) const;
  std::set<SourceLine> code_in_step_with(const std::string& file, int above, int below) const;
  Code readers_of(const std::set<std::string>& names, const SourceLine& own, int depth) const;

  const SourceFiles* sources_;
  const LineMap* code_;
  std::set<std::string> apart_;
  mutable std::map<std::string, std::set<SourceLine>> mentions_;
  mutable std::map<std::string, Outline> outlines_;
  /// By line and depth.
  mutable std::map<std::pair<SourceLine, int>, Code> known_;
};

}  // namespace playproof::compare
