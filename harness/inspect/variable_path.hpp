#pragma once

#include <optional>

#include "playproof/detail/variables.hpp"

#include "inspect/inspector.hpp"
#include "inspect/path_check.hpp"

namespace playproof {

/// They end the reading of a local whose function may yet come to run.
inline constexpr std::string_view not_running_words = "in no frame of the loop that now presents";

/// A path that has been checked against a game's debug information, and can be followed in it.
class VariablePath {
 public:
  /// Throws BadInput. Only a program `has_frames`.
  VariablePath(std::string_view text, DebugInfo& debug, bool has_frames);

  /// Null for a text.
  const FieldType* type() const;
  Reading read(Inspector& game) const;
  /// Throws BadInput.
  void write(Inspector& game, long double number) const;

 private:
  /// An object, or else all that there is to say.
  struct End {
    std::optional<Object> object;
    Reading reading;
  };

  End follow(Inspector& game) const;
  End follow_locals(Inspector& game) const;
  End follow_from(Inspector& game, Object object) const;
  std::optional<Object> global_object(Inspector& game) const;
  const dwarf::Type::Member* member_for(std::size_t step, const dwarf::Type& owner) const;
  Reading reading_of(Inspector& game, const End& end) const;
  Reading fault_at(const Inspector& game, const std::string& pointer) const;

  PathSyntax syntax_;
  PathMeaning meaning_;
  std::optional<std::uintptr_t> fixed_address_;
  const dwarf::Type* root_type_ = nullptr;
  /// For each step, what it last found and in which type.
  mutable std::vector<std::pair<const dwarf::Type*, const dwarf::Type::Member*>> members_;
};

}  // namespace playproof
