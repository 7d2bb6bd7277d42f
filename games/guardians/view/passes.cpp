#include "view/passes.hpp"

#include <charconv>

namespace guardians {

// clang-format off
const std::array<Pass, pass_count> passes{{
    {.name = "Pine Pass", .name_ko = "솔고개",
     .zenith = rgb(0x22345A), .sky = rgb(0x6684A6), .mist = rgb(0xC6D3D6), .moon = rgb(0xFFF4D0),
     .mountain = rgb(0x4B6683), .rock = rgb(0x4A5568), .moss = rgb(0x7FA883),
     .blossom = rgb(0xF4F1DE),
     .mode = {0, 2, 5, 7, 9}, .tonic = 58, .pulse_ticks = 36},  // Pyeongjo
    {.name = "Stone Pass", .name_ko = "돌고개",
     .zenith = rgb(0x3A3A40), .sky = rgb(0x948C7C), .mist = rgb(0xDDD2B6), .moon = rgb(0xFFF7E0),
     .mountain = rgb(0x66635A), .rock = rgb(0x5E5548), .moss = rgb(0xB3AC68),
     .blossom = rgb(0xF5D267),
     .mode = {0, 2, 4, 7, 9}, .tonic = 56, .pulse_ticks = 34},  // Seongjupuri-tori
    {.name = "Maple Pass", .name_ko = "단풍고개",
     .zenith = rgb(0x3D2440), .sky = rgb(0xA0666A), .mist = rgb(0xE2C0A4), .moon = rgb(0xFFE6B8),
     .mountain = rgb(0x74495A), .rock = rgb(0x54404A), .moss = rgb(0xC98250),
     .blossom = rgb(0xE8553C),
     .mode = {0, 3, 5, 7, 10}, .tonic = 57, .pulse_ticks = 30},  // Gyemyeonjo
    {.name = "Wind Pass", .name_ko = "바람재",
     .zenith = rgb(0x173E48), .sky = rgb(0x558F8C), .mist = rgb(0xBFD8C6), .moon = rgb(0xF6FBDC),
     .mountain = rgb(0x3C6E6C), .rock = rgb(0x3E5554), .moss = rgb(0xA9C48E),
     .blossom = rgb(0xF6C9D4),
     .mode = {0, 2, 5, 7, 10}, .tonic = 62, .pulse_ticks = 32},  // Susimga-tori
    {.name = "Moon Pass", .name_ko = "달고개",
     .zenith = rgb(0x1B1940), .sky = rgb(0x605C96), .mist = rgb(0xB9B6D6), .moon = rgb(0xFFFDF2),
     .mountain = rgb(0x484678), .rock = rgb(0x3E3C58), .moss = rgb(0xDCE0F2),
     .blossom = rgb(0xF08FA8),
     .mode = {0, 3, 5, 8, 10}, .tonic = 55, .pulse_ticks = 40},  // Menari-tori
}};
// clang-format on

int night_number(const Stage& stage) {
  constexpr std::string_view prefix = "night-";
  int number = 0;
  if (stage.id.starts_with(prefix)) {
    std::from_chars(stage.id.data() + prefix.size(), stage.id.data() + stage.id.size(), number);
  }
  return std::max(number, 0);
}

const Pass& pass_of(const Stage& stage) {
  return passes[std::max(night_number(stage) - 1, 0) / nights_per_pass % pass_count];
}

}  // namespace guardians
