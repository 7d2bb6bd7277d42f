#include "layers/compare/code_finder.hpp"

#include <algorithm>

namespace playproof::compare {
namespace {

/// A constant may be read only by other constants, so many deep.
constexpr int most_constants_between = 3;

constexpr std::string_view jump_words = "return break continue goto throw";

/// The names in a line that one of these signs follows, such as `speed` in `speed = 3`.
std::set<std::string> names_before(const Tokens& line, std::string_view signs) {
  std::set<std::string> names;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const bool compares = i + 2 < line.size() && line[i + 1] == "=" && line[i + 2] == "=";
    if (is_name(line[i]) && is_one_of(line[i + 1], signs) && !compares) {
      names.insert(line[i]);
    }
  }
  return names;
}

bool ends_statement(const Tokens& line) {
  return line.empty() || line[0] == "#" || is_one_of(line.back(), "; { }") ||
         (line.back() == ":" && is_one_of(line[0], "case default public private protected"));
}

/// Such as `if (a)` or `else`, with the statement that it guards on the next line.
bool is_bare_guard(std::span<const Tokens> lines) {
  int depth = 0;
  for (const Tokens& line : lines) {
    depth += static_cast<int>(std::ranges::count(line, "(") - std::ranges::count(line, ")"));
  }
  return !lines.empty() && depth == 0 && has_any_of(lines.front(), "if else for while do") &&
         is_one_of(lines.back().back(), ") else do");
}

bool defines_macro(const Tokens& line) {
  return line.size() > 2 && line[0] == "#" && line[1] == "define";
}

/// The lines of the `#if` and the `#endif` that a conditional directive belongs with.
std::pair<int, int> group_around(const SourceText& text, int directive) {
  const auto is_end = [&](int line, int way) {
    const Tokens& tokens = text[line - 1];
    return is_conditional_directive(tokens) && tokens[1].starts_with(way < 0 ? "if" : "endif");
  };
  const auto end_toward = [&](int way) {
    int line = directive;
    for (int nesting = is_end(line, way) ? 0 : 1;
         nesting > 0 && line + way >= 1 && line + way <= std::ssize(text);) {
      line += way;
      nesting += (is_end(line, -way) ? 1 : 0) - (is_end(line, way) ? 1 : 0);
    }
    return line;
  };
  return {end_toward(-1), end_toward(1)};
}

void add_code(CodeFinder::Code& code, CodeFinder::Code more) {
  if (more) {
    (code ? *code : code.emplace()).merge(*more);
  }
}

}  // namespace

CodeFinder::CodeFinder(const SourceFiles& sources, const LineMap& code, std::set<std::string> apart)
    : sources_(&sources), code_(&code), apart_(std::move(apart)) {
  for (const auto& [file, text] : sources) {
    for (int line = 1; line <= std::ssize(text); ++line) {
      for (const std::string& token : text[line - 1]) {
        if (is_name(token)) {
          mentions_[token].insert({file, line});
        }
      }
    }
  }
}

const Outline& CodeFinder::outline_of(const std::string& file) const {
  return outlines_.try_emplace(file, sources_->at(file)).first->second;
}

std::set<SourceLine> CodeFinder::code_within(const std::string& file, int first, int last) const {
  std::set<SourceLine> lines;
  for (auto line = code_->lower_bound({file, first});
       line != code_->end() && line->first <= SourceLine{file, last}; ++line) {
    lines.insert(line->first);
  }
  return lines;
}

CodeFinder::Code CodeFinder::code_for(const SourceLine& place, int depth) const {
  if (depth > most_constants_between) {
    return std::nullopt;
  }
  const auto [known, is_new] = known_.try_emplace({place, depth});
  if (!is_new) {
    return known->second;
  }
  const Outline& outline = outline_of(place.file);
  if (const int first = outline.directive_at(place.line); first != 0) {
    return known->second = code_for_directive({place.file, first}, depth);
  }
  const Outline::Block* function = outline.function_at(place.line);
  // A global's own code only sets it, before any play.
  return known->second = function != nullptr ? code_for_function(place, *function, depth)
                                             : code_for_declaration(place, depth);
}

