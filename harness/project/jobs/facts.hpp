#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "playproof/describe.hpp"

#include "image/compare.hpp"

namespace playproof {

/// How a search for a goal ended.
enum class Verdict : std::uint8_t { reached, exhausted, undecided };
/// How a campaign's finding stands to the known findings of the settings.
enum class Standing : std::uint8_t { fresh, known, gone };
/// What approving a shot stored: a first picture, another picture, only a record, or nothing.
enum class Approval : std::uint8_t { fresh, changed, record, unchanged };

/// What two builds differ in.
enum class Sense : std::uint8_t { state, sound, drawing };

/// How the gate's verdicts on two builds part, the worst first.
enum class Consequence : std::uint8_t { lost, opened, fails, unsure, gone, rerouted, gained };

std::string_view name_of(Consequence consequence);
std::string_view name_of(Sense sense);
std::string_view name_of(Verdict verdict);
std::string_view name_of(Approval approval);

/// What became of a mutant. It is `undecided` when the machine's trouble kept it from being tried.
enum class MutantOutcome : std::uint8_t {
  caught,
  shown,
  survived,
  not_seen_to_differ,
  not_built,
  undecided
};

std::string_view name_of(MutantOutcome outcome);

// Each kind of result has facts of its own. In a report they have the names of these members, and
// empty texts are left out. A stored result is of the first kind of its `layer` whose `mark` it
// has.

struct GoalFacts {
  static constexpr std::string_view layer = "reach";
  static constexpr std::string_view mark = "goal";

  std::string goal;
  Verdict verdict = Verdict::undecided;
  Verdict expected = Verdict::reached;
  std::int64_t ticks_searched = 0;
  std::string slack;
  std::string near_perfect_timing;
  std::string closest_tape;
  std::string parts_from_witness;
  std::string no_picture;
  /// What has become of its stored routes, if none of them works any more.
  std::string lost_route;
  /// The goal whose route passes this one.
  std::string on_the_way_to;

  bool route_changed() const { return !parts_from_witness.empty(); }
};
PLAYPROOF_FIELDS(GoalFacts, goal, verdict, expected, ticks_searched, slack, near_perfect_timing,
                 closest_tape, parts_from_witness, no_picture, lost_route, on_the_way_to)

struct DeadEndFacts {
  static constexpr std::string_view layer = "reach";
  static constexpr std::string_view mark = "dead_ends_of";

  std::string dead_ends_of;
  std::int64_t ticks_searched = 0;
};
PLAYPROOF_FIELDS(DeadEndFacts, dead_ends_of, ticks_searched)

/// A campaign has only `ticks`. A finding has what is known so far on its way into a report.
struct MonkeyFacts {
  static constexpr std::string_view layer = "monkey";
  static constexpr std::string_view mark{};

  std::optional<std::int64_t> ticks;
  std::string shrunk;
  std::optional<std::int64_t> found_after_ticks;
  std::optional<double> campaign_seconds;
  std::optional<Standing> finding;
  /// From `try`: the command that makes a project.
  std::string next;
};
PLAYPROOF_FIELDS(MonkeyFacts, ticks, shrunk, found_after_ticks, campaign_seconds, finding, next)

struct ChangedShotFacts {
  static constexpr std::string_view layer = "golden";
  static constexpr std::string_view mark = "shot";

  std::string shot;
  std::string cause;
  std::string reason;
  /// A review of stored goldens has none.
  std::optional<Tolerance> tolerance;
  /// A digest of the files that decide what the shot shows.
  std::string sources;
};
PLAYPROOF_FIELDS(ChangedShotFacts, shot, cause, reason, tolerance, sources)

struct MatchingShotFacts {
  static constexpr std::string_view layer = "golden";
  static constexpr std::string_view mark = "tolerance";

  Tolerance tolerance = Tolerance::exact;
};
PLAYPROOF_FIELDS(MatchingShotFacts, tolerance)

struct ApprovalFacts {
  static constexpr std::string_view layer = "golden";
  static constexpr std::string_view mark = "approved";

