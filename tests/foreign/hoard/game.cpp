// A game that keeps its state in every way that C and C++ allow. Its tunables make it do what no
// snapshot can hold.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <random>
#include <thread>

#include "playproof/foreign.hpp"

#include "ledger.hpp"

namespace hoard {
namespace {

namespace pp = playproof;

constexpr std::size_t vault_bytes = 20 << 20;

struct alignas(256) Gem {
  int cuts = 0;
};

// Made before main.
std::vector<int> shelves(100);
std::map<std::string, int> stock{{"a name that is too long to lie within its string", 0}};
thread_local std::minstd_rand wind;

int x = 0;
std::int64_t sum = 0;
std::vector<unsigned char> vault;
int* trail = nullptr;
std::size_t trail_length = 0;
char* last_word = nullptr;
std::unique_ptr<Gem> gem;

int stride = 1;
bool reads_clock = false;
bool reads_file = false;
bool uses_thread = false;
int crash_at = -1;
int throw_at = -1;

int& ticks_played() {
  static std::vector<int> counts(1);
  return counts[0];
}

void churn() {
  void* const longer = std::realloc(trail, ++trail_length * sizeof *trail);
  if (longer == nullptr) {
    throw std::bad_alloc();
  }
  trail = static_cast<int*>(longer);
  trail[trail_length - 1] = x;
  std::free(std::exchange(last_word, strdup(std::to_string(x).c_str())));
  const int cuts = gem ? gem->cuts : 0;
  gem = std::make_unique<Gem>(Gem{cuts + 1});
  if (reinterpret_cast<std::uintptr_t>(gem.get()) % alignof(Gem) != 0) {
    std::abort();
  }
  ++stock.begin()->second;
  sum += ++stock[last_word] + stock.begin()->second + ++shelves[x % 100] + gem->cuts +
         trail[trail_length / 2] + ++vault[std::rand() % vault_bytes] + ++ticks_played() +
         static_cast<int>(wind() % 7) + lrand48() % 5 + add_to_ledger(x) + ledger_entries;
}

void reach_outside() {
  if (reads_clock) {
    sum += std::chrono::steady_clock::now().time_since_epoch().count() % 1000;
  }
  if (reads_file) {
    static std::FILE* const file = std::fopen("/dev/urandom", "rb");
    sum += std::fgetc(file);
    if (ticks_played() % 50 == 0) {
      reads_file = false;
      std::fclose(file);
    }
  }
  if (uses_thread) {
    std::thread([] { sum += static_cast<int>(std::random_device()() % 100); }).join();
  }
}

void step(const pp::Input& input) {
  x = std::clamp(x + stride * static_cast<int>(pp::steering(input).x), 0, 40);
  churn();
  reach_outside();
  if (x == throw_at) {
    throw std::runtime_error("the hoard has a hole at " + std::to_string(x));
  }
  if (x == crash_at) {
    tear_ledger();
  }
}

}  // namespace

pp::Game game() {
  const auto visits = std::make_shared<int>();
  return pp::make_foreign_game({
      .name = "hoard",
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init = [](std::uint32_t /*seed*/) { vault.assign(vault_bytes, 1); },
      .step =
          [visits](const pp::Input& input) {
            sum += ++*visits;
            step(input);
          },
      .probes = {{"x", [] { return x; }},
                 {"sum", [] { return sum; }},
                 {"room", [] { return std::string(x < 20 ? "the \"hall\"" : "vault"); }}},
      .declare_search =
          [](auto& search) {
            search.goal({.name = "vault"},
                        [](const auto&, const pp::Probes& now) { return now.is("room", "vault"); });
          },
      .tunables = {{"stride", stride},
                   {"reads_clock", reads_clock},
                   {"reads_file", reads_file},
                   {"uses_thread", uses_thread},
                   {"crash_at", crash_at},
                   {"throw_at", throw_at}},
      .sound =
          [](const pp::Probes& before, const pp::Probes& now, pp::Cues& cues) {
            if (before["x"] != now["x"]) {
              cues.play("step", {});
            }
          },
  });
}

}  // namespace hoard
