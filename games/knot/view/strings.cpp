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

std::string say_figure(const pp::View& view, std::string_view english, std::string_view korean,
                       int figure) {
  return fmt::format(fmt::runtime(view.say(english, korean)), figure);
}

}  // namespace knot
