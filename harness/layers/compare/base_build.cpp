#include "layers/compare/base_build.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "layers/compare/base_settings.hpp"
#include "layers/compare/kept_builds.hpp"
#include "platform/codec.hpp"
#include "platform/log.hpp"
#include "project/build/provenance.hpp"
#include "project/build/web_build.hpp"
#include "project/git.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t most_kept_bases = 4;

/// Installed data, the project that it was built from, or the one that it lies in. Runners of one
/// build share a project.
fs::path root_of_program(const Project& project, const fs::path& program) {
  std::vector<fs::path> places{program.parent_path().parent_path() / "share" / program.filename()};
  if (const std::optional<CmakeBuild> build = build_of(program)) {
    if (program.parent_path() == runner_program().parent_path()) {
      return project.root();
    }
    places.push_back(build->sources);
  }
  for (fs::path folder = program; folder != folder.parent_path();) {
    places.push_back(folder = folder.parent_path());
  }
  const auto found = std::ranges::find_if(
      places, [](const fs::path& place) { return fs::exists(place / settings_file_name); });
  return found == places.end() || program == runner_program() ? project.root() : *found;
}

/// Gives what `make` last gave for this key, or else calls it.
template <class Make>
auto remembered(const fs::path& file, const std::string& key, Make make) {
  const std::string heading = content_digest(key) + "\n";
  if (const std::string kept = contents_if_any(file).value_or(""); kept.starts_with(heading)) {
    return decode<decltype(make())>(std::string_view(kept).substr(heading.size()));
  }
  auto value = make();
  write_file(file, heading + encode(value));
  return value;
}

class KeptBases {
 public:
  explicit KeptBases(const Project& project)
      : own_(own_provenance(project.root())),
        side_(build_of(runner_program()).value(), top_of_work_tree(project.root()), "bases") {
    std::string key = settings_digest(side_.own().folder);
    for (const auto& [name, input] : own_.record().inputs) {
      key += input.is_shared ? input.digest : "";
    }
    chosen_ = remembered(side_.folder() / "chosen", key, [&] { return chosen_settings(side_); });
  }

  /// All but its `root`.
  Base base_at(const std::string& name, const std::string& commit) const {
    const fs::path folder = side_.folder() / "kept" / content_digest(commit + recipe());
    const fs::path tree = folder / "tree";
    Base base{.name = name, .program = side_.program_in(tree), .tree = tree};
    if (!fs::exists(folder / whole_mark) || !fs::exists(base.program) || is_stale(tree)) {
      log_info(fmt::format("building the base {} in {}", name, folder.string()));
      make_room_among(folder.parent_path(), most_kept_bases);
      build(name, commit, folder);
    }
    settings_for_base(side_, chosen_, tree, base.doubts);
    std::ranges::move(
        remembered(folder / "doubts", encode(chosen_),
                   [&] { return doubts_about_defaults(side_, chosen_, copy_of(commit)); }),
        std::back_inserter(base.doubts));
    if (chosen_.has_defaults_among_them && has_other_cmake_files(tree)) {
      base.doubts.emplace_back(
          "the project does not configure from its defaults, so the base got all of this build's "
          "settings, though its CMake files differ");
    }
    fs::remove_all(side_.folder() / "commit");
    base.lease = lease_of(folder);
    return base;
  }

 private:
  /// All that a base is made from, besides its commit.
  std::string recipe() const {
    std::string text = own_.record().harness +
                       contents_if_any(side_.own().sources / "CMakePresets.json").value_or("");
    for (const auto& [name, entry] : own_values_of(side_, chosen_.names)) {
      text += fmt::format("\n{}={}", name, entry.value);
    }
    return text;
  }

  bool is_stale(const fs::path& tree) const {
    const fs::path program = side_.program_in(tree);
    return !Provenance(program, record_text_in(program), side_.place_in(tree, side_.own().sources))
                .stale_files()
                .empty();
  }

  bool has_other_cmake_files(const fs::path& tree) const {
    return std::ranges::any_of(own_.record().inputs, [&](const auto& input) {
      const fs::path file = own_.places().path_of(input.first);
      return (file.filename() == "CMakeLists.txt" || file.extension() == ".cmake") &&
             lies_within(file, side_.top()) &&
             contents_if_any(file) != contents_if_any(side_.place_in(tree, file));
    });
  }

  /// Configuring may write among the sources, so it is not tried in a kept tree.
  fs::path copy_of(const std::string& commit) const {
    fs::path tree = side_.folder() / "commit";
    fs::remove_all(tree);
    if (!chosen_.rounds.empty()) {
      export_commit(side_.top(), commit, tree);
    }
    return tree;
  }

  void build(const std::string& name, const std::string& commit, const fs::path& folder) const {
    const fs::path tree = folder / "tree";
    fs::remove_all(folder);
    export_commit(side_.top(), commit, tree);
    // Somebody has committed a build.
    if (fs::exists(side_.build_in(tree) / "CMakeCache.txt")) {
      fs::remove_all(side_.build_in(tree));
    }
    std::vector<std::string> doubts;
    if (const auto log = side_.build(tree, settings_for_base(side_, chosen_, tree, doubts))) {
      fs::remove_all(folder);
      throw BaseDoesNotBuild(
          fmt::format("the base {} does not build; {}", name, side_.excerpt_of(*log)));
    }
    std::ranges::for_each(files_below(side_.build_in(tree), ".o"),
                          [](const fs::path& object) { fs::remove(object); });
    write_file(folder / whole_mark, commit + "\n");
  }

  Provenance own_;
  SideBuild side_;
  ChosenSettings chosen_;
};

}  // namespace

std::optional<fs::path> web_module_of_base(const std::string& word, const fs::path& program,
                                           const std::string& game, bool may_build) {
  const fs::path file = web_module_beside(program, game);
  if (may_build && !fs::exists(file) && !fs::exists(word)) {
    try {
      build_web_module(program, game);
    } catch (const BadInput& error) {
      log_warning(fmt::format("the report cannot play the base: {}", error.what()));
    }
  }
  return fs::exists(file) ? std::optional(file) : std::nullopt;
}

bool names_executable(const std::string& word) {
  std::error_code error;
  return fs::is_regular_file(word, error) && access(word.c_str(), X_OK) == 0;
}

std::string commit_of_base(const Project& project, const std::string& word) {
  try {
    return commit_named(project.root(), word);
  } catch (const BadInput& cause) {
    throw BadInput(
        fmt::format("--against takes a program or a git revision: there is no such program, and {}",
                    cause.what()));
  }
}

Base base_named(const Project& project, const std::string& word) {
  if (names_executable(word)) {
    const fs::path program = fs::canonical(word);
    return {word, program, root_of_program(project, program)};
  }
  const std::string commit = commit_of_base(project, word);
  const fs::path top = top_of_work_tree(project.root());
  const std::optional<CmakeBuild> own = build_of(runner_program());
  if (!own || !lies_within(own->sources, top)) {
    throw BadInput(fmt::format(
        "{} does not lie in a CMake build of this repository, so how to build {} is not known; "
        "build it yourself, and give its runner to --against",
        shown(runner_program()), word));
  }
  Base base = KeptBases(project).base_at(word, commit);
  base.root = (base.tree / project.root().lexically_relative(top)).lexically_normal();
  return base;
}

}  // namespace playproof::compare
