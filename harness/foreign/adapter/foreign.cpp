#include "playproof/foreign.hpp"

#include <fmt/core.h>

#include "playproof/detail/game_memory.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/words.hpp"

#include "instance.hpp"

namespace playproof {
namespace {

void check_complete(const ForeignGame& game) {
  const bool saves = game.saved_size > 0 || game.save || game.load;
  for (const auto& [given, what] : {std::pair{!game.name.empty(), "name"},
                                    {game.ticks_per_second > 0, "ticks_per_second"},
                                    {game.init != nullptr, "init"},
                                    {game.step != nullptr, "step"},
                                    {!saves || game.saved_size > 0, "saved_size"},
                                    {!saves || game.save, "save"},
                                    {!saves || game.load, "load"}}) {
    if (!given) {
      throw std::invalid_argument(
          fmt::format("the foreign game \"{}\" lacks its {}", game.name, what));
    }
  }
}

}  // namespace

double Probes::operator[](std::string_view name) const {
  const auto found = std::ranges::find(*probes, name, &Probe::name);
  if (found == probes->end()) {
    throw BadInput(unknown_name("probe", name, names_of(*probes)));
  }
  return values[found - probes->begin()];
}

void draw_pixels(const PixelBuffer& frame, DrawList& list) {
  constexpr std::size_t channels = 4;
  const auto* first = static_cast<const std::uint8_t*>(frame.pixels);
  std::vector<std::uint8_t> rgba(first, first + channels * frame.width * frame.height);
  for (std::size_t alpha = channels - 1; alpha < rgba.size(); alpha += channels) {
    rgba[alpha] = 255;
  }
  const Texture texture = Texture::from_rgba(frame.width, frame.height, std::move(rgba));
  const Vec2 window = list.view().window.size();
  const double scale = std::min(window.x / frame.width, window.y / frame.height);
  const Vec2 size{std::round(frame.width * scale), std::round(frame.height * scale)};
  const auto item = list.label("frame");
  list.sprite(texture, {std::floor((window.x - size.x) / 2), std::floor((window.y - size.y) / 2),
                        size.x, size.y});
}

Game make_foreign_game(const ForeignGame& foreign) {
  // What the harness keeps of a game must not go back in time with the game's heap.
  const detail::RunningScope outside(detail::Running::harness);
  check_complete(foreign);
  const auto kind = std::make_shared<detail::ForeignKind>(foreign);
  return {.name = foreign.name,
          .title = foreign.name,
          .ticks_per_second = foreign.ticks_per_second,
          .controls = foreign.controls,
          .draws = foreign.draw != nullptr,
          .stage_names = foreign.stage_names,
          .stage_extension = foreign.stage_extension,
          .tuning = &kind->tuning,
          .open =
              [kind](const StageChoice& stage, std::span<const Tune> tunes) {
                return detail::open_foreign(kind, stage.chosen, tunes);
              },
          .opaque = true,
          .assets = foreign.assets,
          .lacks_probes = foreign.probes.empty()};
}

}  // namespace playproof
