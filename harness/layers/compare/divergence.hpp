#pragma once

#include <string>
#include <vector>

#include "layers/compare/item_divergence.hpp"
#include "project/jobs/facts.hpp"

namespace playproof::compare {

/// One way in which two builds play differently, shrunk and confirmed.
struct Divergence {
  std::string stage;
  Sense sense = Sense::state;
  std::int64_t tick = 0;
  /// All that differs in that tick; the first names the difference.
  std::vector<ItemDivergence> parts;
  /// The names of the cues that each build starts in that tick, if they differ too.
  std::string sounds_before;
  std::string sounds_after;
  /// For a drawing, such as "390x844, Korean".
  std::string view;
  /// Other keys that differ only along with these.
  std::vector<std::string> also;
  /// The changed lines that ran in that tick or not long before, as FILE:LINE, the latest first.
  std::vector<std::string> lines;
  /// For each, how many ticks before; -1 for long before.
  std::vector<std::int64_t> ticks_since;
  std::string leads_to;

  std::string tape;
  std::size_t inputs = 0;
  /// No tape without a cheat was found to show it.
  bool cheats = false;
  /// The builds have parted earlier on the tape. This one shows when both step from the same state.
  bool behind_another = false;
  std::string picture_before;
  std::string picture_after;
};
PLAYPROOF_FIELDS(Divergence, stage, sense, tick, parts, sounds_before, sounds_after, view, also,
                 lines, ticks_since, leads_to, tape, inputs, cheats, behind_another, picture_before,
                 picture_after)

/// One check on which the gates of two builds disagree.
struct Outcome {
  Consequence kind = Consequence::lost;
  std::string stage;
  std::string subject;
  /// Such as "clear can no longer be reached".
  std::string words;
  /// The gates' own messages.
  std::string before;
  std::string after;
  /// Files, where there are any.
  std::string tape;
  std::string map;
};

/// The hunks of one source or stage.
struct PatchedFile {
  struct Line {
    char sign = ' ';
    int number = 0;
    std::string text;
    /// Nothing for a line that is not watched.
    std::optional<bool> ran;
  };

  std::string name;
  std::vector<Line> lines;
};

/// All that comparing one game has shown.
struct GameComparison {
  std::string game;
  std::vector<Divergence> differences;
  /// The worst first.
  std::vector<Outcome> outcomes;
  /// Those whose goals both gates judged; or else why none were, if any differ.
  std::vector<std::string> judged_stages;
  std::string not_judged;
  std::vector<PatchedFile> patch;
  /// Not counting those that are only moved or renamed.
  std::int64_t changed_lines = 0;
  std::vector<std::string> lines_not_run;
  /// What keeps it from saying "the same", besides those lines.
  std::vector<std::string> doubts;
  std::vector<std::string> notes;
  /// Of the work or the memory that the same play takes.
  std::vector<std::string> rises;
  std::int64_t ticks = 0;
  /// Only the game's probes and pixels could be compared.
  bool opaque = false;
  bool draws = true;

  bool is_decided() const { return lines_not_run.empty() && doubts.empty(); }
  bool differs() const { return !differences.empty() || !outcomes.empty(); }
  bool is_same() const { return !differs() && is_decided(); }
};

}  // namespace playproof::compare
