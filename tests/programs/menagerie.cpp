// A variable of each kind that a path can name. The right arrow moves the rider.
#include <array>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <SDL.h>

void feed_in_annex();
void feed_in_library();

namespace zoo {

enum class Mood { calm, angry };

struct Beast {
  virtual ~Beast() = default;
  int legs = 4;
};

struct Bird : Beast {
  float span = 1.5F;
};

struct Pen {
  Mood mood = Mood::angry;
  unsigned is_open : 1 = 1;
  int depth : 5 = -3;
  std::array<short, 3> posts{7, 8, 9};
  std::vector<int> meals{10, 20};
  std::list<int> queue{5, 6};
  std::string name = "a name that is too long to lie in place";
  std::optional<int> ticket;
  std::unique_ptr<Beast> beast = std::make_unique<Bird>();
  std::shared_ptr<Beast> guest = std::make_shared<Beast>();
  Beast* nobody = nullptr;
  Beast* wild = nullptr;
  static inline int count = 1;
};

Pen pen;
// NOLINTNEXTLINE(modernize-avoid-c-arrays): that is the kind.
int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};

}  // namespace zoo

static int meals = 0;

struct Rider {
  int x = 0;
};

static void ride(SDL_Renderer* renderer) {
  const auto rider = std::make_unique<Rider>();
  for (int laps = 0; SDL_QuitRequested() == SDL_FALSE; ++laps) {
    rider->x += SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_RIGHT];
    meals += zoo::Pen::count;
    feed_in_annex();
    feed_in_library();
    SDL_SetRenderDrawColor(renderer, static_cast<Uint8>(laps % 2), 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
  }
}

int main() {
  SDL_Init(SDL_INIT_VIDEO);
  zoo::pen.wild = reinterpret_cast<zoo::Beast*>(0x10);
  ride(SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, 64, 64, 0), -1, SDL_RENDERER_PRESENTVSYNC));
}
