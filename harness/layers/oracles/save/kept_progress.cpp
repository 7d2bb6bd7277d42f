#include "layers/oracles/save/kept_progress.hpp"

#include <fmt/format.h>

#include "playproof/words.hpp"

#include "core/play/progress.hpp"
#include "explore/run/minimise.hpp"
#include "layers/oracles/rig.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_restarts_a_tape = 8;

struct ProgressTrial {
  bool has_progress = false;
  std::int64_t restarts = 0;
  std::optional<Failure> failure;
};
PLAYPROOF_FIELDS(ProgressTrial, has_progress, restarts, failure)

std::optional<Failure> failure_to_restart(const Project& project, const TapeSetup& setup,
                                          const std::string& text) {
  Session session(project, setup);
  KeptProgress progress(session);
  try {
    progress.load(text);
  } catch (const BadInput& error) {
    return Failure{"save/does-not-load/progress", "the progress that is saved to load",
                   fmt::format("a restart sets its progress aside: {}", error.what()), 0, text};
  }
  for (int tick = 0; tick < 2 * session.game().ticks_per_second; ++tick) {
    session.step_unchecked();
  }
  // The text names only the fields that are not a new player's.
  const std::string later = progress.news().value_or(text);
  for (const std::string_view line : split(trimmed(text), '\n')) {
    const std::string path(line.substr(0, line.find(' ')));
    if (path.starts_with("progress") && later.find('\n' + path + ' ') == std::string::npos) {
      return Failure{"save/loses-progress/" + without_figures(path),
                     "a restart to have the progress that was saved",
                     fmt::format("\"{}\" is saved, but a restart undoes it with no input", line), 0,
                     text};
    }
  }
  return std::nullopt;
}

ProgressTrial progress_trial(Rig& rig, const Trail& trail) {
  const auto play = [&](Take& take) {
    KeptProgress progress(take.session());
    ProgressTrial trial{progress.exists()};
    std::vector<std::pair<std::int64_t, std::string>> saves;
    while (trial.has_progress && take.tick() < trail.route.ticks && take.step()) {
      if (std::optional<std::string> text = progress.news()) {
        saves.emplace_back(take.tick(), std::move(*text));
      }
    }
    const std::size_t stride = saves.size() / most_restarts_a_tape + 1;
    for (std::size_t i = (saves.size() + stride - 1) % stride; i < saves.size() && !trial.failure;
         i += stride) {
      ++trial.restarts;
      trial.failure = failure_to_restart(rig.project(), trail.setup, saves[i].second);
      if (trial.failure) {
        trial.failure->tick = saves[i].first;
      }
    }
    return trial;
  };
  return rig.run(trail, {}, 0, play).answer.value_or(ProgressTrial{true});
}

}  // namespace

Sweep sweep_kept_progress(const Hearing& hearing) {
  Rig rig(hearing.project, hearing.game);
  Sweep sweep;
  std::int64_t restarts = 0;
  for (const Trail& trail : hearing.tapes) {
    const ProgressTrial trial = progress_trial(rig, trail);
    if (!trial.has_progress) {
      return {.obstacle = "its state has no field named progress, so it saves nothing"};
    }
    restarts += trial.restarts;
    if (trial.failure && !sweep.suspects_one(trial.failure->signature)) {
      const auto test = [&](const Route& route) {
        const std::optional<Failure> again = progress_trial(rig, rerouted(trail, route)).failure;
        return again && again->signature == trial.failure->signature ? std::optional(again->tick)
                                                                     : std::nullopt;
      };
      sweep.suspects.push_back(
          {trial.failure->signature, text_of(trail),
           text_of(rerouted(trail, minimised(trail.route, test, {.tries = 200})))});
    }
    if (rig.ticks() >= std::max<std::int64_t>(100'000, hearing.ticks / 20)) {
      break;
    }
  }
  sweep.looked_at = fmt::format("{} restarts", restarts);
  sweep.obstacle = restarts > 0 ? "" : "play never changed its progress";
  return sweep;
}

std::vector<Finding> judge_kept_progress(const Case& given) {
  Rig rig(given.project, given.game);
  const std::optional<Failure> failure = progress_trial(rig, given.trail).failure;
  return failure ? std::vector<Finding>{{*failure}} : std::vector<Finding>();
}

}  // namespace playproof::oracles
