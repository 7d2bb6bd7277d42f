// Replays a campaign's tapes on a build with sanitizers.
#include "layers/oracles/memory/memory.hpp"

#include <fmt/format.h>

#include "playproof/words.hpp"

#include "core/sizes.hpp"
#include "explore/run/minimise.hpp"
#include "layers/oracles/oracle.hpp"
#include "layers/oracles/rig.hpp"
#include "platform/shared_value.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/own_sanitizer.hpp"
#include "platform/workers/sanitizer_report.hpp"
#include "project/build/build_record.hpp"
#include "project/build/sanitized_runner.hpp"
#include "project/programs/sanitized_program.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_memory_faults = 12;
const Setting sanitized_setting{{.outlives_reports = true}, 97};

/// What this process's sanitizer has printed. It is filled from within that, and must not grow.
std::string own_reports;

std::vector<Failure> new_reports(Take& take) {
  if (take.session().game().is_program) {
    return take.timeline().take_reports();
  }
  std::vector<Failure> failures;
  for (const SanitizerReport& report : take_sanitizer_reports(own_reports)) {
    failures.push_back(failure_of(report, named_stack));
  }
  return failures;
}

/// The C++ library ends a game whose index is out of range. Any other end is the monkey's to judge.
std::optional<Failure> fatal_fault(Failure failure) {
  if (failure.signature.starts_with(memory_signature)) {
    return failure;
  }
  constexpr std::string_view aborted = "crash/SIGABRT/";
  if (!failure.signature.starts_with(aborted) ||
      failure.stack.find("glibcxx_assert_fail") == std::string::npos) {
    return std::nullopt;
  }
  const NamedStack stack{failure.stack, failure.signature.substr(aborted.size())};
  return Failure{
      fmt::format("{}out-of-range/{}", memory_signature, stack.culprits),
      std::string(memory_expectation),
      first_frame_of(stack) + " used an item that a container of the C++ library does not have",
      failure.tick, stack.text};
}

/// Each has the tick of the route at which it came.
std::vector<Failure> faults_along(Rig& rig, const Trail& trail, std::int64_t from) {
  const SharedValue<std::int64_t> reached;
  const auto play = [&](Take& take) {
    std::vector<Failure> faults;
    own_reports.reserve(megabyte);
    listen_to_sanitizer([](std::string_view text) {
      own_reports += text.substr(0, own_reports.capacity() - own_reports.size());
    });
    for (bool goes_on = true;; goes_on = take.step()) {
      *reached = take.tick() + 1;
      for (Failure& fault : new_reports(take)) {
        fault.tick = take.tick();
        faults.insert(faults.end(), fault.signature.ends_with(unknown_function) ? 0 : 1, fault);
      }
      if (!goes_on || take.tick() >= trail.route.ticks) {
        return faults;
      }
    }
  };
  auto [faults, failure] = rig.run(trail, sanitized_setting, from, play);
  std::vector<Failure> all = faults.value_or(std::vector<Failure>());
  if (std::optional<Failure> fatal = failure ? fatal_fault(*failure) : std::nullopt) {
    fatal->tick = std::min(*reached, trail.route.ticks);
    all.push_back(*fatal);
  }
  // A program may have been built in a copy of the user's tree.
  for (Failure& fault : all) {
    for (std::string* text : {&fault.happened, &fault.stack}) {
      *text = replaced(*text, shown(rig.project().top()) + "/", "");
    }
  }
  return all;
}

