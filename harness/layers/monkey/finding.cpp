#include "layers/monkey/finding.hpp"

#include <fmt/core.h>

#include "core/declared_rules.hpp"
#include "explore/run/minimise.hpp"
#include "layers/monkey/filmstrip.hpp"
#include "layers/monkey/shrink_program.hpp"
#include "layers/oracles/verdicts.hpp"
#include "platform/shared_value.hpp"
#include "project/jobs/replay.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

/// Each try that hangs costs this much, so there are few. The result is confirmed at full patience.
constexpr double hang_try_seconds = 0.1;
constexpr MinimiseBudget hang_budget{.tries = 30};
/// Each crash is symbolised.
constexpr MinimiseBudget crash_budget{.tries = 200};
constexpr MinimiseBudget program_budget{.tries = 400, .ticks = 100'000};
constexpr std::size_t checkpoint_count = 4;

/// Plays variations of one trail, each in a fresh process.
class Retrial {
 public:
  Retrial(const Project& project, Trail trail, bool hurries)
      : project_(&project),
        trail_(std::move(trail)),
        patience_(hurries ? hang_try_seconds : project.settings().hang_seconds) {
    const SharedValue<TapeProgress> progress;
    play({}, {.stepping = counting_steps_in(*progress)});
    opening_ = *progress;
  }

  /// The tape of a finding is also audited, which is slower, and so is done only when needed.
  void audit_as(const std::string& signature) { trail_.setup.finding = signature; }
  std::int64_t opening_steps() const { return opening_.steps; }

  Replay play(const Route& route, TapeHooks hooks = {}) const {
    const Tape tape = parse_tape(text_of({trail_.setup, trail_.opening, route}), "a finding");
    return replay_isolated(*project_, tape, patience_, std::move(hooks));
  }

  std::optional<std::int64_t> ticks_to(const std::string& signature, const Route& route) const {
    const Replay replay = play(route);
    if (!fails_as(replay, signature)) {
      return std::nullopt;
    }
    const std::optional<Failure>& failure = replay.failure;
    // An audit draws the last tick, so a failure that it finds may need the whole route.
    return trail_.setup.finding.empty() ? std::max<std::int64_t>(0, failure->tick - opening_.tick)
                                        : route.ticks;
  }

  Route shrunk(const std::string& signature, const MinimiseBudget& budget) const {
    if (!project_->game(trail_.setup.game).is_program) {
      return minimised(
          trail_.route, [&](const Route& route) { return ticks_to(signature, route); }, budget);
    }
    const auto [route, death] = ask_worker(
        [&] {
          return shrunk_by_forks(*project_, trail_, signature,
                                 is_hang(signature) ? budget : program_budget);
        },
        patience_);
    return !death && ticks_to(signature, route) ? route : trail_.route;
  }

  std::vector<Checkpoint> checkpoints(const Route& route) const {
    const SharedValue<std::array<Checkpoint, checkpoint_count>> found;
    std::int64_t tick = -opening_.steps;
    const auto note = [&](const Session& session) {
      ++tick;
      for (std::size_t i = 0; i < checkpoint_count; ++i) {
        if (tick == (route.ticks - 1) * static_cast<std::int64_t>(i + 1) / std::ssize(*found)) {
          (*found)[i] = {tick, session.hash()};
          break;
        }
      }
    };
    play(route, {.stepped = note});
    std::vector<Checkpoint> reached;
    std::ranges::copy_if(*found, std::back_inserter(reached),
                         [](const Checkpoint& checkpoint) { return checkpoint.tick > 0; });
    return reached;
  }

 private:
  const Project* project_;
  Trail trail_;
  double patience_;
  TapeProgress opening_;
};

fs::path tape_file(const fs::path& folder, const TapeSetup& setup) {
  return folder / (safe_file_name(setup.finding) + ".tape");
}

CheckResult named(CheckResult result, const fs::path& tape) {
  result.name = result.facts.signature;
  result.tape = tape.string();
  return result;
}

CheckResult unshrunk(const Sighting& sighting, Trail trail, const fs::path& folder,
                     const std::string& remark) {
  trail.setup.finding = sighting.failure.signature;
  CheckResult result = named(failed_check(sighting.failure), tape_file(folder, trail.setup));
  result.message += remark;
  result.details = sighting.stack;
  write_file(result.tape, format_comment(result.message) + text_of(trail));
  return result;
}

MinimiseBudget budget_for(const Replay& replay, bool hangs) {
  // Each try that is stuck plays every way out to its end.
  if (hangs || replay.failure->signature.starts_with(stuck_signature)) {
    return hang_budget;
  }
  return replay.stack.empty() ? MinimiseBudget{} : crash_budget;
}

/// Nothing if no fresh process shows it. A hang is shrunk only in a hurry, and else is left whole.
std::optional<CheckResult> confirmed(const Project& project, const Sighting& sighting,
                                     const Trail& whole, bool hurries, const fs::path& folder) {
  const std::string& seen = sighting.failure.signature;
  Retrial retrial(project, whole, hurries);
  Replay first = retrial.play(whole.route);
  if (!first.failure) {
    retrial.audit_as(seen);
    first = retrial.play(whole.route);
  }
  if (!first.failure || (hurries && !fails_as(first, seen))) {
    return std::nullopt;
  }

  Trail trail = whole;
  const std::string& signature = trail.setup.finding = hurries ? seen : first.failure->signature;
  if (hurries || !is_hang(signature)) {
    trail.route = retrial.shrunk(signature, budget_for(first, hurries));
  }
  const Tape tape = parse_tape(
      format_comment(first.failure->expected.empty() ? "" : "Expected " + first.failure->expected) +
          text_of(trail, retrial.checkpoints(trail.route)),
      shown(tape_file(folder, trail.setup)));
  const Replay replay = replay_isolated(project, tape, project.settings().hang_seconds);
  if (finding_verdict(tape, replay) != "reproduced") {
    return std::nullopt;
  }
  write_file(tape.file, tape.text);
  CheckResult result = named(failed_check(*replay.failure), tape.file);
  result.details = autopsy(project, tape, replay);
  result.pictures = filmstrip(project, tape, retrial.opening_steps() + trail.route.ticks, folder);
  result.facts.line = replay.line;
  result.facts.edit<MonkeyFacts>().shrunk =
      fmt::format("from {} events in {} ticks to {} in {}", whole.route.events.size(),
                  whole.route.ticks, trail.route.events.size(), trail.route.ticks);
  return result;
}

}  // namespace

