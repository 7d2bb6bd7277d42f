#include "layers/compare/edits.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "playproof/words.hpp"

#include "layers/compare/outline.hpp"
#include "project/git.hpp"

namespace playproof::compare {
namespace {

using Names = std::set<std::string, std::less<>>;
using Lines = std::span<const Tokens>;

Names names_in(const SourceFiles& sources) {
  Names names;
  for (const auto& [file, text] : sources) {
    for (const Tokens& line : text) {
      std::ranges::copy_if(line, std::inserter(names, names.end()), is_name);
    }
  }
  return names;
}

Tokens tokens_of(Lines lines) {
  Tokens all;
  for (const Tokens& line : lines) {
    all.insert(all.end(), line.begin(), line.end());
  }
  return all;
}

bool seems_declared(const Tokens& line, std::size_t at, bool is_in_body) {
  const std::string before = at == 0 ? "" : line[at - 1];
  const std::string after = at + 1 == line.size() ? "" : line[at + 1];
  if (before == "define" || is_one_of(before, "struct class enum union namespace using")) {
    return true;
  }
  if (!after.empty() && !is_one_of(after, "( ) = ; , [ ] { } :")) {
    return false;
  }
  if (!before.empty() && is_name(before)) {
    return !is_one_of(before, "return else case new do throw goto sizeof and or not");
  }
  return is_in_body ? is_one_of(before, "* & >") && is_one_of(after, "= : {")
                    : !has_any_of(std::span(line).first(at), "= return");
}

/// The names that one side declares and the other has nowhere. Only those can be the old and the
/// new of a rename: `floor` in place of `ceil` is none.
Names own_names(const SourceFiles& sources, const Names& others) {
  Names names;
  for (const auto& [file, text] : sources) {
    const Outline outline(text);
    for (int number = 1; number <= std::ssize(text); ++number) {
      const Tokens& line = text[number - 1];
      for (std::size_t at = 0; at < line.size(); ++at) {
        if (is_name(line[at]) && !others.contains(line[at]) &&
            seems_declared(line, at, outline.block_at(number).scope == Outline::Scope::body)) {
          names.insert(line[at]);
        }
      }
    }
  }
  return names;
}

/// With each side's own names made alike, a renamed line reads the same on both.
SourceFiles without_names(SourceFiles sources, const Names& names) {
  for (auto& [file, text] : sources) {
    for (Tokens& line : text) {
      std::ranges::replace_if(
          line, [&](const std::string& token) { return names.contains(token); }, "_");
    }
  }
  return sources;
}

std::string text_to_diff(const SourceText& text) {
  std::string lines;
  for (const Tokens& line : text) {
    lines += join(line, " ") + "\n";
  }
  return lines;
}

Lines lines_of(const SourceText& text, int first, int last) {
  return Lines(text).subspan(first - 1, last - first + 1);
}

struct Edit {
  std::string file;
  int first_line = 0;
  Lines removed;
  Lines added;
};

/// Tells the edits that matter from those of looks.
class EditReader {
 public:
  EditReader(const SourceFiles& base, const SourceFiles& sources)
      : base_(without_names(base, own_names(base, names_in(sources)))),
        sources_(without_names(sources, own_names(sources, names_in(base)))) {
    for (const auto& [file, text] : base) {
      if (const auto now = sources.find(file); now == sources.end()) {
        edits_.push_back({file, 1, base_.at(file), {}});
        add_blocks_of(base_.at(file));
      } else if (now->second != text) {
        add_edits(file, text, now->second);
        add_blocks_of(base_.at(file));
      }
    }
    for (const auto& [file, text] : sources_) {
      if (!base.contains(file)) {
        edits_.push_back({file, 1, {}, text});
      }
    }
    for (const Edit& edit : edits_) {
      removed_.insert(edit.removed.begin(), edit.removed.end());
      added_.insert(edit.added.begin(), edit.added.end());
    }
  }

  std::vector<EditedLine> lines() const {
    std::vector<EditedLine> lines;
    for (int number = 0; number < std::ssize(edits_); ++number) {
      if (sources_.contains(edits_[number].file)) {
        add_lines_of(number, lines);
      }
    }
    return lines;
  }

 private:
  void add_edits(const std::string& file, const SourceText& before, const SourceText& after) {
    for (const auto& [removed, added] : hunks_between(text_to_diff(before), text_to_diff(after))) {
      const auto within = [](const SourceText& text, Hunk::Range range) {
        return lines_of(text, range.first, range.first + range.count - 1);
      };
      if (tokens_of(within(before, removed)) != tokens_of(within(after, added))) {
        edits_.push_back(
            {file, added.first, within(base_.at(file), removed), within(sources_.at(file), added)});
      }
    }
  }

