#pragma once

#include "platform/output_folder.hpp"
#include "report/report.hpp"

namespace playproof {

/// Beside a game's layers, where a campaign keeps what it would resume from.
inline constexpr std::string_view journal_folder = "campaign";

/// The folder of a report, which may hold the user's files too.
///
/// A report that comes without its ledger, as out of an artefact store, is known by its contents.
class ReportFolder {
 public:
  /// Looks after all that is written in it while this lives.
  explicit ReportFolder(const fs::path& folder);

  /// Throws BadInput if a report would replace a file of the user's.
  void insist_on_room() const;

  /// Removes report.json and the files that repeat it, those of them that playproof wrote.
  void remove_verdict();

  /// Removes what playproof wrote in this part, such as GAME/LAYER, but for a file that this
  /// program was given on its command line.
  void remove_evidence(const fs::path& part) const;

 private:
  void adopt(const Report& report);
  void adopt_evidence(const Report& report);
  void adopt_journals();

  fs::path folder_;
  OutputFolder files_;
};

}  // namespace playproof
