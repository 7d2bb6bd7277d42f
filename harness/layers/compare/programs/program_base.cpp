#include "layers/compare/programs/program_base.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "layers/compare/base_build.hpp"
#include "layers/compare/kept_builds.hpp"
#include "platform/folder_lock.hpp"
#include "platform/log.hpp"
#include "project/build/build_record.hpp"
#include "project/git.hpp"
#include "project/programs/programs.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t most_kept_programs = 16;
constexpr std::size_t most_log_bytes = 2000;

/// How the game is built and started at `root`: as its own settings say, or else as this project's.
ProgramSettings program_at(const Project& project, const Game& game, const fs::path& root) {
  const fs::path file = root / settings_file_name;
  const std::string own = read_file(project.root() / settings_file_name);
  Settings settings;
  try {
    settings = parse_settings(contents_if_any(file).value_or(own), file);
  } catch (const BadInput& error) {
    log_detail(error.what());
  }
  return (settings.programs.contains(game.name) ? settings : parse_settings(own, file))
      .programs.at(game.name);
}

Base base_of_executable(const Project& project, const Game& game, const std::string& word,
                        fs::path root) {
  const fs::path file = fs::canonical(word);
  const fs::path usual =
      fs::weakly_canonical(program_file_of(project, game)).lexically_relative(project.root());
  for (fs::path folder = file; root.empty() && folder != folder.root_path();) {
    folder = folder.parent_path();
    root = folder / usual == file || fs::exists(folder / settings_file_name) ? folder : root;
  }
  root = root.empty() ? project.root() : root;
  ProgramSettings settings = program_at(project, game, root);
  settings.program.file = file;
  const fs::path top =
      fs::weakly_canonical(root / project.top().lexically_relative(project.root()));
  return {.name = word,
          .program = file,
          .root = root,
          .project = project_of_program(project, game, root, top, settings)};
}

void build_base(const std::string& name, const ProgramSettings& settings, const fs::path& root) {
  std::optional<std::string> log =
      settings.build.empty() ? std::nullopt : run_build(settings.build, root);
  try {
    if (!log) {
      find_program(settings.program.file, root);
    }
  } catch (const BadInput& error) {
    if (settings.build.empty()) {
      throw BadInput(
          fmt::format("how to build {} is not known: give the game a build command, or give its "
                      "executable to --against",
                      name));
    }
    log = error.what();
  }
  if (log) {
    const std::size_t first = log->find('\n');
    const std::size_t cut = log->size() - std::min(log->size(), most_log_bytes);
    throw BaseDoesNotBuild(fmt::format(
        "the base {} does not build: {}", name,
        cut > first ? log->substr(0, first) + log->substr(log->find('\n', cut) == std::string::npos
                                                              ? cut
                                                              : log->find('\n', cut))
                    : *log));
  }
}

}  // namespace

Base program_base_named(const Project& project, const Game& game, const std::string& word,
                        const fs::path& root) {
  if (names_executable(word)) {
    return base_of_executable(project, game, word, root);
  }
  const std::string commit = commit_of_base(project, word);
  const fs::path top = top_of_work_tree(project.root());
  const fs::path builds =
      fs::weakly_canonical(cache_folder()) / "programs" / content_digest(project.root().string());
  const Descriptor lock = lock_folder(builds, "the bases");
  const ProgramSettings& own = project.settings().programs.at(game.name);
  const fs::path folder = builds / content_digest(encode(commit, own.build, own.program.file));
  const fs::path tree = folder / "tree";
  Base base{.name = word,
            .root = fs::weakly_canonical(tree / project.root().lexically_relative(top)),
            .tree = tree};
  const bool is_kept = fs::exists(folder / whole_mark);
  if (!is_kept) {
    log_info(fmt::format("building the base {} in {}", word, folder.string()));
    fs::remove_all(folder);
    make_room_among(builds, most_kept_programs);
    export_commit(top, commit, tree);
    fs::create_directories(base.root);
  }
  ProgramSettings settings = program_at(project, game, base.root);
  lead_into(tree, top, settings);
  if (!is_kept) {
    try {
      build_base(word, settings, base.root);
    } catch (const BadInput&) {
      fs::remove_all(folder);
      throw;
    }
    write_file(folder / whole_mark, commit + "\n");
  }
  base.lease = lease_of(folder);
  base.program = find_program(settings.program.file, base.root);
  base.project = project_of_program(project, game, base.root, tree, settings);
  return base;
}

}  // namespace playproof::compare
