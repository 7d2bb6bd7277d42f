#pragma once

// As much of C and C++ as mutants are made from, read by libclang.

#include <functional>
#include <span>
#include <vector>

#include "mutate/mutant.hpp"
#include "platform/files.hpp"

namespace playproof::mutate {

/// Implicit conversions have no node of their own.
struct Node {
  enum class Kind : std::uint8_t {
    other,
    block,
    branch,
    jump,
    binary,
    unary,
    choice,
    call,
    subscript,
    field
  };

  Kind kind = Kind::other;
  Span span;
  /// Of a call: the callee, then the arguments.
  std::vector<Node> children;
  /// Empty for what is not an expression.
  std::string type;
  bool is_number = false;
  bool is_whole = false;
  /// A whole number that the compiler may need to know.
  bool is_constant = false;
  /// Of a call: it may change something.
  bool acts = false;
  /// Of a field: its name, and that of its nearest neighbour with the same type.
  std::string name;
  std::string neighbour;
};

struct Body {
  fs::path file;
  Node block;
};

/// Saves the SDK's headers as parsed, and returns the flags that make use of that.
std::vector<std::string> precompile_sdk(std::vector<std::string> flags, const fs::path& file);

/// The bodies of the functions that a source defines or includes, in the files that are `wanted`.
/// Throws BadInput if it does not parse, and MachineLacks without libclang.
std::vector<Body> function_bodies(const fs::path& source, std::span<const std::string> flags,
                                  const std::function<bool(const fs::path&)>& wanted);

}  // namespace playproof::mutate
