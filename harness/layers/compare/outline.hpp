// The braces and statements of a source file, as far as its tokens show them.
#pragma once

#include <span>
#include <vector>

#include "project/source_text.hpp"

namespace playproof::compare {

/// Lines count from 1.
class Outline {
 public:
  enum class Scope : std::uint8_t {
    /// A file, a namespace or a class.
    declarations,
    /// An enumeration or an initialiser, outside any function.
    data,
    /// A function, or any braces within one.
    body,
  };

  struct Block {
    Scope scope = Scope::declarations;
    /// Where the statement that opens it begins, and where its braces are.
    int first = 1;
    int open = 0;
    int close = 0;
    int parent = -1;
  };

  explicit Outline(const SourceText& text);

  /// The file itself comes first.
  const std::vector<Block>& blocks() const { return blocks_; }
  /// The innermost one that the line begins in.
  const Block& block_at(int line) const { return blocks_[block_of_line_[line - 1]]; }
  /// The function that the line is part of, with its head; null if there is none.
  const Block* function_at(int line) const;
  /// The first line of the directive that a line is or continues; 0 if there is none.
  int directive_at(int line) const { return directive_of_line_[line - 1]; }

 private:
  std::vector<Block> blocks_;
  std::vector<int> block_of_line_;
  std::vector<int> directive_of_line_;
};

bool is_one_of(std::string_view token, std::string_view words);
bool has_any_of(std::span<const std::string> tokens, std::string_view words);

/// `#if`, `#else`, `#endif` and their like.
bool is_conditional_directive(const Tokens& line);

/// A line's statements that run only if a condition earlier on that line lets them, as in
/// `if (a) b();`.
std::vector<std::span<const std::string>> branches_of(const Tokens& line);

}  // namespace playproof::compare