CheckResult finding_of(const Project& project, const Sighting& sighting, const fs::path& folder) {
  const Tape raw = parse_tape(sighting.tape, "a finding");
  const Trail whole = trail_of(raw, project.game(raw.setup.game).ticks_per_second);
  if (sighting.failure.signature == nondeterminism_signature &&
      project.game(raw.setup.game).is_program) {
    return unshrunk(sighting, whole, folder, "");
  }
  std::optional<CheckResult> result;
  if (is_hang(sighting.failure.signature)) {
    result = confirmed(project, sighting, whole, true, folder);
  }
  if (!result) {
    result = confirmed(project, sighting, whole, false, folder);
  }
  return result
             ? *result
             : unshrunk(sighting, whole, folder,
                        fmt::format("; {}, so the game may keep something outside its saved state",
                                    unconfirmed_words));
}

CheckResult check_regression(const Project& project, const fs::path& file, const fs::path& folder) {
  const Tape tape = read_tape(file);
  if (commands_of(tape.text, std::numeric_limits<int>::max()).empty() &&
      tape.setup.finding.empty()) {
    throw BadInput({.file = tape.file}, "the regression plays nothing; was it emptied?");
  }
  const SharedValue<TapeProgress> progress;
  Replay replay = replay_isolated(project, tape, project.settings().hang_seconds,
                                  {.stepping = counting_steps_in(*progress)});
  const Rehearing rehearing = replay.failure ? Rehearing() : rehear(project, tape, folder);
  if (!rehearing.obstacle.empty()) {
    return {.status = Status::skipped, .message = rehearing.obstacle, .tape = file.string()};
  }
  if (rehearing.failure) {
    replay = {.failure = rehearing.failure, .line = replay.line, .stack = rehearing.failure->stack};
  }
  const std::string verdict = tape.setup.finding.empty() ? "" : finding_verdict(tape, replay);
  CheckResult result{.status = Status::passed, .message = verdict};
  if (replay.failure) {
    result = failed_check(*replay.failure);
    result.message = verdict.empty() ? result.message : verdict + ": " + result.message;
    result.details = autopsy(project, tape, replay);
    result.pictures =
        rehearing.failure ? rehearing.pictures : filmstrip(project, tape, progress->steps, folder);
    result.facts.line = replay.line;
  } else if (replay.diverged_at || (!verdict.empty() && verdict != "fixed")) {
    result.message =
        replay.diverged_at ? fmt::format("diverged at tick {}", *replay.diverged_at) : verdict;
    result.facts.notice =
        fmt::format("{}, so it may not test its bug; hunt nearby with: {}", result.message,
                    project.command_line({"monkey", tape.setup.game, "--from", shown(file)}));
  }
  result.tape = file.string();
  return result;
}

}  // namespace playproof
