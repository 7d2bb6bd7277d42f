#include "view/passes.hpp"

#include <charconv>

namespace guardians {

// clang-format off
const std::array<Pass, pass_count> passes{{
    {.name = "Pine Pass", .name_ko = "솔고개",
     .zenith = rgb(0x0A1022), .sky = rgb(0x273650), .mist = rgb(0x6E8092), .moon = rgb(0xFFF4D0),
     .mountain = rgb(0x2A3A52), .rock = rgb(0x262D3B), .moss = rgb(0x4F7560),
     .blossom = rgb(0xF4F1DE),
     .scenery = Scenery::pines, .steepness = 1, .breadth = 1, .moon_size = 1,
     .mode = {0, 2, 5, 7, 9}, .tonic = 58, .pulse_ticks = 36},  // Pyeongjo
    {.name = "Stone Pass", .name_ko = "돌고개",
     .zenith = rgb(0x121214), .sky = rgb(0x3A3731), .mist = rgb(0x968C76), .moon = rgb(0xFFF7E0),
     .mountain = rgb(0x292824), .rock = rgb(0x302B25), .moss = rgb(0x7C7748),
     .blossom = rgb(0xF5D267),
     .scenery = Scenery::pagodas, .steepness = 1.3, .breadth = 0.45, .moon_size = 0.6,
     .mode = {0, 2, 4, 7, 9}, .tonic = 56, .pulse_ticks = 34},  // Seongjupuri-tori
    {.name = "Maple Pass", .name_ko = "단풍고개",
     .zenith = rgb(0x190B1A), .sky = rgb(0x4B2730), .mist = rgb(0x8F6757), .moon = rgb(0xF2A27A),
     .mountain = rgb(0x3A222D), .rock = rgb(0x2E2128), .moss = rgb(0x96522F),
     .blossom = rgb(0xE8553C),
     .scenery = Scenery::maples, .steepness = 0.8, .breadth = 1.5, .moon_size = 1.3,
     .mode = {0, 3, 5, 7, 10}, .tonic = 57, .pulse_ticks = 30},  // Gyemyeonjo
    {.name = "Wind Pass", .name_ko = "바람재",
     .zenith = rgb(0x06181E), .sky = rgb(0x1D4143), .mist = rgb(0x62857B), .moon = rgb(0xF6FBDC),
     .mountain = rgb(0x1C3A3B), .rock = rgb(0x1F2F2F), .moss = rgb(0x6B8560),
     .blossom = rgb(0xF6C9D4),
     .scenery = Scenery::reeds, .steepness = 0.45, .breadth = 2.2, .moon_size = 0.85,
     .mode = {0, 2, 5, 7, 10}, .tonic = 62, .pulse_ticks = 32},  // Susimga-tori
    {.name = "Moon Pass", .name_ko = "달고개",
     .zenith = rgb(0x08071C), .sky = rgb(0x28264E), .mist = rgb(0x76739A), .moon = rgb(0xFFFDF2),
     .mountain = rgb(0x2B294E), .rock = rgb(0x232236), .moss = rgb(0xB4B9D0),
     .blossom = rgb(0xF08FA8),
     .scenery = Scenery::fortress, .steepness = 1.15, .breadth = 0.8, .moon_size = 2.1,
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
