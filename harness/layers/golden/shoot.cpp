#include "layers/golden/shoot.hpp"

#include "core/interpreter.hpp"
#include "core/tape/format.hpp"
#include "image/retouch.hpp"
#include "platform/json.hpp"
#include "platform/workers/worker.hpp"
#include "project/tape_file.hpp"
#include "render/rules_layout.hpp"

namespace playproof {
namespace {

class Photographer {
 public:
  Photographer(const Project& project, const SceneTape& scene)
      : project_(&project), scene_(&scene) {}

  void take(const std::string& written_name, const Session& session, const View& view) {
    if (scene_->options.rules_only) {
      check_rules(session, view);
      return;
    }
    Picture picture = picture_of(session.instance(), view);
    note_problems(picture.layout, session, view);
    check_other_views(session, view);
    Shooting::Taken taken{
        .name = scene_->shot_name(written_name),
        .shot = {std::move(picture.image), record_of(picture.layout, session.snapshot())}};
    insist_on_reference(project_->settings(), taken.shot.record->renderer);
    std::vector<std::string> labels;
    for (const SceneOptions::Mask& mask : scene_->options.masks) {
      if (mask.shot == written_name) {
        labels.push_back(mask.label);
      }
    }
    taken.masking = masking_of(picture.layout, std::move(labels));
    taken.shot.record->unmasked = taken.masking.rest;
    taken.shot.record->unlabelled = unlabelled_digest(picture.layout);
    shooting.shots.push_back(std::move(taken));
  }

  void check_rules(const Session& session, const View& view) {
    note_problems(layout_for_rules(session.instance(), view), session, view);
    check_other_views(session, view);
  }

  Shooting shooting;

 private:
  void check_other_views(const Session& session, const View& own) {
    const SceneOptions& options = scene_->options;
    View view = own;
    for (const Window window : options.sizes.empty() ? std::vector{own.window} : options.sizes) {
      for (const Language language :
           options.languages.empty() ? std::vector{own.language} : options.languages) {
        view.window = window;
        view.language = language;
        if (window != own.window || language != own.language) {
          note_problems(layout_for_rules(session.instance(), view), session, view);
        }
      }
    }
  }

  void note_problems(const Layout& layout, const Session& session, const View& view) {
    heartbeat();
    ++shooting.frames;
    for (const PictureProblem& problem : picture_problems(layout)) {
      if (!shooting.breaches.contains(problem.rule)) {
        Image image = picture_of(session.instance(), view).image;
        if (const PixelBox box = pixels_of(problem.box); !box.empty()) {
          outline(image, box);
        }
        shooting.breaches[problem.rule] = {problem, view, session.tick(), std::move(image)};
      }
    }
  }

  const Project* project_;
  const SceneTape* scene_;
};

}  // namespace

void set_up_for(const SceneTape& scene, const Game& game, Interpreter& interpreter) {
  if (scene.tape.setup.game.empty()) {
    interpreter.execute(command::Setup(command::Game{game.name}));
  }
  if (scene.for_each_stage) {
    interpreter.execute(command::Setup(command::Stage{scene.stage}));
  }
}

Shooting shoot(const Project& project, const Game& game, const SceneTape& scene) {
  if (!scene.error.empty()) {
    throw BadInput(scene.error);
  }
  if (!game.draws) {
    throw BadInput({.file = scene.tape.file}, game.name + " has no draw function to photograph");
  }
  Photographer photographer(project, scene);
  const Interpreter* playing = nullptr;
  TapeHooks hooks{.shot = std::bind_front(&Photographer::take, &photographer)};
  if (scene.options.every > 0) {
    hooks.stepped = [&](const Session& session) {
      if (session.tick() % scene.options.every == 0) {
        photographer.check_rules(session, playing->view());
      }
    };
  }
  Interpreter interpreter(project, folder_of(scene.tape), std::move(hooks));
  playing = &interpreter;
  set_up_for(scene, game, interpreter);
  const TapeOutcome outcome = play_tape(interpreter, scene.tape);
  photographer.shooting.failure = outcome.failure;
  photographer.shooting.line = outcome.line;
  photographer.shooting.diverged_at = interpreter.diverged_at();
  return std::move(photographer.shooting);
}

std::vector<ShotOutline> outlines_of(const Project& project, const Game& game,
                                     const SceneTape& scene) {
  std::vector<ShotOutline> outlines;
  const auto outline = [&](const std::string& name, const Session& session, const View& view) {
    outlines.push_back({scene.shot_name(name), view.window.width, view.window.height,
                        Json::parse(session.snapshot()).dump(),
                        hash_text(layout_of(session.instance(), view).digest)});
  };
  Interpreter interpreter(project, folder_of(scene.tape), {.shot = outline});
  set_up_for(scene, game, interpreter);
  play_tape(interpreter, scene.tape);
  return outlines;
}

fs::path playable_tape(const Game& game, const SceneTape& scene, const fs::path& folder) {
  if (!scene.for_each_stage && !scene.tape.setup.game.empty()) {
    return scene.tape.file;
  }
  TapeSetup setup = scene.tape.setup;
  setup.game = game.name;
  setup.stage = scene.stage;
  fs::path file = folder / (safe_file_name(scene.name) + ".tape");
  write_file(file, format_setup(setup) + scene.shot_name(commands_of(
                                             scene.tape.text, std::numeric_limits<int>::max())));
  return file;
}

}  // namespace playproof
