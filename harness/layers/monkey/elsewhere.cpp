#include "layers/monkey/elsewhere.hpp"

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "layers/monkey/campaign.hpp"
#include "layers/monkey/fuzzer.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/monkey/results.hpp"
#include "platform/subprocess.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

constexpr std::size_t fewest_tapes = 8;
constexpr std::size_t fewest_program_tapes = 3;
constexpr std::int64_t ticks_between_hashes = 16;
constexpr std::int64_t tick_of_pixels = 240;
constexpr int machine_lacks_status = 3;

/// What came of one tape.
struct Course {
  std::vector<std::uint64_t> hashes;
  std::vector<std::uint8_t> last_fields;
  std::int64_t last_tick = 0;
  /// For a program.
  std::string likeliest_cause;
  /// Met when it was played again for its pixels.
  std::optional<Failure> failure;
};
PLAYPROOF_FIELDS(Course, hashes, last_fields, last_tick, likeliest_cause, failure)

struct Request {
  std::vector<std::string> tapes;
  /// Each tape is left after this many hashes.
  std::size_t most_hashes = std::numeric_limits<std::size_t>::max();
  /// As for a program.
  bool dares = false;
};
PLAYPROOF_FIELDS(Request, tapes, most_hashes, dares)

/// As this process has it, which for a mutant is not as its file does.
struct StageText {
  std::string file;
  std::string text;
};
PLAYPROOF_FIELDS(StageText, file, text)

void insist_on_life(const std::optional<Death>& death) {
  if (death) {
    rethrow_refusal(*death);
    throw BadInput("the game " + death->cause);
  }
}

Course course_of(const Project& project, const std::string& text, const Request& request) {
  Course course;
  const auto note = [&](const Session& session, std::uint64_t hash) {
    if (course.hashes.size() < request.most_hashes) {
      const Field fields = session.instance().fields();
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(fields.data());
      course.hashes.push_back(hash);
      course.last_fields.assign(bytes, bytes + fields.type().size);
      course.last_tick = session.tick();
    }
  };
  const auto stepped = [&](const Session& session) {
    const ProgramView* program = session.instance().program();
    if (program != nullptr && request.dares) {
      program->dare();
    }
    // A program's hash costs a replay, so its signs mostly stand for it, but at every tick.
    if (program != nullptr && session.tick() != tick_of_pixels) {
      note(session, hash_of(session.instance().fields()));
    } else if (program != nullptr || session.tick() % ticks_between_hashes == 1) {
      note(session, session.hash());
    }
  };
  Interpreter interpreter(project, {}, {.stepped = stepped});
  try {
    play_tape(interpreter, parse_tape(text, "a tape of the campaign"));
  } catch (const GameFailure& error) {
    course.failure = error.failure();
  }
  if (const ProgramView* program = interpreter.session().instance().program()) {
    course.likeliest_cause = program->likeliest_cause();
  } else {
    note(interpreter.session(), interpreter.session().hash());
  }
  return course;
}

std::vector<Course> courses_here(const Project& project, const Request& request) {
  const auto play = [&] {
    std::vector<Course> courses;
    courses.reserve(request.tapes.size());
    for (const std::string& tape : request.tapes) {
      courses.push_back(course_of(project, tape, request));
    }
    return courses;
  };
  auto [courses, death] = ask_worker(play, project.settings().hang_seconds);
  insist_on_life(death);
  return courses;
}

/// There freed blocks are used again in another order, and new and freed ones hold a pattern.
std::vector<Course> courses_elsewhere(const Project& project, const Request& request) {
  std::vector<StageText> stages;
  const Game& game = project.game(parse_tape(request.tapes.front(), "").setup.game);
  for (const StageSource& stage : project.stage_files(game)) {
    stages.push_back({fs::absolute(stage.file), stage.text});
  }
  const WatchdogPause waiting;
  const SubprocessResult run =
      run_to_its_end({.words = {own_executable(), elsewhere_command},
                      .folder = project.root(),
                      .input = encode(request, stages),
                      .environment = {{"GLIBC_TUNABLES",
                                       "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165"}}});
  if (run.status != 0) {
    const std::string_view words = trimmed(run.err);
    const std::string cause = words.empty() ? fmt::format("it ended with status {}", run.status)
                                            : std::string(split(words, '\n').back());
    if (run.status == machine_lacks_status) {
      throw MachineTrouble(cause, true);
    }
    throw BadInput(cause);
  }
  return decode<std::vector<Course>>(run.side);
}

