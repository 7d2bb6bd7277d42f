#include "layers/compare/programs/program_sources.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "inspect/debug_info.hpp"
#include "project/build/build_record.hpp"
#include "project/programs/code.hpp"
#include "project/programs/sources.hpp"

namespace playproof::compare {
namespace {

struct ProgramBuild {
  std::set<fs::path> sources;
  /// Of its executable and its libraries.
  std::multiset<std::string> digests;
  /// Those of them that have no sources here.
  std::map<std::string, std::string> opaque_files;
  /// The names of the files that it was compiled from, with debug information or without.
  std::set<std::string> compiled;
};

ProgramBuild build_of_program(const Project& project, const Game& game) {
  ProgramBuild build;
  const SourceTree tree(project);
  for (const std::string& file : files_of_program(project, game)) {
    const auto units = tree.units_of(file);
    for (const auto& [source, headers] : units) {
      build.sources.insert(source);
      build.sources.insert(headers.begin(), headers.end());
    }
    const std::string& digest = *build.digests.insert(digest_of_contents(file));
    if (units.empty()) {
      build.opaque_files[file] = digest;
    }
    build.compiled.merge(project.inspection(game).debug().file(file).compiled_files());
  }
  return build;
}

/// Each `-D` in the files that say how to build, beside and above the sources.
std::set<std::string> definitions_of(const Project& project, const ProgramBuild& build) {
  std::set<fs::path> folders{project.root(), project.top()};
  std::ranges::for_each(build.sources,
                        [&](const fs::path& source) { folders.insert(source.parent_path()); });
  std::set<std::string> definitions;
  for (const fs::path& folder : folders) {
    for (const char* name : {"Makefile", "makefile", "GNUmakefile", "CMakeLists.txt", "meson.build",
                             "playproof.toml"}) {
      const std::string text =
          replaced(contents_if_any(folder / name).value_or(""), project.top(), "");
      for (std::size_t at = 0; (at = text.find("-D", at)) != std::string::npos; at += 2) {
        definitions.insert(text.substr(at + 2, text.find_first_of(" \t\r\n\"')", at) - at - 2));
      }
    }
  }
  return definitions;
}

/// A source that is compiled without -g is known only by its name.
void doubt_bare_sources(const Project& project, const Base& base, const ProgramBuild& build,
                        std::vector<std::string>& doubts) {
  std::set<std::string> bare = build.compiled;
  std::ranges::for_each(build.sources,
                        [&](const fs::path& source) { bare.erase(source.filename()); });
  const SourceTree tree(project);
  for (const std::string& name : bare) {
    const fs::path file = tree.file_named(name, project.root() / name);
    if (!file.empty() && contents_if_any(file) !=
                             contents_if_any(base.root / file.lexically_relative(project.root()))) {
      doubts.push_back(fmt::format(
          "{} has changed, but is compiled without -g, so whether its lines ran is not known",
          shown(file)));
    }
  }
}

}  // namespace

SourcePair sources_of_programs(const Project& project, const Game& game, const Base& base) {
  const Project& other = *base.project;
  const ProgramBuild after = build_of_program(project, game);
  const ProgramBuild before = build_of_program(other, other.game(game.name));
  ProgramCode code = code_of_program(project, game);
  SourcePair pair{.code = std::move(code.lines), .is_optimised = code.is_optimised};
  for (const fs::path& file : after.sources) {
    const std::string name = file.lexically_relative(project.root());
    pair.after[name] = tokenised(pair.edited[name].second = read_file(file));
  }
  for (const fs::path& file : before.sources) {
    const std::string name =
        file.lexically_relative(lies_within(file, other.top()) ? other.root() : project.root());
    // A generated file may hold the path of the tree that it was made in.
    pair.before[name] = tokenised(
        pair.edited[name].first = replaced(read_file(file), other.top(), project.top().string()));
  }
  std::erase_if(pair.edited,
                [](const auto& file) { return file.second.first == file.second.second; });
  std::vector<std::string> changed;
  std::ranges::set_symmetric_difference(definitions_of(project, after),
                                        definitions_of(other, before), std::back_inserter(changed));
  for (const std::string& definition : changed) {
    pair.definitions.insert(definition.substr(0, definition.find('=')));
  }
  for (const auto& [file, digest] : after.opaque_files) {
    if (!before.digests.contains(digest)) {
      pair.doubts.push_back(
          fmt::format("{} differs from the base's, and has no debug information whose sources are "
                      "here, so its changed lines are not known",
                      shown(file)));
    }
  }
  if (other.root() == project.root() && before.digests != after.digests) {
    pair.doubts.emplace_back(
        "what the base was compiled from is not known; name its project with --base-project");
  } else if (!base.tree.empty() && after.sources.empty() && before.digests == after.digests &&
             !lies_within(base.program, base.tree)) {
    pair.doubts.push_back(fmt::format(
        "both sides run {}, which lies outside the repository, so the changed lines are not known",
        shown(base.program)));
  }
  doubt_bare_sources(project, base, after, pair.doubts);
  return pair;
}

}  // namespace playproof::compare
