#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace playproof {

/// A path as it is typed, such as `world.c:heroes[0]->x`.
struct PathSyntax {
  struct Step {
    enum class Kind : std::uint8_t { member, arrow, index };

    Kind kind = Kind::member;
    std::string name;
    std::size_t index = 0;
    /// How much of the text comes before it.
    std::size_t begins = 0;
  };
  /// `int@0x…` or `float@0x…`; with `@+`, from the start of the executable.
  struct Address {
    bool is_float = false;
    bool is_relative = false;
    std::uintptr_t number = 0;
  };

  std::string text;
  /// The file or function that is given before a colon.
  std::string file;
  std::string function;
  /// It begins with `::`.
  bool is_global = false;
  /// With its namespaces and classes.
  std::string name;
  std::vector<Step> steps;
  std::optional<Address> address;

  std::string before(const Step& step) const { return text.substr(0, step.begins); }
};

/// Throws BadInput.
PathSyntax parse_path(std::string_view text);
std::string to_string(PathSyntax::Address address);

}  // namespace playproof
