#include "gate/stamp.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/tape/format.hpp"
#include "host/git.hpp"
#include "host/own_build.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

std::string digest_of_bytes(std::string_view bytes) {
  return hash_text(XXH3_64bits(bytes.data(), bytes.size()));
}

/// A file that cannot be read is for the check that needs it to report.
std::string digest_of_file(const fs::path& file) {
  try {
    return digest_of_bytes(read_file(file));
  } catch (const BadInput&) {
    return "unreadable";
  }
}

/// A line for each file: its name from the project's root, and its digest.
std::string manifest(const Project& project, const fs::path& folder,
                     std::initializer_list<std::string_view> extensions) {
  std::string lines;
  for (const std::string_view extension : extensions) {
    for (const fs::path& file : files_below(folder, extension)) {
      lines += file.lexically_relative(project.root()).string() + " " + digest_of_file(file) + "\n";
    }
  }
  return lines;
}

}  // namespace

Stamp stamp_of(const Project& project) {
  std::string data = digest_of_file(project.root() / settings_file_name);
  std::string sources;
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    const std::string stages_and_scenes =
        manifest(project, project.stages_folder(game), {game.stage_extension}) +
        manifest(project, project.golden_folder(game), {".tape"});
    data += stages_and_scenes + manifest(project, project.witnesses_folder(game), {".tape"}) +
            manifest(project, project.golden_folder(game), {".png", ".json"}) +
            manifest(project, project.corpus_folder(game), {".tape"});
    sources += stages_and_scenes +
               manifest(project, project.game_folder(game), {".c", ".h", ".cpp", ".hpp", ".png"});
  }
  return {.commit = commit_of(project.root()),
          .binary = digest_of_file(runner_program()),
          .data = digest_of_bytes(data),
          .sources = digest_of_bytes(sources)};
}

}  // namespace playproof
