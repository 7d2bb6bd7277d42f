#include "layers/compare/sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/compare/programs/program_sources.hpp"
#include "project/build/provenance.hpp"
#include "project/git.hpp"

namespace playproof::compare {
namespace {

/// One file of one build.
struct Version {
  fs::path file;
  /// Of what was compiled; empty if that is not known.
  std::string digest;
  bool is_third_party = false;
  bool is_generated = false;
};

/// By the path that the file has, or would have, in this project.
using Versions = std::map<fs::path, Version>;

Version version_of(const Provenance& build, const std::string& name) {
  const auto input = build.record().inputs.find(name);
  const bool is_known = input != build.record().inputs.end();
  return {build.places().path_of(name), is_known ? input->second.digest : "",
          is_known && input->second.is_third_party, name.starts_with(BuildPlaces::generated)};
}

std::string listed(const std::vector<std::string>& names) {
  return abbreviated(join(names, ", "), 300);
}

class SourceMatcher {
 public:
  SourceMatcher(fs::path root, Provenance own, std::string game, const Base& base)
      : root_(std::move(root)),
        game_(std::move(game)),
        base_(&base),
        own_(std::move(own)),
        other_(base.program, record_text_in(base.program), base.root) {
    for (const std::string& name : own_.files_of_play(game_)) {
      after_[place_of(name)] = version_of(own_, name);
    }
    for (const std::string& name : (other_.is_known() ? other_ : own_).files_of_play(game_)) {
      const Version version = version_of(other_, name);
      const bool is_same_file = after_.contains(version.file) && !after_.contains(place_of(name));
      if (other_.is_known() || fs::exists(version.file)) {
        before_[is_same_file ? version.file : place_of(name)] = version;
      }
    }
  }

  SourcePair texts() const {
    SourcePair pair;
    add_texts(pair);
    return pair;
  }

  SourcePair pair() const {
    SourcePair pair{.definitions = changed_definitions()};
    add_texts(pair);
    for (const std::string& name : own_.game(game_).untraced_files) {
      pair.untraced.insert(name_of(place_of(name)));
    }
    doubt_files_of_no_commit(pair.doubts);
    doubt_libraries(pair.doubts);
    doubt_sdk(pair.doubts);
    return pair;
  }

 private:
  fs::path place_of(const std::string& name) const {
    const fs::path file = own_.places().path_of(name);
    return file.empty() ? root_ / name : file;
  }

  std::string name_of(const fs::path& file) const { return file.lexically_relative(root_); }

  /// A generated file may hold the path of the tree that it was made in.
  std::string text_of_base(const Version& version, const std::string& text) const {
    fs::path theirs = other_.places().home;
    fs::path ours = own_.places().home;
    while (theirs.filename() == ours.filename() && ours != ours.root_path()) {
      theirs = theirs.parent_path();
      ours = ours.parent_path();
    }
    return version.is_generated && theirs != theirs.root_path()
               ? replaced(replaced(text, other_.places().build, own_.places().build.string()),
                          theirs, ours.string())
               : text;
  }

  /// False if the builds differ in a file, and a text is not the one that was compiled.
  bool add_text(const std::string& name, const Version& before, const Version& after,
                SourcePair& pair) const {
    const bool is_kept = before.digest == after.digest;
    const std::optional<std::string> old_text = contents_if_any(before.file);
    const std::optional<std::string> text = contents_if_any(after.file);
    const auto is_at_hand = [](const Version& version, const std::optional<std::string>& bytes) {
      return version.digest.empty() || (bytes && content_digest(*bytes) == version.digest);
    };
    if (!is_kept && (!is_at_hand(before, old_text) || !is_at_hand(after, text))) {
      return false;
    }
    if (text) {
      pair.after[name] = tokenised(*text);
    }
    if (!is_kept || (old_text && text && old_text != text)) {
      pair.edited[name] = {text_of_base(before, old_text.value_or("")), text.value_or("")};
    }
    if (is_kept && text && (!old_text || old_text == text)) {
      pair.before[name] = pair.after[name];
    } else if (old_text && (text || !is_kept)) {
      pair.before[name] = tokenised(text_of_base(before, *old_text));
    }
    return true;
  }