/// With sanitizers, a quick game's tick costs some forty of a campaign's, so the share of a long
/// campaign is small.
std::int64_t ticks_to_replay(const Hearing& hearing) {
  return hearing.game.is_program
             ? std::max<std::int64_t>(20'000, hearing.ticks / 3)
             : std::max(std::clamp<std::int64_t>(hearing.ticks / 2, 200'000, 500'000),
                        hearing.ticks / 50);
}

Sweep sweep_here(const Hearing& hearing) {
  Rig rig(hearing.project, hearing.game);
  const std::int64_t budget = ticks_to_replay(hearing);
  Sweep sweep;
  std::int64_t ticks = 0;
  for (const Trail& trail : hearing.tapes) {
    const std::int64_t before = rig.ticks();
    const std::vector<Failure> faults =
        ticks < budget ? faults_along(rig, trail, rig.ticks_shared(trail, sanitized_setting))
                       : std::vector<Failure>();
    ticks += rig.ticks() - before;
    for (const Failure& fault : faults) {
      if (sweep.suspects_one(fault.signature) || sweep.suspects.size() == most_memory_faults) {
        continue;
      }
      // A sanitizer tells of each place once, so a try must begin before it.
      const auto test = [&](const Route& route) {
        const std::vector<Failure> again = faults_along(rig, rerouted(trail, route), 0);
        const auto found = std::ranges::find(again, fault.signature, &Failure::signature);
        return found == again.end() ? std::nullopt : std::optional(found->tick);
      };
      const Route whole = truncated(trail.route, fault.tick);
      sweep.suspects.push_back(
          {fault.signature, text_of(rerouted(trail, whole)),
           text_of(rerouted(
               trail,
               minimised(whole, test,
                         {.tries = 150, .ticks = hearing.game.is_program ? 30'000 : 1'000'000})))});
    }
  }
  sweep.looked_at =
      fmt::format("{} ticks under AddressSanitizer and UndefinedBehaviorSanitizer", ticks);
  sweep.obstacle = ticks > 0 || !sweep.suspects.empty() ? "" : "with sanitizers it does not start";
  return sweep;
}

std::vector<Finding> judge_here(const Case& given) {
  Rig rig(given.project, given.game);
  std::vector<Finding> findings;
  for (const Failure& fault : faults_along(rig, given.trail, 0)) {
    findings.push_back({fault});
  }
  return findings;
}

struct SanitizedQuestion {
  std::string game;
  std::vector<std::string> tapes;
  /// Of a campaign; with none, the one tape is judged.
  std::optional<std::int64_t> ticks;
};
PLAYPROOF_FIELDS(SanitizedQuestion, game, tapes, ticks)

std::string ask_sanitized(const Project& project, const fs::path& copy,
                          const SanitizedQuestion& question) {
  const WatchdogPause waiting;
  const SubprocessResult run = run_to_its_end(
      {.words = {copy, sanitized_command},
       .folder = project.root(),
       .input = encode(question),
       .environment = {
           {"ASAN_OPTIONS",
            "halt_on_error=0:detect_leaks=0:symbolize=0:print_legend=0:handle_segv=0:"
            "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0"},
           {"UBSAN_OPTIONS", "symbolize=0"}}});
  if (run.status != 0) {
    const std::string_view words = trimmed(run.err);
    if (constexpr int bad_input_status = 2; run.status == bad_input_status) {
      throw BadInput(std::string(split(words, '\n').back()));
    }
    throw MachineLacks(fmt::format("{} ended with status {}: {}", shown(copy), run.status,
                                   split(words, '\n').back()));
  }
  return run.side;
}

/// `own` is a build that a worker of this process can play.
std::string answer_of(const Project& own, const SanitizedQuestion& question) {
  const Game& game = own.game(question.game);
  std::vector<Trail> tapes;
  tapes.reserve(question.tapes.size());
  for (const std::string& tape : question.tapes) {
    tapes.push_back(trail_of(parse_tape(tape, "a tape"), game.ticks_per_second));
  }
  return question.ticks ? encode(sweep_here({own, game, std::move(tapes), *question.ticks}))
                        : encode(judge_here({own, game, tapes.front()}));
}

/// Throws NoSanitizedBuild.
std::string answer_with_sanitizers(const Project& project, const SanitizedQuestion& question) {
  const Game& game = project.game(question.game);
  return game.is_program ? answer_of(*sanitized_program(project, game), question)
                         : ask_sanitized(project, sanitized_runner(game), question);
}

}  // namespace

std::string answer_sanitized(const Project& project, const std::string& question) {
  const auto asked = decode<SanitizedQuestion>(question);
  const auto answer = [&] { return answer_of(project, asked); };
  // A game makes its textures in one go, and with sanitizers that takes many times as long.
  constexpr double patience = 40;
  const TaskOutcome outcome = run_isolated(answer, patience * project.settings().hang_seconds);
  if (outcome.death) {
    rethrow_refusal(*outcome.death);
    throw BadInput("the game " + outcome.death->cause);
  }
  return outcome.answer;
}

const Oracle memory_oracle{
    .name = "memory",
    .is_deep = [](const Game&) { return true; },
    .obstacle =
        [](const Project& project, const Game& game) {
          return game.is_program ? obstacle_to_sanitizing(project, game)
                                 : obstacle_to_sanitizing_runner(game);
        },
    .sweep =
        [](const Hearing& hearing) {
          SanitizedQuestion question{hearing.game.name, {}, hearing.ticks};
          std::ranges::transform(hearing.tapes, std::back_inserter(question.tapes),
                                 [](const Trail& trail) { return text_of(trail); });
          try {
            return decode<Sweep>(answer_with_sanitizers(hearing.project, question));
          } catch (const NoSanitizedBuild& error) {
            return Sweep{.obstacle = error.what()};
          } catch (const BadInput& error) {
            return Sweep{.obstacle = fmt::format("with sanitizers, {}", error.what())};
          }
        },
    .judge =
        [](const Case& given) {
          return decode<std::vector<Finding>>(
              answer_with_sanitizers(given.project, {given.game.name, {text_of(given.trail)}}));
        }};

}  // namespace playproof::oracles