/// A condition belongs to all that it chooses between.
CodeFinder::Code CodeFinder::code_for_directive(const SourceLine& place, int depth) const {
  const SourceText& text = sources_->at(place.file);
  const Tokens& directive = text[place.line - 1];
  if (!is_conditional_directive(directive)) {
    return defines_macro(directive) ? readers_of({directive[2]}, place, depth) : std::nullopt;
  }
  Code code;
  const auto [first, last] = group_around(text, place.line);
  for (int line = first; line <= last; ++line) {
    if (says_something(text[line - 1])) {
      add_code(code, code_for({place.file, line}, depth));
    }
  }
  return code;
}

std::set<SourceLine> CodeFinder::code_chosen_by(const SourceLine& place) const {
  const SourceText& text = sources_->at(place.file);
  if (defines_macro(text[place.line - 1])) {
    return code_chosen_by(text[place.line - 1][2]);
  }
  if (!is_conditional_directive(text[place.line - 1])) {
    return {};
  }
  const auto [first, last] = group_around(text, place.line);
  return code_within(place.file, first, last);
}

std::set<SourceLine> CodeFinder::code_chosen_by(const std::string& macro) const {
  std::set<SourceLine> lines;
  for (const SourceLine& place : mentions_[macro]) {
    if (is_conditional_directive(sources_->at(place.file)[place.line - 1])) {
      lines.merge(code_chosen_by(place));
    }
  }
  return lines;
}

/// A constant, a table, a type or a prototype belongs to the code that uses it.
CodeFinder::Code CodeFinder::code_for_declaration(const SourceLine& place, int depth) const {
  const SourceText& text = sources_->at(place.file);
  const Outline& outline = outline_of(place.file);
  const Outline::Block* block = &outline.block_at(place.line);
  std::set<std::string> names;
  int first = place.line;
  for (; block->scope == Outline::Scope::data; block = &outline.blocks()[block->parent]) {
    first = block->first;
    // The enumerators that follow may get other values too.
    for (int line = place.line; line <= block->close && has_any_of(text[first - 1], "enum");
         ++line) {
      std::ranges::copy_if(text[line - 1], std::inserter(names, names.end()), is_name);
    }
  }
  const int last = first == place.line ? first : std::min(first + 1, place.line);
  while (first > 1 && !ends_statement(text[first - 2])) {
    --first;
  }
  if (text[first - 1].empty() || is_one_of(text[first - 1][0], "static_assert namespace") ||
      has_any_of(text[first - 1], "PLAYPROOF_FIELDS")) {
    return std::nullopt;
  }
  for (int line = first; line <= last && names.empty(); ++line) {
    const bool is_type = is_one_of(text[line - 1].empty() ? "" : text[line - 1][0], "struct class");
    names = names_before(text[line - 1], depth > 0 && is_type ? "=" : "= { [");
  }
  if (depth == 0 && (names.empty() || has_any_of(text[place.line - 1], "enum"))) {
    names.merge(names_before(text[place.line - 1],
                             has_any_of(text[place.line - 1], "(") ? "(" : "; , : }"));
  }
  return readers_of(names, place, depth);
}

CodeFinder::Code CodeFinder::code_for_function(const SourceLine& place,
                                               const Outline::Block& function, int depth) const {
  std::set<SourceLine> whole = code_within(place.file, function.first, function.close);
  if (!whole.empty()) {
    return place.line <= function.open && !code_->contains(place) ? whole
                                                                  : code_of_statement(place);
  }
  const SourceText& text = sources_->at(place.file);
  const auto any_line_has = [&](int first, int last, std::string_view words) {
    return std::any_of(text.begin() + first - 1, text.begin() + last,
                       [&](const Tokens& line) { return has_any_of(line, words); });
  };
  // The compiler has worked the function out for its callers, or nothing calls it.
  const bool runs_with_callers =
      any_line_has(function.first, function.open, "constexpr consteval") ||
      !any_line_has(function.first, place.line, "if for while switch");
  for (int line = function.first; runs_with_callers && line <= function.open; ++line) {
    if (const auto name = std::ranges::find(text[line - 1], "(");
        name != text[line - 1].begin() && name != text[line - 1].end()) {
      std::set<std::string> names = names_before(text[line - 1], "=");
      names.insert(name[-1]);
      return readers_of(names, {place.file, line}, depth).value_or(whole);
    }
  }
  return whole;
}

