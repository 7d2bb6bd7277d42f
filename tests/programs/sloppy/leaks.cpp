#include <deque>
#include <map>
#include <vector>

#include <SDL_mixer.h>
#include <fcntl.h>
#include <unistd.h>

#include "arcade.hpp"

namespace {

char* tiles = nullptr;
SDL_Texture* panel = nullptr;
Mix_Chunk* bang = nullptr;
int scenery = -1;

void load_tiles() {
  tiles = new char[4000];
}

void make_panel(SDL_Renderer* renderer) {
  panel = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 32, 32);
}

void load_bang() {
  static constexpr std::string_view wave{
      "RIFF\x2c\0\0\0WAVEfmt "
      "\x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x22\x56\0\0\x01\0\x08\0data\x08\0\0\0abcdefgh",
      52};
  bang = Mix_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), wave.size()), 1);
}

void open_scenery() {
  scenery = open("/proc/self/exe", O_RDONLY);
}

std::vector<Hero> places;

void note_place() {
  places.push_back(hero);
}

void plant(Arcade& game) {
  if (way == "restart") {
    game.on_restart = load_tiles;
  } else if (way == "menu") {
    game.on_menu = [&] { make_panel(game.board.renderer); };
  } else if (way == "shot") {
    Mix_OpenAudio(22050, AUDIO_U8, 1, 4096);
    game.on_shot = load_bang;
  } else if (way == "level") {
    game.on_level = open_scenery;
  } else if (way == "list") {
    game.on_frame = note_place;
  }
}

void come_near(Arcade& game) {
  static std::map<int, std::string> cache;
  static std::deque<std::string> trail;
  if (way == "cache") {
    game.on_shot = [] { cache[shots % 200].assign(300, 'a'); };
  } else if (way == "ring") {
    game.on_frame = [] {
      trail.emplace_back(100, 'a');
      trail.erase(trail.begin(), trail.end() - std::min<long>(1500, std::ssize(trail)));
    };
  } else if (way == "replay") {
    game.on_frame = note_place;
    game.on_restart = [] { places = std::vector<Hero>(); };
  } else if (way == "replaced") {
    game.on_restart = [] {
      delete[] tiles;
      load_tiles();
    };
    game.on_menu = [&] { make_panel(game.board.renderer); };
    game.on_leaving_menu = [] { SDL_DestroyTexture(panel); };
    game.on_level = [] {
      close(scenery);
      open_scenery();
    };
  }
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words, SDL_INIT_AUDIO);
  load_tiles();
  plant(game);
  come_near(game);
  return game.run();
}
