#include "view/icons.hpp"

namespace bonemaze {
namespace {

namespace ink {
constexpr std::uint32_t dark = 0x17141C;
constexpr std::uint32_t white = 0xF4F1E6;
constexpr std::uint32_t steel = 0xB9C6D6;
constexpr std::uint32_t gold = 0xF5C038;
constexpr std::uint32_t brown = 0xA86A35;
constexpr std::uint32_t red = 0xF0453A;
constexpr std::uint32_t orange = 0xFF8A26;
constexpr std::uint32_t green = 0x4FD672;
constexpr std::uint32_t ice = 0x7DE3FF;
constexpr std::uint32_t blue = 0x4C8DFF;
constexpr std::uint32_t violet = 0xB57BFF;
}  // namespace ink

// clang-format off
Icon skull_icon(std::uint32_t color) {
  return {{color, {{0, -1}}, 15}, {color, {{-4, 3}, {4, 3}, {4, 9}, {-4, 9}}},
          {ink::dark, {{-3, 0}}, 4.4}, {ink::dark, {{3, 0}}, 4.4}, {ink::dark, {{0, 6}, {0, 9}}, 1.2}};
}

Icon heart_icon(std::uint32_t color) {
  return {{color, {{-4, -3}}, 10}, {color, {{4, -3}}, 10}, {color, {{-8, 0}, {0, -3}, {8, 0}, {0, 9}}}};
}

Icon shield_icon(std::uint32_t color) {
  return {{color, {{0, -9}, {8, -6}, {7, 3}, {0, 10}, {-7, 3}, {-8, -6}}},
          {ink::white, {{0, -5}, {0, 5}}, 2}, {ink::white, {{-4, -1}, {4, -1}}, 2}};
}

Icon crowned(Icon icon) {
  icon.push_back({ink::gold, {{-7, -4}, {-8, -11}, {-3.5, -8}, {0, -12}, {3.5, -8}, {8, -11}, {7, -4}}});
  return icon;
}

std::array<Icon, count_of<Reward>> reward_icons() {
  using namespace ink;
  return {{
      {{violet, {{-5, -7}, {5, -7}, {9, -2}, {0, 9}, {-9, -2}}}, {white, {{-2, -7}, {2, -7}, {4, -2}, {-4, -2}}}},
      {{brown, {{0, 3}}, 15}, {brown, {{-5, -9}, {5, -9}, {0, 0}}}, {gold, {{-3, -4}, {3, -4}}, 2}, {gold, {{0, 4}}, 6}},
      heart_icon(green),
      {{orange, {{3, 3}}, 12}, {dark, {{-2, -2}}, 15}, {gold, {{-2, -2}}, 13}, {white, {{-2, -5}, {-2, 1}}, 2}},
      {{brown, {{-9, -3}, {-6, -7}, {6, -7}, {9, -3}, {9, 7}, {-9, 7}}}, {dark, {{-9, -1}, {9, -1}}, 1.4},
       {gold, {{-2, -3}, {2, -3}, {2, 3}, {-2, 3}}}},
      {{steel, {{-7, 7}, {7, -7}}, 3}, {steel, {{7, 7}, {-7, -7}}, 3}, {red, {{-8, 2}, {-2, 8}}, 2.4},
       {red, {{8, 2}, {2, 8}}, 2.4}},
      crowned(skull_icon(white)),
      {{steel, {{-9, -7}, {-3, -7}, {-3, -2}, {3, -2}, {3, 3}, {9, 3}, {9, 8}, {-9, 8}}}},
  }};
}

std::array<Icon, count_of<Relic>> relic_icons() {
  using namespace ink;
  return {{
      {{brown, {{-9, 3}, {6, 3}, {9, 8}, {-6, 8}}}, {steel, {{-8, 1}, {4, -8}, {9, -9}, {6, -4}, {-4, 2}}}},  // whetstone
      {{steel, {{0, 3}}, 13}, {steel, {{0, -10}, {5.6, 0}, {-5.6, 0}}}, {white, {{-2, 3}}, 4}},  // quicksilver
      {{brown, {{-6, -9}, {2, -9}, {2, 1}, {9, 4}, {9, 8}, {-6, 8}}}, {white, {{-7, -7}, {3, -7}}, 3}},  // boots
      heart_icon(red),
      {{steel, {{-9, -8}, {-3, -8}, {0, -5}, {3, -8}, {9, -8}, {8, -1}, {5, 0}, {6, 8}, {-6, 8}, {-5, 0}, {-8, -1}}}},  // plate
      {{brown, {{-8, 8}, {4, -4}}, 2.4}, {steel, {{9, -9}, {6, 0}, {0, -6}}}},  // long haft
      {{gold, {{-6, -8}, {6, -8}, {-6, 8}, {6, 8}}}, {brown, {{-7, -8}, {7, -8}}, 2.4}, {brown, {{-7, 8}, {7, 8}}, 2.4}},  // hourglass
      {{gold, {{0, 0}}, 18}, {dark, {{-3, -3}, {3, -3}, {3, 3}, {-3, 3}}}},  // lucky coin
      {{orange, {{1, -10}, {7, 1}, {6, 7}, {0, 10}, {-6, 7}, {-7, -2}, {-3, 0}}}, {gold, {{0, 5}}, 7}},  // ember
      {{ice, {{-9, -8}, {9, -8}, {6, 3}, {3, -3}, {0, 10}, {-3, -3}, {-6, 5}}}},  // icicle
      {{gold, {{4, -10}, {-7, 2}, {-1, 2}, {-4, 10}, {7, -2}, {1, -2}}}},  // storm
      {{white, {{-7, -8}, {4, -8}, {3, 1}, {-3, 9}, {-3, 0}}}, {red, {{5, 6}}, 6}},  // fang
      {{green, {{-8, 8}, {8, -8}}, 3}, {green, {{-5, 4}, {-7, -4}, {-1, 1}, {7, 4}, {2, -3}, {1, -10}, {6, -5}}}},  // thorns
      {{brown, {{-5, -6}, {5, -6}, {8, 1}, {5, 9}, {-5, 9}, {-8, 1}}}, {dark, {{-7, 1}, {7, 1}}, 2}, {orange, {{2, -8}}, 5}},  // powder keg
      {{red, {{9, -9}, {7, 1}, {0, 6}, {-5, 5}, {-5, -1}, {0, -7}}}, {gold, {{-8, 8}, {4, -4}}, 1.6}},  // phoenix
      shield_icon(blue),
      {{violet, {{-3, -9}, {3, -9}, {9, 8}, {4, 4}, {2, 9}, {0, 4}, {-2, 9}, {-4, 4}, {-9, 8}}}, {gold, {{0, -6}}, 3.5}},  // spiked cloak
      skull_icon(ice),
      {{brown, {{3, 9}, {6, -8}}, 2.2}, {steel, {{6, -9}, {-2, -9}, {-8, -4}, {-9, 1}, {-3, -4}, {6, -4}}}},  // scythe
      {{red, {{-9, -6}, {9, 2}, {9, -6}, {-9, 2}}}, {red, {{-4, 9}, {0, -2}, {4, 9}}, 2.4}},  // ribbon
  }};
}

std::array<Icon, count_of<HeroKind>> skill_icons() {
  using namespace ink;
  return {{
      shield_icon(blue),
      {{orange, {{-3, -9}, {3, -9}, {3, -2}, {7, -2}, {0, 5}, {-7, -2}, {-3, -2}}}, {white, {{-8, 8}, {8, 8}}, 2.4}},
      {{green, {{-7, -7}, {-1, 0}, {-7, 7}}, 3}, {green, {{1, -7}, {7, 0}, {1, 7}}, 3}},
      {{ice, {{0, -9}, {0, 9}}, 2.4}, {ice, {{-8, -4.5}, {8, 4.5}}, 2.4}, {ice, {{8, -4.5}, {-8, 4.5}}, 2.4}},
  }};
}
// clang-format on

}  // namespace

const Icon& icon_of(Reward reward) {
  static const auto icons = reward_icons();
  return icons[index_of(reward)];
}

const Icon& icon_of(Relic relic) {
  static const auto icons = relic_icons();
  return icons[index_of(relic)];
}

const Icon& icon_of(HeroKind hero) {
  static const auto icons = skill_icons();
  return icons[index_of(hero)];
}

const Icon& roll_icon() {
  static const Icon icon{
      {ink::white, {{5, 5}, {0, 7}, {-5, 5}, {-7, 0}, {-5, -5}, {0, -7}, {4, -5.5}}, 2.6},
      {ink::white, {{7, -9}, {9, 0}, {1, -2}}}};
  return icon;
}

const Icon& potion_icon() {
  static const Icon icon{{ink::steel, {{0, -6}, {0, 0}}, 5},
                         {ink::red, {{0, 3}}, 14},
                         {ink::brown, {{-2, -8}, {2, -8}}, 3},
                         {ink::white, {{-2.5, 1}}, 3}};
  return icon;
}

pp::Color color_of(Reward reward) {
  using namespace ink;
  constexpr std::array colors{violet, blue, green, gold, orange, red, red, steel};
  return pp::rgb(colors[index_of(reward)]);
}

void draw_icon(pp::DrawList& list, const Icon& icon, Vec2 at, double radius) {
  const auto placed = list.save();
  list.translate(at);
  list.scale(radius / 10);
  for (const IconPart& part : icon) {
    const pp::Color color = pp::rgb(part.color);
    if (part.width == 0) {
      list.fill_polygon(part.points, color);
    } else if (part.points.size() == 1) {
      list.fill_circle(part.points.front(), part.width / 2, color);
    } else {
      list.stroke(pp::Path().polyline(part.points), color, {part.width, pp::Cap::round});
    }
  }
}

void draw_medallion(pp::DrawList& list, const Icon& icon, Vec2 at, double radius, pp::Color rim) {
  list.fill_circle(at, radius, rim);
  list.fill_circle(at, 0.88 * radius, pp::rgb(ink::dark));
  draw_icon(list, icon, at, 0.66 * radius);
}

}  // namespace bonemaze