std::set<SourceLine> CodeFinder::code_of_statement(const SourceLine& place) const {
  if (code_->contains(place)) {
    return {place};
  }
  const SourceText& text = sources_->at(place.file);
  const Outline& outline = outline_of(place.file);
  int first = place.line;
  while (first > 1 && !ends_statement(text[first - 2])) {
    --first;
  }
  int last = place.line;
  while (last < std::ssize(text) && !ends_statement(text[last - 1])) {
    ++last;
  }
  for (int line = place.line; line > first; --line) {
    if (is_bare_guard(std::span(text).subspan(first - 1, line - first))) {
      return code_within(place.file, line, last);
    }
  }
  if (std::set<SourceLine> own = code_within(place.file, first, last); !own.empty()) {
    return own;
  }
  // It may be an item of a list, whose code is at the list's head.
  const Outline::Block& block = outline.block_at(place.line);
  const auto has_statements = [](const Tokens& line) { return has_any_of(line, ";"); };
  if (block.scope == Outline::Scope::body && block.first < place.line &&
      std::none_of(text.begin() + block.open, text.begin() + std::max(block.open, block.close - 1),
                   has_statements)) {
    return code_of_statement({place.file, block.open});
  }
  const bool is_label = has_any_of(text[place.line - 1], "case default else");
  return code_in_step_with(place.file, is_label ? 0 : first - 1,
                           has_any_of(text[last - 1], jump_words) ? 0 : last + 1);
}

/// The nearest code up from one line and down from another that runs if, and only if, what lies
/// between them does.
std::set<SourceLine> CodeFinder::code_in_step_with(const std::string& file, int above,
                                                   int below) const {
  const SourceText& text = sources_->at(file);
  const Outline& outline = outline_of(file);
  std::set<SourceLine> lines;
  for (int line = above; line >= 1; --line) {
    const Tokens& tokens = text[line - 1];
    const Outline::Block* function = outline.function_at(line);
    const bool is_entry = function != nullptr && function->open == line;
    if (!is_entry && (function == nullptr || has_any_of(tokens, "{ } case default") ||
                      has_any_of(tokens, jump_words) || is_conditional_directive(tokens))) {
      break;
    }
    lines = code_within(file, is_entry ? function->first : line, line);
    if (is_entry || !lines.empty()) {
      break;
    }
  }
  for (int line = below; line >= 1 && line <= std::ssize(text); ++line) {
    const Tokens& tokens = text[line - 1];
    if (!tokens.empty() && (is_one_of(tokens[0], "} case default #"))) {
      break;
    }
    if (code_->contains({file, line})) {
      lines.insert({file, line});
      break;
    }
    if (has_any_of(tokens, jump_words) || has_any_of(tokens, "{")) {
      break;
    }
  }
  return lines;
}

CodeFinder::Code CodeFinder::code_around_gap(const SourceLine& before) const {
  const int after = std::min(before.line + 1, static_cast<int>(sources_->at(before.file).size()));
  if (outline_of(before.file).block_at(after).scope == Outline::Scope::data) {
    return code_for({before.file, after});
  }
  std::set<SourceLine> lines = code_in_step_with(before.file, before.line, before.line + 1);
  // The end of a function is reached, or not, as what stood before it was.
  const Outline::Block* function = outline_of(before.file).function_at(after);
  return lines.empty() && function != nullptr && function->close == after
             ? code_within(before.file, after, after)
             : lines;
}

CodeFinder::Code CodeFinder::readers_of(const std::set<std::string>& names, const SourceLine& own,
                                        int depth) const {
  Code readers;
  for (const std::string& name : names) {
    for (const SourceLine& place : mentions_[name]) {
      if (place != own &&
          (own.file.empty() || apart_.contains(own.file) || !apart_.contains(place.file))) {
        add_code(readers, code_for(place, depth + 1));
      }
    }
  }
  return readers;
}

}  // namespace playproof::compare