  void add_blocks_of(const SourceText& text) {
    const Outline outline(text);
    for (const Outline::Block& block : outline.blocks()) {
      if (block.scope != Outline::Scope::declarations) {
        base_blocks_.insert(tokens_of(lines_of(text, block.first, block.close)));
      }
    }
  }

  /// Whether the line lies in braces that the base has too, just as they are. The head of any but a
  /// whole function or table has a new place, and so has to run.
  bool is_in_kept_block(const SourceText& text, const Outline& outline, int line) const {
    return std::ranges::any_of(outline.blocks(), [&](const Outline::Block& block) {
      const bool is_whole =
          block.parent >= 0 && outline.blocks()[block.parent].scope == Outline::Scope::declarations;
      return block.scope != Outline::Scope::declarations && line <= block.close &&
             line >= (is_whole ? block.first : block.open + 1) &&
             base_blocks_.contains(tokens_of(lines_of(text, block.first, block.close)));
    });
  }

  bool is_only_moved(const SourceText& text, const Outline& outline, int line) const {
    const bool stands_alone = outline.block_at(line).scope == Outline::Scope::declarations &&
                              outline.function_at(line) == nullptr &&
                              !is_conditional_directive(text[line - 1]);
    return removed_.contains(text[line - 1]) &&
           (stands_alone || is_in_kept_block(text, outline, line));
  }

  static void add_new_branches(const Edit& edit, const Tokens& line, EditedLine& edited) {
    const Tokens old = tokens_of(edit.removed);
    for (const std::span<const std::string> branch : branches_of(line)) {
      if (std::ranges::search(old, branch).empty()) {
        const auto first = static_cast<std::size_t>(branch.data() - line.data());
        edited.branches.emplace_back(first, first + branch.size() - 1);
      }
    }
  }

  void add_lines_of(int number, std::vector<EditedLine>& lines) const {
    using Kind = EditedLine::Kind;
    const Edit& edit = edits_[number];
    const SourceText& text = sources_.at(edit.file);
    const Outline& outline = outlines_.try_emplace(edit.file, text).first->second;
    const bool renamed = tokens_of(edit.removed) == tokens_of(edit.added);
    bool has_change = false;
    for (int line = edit.first_line; line < edit.first_line + std::ssize(edit.added); ++line) {
      const Tokens& tokens = text[line - 1];
      if (says_something(tokens) || is_conditional_directive(tokens)) {
        const bool is_cosmetic = renamed || is_only_moved(text, outline, line);
        lines.push_back({{edit.file, line}, is_cosmetic ? Kind::cosmetic : Kind::changed, number});
        add_new_branches(edit, tokens, lines.back());
        has_change = has_change || !is_cosmetic;
      }
    }
    if (const int gap = edit.first_line - 1; !renamed && !has_change && matters(edit, outline)) {
      const auto is_lost_guard = [&](const Tokens& line) {
        return has_any_of(line, "if case while for") && !added_.contains(line) && line[0] != "#";
      };
      const auto is_gone = [&](const Tokens& line) {
        return !line.empty() && line.back() == ";" && !added_.contains(line);
      };
      const bool has_branch = std::ranges::any_of(edit.removed, is_lost_guard) &&
                              std::ranges::any_of(edit.removed, is_gone);
      lines.push_back(
          {{edit.file, gap}, has_branch ? Kind::removed_branch : Kind::removal, number});
    }
  }

  /// For an edit that adds no line of its own. A declaration that was used cannot just go, unless
  /// another takes over from it.
  bool matters(const Edit& edit, const Outline& outline) const {
    const SourceText& text = sources_.at(edit.file);
    const int line = std::min(edit.first_line, static_cast<int>(text.size()));
    if (outline.block_at(line).scope != Outline::Scope::declarations) {
      return !is_in_kept_block(text, outline, line);
    }
    return std::ranges::any_of(edit.removed, [&](const Tokens& old) {
      return has_any_of(old, "override final") && !added_.contains(old);
    });
  }

  SourceFiles base_;
  SourceFiles sources_;
  std::vector<Edit> edits_;
  std::set<Tokens> removed_;
  std::set<Tokens> added_;
  std::set<Tokens> base_blocks_;
  mutable std::map<std::string, Outline> outlines_;
};

}  // namespace

std::vector<EditedLine> edited_lines(const SourceFiles& base, const SourceFiles& sources) {
  return EditReader(base, sources).lines();
}

}  // namespace playproof::compare