  Approval approved = Approval::unchanged;
  std::string file;
};
PLAYPROOF_FIELDS(ApprovalFacts, approved, file)

/// Of a scene that was played and not drawn, and whose draw lists differ from the stored ones. Only
/// drawing it can tell whether its shots do.
struct UndrawnSceneFacts {
  static constexpr std::string_view layer = "golden";
  static constexpr std::string_view mark = "undrawn";

  std::string undrawn;
};
PLAYPROOF_FIELDS(UndrawnSceneFacts, undrawn)

struct DivergenceFacts {
  static constexpr std::string_view layer = "behaviour";
  static constexpr std::string_view mark = "difference";

  Sense difference = Sense::state;
  std::int64_t tick = 0;
  std::string leads_to;
  /// For a difference in state, the path that names it.
  std::string field;
};
PLAYPROOF_FIELDS(DivergenceFacts, difference, tick, leads_to, field)

struct ConsequenceFacts {
  static constexpr std::string_view layer = "behaviour";
  static constexpr std::string_view mark = "consequence";

  Consequence consequence = Consequence::lost;
};
PLAYPROOF_FIELDS(ConsequenceFacts, consequence)

struct ComparisonFacts {
  static constexpr std::string_view layer = "behaviour";
  static constexpr std::string_view mark{};

  /// None if the builds could not be played.
  std::optional<std::int64_t> ticks;
  /// `undecided` where that was left to a reviewer.
  std::optional<Verdict> verdict;
  /// Which goals were judged on both builds, as a sentence.
  std::string judged;
};
PLAYPROOF_FIELDS(ComparisonFacts, ticks, verdict, judged)

struct MutantFacts {
  static constexpr std::string_view layer = "mutants";
  static constexpr std::string_view mark = "outcome";

  MutantOutcome outcome = MutantOutcome::undecided;
  /// Its place as FILE:LINE, and that line before and after.
  std::string mutated;
  std::string before;
  std::string after;
};
PLAYPROOF_FIELDS(MutantFacts, outcome, mutated, before, after)

/// What a result says beyond its status and words.
struct Facts {
  // These may apply in any layer, and are empty where they do not.
  std::string signature;
  std::string machine_lacks;
  /// The line of the tape at which it failed.
  std::optional<std::int64_t> line;
  std::string stage;
  /// Something that a person should hear of, though the check passed.
  std::string notice;
  /// Why a film that it should have, or a part of that, is missing.
  std::string no_film;

  std::variant<std::monostate, GoalFacts, DeadEndFacts, MonkeyFacts, ChangedShotFacts,
               MatchingShotFacts, ApprovalFacts, UndrawnSceneFacts, DivergenceFacts,
               ConsequenceFacts, ComparisonFacts, MutantFacts>
      own;

  /// Null for a result of another kind.
  template <class Kind>
  const Kind* find() const {
    return std::get_if<Kind>(&own);
  }
  /// The result must be of this kind.
  template <class Kind>
  const Kind& as() const {
    return std::get<Kind>(own);
  }
  /// The result must be of this kind or of none, and is of this kind afterwards.
  template <class Kind>
  Kind& edit() {
    return own.index() == 0 ? own.emplace<Kind>() : std::get<Kind>(own);
  }
};
PLAYPROOF_FIELDS(Facts, signature, machine_lacks, line, stage, notice, no_film, own)

/// A difference, or what a change leads to.
inline bool is_between_builds(const Facts& facts) {
  return facts.find<DivergenceFacts>() != nullptr || facts.find<ConsequenceFacts>() != nullptr;
}

/// Of a goal or a hunt for dead ends; 0 for any other result.
std::int64_t ticks_searched_in(const Facts& facts);

/// Names and values, as a report spells them.
using SpelledFacts = std::vector<std::pair<std::string, std::string>>;

SpelledFacts spelled(const Facts& facts);

/// The reverse. Throws BadInput for a value that does not fit, and passes over an unknown name.
Facts read_facts(std::string_view layer, const SpelledFacts& texts);

}  // namespace playproof
