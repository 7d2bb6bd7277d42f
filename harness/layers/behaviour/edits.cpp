#include "layers/behaviour/edits.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "host/git.hpp"

namespace playproof::behaviour {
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

/// With each name that the other side has nowhere left blank, a renamed line reads the same on
/// both.
Tokens without_own_names(Tokens tokens, const Names& others) {
  std::ranges::replace_if(
      tokens, [&](const std::string& token) { return is_name(token) && !others.contains(token); },
      "");
  return tokens;
}

struct Edit {
  std::string file;
  int first_line = 0;
  Lines removed;
  Lines added;
};

std::vector<Edit> edits_between(const fs::path& base_folder, const SourceFiles& base,
                                const fs::path& folder, const SourceFiles& sources) {
  std::vector<Edit> edits;
  for (const auto& [file, text] : sources) {
    const auto old = base.find(file);
    if (old == base.end()) {
      edits.push_back({file, 1, {}, text});
    } else if (old->second != text) {
      for (const auto& [removed, added] : hunks_between(base_folder / file, folder / file)) {
        edits.push_back({file, added.first,
                         Lines(old->second).subspan(removed.first - 1, removed.count),
                         Lines(text).subspan(added.first - 1, added.count)});
      }
    }
  }
  for (const auto& [file, text] : base) {
    if (!sources.contains(file)) {
      edits.push_back({file, 1, text, {}});
    }
  }
  std::erase_if(edits,
                [](const Edit& edit) { return tokens_of(edit.removed) == tokens_of(edit.added); });
  return edits;
}

}  // namespace

std::vector<EditedLine> edited_lines(const fs::path& base_folder, const fs::path& folder,
                                     const SourceFiles& sources) {
  const SourceFiles base = sources_of_play(base_folder);
  const Names base_names = names_in(base);
  const Names names = names_in(sources);
  const std::vector<Edit> edits = edits_between(base_folder, base, folder, sources);
  std::set<Tokens> removed;
  std::set<Tokens> added;
  for (const Edit& edit : edits) {
    std::ranges::for_each(
        edit.removed, [&](const Tokens& line) { removed.insert(without_own_names(line, names)); });
    std::ranges::for_each(
        edit.added, [&](const Tokens& line) { added.insert(without_own_names(line, base_names)); });
  }

  std::vector<EditedLine> lines;
  for (int number = 0; number < std::ssize(edits); ++number) {
    const Edit& edit = edits[number];
    const bool renamed = without_own_names(tokens_of(edit.removed), names) ==
                         without_own_names(tokens_of(edit.added), base_names);
    const std::size_t known = lines.size();
    for (int i = 0; i < std::ssize(edit.added); ++i) {
      if (says_something(edit.added[i])) {
        const bool moved = removed.contains(without_own_names(edit.added[i], base_names));
        lines.push_back({{edit.file, edit.first_line + i}, false, renamed || moved, number});
      }
    }
    const auto is_gone = [&](const Tokens& line) {
      return says_something(line) && !added.contains(without_own_names(line, names));
    };
    const bool only_looks =
        std::ranges::all_of(std::span(lines).subspan(known), &EditedLine::cosmetic);
    if (!renamed && only_looks && sources.contains(edit.file) &&
        std::ranges::any_of(edit.removed, is_gone)) {
      lines.push_back({{edit.file, edit.first_line - 1}, true, false, number});
    }
  }
  return lines;
}

}  // namespace playproof::behaviour
