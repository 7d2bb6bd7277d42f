#include "layers/compare/change.hpp"

#include <algorithm>
#include <set>

#include "layers/compare/code_finder.hpp"
#include "layers/compare/edits.hpp"

namespace playproof::compare {
namespace {

/// The conditions that guard a line are mostly this near above it.
constexpr int near_lines_above = 14;
constexpr int near_lines_below = 3;

void add_sites(const LineSites& line, std::vector<Site>& sites) {
  sites.insert(sites.end(), line.blocks.begin(), line.blocks.end());
  sites.insert(sites.end(), line.comparisons.begin(), line.comparisons.end());
}

bool has_any_site(std::span<const Site> sites, const std::vector<Site>& wanted) {
  return std::ranges::any_of(wanted,
                             [&](Site site) { return std::ranges::binary_search(sites, site); });
}

class ChangeMaker {
 public:
  ChangeMaker(const fs::path& root, const SourcePair& sources)
      : root_(root),
        sources_(&sources.after),
        code_(sources.code ? *sources.code : code_of(root, sources.after)),
        finder_(sources.after, code_, sources.untraced),
        change_{.traced = !code_.empty()} {}

  void add(const EditedLine& edited) {
    using Kind = EditedLine::Kind;
    const bool is_gap = edited.kind == Kind::removal || edited.kind == Kind::removed_branch;
    Change::Line line{{edited.place.file, edited.place.line + (is_gap ? 1 : 0)},
                      {},
                      edited.kind == Kind::cosmetic};
    add_branches(edited, line);
    if (edited.kind == Kind::changed) {
      add_branches(finder_.code_chosen_by(edited.place), line);
    }
    add(std::move(line),
        is_gap ? finder_.code_around_gap(edited.place) : finder_.code_for(edited.place),
        edited.kind != Kind::removed_branch);
    if (edited.kind != Kind::cosmetic) {
      edits_.insert(edited.edit);
    }
  }

  /// A macro has no line of its own, so the first that reads it stands for it.
  void add_definition(const std::string& name) {
    if (const std::set<SourceLine>& mentions = finder_.mentions_of(name); !mentions.empty()) {
      Change::Line line{*mentions.begin()};
      add_branches(finder_.code_chosen_by(name), line);
      add(std::move(line), finder_.readers_of(name), true);
      ++change_.edits;
    }
  }

  Change finish() {
    change_.edits += static_cast<int>(edits_.size());
    return std::move(change_);
  }

 private:
  void add(Change::Line line, const CodeFinder::Code& code, bool can_be_seen) {
    for (const SourceLine& own : code.value_or(std::set<SourceLine>())) {
      const LineSites& sites = code_.at(own);
      line.blocks.insert(line.blocks.end(), sites.blocks.begin(), sites.blocks.end());
      add_sites(sites, line.cosmetic ? change_.aim.near : change_.aim.on);
      const auto last = code_.upper_bound({own.file, own.line + near_lines_below});
      for (auto near = code_.lower_bound({own.file, own.line - near_lines_above});
           !line.cosmetic && near != last; ++near) {
        add_sites(near->second, change_.aim.near);
      }
    }
    if (!can_be_seen) {
      line.branches.emplace_back();
    }
    if (code || !change_.traced) {
      change_.lines.push_back(std::move(line));
    }
  }

  void add_branches(const std::set<SourceLine>& places, Change::Line& line) const {
    for (const SourceLine& place : places) {
      const Tokens& tokens = sources_->at(place.file)[place.line - 1];
      if (says_something(tokens)) {
        line.branches.push_back(code_.at(place).blocks);
      }
      for (const std::span<const std::string> branch : branches_of(tokens)) {
        const auto first = static_cast<std::size_t>(branch.data() - tokens.data());
        add_branches(EditedLine{.place = place, .branches = {{first, first + branch.size() - 1}}},
                     line);
      }
    }
  }

  void add_branches(const EditedLine& edited, Change::Line& line) const {
    const auto sites = code_.find(edited.place);
    if (edited.branches.empty() || sites == code_.end()) {
      return;
    }
    const Tokens& tokens = sources_->at(edited.place.file)[edited.place.line - 1];
    const std::vector<int> columns =
        token_columns(read_file(root_ / edited.place.file), edited.place.line);
    const std::vector<std::pair<int, Site>>& by_column = sites->second.by_column;
    const bool has_columns =
        std::ranges::max(by_column).first > 0 && columns.size() == tokens.size();
    for (const auto& [first, last] : has_columns ? edited.branches : EditedLine().branches) {
      std::vector<Site> blocks;
      for (const auto& [column, block] : by_column) {
        blocks.insert(blocks.end(), columns[first] <= column && column <= columns[last] ? 1 : 0,
                      block);
      }
      // A bare jump may leave no code of its own.
      if (!blocks.empty() || last > first + 1 ||
          !is_one_of(tokens[first], "return break continue")) {
        line.branches.push_back(std::move(blocks));
      }
    }
  }

  fs::path root_;
  const SourceFiles* sources_;
  LineMap code_;
  CodeFinder finder_;
  Change change_;
  std::set<int> edits_;
};

}  // namespace

bool Change::Line::is_among(std::span<const Site> sites) const {
  return has_any_site(sites, blocks);
}

bool Change::Line::has_wholly_run(std::span<const Site> sites) const {
  return is_among(sites) && std::ranges::all_of(branches, [&](const std::vector<Site>& branch) {
           return has_any_site(sites, branch);
         });
}

Change change_at(const Project& project, const Game& game, const SourceLine& line) {
  const SourcePair sources{.after = sources_of_play(project, game)};
  if (!sources.after.contains(line.file)) {
    return {};
  }
  ChangeMaker maker(project.root(), sources);
  maker.add({line});
  return maker.finish();
}

Change change_between(const fs::path& root, const SourcePair& sources) {
  const std::vector<EditedLine> edited = sources.before == sources.after
                                             ? std::vector<EditedLine>()
                                             : edited_lines(sources.before, sources.after);
  if (edited.empty() && sources.definitions.empty()) {
    return {};
  }
  ChangeMaker maker(root, sources);
  std::ranges::for_each(edited, [&](const EditedLine& line) { maker.add(line); });
  for (const std::string& name : sources.definitions) {
    maker.add_definition(name);
  }
  return maker.finish();
}

}  // namespace playproof::compare
