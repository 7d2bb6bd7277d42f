// What a runner was made from, and where those files lie now. Nothing else guesses that from a
// game's folder.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/build/build_record.hpp"
#include "project/build/own_build.hpp"

namespace playproof {

/// The text of the record in a program's file; empty if it has none.
std::string record_text_in(const fs::path& program);

class Provenance {
 public:
  /// If the project at `root` has the games' sources, they are taken for the program's; otherwise
  /// those that its build folder compiles are.
  Provenance(const fs::path& program, const std::string& record_text, const fs::path& root);

  /// False for a program that `playproof_add_runner` did not build.
  bool is_known() const { return !record_.games.empty(); }
  const BuildRecord& record() const { return record_; }
  const BuildPlaces& places() const { return places_; }
  /// The build that makes the program from those very files, if there is one.
  const std::optional<CmakeBuild>& build() const { return build_; }

  /// An empty one for a game that it does not know.
  const BuildRecord::Game& game(const std::string& name) const;
  fs::path folder_of(const std::string& game) const;

  /// The files that are not what the program was made from: changed, removed or new. Contents alone
  /// decide, and there are none if the games' sources are not here at all.
  std::vector<fs::path> stale_files() const;

  /// The names in the record of the sources and headers that a game's play may run: all but
  /// playproof's, the machine's, and those in its checks/ and tests/.
  std::vector<std::string> files_of_play(const std::string& game) const;

  /// Those of them that people write, and that are here.
  std::vector<fs::path> written_files_of_play(const std::string& game) const;

 private:
  bool has_sources_at(const BuildPlaces& places) const;
  bool is_missed(const fs::path& file) const;

  BuildRecord record_;
  BuildPlaces places_;
  std::optional<CmakeBuild> build_;
};

/// Of the running program.
Provenance own_provenance(const fs::path& root);

}  // namespace playproof
