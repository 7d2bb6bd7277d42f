#include "layers/behaviour/change.hpp"

#include <algorithm>
#include <set>

#include "layers/behaviour/edits.hpp"

namespace playproof::behaviour {
namespace {

/// The conditions that guard a line are mostly this near above it.
constexpr int near_lines_above = 14;
constexpr int near_lines_below = 3;
/// A constant may be read only by other constants, so many deep.
constexpr int most_constants_between = 3;

/// The names that a line gives a value, as in `speed = 3` and `prices{`.
std::set<std::string> names_set_by(const Tokens& line) {
  std::set<std::string> names;
  if (line.size() > 2 && line[0] == "#") {
    return {line[2]};
  }
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const bool assigns = line[i + 1] == "=" && (i + 2 == line.size() || line[i + 2] != "=");
    const bool is_type =
        i == 0 || line[i - 1] == "struct" || line[i - 1] == "class" || line[i - 1] == "namespace";
    if (is_name(line[i]) && (assigns || ((line[i + 1] == "{" || line[i + 1] == "[") && !is_type))) {
      names.insert(line[i]);
    }
  }
  return names;
}

/// Finds the code that an edited line has to do with.
class CodeFinder {
 public:
  CodeFinder(const SourceFiles& sources, const LineMap& code) : sources_(&sources), code_(&code) {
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

  /// A line with no code of its own belongs to the statement that it continues, or else is a
  /// constant, which belongs to those that read it.
  std::set<SourceLine> lines_for(SourceLine place, int depth = 0) const {
    const SourceText& text = sources_->at(place.file);
    for (; !code_->contains(place); --place.line) {
      const bool begins = place.line == 1 || ends_statement(text[place.line - 2]);
      if (const std::set<std::string> names = names_set_by(text[place.line - 1]); !names.empty()) {
        return depth < most_constants_between ? readers_of(names, place, depth)
                                              : std::set<SourceLine>();
      }
      if (begins) {
        return {};
      }
    }
    return {place};
  }

  /// The nearest lines with code on either side, within the same function.
  std::set<SourceLine> lines_around_gap(const SourceLine& before) const {
    const SourceText& text = sources_->at(before.file);
    std::set<SourceLine> lines;
    for (const int way : {-1, 1}) {
      for (int line = before.line + std::max(way, 0); line >= 1 && line <= std::ssize(text);
           line += way) {
        if (code_->contains({before.file, line})) {
          lines.insert({before.file, line});
          break;
        }
        if (text[line - 1].empty() && std::abs(line - before.line) > 1) {
          break;
        }
      }
    }
    return lines;
  }

 private:
  static bool ends_statement(const Tokens& line) {
    return line.empty() || line.back() == ";" || line.back() == "}";
  }

  std::set<SourceLine> readers_of(const std::set<std::string>& names, const SourceLine& own,
                                  int depth) const {
    const auto [known, is_new] = readers_.try_emplace({own, depth});
    std::set<SourceLine>& readers = known->second;
    for (const std::string& name : is_new ? names : std::set<std::string>()) {
      for (const SourceLine& place : mentions_[name]) {
        if (place != own) {
          readers.merge(lines_for(place, depth + 1));
        }
      }
    }
    return readers;
  }

  const SourceFiles* sources_;
  const LineMap* code_;
  mutable std::map<std::string, std::set<SourceLine>> mentions_;
  /// By the line that sets the constants, and by depth.
  mutable std::map<std::pair<SourceLine, int>, std::set<SourceLine>> readers_;
};

void add_sites(const LineSites& line, std::vector<Site>& sites) {
  sites.insert(sites.end(), line.blocks.begin(), line.blocks.end());
  sites.insert(sites.end(), line.comparisons.begin(), line.comparisons.end());
}

}  // namespace

bool Change::Line::is_among(std::span<const Site> sites) const {
  return std::ranges::any_of(blocks,
                             [&](Site site) { return std::ranges::binary_search(sites, site); });
}

namespace {

Change change_from(const fs::path& folder, const SourceFiles& sources,
                   const std::vector<EditedLine>& edited) {
  const LineMap code = tracer == nullptr || edited.empty() ? LineMap() : tracer->lines_in(folder);
  const CodeFinder finder(sources, code);
  Change change{.traced = !code.empty()};
  std::set<int> edits;
  for (const auto& [place, removal, cosmetic, edit] : edited) {
    Change::Line line{{place.file, place.line + (removal ? 1 : 0)}, {}, cosmetic};
    for (const SourceLine& own :
         removal ? finder.lines_around_gap(place) : finder.lines_for(place)) {
      const LineSites& sites = code.at(own);
      line.blocks.insert(line.blocks.end(), sites.blocks.begin(), sites.blocks.end());
      add_sites(sites, cosmetic ? change.aim.near : change.aim.on);
      const auto last = code.upper_bound({own.file, own.line + near_lines_below});
      for (auto near = code.lower_bound({own.file, own.line - near_lines_above});
           !cosmetic && near != last; ++near) {
        add_sites(near->second, change.aim.near);
      }
    }
    if (!line.blocks.empty() || !change.traced) {
      change.lines.push_back(std::move(line));
    }
    if (!cosmetic) {
      edits.insert(edit);
    }
  }
  change.edits = static_cast<int>(edits.size());
  return change;
}

}  // namespace

Change change_at(const fs::path& folder, const SourceLine& line) {
  const SourceFiles sources = sources_of_play(folder);
  return sources.contains(line.file) ? change_from(folder, sources, {{line}}) : Change();
}

Change change_between(const fs::path& base_folder, const fs::path& folder) {
  const SourceFiles sources = sources_of_play(folder);
  return change_from(folder, sources, edited_lines(base_folder, folder, sources));
}

}  // namespace playproof::behaviour
