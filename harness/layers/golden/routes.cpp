#include "layers/golden/routes.hpp"

#include <map>

#include <fmt/core.h>

#include "core/session.hpp"
#include "core/tape/format.hpp"
#include "explore/corpus/trail.hpp"
#include "image/image.hpp"
#include "layers/golden/plan.hpp"
#include "render/offscreen.hpp"
#include "render/phone_rules.hpp"

namespace playproof {
namespace {

constexpr std::array<Window, 2> phones{{{390, 844}, {844, 390}}};
/// The frames of a route that are judged: these many at most, with its last, and no closer.
constexpr std::int64_t most_route_frames = 60;
constexpr std::int64_t seconds_between_frames = 2;

class RouteWatch {
 public:
  RouteWatch(const GamePlan& plan, const StageSurvey& stage)
      : plan_(&plan),
        name_(check_name(stage.name, "on-a-phone")),
        session_(plan.project, stage.setup) {}

  std::vector<CheckResult> run(std::span<const fs::path> files) {
    for (const fs::path& file : files) {
      try {
        watch(trail_of(read_tape(file), plan_->game().ticks_per_second));
      } catch (const BadInput&) {
        // The reach layer tells of a witness that cannot be read.
        continue;
      }
    }
    if (!has_controls_) {
      return {};
    }
    std::vector<CheckResult> results;
    results.reserve(breaches_.size());
    for (auto& [rule, result] : breaches_) {
      results.push_back(std::move(result));
    }
    return results.empty()
               ? std::vector<CheckResult>{{.name = name_,
                                           .status = Status::passed,
                                           .message = fmt::format("{} frames", frames_)}}
               : results;
  }

 private:
  void watch(const Trail& trail) {
    const std::int64_t stride = std::max(seconds_between_frames * plan_->game().ticks_per_second,
                                         trail.route.ticks / most_route_frames);
    session_.reseed(trail.setup.seed.value_or(plan_->game().default_seed));
    session_.send(Event::resize({}));
    session_.start();
    follow(
        trail.route, [&](const Event& event) { session_.send(event); },
        [&] {
          session_.step_unchecked();
          // Counted from the end, where the goal is.
          if ((trail.route.ticks - session_.tick()) % stride == 0) {
            judge(trail);
          }
          return true;
        });
  }

  void judge(const Trail& trail) {
    const Language language = frames_ / 2 % 2 == 0 ? Language::en : Language::ko;
    for (const Window window : phones) {
      frame_.reset({.window = window, .language = language, .touch = true});
      session_.instance().draw(frame_.view(), frame_);
      ++frames_;
      has_controls_ = has_controls_ || !frame_.drawing().touch_targets.empty();
      for (const Drawing::Breach& breach : phone_breaches(frame_)) {
        if (has_controls_ && !breaches_.contains(breach.rule)) {
          breaches_[breach.rule] = result_of_breach(breach, trail);
        }
      }
    }
  }

  CheckResult result_of_breach(const Drawing::Breach& breach, Trail trail) const {
    const View& view = frame_.view();
    const std::string name = name_ + "/" + breach.rule;
    const std::string stem = plan_->folder(golden_layer) / safe_file_name(name);
    write_png(picture_of(session_.instance(), view).image, stem + ".png");
    trail.route = truncated(trail.route, session_.tick());
    write_file(stem + ".tape",
               text_of(trail) + format_event(Event::resize(view.window)) +
                   fmt::format("lang {}\ntouch on\nshot frame\n", view.say("en", "ko")));
    const std::string where =
        fmt::format("tick {} of a stored route, {}x{}, {}", session_.tick(), view.window.width,
                    view.window.height, view.say("English", "Korean"));
    return {.name = name,
            .message = fmt::format("{} ({})", breach.message, where),
            .expected = fmt::format("the picture rule {} to hold", breach.rule),
            .happened = fmt::format("at {}: {}", where, breach.message),
            .replay = rerun_command(plan_->project, plan_->game().name, golden_layer, name_, ""),
            .tape = stem + ".tape",
            .pictures = {{"frame", stem + ".png"}}};
  }

  const GamePlan* plan_;
  std::string name_;
  Session session_;
  DrawList frame_;
  std::int64_t frames_ = 0;
  bool has_controls_ = false;
  std::map<std::string, CheckResult> breaches_;
};

}  // namespace

std::vector<Job> route_jobs(const GamePlan& plan) {
  const Game& game = plan.game();
  std::vector<Job> jobs;
  if (!game.draws || !game.controls.pointer || game.opaque || game.is_program) {
    return jobs;
  }
  for (const StageSurvey& stage : plan.stages) {
    const fs::path folder =
        plan.project.witnesses_folder(game) / (stage.name == default_stage_name ? "" : stage.name);
    std::vector<fs::path> files = files_below(folder, ".tape");
    if (!files.empty() && !stage.death && !stage.setup.stage_text) {
      jobs.push_back({.game = game.name,
                      .layer = golden_layer,
                      .name = check_name(stage.name, "on-a-phone"),
                      .stage = stage.name,
                      .worker_group = "golden",
                      .run = [&plan, &stage, files] { return RouteWatch(plan, stage).run(files); },
                      .reads = {{folder, ".tape"}}});
    }
  }
  return jobs;
}

}  // namespace playproof
