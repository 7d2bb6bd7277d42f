#include "film/footage.hpp"

#include <chrono>

#include <fmt/core.h>

#include "playproof/sound.hpp"
#include "playproof/words.hpp"

#include "core/interpreter.hpp"
#include "core/tape/format.hpp"
#include "film/trace.hpp"
#include "film/video.hpp"
#include "platform/log.hpp"
#include "platform/shared_value.hpp"
#include "platform/temporary_folder.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/replay.hpp"
#include "render/offscreen.hpp"

namespace playproof::film {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double longest_side = 640;
constexpr std::int64_t most_frames_a_second = 20;
constexpr std::int64_t most_frames = 240;
constexpr double known_hang_seconds = 0.3;
/// Of an order's time; encoding has the rest.
constexpr double playing_share = 0.75;

/// Thrown through the interpreter, as a tape may go on to crash or hang.
struct Cut {};

/// What the first playing learns. It lies in shared memory, and so outlives a crash.
struct Rehearsal {
  std::int64_t steps = 0;
  std::optional<std::int64_t> moment;
  Window window;
  bool draws = false;
  bool is_program = false;
  bool is_late = false;
  VideoFormat format;
};

Clock::time_point after(double seconds) {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

/// With `seconds_after`, the game is left to itself at the end.
void play_order(Interpreter& interpreter, const Tape& tape, const Order& order, int& line) {
  try {
    bool goes_on = true;
    for_each_command(tape, [&](const Command& command, int number) {
      line = number;
      return goes_on = !interpreter.execute(command);
    });
    ++line;
    if (goes_on && order.seconds_after > 0) {
      const int ticks = order.seconds_after * interpreter.session().game().ticks_per_second;
      for_each_command(parse_tape(fmt::format("wait {}\n", ticks), order.file),
                       [&](const Command& wait, int) { return !interpreter.execute(wait); });
    }
  } catch (const Cut&) {
    return;
  }
}

void rehearse(const Project& project, const Tape& tape, const Order& order,
              Clock::time_point deadline, Rehearsal& seen) {
  seen = {};
  int line = 0;
  const int last_line = order.line > 0
                            ? order.line
                            : 1 + static_cast<int>(std::ranges::count(trimmed(tape.text), '\n'));
  const auto stepping = [&](const Session& session) {
    const int rate = session.game().ticks_per_second;
    const bool is_due = line > last_line || (order.tick && session.tick() >= *order.tick);
    seen.moment = is_due && !seen.moment ? seen.steps : seen.moment;
    seen.is_late = !seen.moment && Clock::now() > deadline;
    if (seen.is_late ||
        (seen.moment && seen.steps >= *seen.moment + std::int64_t{order.seconds_after} * rate)) {
      throw Cut{};
    }
  };
  const auto note = [&](const Session& session) {
    seen.window = session.input().window();
    seen.draws = session.game().draws;
    seen.is_program = session.game().is_program;
    seen.format.rate = session.game().ticks_per_second;
  };
  const auto stepped = [&](const Session& session) {
    ++seen.steps;
    note(session);
  };
  Interpreter interpreter(project, folder_of(tape), {.stepping = stepping, .stepped = stepped});
  play_order(interpreter, tape, order, line);
  note(interpreter.session());
}

/// The second playing, which draws.
class Camera {
 public:
  Camera(const Project& project, const Tape& tape, const Order& order, Rehearsal& rehearsal,
         const fs::path& frames)
      : project_(&project),
        tape_(&tape),
        order_(&order),
        seen_(&rehearsal),
        frames_(frames),
        interpreter_(project, folder_of(tape),
                     {.shot = [this](const std::string& name, const Session&,
                                     const View&) { mark("shot", name); },
                      .stepping = std::bind_front(&Camera::before_step, this),
                      .stepped = std::bind_front(&Camera::after_step, this)}) {
    const std::int64_t rate = seen_->format.rate;
    moment_ = seen_->moment.value_or(seen_->steps);
    const std::int64_t span =
        std::min(seen_->steps, seen_->steps - moment_ + rate * order.seconds_before);
    const std::int64_t stride = std::max(
        {std::int64_t{1}, rate / most_frames_a_second, (span + most_frames - 1) / most_frames});
    seen_->format.stride = static_cast<int>(stride);
    // The last step has a frame of its own.
    first_ = seen_->steps - span / stride * stride;
  }

  std::string shoot(Clock::time_point deadline) {
    deadline_ = deadline;
    play_order(interpreter_, *tape_, *order_, line_);
    if (step_ == 0) {
      record(interpreter_.session());
    }
    // A video ends where its last frame begins.
    frames_.repeat_last();
    Json json = trace_.json(order_->paths);
    json.update({{"rate", seen_->format.rate},
                 {"stride", seen_->format.stride},
                 {"first", first_},
                 {"moment", moment_},
                 {"is_program", seen_->is_program}});
    return json_text(json);
  }

 private:
  void mark(const char* kind, const std::string& text) {
    if (step_ >= first_) {
      trace_.add_mark(step_, kind, text);
    }
  }

  void before_step(const Session& session) {
    if (step_ >= seen_->steps) {
      throw Cut{};
    }
    if (step_ == 0 && first_ == 0) {
      record(session);
    }
    std::vector<std::string> events;
    for (const Event& event : session.input().events()) {
      if (event.kind != Event::Kind::pointer_move && event.kind != Event::Kind::resize) {
        events.emplace_back(trimmed(format_event(event)));
      }
    }
    mark("input", join(events, ", "));
  }

  void after_step(const Session& session) {
    if (++step_ >= first_) {
      record(session);
    }
  }

  void record(const Session& session) {
    trace_.add_step(session.tick(), line_);
    try {
      Cues cues;
      session.instance().sound(cues);
      std::vector<std::string> names;
      names.reserve(cues.started.size());
      for (const Cues::Cue& cue : cues.started) {
        names.emplace_back(cue.name);
      }
      mark("sound", step_ > 0 ? join(names, ", ") : "");
      if ((step_ - first_) % seen_->format.stride == 0) {
        is_behind() ? frames_.repeat_last() : take_frame(session);
        take_sample(session);
      }
    } catch (const MachineLacks&) {
      throw;
    } catch (const std::exception&) {
      // A game that has just failed may have nothing to show.
      frames_.repeat_last();
    }
  }

  bool is_behind() const {
    if (!began_ || step_ == seen_->steps || std::abs(step_ - moment_) < seen_->format.stride) {
      return false;
    }
    return (Clock::now() - *began_) * (seen_->steps - first_) >
           (deadline_ - *began_) * (step_ - first_);
  }

  void take_frame(const Session& session) {
    if (seen_->draws) {
      View view = interpreter_.view();
      view.window = seen_->window;
      const WatchdogPause drawing;
      const Image image = glance_at(session.instance(), view,
                                    longest_side / std::max(view.window.width, view.window.height));
      VideoFormat& format = seen_->format;
      if (format.width == 0) {
        const double scale = std::min(2.0, longest_side / std::max(image.width, image.height));
        format.width = 2 * std::max(1, static_cast<int>(image.width * scale / 2));
        format.height = 2 * std::max(1, static_cast<int>(image.height * scale / 2));
      }
      frames_.add(image, format);
    }
    began_ = began_.value_or(Clock::now());
  }

  /// None is left out for haste, or two builds that agree would seem not to.
  void take_sample(const Session& session) {
    try {
      if (!readings_) {
        readings_.emplace(*project_, session, order_->paths);
      }
      trace_.add_sample(step_, *readings_);
    } catch (const std::exception& error) {
      log_detail(error.what());
    }
  }

  const Project* project_;
  const Tape* tape_;
  const Order* order_;
  Rehearsal* seen_;
  FrameFile frames_;
  Interpreter interpreter_;
  Trace trace_;
  std::optional<Readings> readings_;
  std::int64_t first_ = 0;
  std::int64_t moment_ = 0;
  std::int64_t step_ = 0;
  int line_ = 0;
  std::optional<Clock::time_point> began_;
  Clock::time_point deadline_;
};

}  // namespace

Footage footage_of(const Project& project, const Order& order) {
  const Clock::time_point deadline = after(order.seconds * playing_share);
  const Tape tape = parse_tape(order.tape, order.file);
  const double patience =
      is_hang(tape.setup.finding) ? known_hang_seconds : project.settings().hang_seconds;
  const SharedValue<Rehearsal> seen;
  const std::optional<Death> death =
      ask_worker([&] { return rehearse(project, tape, order, deadline, *seen), true; }, patience)
          .death;
  if (seen->is_late || (death && seen->steps == 0)) {
    return {.trouble = death ? "before its first step is over, the game " + death->cause
                             : "the tape takes too long to play"};
  }
  const TemporaryFolder folder;
  const auto shoot = [&](const fs::path& frames) {
    return ask_worker([&] { return Camera(project, tape, order, *seen, frames).shoot(deadline); },
                      project.settings().hang_seconds);
  };
  const fs::path frames = folder.path() / "frames.yuv";
  const auto [trace, end] = shoot(frames);
  Footage footage{.trace = trace};
  if (end) {
    footage.trouble = "as it was drawn: " + end->cause;
    seen->draws = false;
    footage.trace = shoot(folder.path() / "none").answer;
  }
  try {
    footage.video = seen->format.width > 0 ? encoded_video(frames, seen->format) : "";
  } catch (const MachineLacks& lack) {
    footage.trouble = lack.what();
  }
  return footage;
}

}  // namespace playproof::film
