#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

std::string_view name_of(Sense sense);
std::string_view name_of(Verdict verdict);
std::string_view name_of(Approval approval);

/// What a result says beyond its status and words. One that is empty does not apply.
struct Facts {
  std::string signature;
  std::string machine_lacks;
  /// The line of the tape at which it failed.
  std::optional<std::int64_t> line;

  std::string stage;
  std::string goal;
  std::string dead_ends_of;
  std::optional<Verdict> verdict;
  std::optional<Verdict> expected;
  std::optional<std::int64_t> ticks_searched;
  std::string slack;
  std::string near_perfect_timing;
  std::string closest_tape;
  std::string parts_from_witness;

  std::optional<std::int64_t> ticks;
  std::string shrunk;
  std::optional<std::int64_t> found_after_ticks;
  std::optional<double> campaign_seconds;
  std::optional<Standing> finding;

  std::string shot;
  std::string cause;
  std::string reason;
  std::optional<Tolerance> tolerance;
  /// A digest of the files that decide what the shot shows.
  std::string sources;
  std::optional<Approval> approved;
  std::string file;

  std::optional<Sense> difference;
  std::optional<std::int64_t> tick;

  std::string leads_to;

  /// A mutant's outcome, its place as FILE:LINE, and that line before and after.
  std::string outcome;
  std::string mutated;
  std::string before;
  std::string after;

  /// Something that a person should hear of, though the check passed.
  std::string notice;
  std::string no_picture;
};
PLAYPROOF_FIELDS(Facts, signature, machine_lacks, line, stage, goal, dead_ends_of, verdict,
                 expected, ticks_searched, slack, near_perfect_timing, closest_tape,
                 parts_from_witness, ticks, shrunk, found_after_ticks, campaign_seconds, finding,
                 shot, cause, reason, tolerance, sources, approved, file, difference, tick,
                 leads_to, outcome, mutated, before, after, notice, no_picture)

/// The names and values of those that apply, as a report spells them.
std::vector<std::pair<std::string, std::string>> spelled(const Facts& facts);

/// The reverse. Throws BadInput for a value that does not fit, and passes over an unknown name.
void read_fact(std::string_view name, const std::string& text, Facts& facts);

}  // namespace playproof
