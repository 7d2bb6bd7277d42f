#include "layers/behaviour/base_build.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "host/git.hpp"
#include "host/side_build.hpp"
#include "host/web_build.hpp"
#include "system/log.hpp"

namespace playproof::behaviour {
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

/// One workshop builds every base of a project, so each costs only what differs from the last.
class Workshop {
 public:
  Workshop(CmakeBuild own, fs::path top) : side_(std::move(own), std::move(top), "bases") {}

  /// Gives the commit's files, with its runner among them.
  fs::path kept_tree(const std::string& name, const std::string& commit) const {
    fs::path tree = side_.folder() / "kept" / commit / "tree";
    if (!fs::exists(program_in(tree))) {
      log_info(fmt::format("building the base {} in {}", name, side_.folder().string()));
      const fs::path program = build(name, commit);
      make_room();
      export_commit(side_.top(), commit, tree);
      write_file(program_in(tree).string() + ".part", read_file(program));
      fs::permissions(program_in(tree).string() + ".part", fs::perms::owner_exec,
                      fs::perm_options::add);
      fs::rename(program_in(tree).string() + ".part", program_in(tree));
    }
    fs::last_write_time(tree.parent_path(), fs::file_time_type::clock::now());
    return tree;
  }

  fs::path program_in(const fs::path& tree) const { return side_.program_in(tree); }

  void keep_web_module(const std::string& name, const std::string& commit, const std::string& game,
                       const fs::path& kept) const {
    const fs::path program = build(name, commit);
    build_web_module(program, game);
    write_file(kept, read_file(web_module_beside(program, game)));
  }

 private:
  fs::path build(const std::string& name, const std::string& commit) const {
    const fs::path tree = side_.folder() / "work";
    export_commit(side_.top(), commit, tree);
    if (const std::optional<std::string> log = side_.build(tree)) {
      throw BaseDoesNotBuild(
          fmt::format("the base {} does not build; {}", name, side_.excerpt_of(*log)));
    }
    return program_in(tree);
  }

  void make_room() const {
    std::error_code error;
    std::vector<fs::path> kept(fs::directory_iterator(side_.folder() / "kept", error), {});
    std::ranges::sort(kept, std::greater(),
                      [](const fs::path& each) { return fs::last_write_time(each); });
    for (std::size_t i = most_kept_bases - 1; i < kept.size(); ++i) {
      fs::remove_all(kept[i], error);
    }
  }

  SideBuild side_;
};

}  // namespace

std::optional<fs::path> web_module_of_base(const Project& project, const std::string& word,
                                           const fs::path& program, const std::string& game,
                                           bool may_build) {
  const fs::path file = web_module_beside(program, game);
  if (may_build && !fs::exists(file) && !fs::exists(word)) {
    try {
      Workshop(build_of(runner_program()).value(), top_of_work_tree(project.root()))
          .keep_web_module(word, commit_named(project.root(), word), game, file);
    } catch (const BadInput& error) {
      log_warning(fmt::format("the report cannot play the base: {}", error.what()));
    }
  }
  return fs::exists(file) ? std::optional(file) : std::nullopt;
}

Base base_named(const Project& project, const std::string& word) {
  std::error_code error;
  if (fs::is_regular_file(word, error) && access(word.c_str(), X_OK) == 0) {
    const fs::path program = fs::canonical(word);
    return {word, program, root_of_program(project, program)};
  }
  std::string commit;
  try {
    commit = commit_named(project.root(), word);
  } catch (const BadInput& cause) {
    throw BadInput(
        fmt::format("--against takes a program or a git revision: there is no such program, and {}",
                    cause.what()));
  }
  const fs::path top = top_of_work_tree(project.root());
  std::optional<CmakeBuild> own = build_of(runner_program());
  if (!own || !lies_within(own->sources, top)) {
    throw BadInput(fmt::format(
        "{} does not lie in a CMake build of this repository, so how to build {} is not known; "
        "build it yourself, and give its runner to --against",
        shown(runner_program()), word));
  }
  const Workshop workshop(std::move(*own), top);
  const fs::path tree = workshop.kept_tree(word, commit);
  return {word, workshop.program_in(tree),
          (tree / project.root().lexically_relative(top)).lexically_normal()};
}

}  // namespace playproof::behaviour
