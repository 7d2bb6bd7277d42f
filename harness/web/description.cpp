// What the packer asks of a game, and writes into its pages.
#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "core/play/field_lines.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

template <class Items, class Spell>
std::string json_list(const Items& items, Spell spell) {
  std::vector<std::string> words;
  std::ranges::transform(items, std::back_inserter(words), spell);
  return "[" + join(words, ",") + "]";
}

/// In the order of their codes.
template <class Code>
std::string names_of_codes(int count) {
  std::vector<Code> all(count);
  std::ranges::generate(all, [next = 0]() mutable { return static_cast<Code>(next++); });
  return json_list(all, [](Code code) { return json_string(name_of(code)); });
}

}  // namespace

PLAYPROOF_EXPORT const char* describe() {
  return answer([] {
    const Game game = define_game();
    const PageWords& page = game.page;
    const auto both = [](std::string_view english, std::string_view korean) {
      return json_list(std::array{english, korean.empty() ? english : korean}, json_string);
    };
    const std::vector<FieldLine> tunables =
        game.default_tuning == nullptr
            ? std::vector<FieldLine>()
            : field_lines({*game.tuning, static_cast<const std::byte*>(game.default_tuning)});
    return fmt::format(
        R"({{"name":{},"title":{},"about":{},"rate":{},"pointer":{},"sounds":{},"seed":{},)"
        R"("freshSeeds":{},"controls":{},"keys":{},"axes":{},"spelling":{},"tunables":{}}})",
        json_string(game.name), both(game.title, page.korean_title),
        both(page.about, page.korean_about), game.ticks_per_second, game.controls.pointer,
        game.sounds, game.default_seed, game.fresh_seeds,
        json_list(game.controls.keys, [](Key key) { return json_string(name_of(key)); }),
        names_of_codes<Key>(key_count), names_of_codes<Axis>(axis_count),
        static_cast<int>(page.config), json_list(tunables, [&](const FieldLine& line) {
          return json_list(std::array{line.path, line.value}, json_string);
        }));
  });
}

}  // namespace playproof::web
