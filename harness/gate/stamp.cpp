#include "gate/stamp.hpp"

#include "platform/asset_files.hpp"
#include "project/build/provenance.hpp"
#include "project/git.hpp"
#include "project/manifest.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

std::string manifest_below(const Project& project, const fs::path& folder,
                           std::initializer_list<std::string_view> extensions) {
  std::string lines;
  for (const std::string_view extension : extensions) {
    lines += manifest(project, files_below(folder, extension));
  }
  return lines;
}

std::string manifest_of_assets(const fs::path& folder) {
  std::string lines;
  for (const fs::path& file : asset_files_in(folder)) {
    lines += file.lexically_relative(folder).string() + " " + digest_of_file(file) + "\n";
  }
  return lines;
}

}  // namespace

Stamp stamp_of(const Project& project) {
  std::string data = digest_of_file(project.root() / settings_file_name);
  const Provenance own = own_provenance(project.root());
  std::string sources;
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    const std::string shown_data =
        (game.is_program ? digest_of_file(program_file_of(project, game)) : "") +
        manifest_of_assets(project.assets_folder(game)) +
        manifest_below(project, project.stages_folder(game), {game.stage_extension}) +
        manifest_below(project, project.golden_folder(game), {".tape"});
    data += shown_data + manifest_below(project, project.witnesses_folder(game), {".tape"}) +
            manifest_below(project, project.golden_folder(game), {".png", ".json"}) +
            manifest_below(project, project.corpus_folder(game), {".tape"});
    sources += shown_data + manifest(project, own.written_files_of_play(game.name)) +
               manifest_below(project, project.game_folder(game), {".png"});
  }
  return {.commit = commit_of(project.root()),
          .binary = digest_of_file(runner_program()),
          .data = digest_of_bytes(data),
          .sources = digest_of_bytes(sources)};
}

}  // namespace playproof
