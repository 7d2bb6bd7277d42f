#include "view/strings.hpp"

#include <fmt/core.h>

namespace knot {
namespace {

constexpr std::array<std::string_view, 5> korean_ordinals{"첫째", "둘째", "셋째", "넷째", "다섯째"};
constexpr int fewest_petals = 5;
constexpr std::array<std::string_view, 4> korean_petal_counts{"다섯", "여섯", "일곱", "여덟"};

}  // namespace

std::string knot_name(const pp::View& view, const Shape& shape) {
  if (shape.petals == 0) {
    return std::string(view.say("Dorae knot", "도래매듭"));
  }
  if (view.language == pp::Language::ko) {
    return fmt::format("국화매듭 {} 잎", korean_petal_counts.at(shape.petals - fewest_petals));
  }
  return fmt::format("Chrysanthemum, {} petals", shape.petals);
}

std::string knot_title(const pp::View& view, int knot, const Shape& shape) {
  const std::string name = knot_name(view, shape);
  if (view.language == pp::Language::ko && knot >= 1 && knot <= std::ssize(korean_ordinals)) {
    return fmt::format("{} 매듭 · {}", korean_ordinals[knot - 1], name);
  }
  return say_figure(view, "Knot {} · ", "{}번째 매듭 · ", knot) + name;
}

std::string goal_words(const pp::View& view) {
  return std::string(
      view.say("Drag the beads until no cords cross.", "끈이 엇갈리지 않게 구슬을 끌어요."));
}

std::string rules_words(const pp::View& view) {
  const std::string_view keys =
      view.say("\nTab picks a bead, and arrows move it.\nH: hint · P: pause",
               "\nTab으로 고르고 방향키로 옮겨요.\nH: 실마리 · P: 멈춤");
  return goal_words(view).append(view.touch ? "" : keys);
}

std::string advice_of(const pp::View& view, const State& state) {
  const Result& last = state.last_round;
  if (last.crossings == 0) {
    return rules_words(view);
  }
  return fmt::format(
      fmt::runtime(view.say("Last round: time ran out\nScore {} · Best {}\nKnots tied: {}",
                            "지난 판: 시간이 다 됐다\n점수 {} · 최고 점수 {}\n맺은 매듭 {}개")),
      last.score, state.best, last.knots_tied);
}

std::string say_figure(const pp::View& view, std::string_view english, std::string_view korean,
                       int figure) {
  return fmt::format(fmt::runtime(view.say(english, korean)), figure);
}

}  // namespace knot
