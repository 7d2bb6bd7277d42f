// Plays --game=NAME. The first bytes choose the stage, the seed and whether to skip the title; each
// two after them are one event and a wait.
#include <fmt/core.h>

#include "core/session.hpp"
#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "target.hpp"

namespace playproof {
namespace {

constexpr std::size_t heading_bytes = 3;

struct Playing {
  std::size_t stage = 0;
  std::uint32_t seed = 0;
  bool starts = true;
  Route route;
};

Event event_from(unsigned choice, unsigned detail, const Controls& controls, const Input& input) {
  const Window window = input.window();
  const Vec2 at{std::floor(detail % 16 * window.width / 15.0),
                std::floor((detail >> 4U) * window.height / 15.0)};
  if (choice >= 250) {
    return Event::resize(
        {static_cast<int>(200 + detail % 16 * 120), static_cast<int>(200 + detail / 16 * 120)});
  }
  if (choice >= 240 && !controls.axes.empty()) {
    return Event::axis_move(controls.axes[choice % controls.axes.size()], detail % 9 / 4.0 - 1);
  }
  if ((choice >= 176 && controls.pointer) || controls.keys.empty()) {
    const int id = choice % 8 == 0 ? 1 : mouse_pointer;
    if (input.pointer(id) == nullptr) {
      return Event::pointer_down(at, id);
    }
    return choice % 3 == 0 ? Event::pointer_up(id) : Event::pointer_move(at, id);
  }
  const Key key = controls.keys[choice % controls.keys.size()];
  return input.held(key) ? Event::key_up(key) : Event::key_down(key);
}

Playing playing_from(std::string_view bytes, const Game& game, std::size_t stages) {
  const auto byte = [&](std::size_t i) {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U;
  };
  Playing playing{.stage = byte(0) % stages, .seed = byte(1), .starts = byte(2) < 224};
  Input input;
  for (std::size_t i = heading_bytes; i + 1 < bytes.size(); i += 2) {
    const Event event = event_from(byte(i), byte(i + 1), game.controls, input);
    input.apply(event);
    input.end_tick();
    playing.route.add(event);
    playing.route.ticks += event.kind <= Event::Kind::key_up ? byte(i + 1) * byte(i + 1) / 512 : 4;
  }
  return playing;
}

class GameTarget {
 public:
  GameTarget(const Project& project, const Game& game) : project_(&project), game_(&game) {
    for (const std::string& stage : stage_names(project, game)) {
      sessions_.push_back(std::make_shared<Session>(project, setup_for(project, game, stage)));
    }
  }

  std::string tape_of(std::string_view bytes) const {
    const Playing playing = playing_from(bytes, *game_, sessions_.size());
    TapeSetup setup = sessions_[playing.stage]->setup();
    setup.seed = playing.seed;
    return format_setup(setup) + (playing.starts ? "start\n" : "") + format_route(playing.route);
  }

  void operator()(std::string_view bytes) const {
    const Playing playing = playing_from(bytes, *game_, sessions_.size());
    Session& session = *sessions_[playing.stage];
    session.reseed(playing.seed);
    session.send(Event::resize({}));
    playing.starts ? session.start() : session.launch();
    const std::optional<Failure> failure = session.play(playing.route);
    const auto is_it = [&](const KnownFinding& known) {
      return known.game == game_->name && known.signature == failure->signature;
    };
    if (failure && std::ranges::none_of(project_->settings().known, is_it)) {
      throw std::logic_error(fmt::format("{}: {}", failure->signature, to_string(*failure)));
    }
  }

 private:
  const Project* project_;
  const Game* game_;
  std::vector<std::shared_ptr<Session>> sessions_;
};

}  // namespace

FuzzTarget make_fuzz_target(const Project& project, const FuzzFlags& flags) {
  GameTarget target(project, project.game(flags.game));
  if (!flags.tape.empty()) {
    fmt::print("{}", target.tape_of(read_file(flags.tape)));
    std::exit(0);
  }
  return target;
}

}  // namespace playproof
