#include "playproof/adapter.hpp"

#include "view/senses.hpp"

namespace hopper {
namespace {

struct Hopper {
  using World = hopper::World;
  using State = hopper::State;
  static constexpr std::string_view name = "hopper";
  static constexpr std::string_view stage_extension = ".txt";
  static constexpr auto step = advance;
  static constexpr auto draw = paint;
  static constexpr auto sound = hear;

  static pp::Controls controls() {
    return {.keys = {pp::Key::left, pp::Key::right, pp::Key::space, pp::Key::enter},
            .pointer = true};
  }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  template <class NoTuning>
  static World world_of(const NoTuning& /*tuning*/, const pp::StageChoice& stage) {
    const auto has = [&](const char* word) {
      return stage.chosen.text.find(word) != std::string::npos;
    };
    if (has("malformed")) {
      throw pp::BadInput("the stage is malformed");
    }
    return {has("fast"),          has("strict"),  has("generous"), has("forgetful"),
            has("three-fingers"), has("crashes"), has("deaf"),     has("mistranslated")};
  }
  static constexpr auto make_world = world_of<pp::detail::NoTuning>;

  static void declare_search(pp::Search<World, State>& search) {
    search.goal({.name = "flag"},
                [](const World&, const State& state) { return state.state == Mode::won; });
  }
};

}  // namespace

pp::Game game() {
  return pp::make_game<Hopper>();
}

}  // namespace hopper
