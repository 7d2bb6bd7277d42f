#include "view/lessons.hpp"

#include <fmt/core.h>

#include "sim/devices.hpp"
#include "view/passes.hpp"
#include "view/sight.hpp"

namespace guardians {
namespace {

/// `{}` stands for the action's key or button.
struct Lesson {
  std::string_view english;
  std::string_view korean;
};

constexpr Lesson goal_lesson{"Lead any one beast to the shrine's door",
                             "누구든 하나만 사당 문까지 데려가요"};
constexpr Lesson tapping_lesson{"Touch another beast to lead it",
                                "다른 신수를 누르면 그 신수를 이끌어요"};
constexpr Lesson switching_lesson{"Tab, or 1, 2 or 3, leads another beast",
                                  "Tab이나 1, 2, 3으로 다른 신수를 이끌어요"};
constexpr Lesson door_lesson{"The door is shut: follow its gold threads",
                             "문이 닫혔어요. 금빛 실을 따라가 봐요"};
constexpr Lesson stone_lesson{"Haetae pushes stones. Hold {} to pull",
                              "해태가 돌을 밀어요. {} 버튼을 누른 채 당겨요"};
constexpr Lesson orb_lesson{"The magpie takes or leaves the orb with {}",
                            "까치가 {} 버튼으로 여의주를 물거나 놓아요"};
constexpr Lesson night_thing_lesson{"Haetae blocks night things. The fox's dash scares them",
                                    "해태는 도깨비를 막고, 여우는 내달려 쫓아내요"};

/// By Kind.
constexpr std::array<Lesson, kind_names.size()> thing_lessons{{
    {"Wind lifts fox and magpie. Haetae blocks it on its vent",
     "바람은 여우와 까치를 띄워요. 해태가 서면 멎어요"},
    {"Haetae blocks fire by standing in it", "해태가 불 위에 서면 불이 꺼져요"},
    {"Any beast rings a bell by touching it", "종은 누가 닿아도 울려요"},
    {"Only the fox can light a brazier", "화로에는 여우만 불을 붙일 수 있어요"},
    {"The magpie opens a lock by bringing the orb", "까치가 여의주를 물고 오면 자물쇠가 열려요"},
    {"Leave one beast on the plate, and lead another", "하나는 발판에 두고 다른 신수를 이끌어요"},
    {"Weigh just right: Haetae 3, fox 2, magpie 1", "무게를 딱 맞춰요. 해태 3, 여우 2, 까치 1"},
    {"This gate is shut: follow its thread", "문이 닫혔어요. 이어진 실을 따라가 봐요"},
    night_thing_lesson,
    night_thing_lesson,
}};

constexpr std::array<Lesson, 3> beast_lessons{{
    {"Haetae is heavy, and climbs only one step", "해태는 무거워서 한 칸만 올라요"},
    {"The fox jumps high, and dashes with {}", "여우는 높이 뛰고, {} 버튼으로 내달려요"},
    {"The magpie flies while you hold up", "까치는 위를 누르고 있으면 날아올라요"},
}};

/// Of the nights that first tell the goal and how to switch.
constexpr int last_learning_night = 3;
constexpr int lesson_ticks = ticks_in(5);
constexpr double tiles_of_notice = 2.6;

/// Of the nearest thing that still has something to do; null if none is near.
const Lesson* lesson_at_hand(const Stage& stage, const State& state) {
  const Beast& led = state.beast(state.controlled);
  const Lesson* nearest = nullptr;
  double least = tiles_of_notice;
  const auto weigh = [&](const Lesson& lesson, Vec2 at, bool matters = true) {
    if (const double gap = distance(at, {led.x, led.y}); matters && gap < least) {
      least = gap;
      nearest = &lesson;
    }
  };
  const auto lesson_for = [](Kind kind) -> const Lesson& {
    return thing_lessons[static_cast<std::size_t>(kind)];
  };
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    const Thing& thing = stage.things[i];
    const bool is_done = (state.active & thing_bit(i)) != 0 && thing.kind != Kind::plate &&
                         thing.kind != Kind::scale;
    for (const Tile tile : thing.tiles) {
      weigh(lesson_for(thing.kind), foot_of(tile), !is_done && thing.kind < Kind::wisp);
    }
  }
  for (const Column& column : stage.columns) {
    const Vec2 foot = foot_of(column.base);
    weigh(lesson_for(column.kind), {foot.x, std::clamp(led.y, foot.y - column.height, foot.y)});
  }
  for (const Beat& beat : stage.beats) {
    const Vec2 start = foot_of(beat.start);
    weigh(night_thing_lesson, {std::clamp(led.x, start.x, start.x + beat.span), start.y});
  }
  for (const Stone& stone : state.stones) {
    weigh(stone_lesson, {stone.x, stone.y}, !stone.sunk);
  }
  weigh(orb_lesson, {state.orb.x, state.orb.y}, state.orb.state == OrbState::loose);
  weigh(door_lesson, foot_of(stage.exit), !exit_is_open(stage, state));
  return nearest;
}

const Lesson& lesson_due(const Stage& stage, const State& state, bool by_touch) {
  const bool is_learning = night_number(stage) <= last_learning_night;
  const std::uint32_t turn = state.ticks / lesson_ticks;
  if (is_learning && turn == 0) {
    return goal_lesson;
  }
  const Lesson* near = lesson_at_hand(stage, state);
  // Whoever has not yet left Haetae may be stuck for not knowing how.
  if (is_learning && turn % 2 == 1 && (near == nullptr || state.controlled == Who::haetae)) {
    return by_touch ? tapping_lesson : switching_lesson;
  }
  return near != nullptr ? *near : beast_lessons[static_cast<std::size_t>(state.controlled)];
}

}  // namespace

std::string lesson_of(const Stage& stage, const State& state, const pp::View& view) {
  const Lesson& lesson = lesson_due(stage, state, view.touch);
  return fmt::format(fmt::runtime(view.say(lesson.english, lesson.korean)),
                     view.touch ? view.say("the star", "별") : "Space");
}

}  // namespace guardians
