#include "shed.hpp"

#include <algorithm>
#include <vector>

#include <fcntl.h>

namespace {

std::string shed_way;
int hero_x = 0;
int room = 0;
int ticks = 0;
int* tools = nullptr;
volatile int shed_sink = 0;

[[gnu::noinline]] void load_tools() {
  if (shed_way != "leak") {
    delete[] tools;
  }
  tools = new int[50]();
}

[[gnu::noinline]] void open_log() {
  shed_sink = open("/dev/null", O_RDONLY);
}

[[gnu::noinline]] void sort_tools() {
  std::vector<unsigned> all(200'000);
  std::ranges::generate(all, [next = 1U]() mutable { return next *= 0x9E3779B9U; });
  std::ranges::sort(all);
  shed_sink = static_cast<int>(all[7] % 2);
}

}  // namespace

void shed_begin(const std::string& way) {
  shed_way = way;
  hero_x = room = ticks = 0;
  tools = nullptr;
  load_tools();
}

void shed_tick(int steering, bool restarts) {
  hero_x = std::clamp(hero_x + steering, 0, 300);
  if (restarts) {
    hero_x = 0;
    load_tools();
    shed_way == "files" ? open_log() : void();
  }
  if (hero_x == 300) {
    hero_x = 0;
    ++room;
    sort_tools();
  }
  if (++ticks % 400 == 0 && shed_way == "hitch") {
    sort_tools();
  }
  shed_sink = tools[shed_way == "overrun" ? std::min(hero_x, 50) : 0];
}

int shed_x() {
  return hero_x;
}

int shed_room() {
  return room;
}
