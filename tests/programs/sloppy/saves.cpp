#include <cstdio>
#include <fstream>
#include <vector>

#include "arcade.hpp"

namespace {

int best = 0;

void write_to(const std::string& file) {
  std::ofstream(file) << "best " << (way == "byte" ? best % 256 : best) << "\nend\n";
}

void save_progress(const std::string& file) {
  best += way == "log" ? 0 : 100;
  if (way == "in-place") {
    write_to(file);
  } else if (way == "backup") {
    std::rename(file.c_str(), (file + ".old").c_str());
    write_to(file);
  } else if (way == "log") {
    std::ofstream(file, std::ios::app) << "score " << score << "\n";
  } else {
    write_to(file + ".new");
    std::rename((file + ".new").c_str(), file.c_str());
  }
}

bool load_progress(const std::string& file) {
  std::string name;
  std::string end;
  int value = 0;
  const bool is_whole = std::ifstream(file) >> name >> value >> end && end == "end";
  if (is_whole && way == "unloadable") {
    return std::vector<int>(10).at(value) == 0;
  }
  best = is_whole && name == (way == "renamed" ? "Best" : "best") ? value : best;
  return is_whole;
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words);
  char* folder = SDL_GetPrefPath("", "arcade");
  const std::string file = std::string(folder) + "progress.txt";
  SDL_free(folder);
  if (way == "continue") {
    game.coin_value = std::ifstream(file).is_open() ? 2 : 1;
    game.on_menu = [&] { load_progress(file); };
  } else if (way != "log" && !load_progress(file)) {
    load_progress(file + ".old");
  }
  game.on_coin = [&] { save_progress(file); };
  return game.run();
}