Failure divergence_in(const Project& project, const std::string& tape, std::size_t hashes) {
  const Course here = courses_here(project, {{tape}, hashes}).front();
  const Course there = courses_elsewhere(project, {{tape}, hashes}).front();
  const auto describe = [&] {
    const Session session(project, parse_tape(tape, "").setup);
    const FieldType& type = session.instance().fields().type();
    const FieldDifference field = first_difference(Field(type, here.last_fields.data()),
                                                   Field(type, there.last_fields.data()))
                                      .value_or(FieldDifference{"hash", "one value", "another"});
    return Failure{"determinism/" + without_figures(field.path), "the same state in every process",
                   fmt::format("{} is {} in one process and {} in another: the game depends on an "
                               "address, or on memory that it never set",
                               field.path, field.first, field.second),
                   here.last_tick};
  };
  const auto [failure, death] = ask_worker(describe, project.settings().hang_seconds);
  insist_on_life(death);
  return failure;
}

/// A lane that has died may have nothing else to show, so its way there is played, but for the end.
std::vector<std::string> tapes_before_deaths(const Project& project, const Lane& lane,
                                             const LaneState& state) {
  std::vector<std::string> tapes;
  for (const Sighting& sighting : has_given_up(state) ? state.sightings : std::vector<Sighting>()) {
    Trail trail = trail_of(parse_tape(sighting.tape, "a finding"),
                           project.game(lane.setup.game).ticks_per_second);
    if (trail.route.ticks > 1) {
      trail.route = truncated(trail.route, trail.route.ticks - 1);
      tapes.push_back(text_of(trail));
    }
  }
  return tapes;
}

Request request_for(const Project& project, std::span<const Lane> lanes,
                    std::span<const LaneState> states) {
  const auto choose = [&] {
    Request request;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const std::size_t fewest = lanes[i].is_of_program ? fewest_program_tapes : fewest_tapes;
      const std::size_t count = states[i].ticks > 0 ? fewest / lanes.size() + 1 : 0;
      std::ranges::move(count > 0 ? rarest_tapes(project, lanes[i], states[i], count)
                                  : std::vector<std::string>(),
                        std::back_inserter(request.tapes));
      std::ranges::move(tapes_before_deaths(project, lanes[i], states[i]),
                        std::back_inserter(request.tapes));
      if (!lanes[i].is_of_program || request.tapes.empty()) {
        request.tapes.push_back(format_setup(lanes[i].setup) +
                                (lanes[i].is_of_program ? "start\nwait 5s\n" : "start\n"));
      }
    }
    request.dares =
        lanes.front().is_of_program && std::ranges::none_of(states, &LaneState::is_careful);
    return request;
  };
  const auto [request, death] = ask_worker(choose, project.settings().hang_seconds);
  insist_on_life(death);
  return request;
}

std::vector<CheckResult> divergences_in(const GamePlan& plan, const Request& request) {
  const Project& project = plan.project;
  const std::vector<Course> here = courses_here(project, request);
  const std::vector<Course> there = courses_elsewhere(project, request);
  std::vector<CheckResult> results;
  for (std::size_t i = 0; i < here.size(); ++i) {
    if (here[i].hashes != there[i].hashes || here[i].failure) {
      const auto same = std::ranges::mismatch(here[i].hashes, there[i].hashes).in1;
      const std::int64_t count = same - here[i].hashes.begin() + 1;
      CheckResult result =
          failed_check(here[i].hashes == there[i].hashes ? *here[i].failure
                       : plan.game().is_program ? nondeterminism(std::min(count, here[i].last_tick),
                                                                 here[i].likeliest_cause)
                                                : divergence_in(project, request.tapes[i], count));
      result.name = fmt::format("{}/{}", campaign_check_name, result.facts.signature);
      if (std::ranges::count(results, result.name, &CheckResult::name) > 0) {
        continue;
      }
      result.tape =
          plan.folder(monkey_layer) / (safe_file_name(result.facts.signature) + ".elsewhere.tape");
      result.replay = rerun_command(project, plan.game().name, monkey_layer,
                                    std::string(campaign_check_name), "");
      write_file(result.tape, format_comment(result.message) + request.tapes[i] + "snapshot\n");
      results.push_back(std::move(result));
    }
  }
  return results;
}

}  // namespace

std::vector<CheckResult> differs_elsewhere(const GamePlan& plan, std::span<const Lane> lanes,
                                           std::span<const LaneState> states) {
  try {
    Request request = request_for(plan.project, lanes, states);
    const std::vector<CheckResult> results = divergences_in(plan, request);
    return results.empty() || !std::exchange(request.dares, false) ? results
                                                                   : divergences_in(plan, request);
  } catch (const BadInput& error) {
    return {{.name = fmt::format("{}/elsewhere", campaign_check_name),
             .message = fmt::format("played again in a new process, {}", error.what()),
             .expected = "the same state in every process"}};
  }
}

std::string answer_from_elsewhere(Project project, const std::string& question) {
  Request request;
  std::vector<StageText> stages;
  decode_into(question, request, stages);
  for (const StageText& stage : stages) {
    project.replace_stage(stage.file, stage.text);
  }
  return encode(courses_here(project, request));
}

}  // namespace playproof