  void add_texts(SourcePair& pair) const {
    Versions all = before_;
    all.insert(after_.begin(), after_.end());
    std::vector<std::string> lost;
    for (const auto& [file, any] : all) {
      const Version none;
      const Version& before = before_.contains(file) ? before_.at(file) : none;
      const Version& after = after_.contains(file) ? after_.at(file) : none;
      const bool is_in_both = before_.contains(file) && after_.contains(file);
      const bool is_beside_the_change = any.is_third_party && (before.digest == after.digest ||
                                                               (!is_in_both && !other_.is_known()));
      if (!is_beside_the_change && !add_text(name_of(file), before, after, pair)) {
        lost.push_back(name_of(file));
      }
    }
    if (!lost.empty()) {
      pair.doubts.push_back(fmt::format(
          "the builds were compiled from different texts of {}, and both are not at hand, so the "
          "changed lines are not known",
          listed(lost)));
    }
    if (!other_.is_known() && other_.places().home == own_.places().home) {
      pair.doubts.emplace_back("what the base was compiled from is not known");
    }
  }

  std::set<std::string> changed_definitions() const {
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(
        own_.game(game_).definitions, (other_.is_known() ? other_ : own_).game(game_).definitions,
        std::back_inserter(changed));
    std::set<std::string> names;
    for (const std::string& definition : changed) {
      names.insert(definition.substr(0, definition.find_first_of("=(")));
    }
    return names;
  }

  /// A third party's file is the machine's, unless it lies in the repository.
  void doubt_files_of_no_commit(std::vector<std::string>& doubts) const {
    if (base_->tree.empty()) {
      return;
    }
    const fs::path top = top_of_work_tree(root_);
    const BuildRecord::Game& game = other_.game(game_);
    std::vector<std::string> names;
    for (const auto& [name, input] : other_.record().inputs) {
      const fs::path file = other_.places().path_of(name);
      const bool is_of_play = game.files.contains(name) && !input.is_third_party;
      const bool is_of_repository =
          (input.is_shared || game.files.contains(name)) && lies_within(file, top);
      if (!lies_within(file, base_->tree) && !input.is_playproofs &&
          (is_of_play || is_of_repository)) {
        names.push_back(shown(file));
      }
    }
    for (const std::string& definition : game.definitions) {
      if (replaced(definition, base_->tree, "").find(top.string() + "/") != std::string::npos) {
        names.push_back("-D" + definition);
      }
    }
    if (!names.empty()) {
      doubts.push_back(fmt::format(
          "the base is not made from its commit alone, so a change to these would be on both "
          "sides: {}",
          listed(names)));
    }
  }

  void doubt_libraries(std::vector<std::string>& doubts) const {
    std::multiset<std::string> digests;
    for (const std::string& name : other_.game(game_).libraries) {
      digests.insert(version_of(other_, name).digest);
    }
    std::vector<std::string> names;
    for (const std::string& name : own_.game(game_).libraries) {
      if (other_.is_known() && !digests.contains(version_of(own_, name).digest)) {
        names.push_back(name_of(place_of(name)));
      }
    }
    if (!names.empty()) {
      doubts.push_back(fmt::format(
          "{} differs from the base's, and the build does not name its sources, so its changed "
          "lines are not known",
          listed(names)));
    }
  }

  void doubt_sdk(std::vector<std::string>& doubts) const {
    std::vector<std::string> names;
    for (const std::string& name : own_.game(game_).files) {
      const Version before = version_of(other_, name);
      const BuildRecord::Input& after = own_.record().inputs.at(name);
      if (after.is_playproofs && !before.digest.empty() && before.digest != after.digest) {
        names.push_back(name_of(place_of(name)));
      }
    }
    if (!names.empty()) {
      doubts.push_back(fmt::format(
          "the SDK has changed, and which of its lines ran is not known: {}", listed(names)));
    }
  }

  fs::path root_;
  std::string game_;
  const Base* base_;
  Provenance own_;
  Provenance other_;
  Versions before_;
  Versions after_;
};

}  // namespace

SourcePair sources_of_both(const Project& project, const Game& game, const Base& base) {
  return game.is_program
             ? sources_of_programs(project, game, base)
             : SourceMatcher(project.root(), own_provenance(project.root()), game.name, base)
                   .pair();
}

SourcePair sources_of_bases(const std::string& game, const Base& before, const Base& after) {
  const fs::path root = fs::weakly_canonical(after.root);
  return SourceMatcher(root, {after.program, record_text_in(after.program), root}, game, before)
      .texts();
}

}  // namespace playproof::compare
