#include "layers/compare/outline.hpp"

#include <algorithm>

#include "playproof/words.hpp"

namespace playproof::compare {
namespace {

/// `head` is what stands between the last `;` or brace and an opening brace.
Outline::Scope scope_opened_by(const Tokens& head, Outline::Scope outer) {
  using Scope = Outline::Scope;
  const auto bracket = std::ranges::find(head, "(");
  const std::span<const std::string> front(head.begin(), bracket);
  const bool is_lambda = !head.empty() && has_any_of(head, "]") && has_any_of(head, "=") &&
                         (bracket != head.end() || head.back() == "]") && head.back() != "=" &&
                         !is_one_of(head.back(), "( ,");
  if (outer == Scope::body || is_lambda ||
      (outer == Scope::data && !head.empty() && head.back() == ")")) {
    return Scope::body;
  }
  if (outer == Scope::data || (has_any_of(head, "enum") && bracket == head.end()) ||
      (has_any_of(front, "=") && !has_any_of(front, "operator template")) ||
      (!head.empty() && head.back() == "=")) {
    return Scope::data;
  }
  // A constructor's initialisers, or old C's parameters, leave its body no head of its own.
  if (head.empty() || head.front() == "," ||
      (bracket != head.end() &&
       (bracket == head.begin() || !is_one_of(bracket[-1], "alignas __attribute__")))) {
    return Scope::body;
  }
  return has_any_of(head, "namespace extern struct class union") ? Scope::declarations
                                                                 : Scope::data;
}

}  // namespace

bool is_one_of(std::string_view token, std::string_view words) {
  return std::ranges::count(split(words, ' '), token) > 0;
}

bool has_any_of(std::span<const std::string> tokens, std::string_view words) {
  const std::vector<std::string_view> wanted = split(words, ' ');
  return std::ranges::find_first_of(tokens, wanted) != tokens.end();
}

bool is_conditional_directive(const Tokens& line) {
  return line.size() > 1 && line[0] == "#" &&
         (line[1].starts_with("if") || line[1].starts_with("el") || line[1] == "endif");
}

Outline::Outline(const SourceText& text) : blocks_{{.close = static_cast<int>(text.size())}} {
  int current = 0;
  int directive = 0;
  Tokens head;
  int head_line = 1;
  for (int line = 1; line <= std::ssize(text); ++line) {
    const Tokens& tokens = text[line - 1];
    directive = directive == 0 && !tokens.empty() && tokens[0] == "#" ? line : directive;
    block_of_line_.push_back(current);
    directive_of_line_.push_back(directive);
    if (directive != 0) {
      directive = !tokens.empty() && tokens.back() == "\\" ? directive : 0;
      continue;
    }
    for (const std::string& token : tokens) {
      head_line = head.empty() ? line : head_line;
      if (token == "{") {
        blocks_.push_back({scope_opened_by(head, blocks_[current].scope), head_line, line,
                           blocks_[0].close, current});
        current = static_cast<int>(blocks_.size()) - 1;
      } else if (token == "}" && current > 0) {
        blocks_[current].close = line;
        current = blocks_[current].parent;
      }
      token == "{" || token == "}" || token == ";" ? head.clear() : head.push_back(token);
    }
  }
}

const Outline::Block* Outline::function_at(int line) const {
  const auto found = std::ranges::find_if(blocks_, [&](const Block& block) {
    return block.scope == Scope::body && block.first <= line && line <= block.close;
  });
  return found == blocks_.end() ? nullptr : &*found;
}

std::vector<std::span<const std::string>> branches_of(const Tokens& line) {
  std::vector<std::span<const std::string>> branches;
  bool is_guarded = false;
  int depth = 0;
  for (auto first = line.begin(), token = first; token != line.end(); ++token) {
    depth += *token == "(" ? 1 : 0;
    depth -= *token == ")" && depth > 0 ? 1 : 0;
    const bool ends_guard = (*token == ")" && is_one_of(*first, "if while for switch")) ||
                            (*token == ":" && is_one_of(*first, "case default")) ||
                            *token == "else";
    if (depth == 0 && (ends_guard || is_one_of(*token, "; { }"))) {
      if (is_guarded && *token == ";" && token != first) {
        branches.emplace_back(first, token + 1);
      }
      is_guarded = is_guarded || ends_guard;
      first = token + 1;
    }
  }
  return branches;
}

}  // namespace playproof::compare
