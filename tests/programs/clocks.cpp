// Programs that depend on time, chance, threads and sound.
#include <array>
#include <atomic>
#include <bit>
#include <chrono>
#include <fstream>
#include <map>
#include <mutex>
#include <random>
#include <thread>
#include <vector>

#include <SDL_mixer.h>
#include <sys/auxv.h>
#include <unistd.h>
#include <x86intrin.h>

#include "board.hpp"

namespace {

using std::to_string;

void show_chance(const Board& board) {
  std::string name = "/tmp/chance-XXXXXX";
  mkstemp(name.data());
  const std::vector<std::string> values{
      to_string(time(nullptr)),
      to_string(std::chrono::system_clock::now().time_since_epoch().count()),
      to_string(std::random_device()()),
      to_string(arc4random()),
      to_string(std::ifstream("/dev/urandom").get() * 256 + std::ifstream("/dev/random").get()),
      to_string(getpid()),
      to_string(__rdtsc()),
      to_string(*std::bit_cast<const unsigned*>(getauxval(AT_RANDOM))),
      name};
  for (;;) {
    board.clear();
    for (int i = 0; i < std::ssize(values); ++i) {
      board.write(values[i], 4, 16 * i);
    }
    board.present();
  }
}

void spin(const Board& board) {
  for (int seconds = 0;; ++seconds) {
    board.show("second " + to_string(seconds));
    while (SDL_GetTicks() < 1000U * (seconds + 1)) {
    }
  }
}

void count_timer(const Board& board) {
  static std::atomic<int> rings;
  SDL_AddTimer(
      100, [](Uint32 interval, void*) { return ++rings > 0 ? interval : 0; }, nullptr);
  for (;;) {
    board.show("rings " + to_string(rings));
  }
}

void race(const Board& board) {
  static std::mutex lock;
  static std::string order;
  for (const char letter : {'a', 'b', 'c'}) {
    std::thread([letter] {
      for (;; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
        const std::scoped_lock held(lock);
        order += letter;
      }
    }).detach();
  }
  for (;; SDL_Delay(10)) {
    board.show(order);
  }
}

void await_callback(const Board& board) {
  SDL_sem* called = SDL_CreateSemaphore(0);
  SDL_AudioSpec spec{
      .freq = 22'050, .format = AUDIO_S16, .channels = 1, .samples = 512, .userdata = called};
  spec.callback = [](void* data, Uint8*, int) { SDL_SemPost(static_cast<SDL_sem*>(data)); };
  SDL_PauseAudioDevice(SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0), 0);
  for (int i = 0; i < 10; ++i) {
    SDL_SemWait(called);
  }
  board.show_for_ever("called");
}

void await_sound(const Board& board) {
  Mix_OpenAudio(22'050, AUDIO_S16, 1, 512);
  std::vector<Uint8> second(std::size_t{2} * 22'050, 40);
  Mix_Chunk* chunk = Mix_QuickLoad_RAW(second.data(), static_cast<Uint32>(second.size()));
  while (Board::next_key() == 0) {
    board.show("silent");
  }
  for (Mix_PlayChannel(0, chunk, 0); Mix_Playing(0) != 0;) {
    board.show("sounding");
  }
  board.show_for_ever("over");
}

void present_slowly(const Board& board) {
  for (int frame = 0;; ++frame) {
    board.show("frame " + to_string(frame));
    SDL_Delay(80);
  }
}

void present_on_change(const Board& board) {
  int presses = 0;
  board.show("presses 0");
  for (SDL_Event event; SDL_WaitEvent(&event) != 0;) {
    if (event.type == SDL_KEYDOWN) {
      board.show("presses " + to_string(++presses));
    }
  }
}

void read_the_real_clock(const Board& board) {
  for (int frame = 0; frame < 20; ++frame) {
    board.show("steady");
  }
  std::string id;
  std::ifstream("/proc/sys/kernel/random/uuid") >> id;
  board.show_for_ever(id);
}

void talk_through_a_pipe(const Board& board) {
  std::array<int, 2> ends{};
  char count = 'a';
  for (bool works = pipe(ends.data()) == 0; works; ++count) {
    works = write(ends[1], &count, 1) == 1;
    board.show(std::string(1, count));
    works = works && read(ends[0], &count, 1) == 1;
    count = count == 'z' ? 'a' : count;
  }
}

}  // namespace

int main(int /*count*/, char** words) {
  const std::map<std::string, void (*)(const Board&)> ways{{"chance", show_chance},
                                                           {"spin", spin},
                                                           {"timer", count_timer},
                                                           {"threads", race},
                                                           {"callback", await_callback},
                                                           {"sound", await_sound},
                                                           {"slow", present_slowly},
                                                           {"on-change", present_on_change},
                                                           {"unsteady", read_the_real_clock},
                                                           {"pipe", talk_through_a_pipe}};
  ways.find(words[1])->second(Board(SDL_INIT_AUDIO | SDL_INIT_TIMER));
}
