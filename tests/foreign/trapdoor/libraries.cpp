#include <array>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <sstream>

#include <search.h>

#include "hiding_place.hpp"
#include "ledger.hpp"

namespace trapdoor {
namespace {

char* text = nullptr;
std::size_t text_size = 0;

/// In the first letter of `text`, which `make` gets from the library.
HidingPlace in_text(std::string name, bool (*make)()) {
  return {std::move(name), [make] { make() ? void() : std::abort(); }, [] { *text = '!'; },
          [] { return *text == '!'; }};
}

bool read_line() {
  std::array<char, 400> level{};
  level.fill('.');
  std::FILE* file = fmemopen(level.data(), level.size(), "r");
  return getline(&text, &text_size, file) > 0 && std::fclose(file) == 0;
}

bool write_stream() {
  std::FILE* file = open_memstream(&text, &text_size);
  return std::fputs("...", file) >= 0 && std::fclose(file) == 0;
}

bool is_made(void* block) {
  text = static_cast<char*>(block);
  return text != nullptr && (*text = '.') != 0;
}

/// Springing it frees one block and gets another.
HidingPlace in_replaced_text() {
  const auto print = [](char letter) {
    std::free(text);
    asprintf(&text, "%c", letter) == 1 ? void() : std::abort();
  };
  return {"asprintf-in-play", [print] { print('.'); }, [print] { print('!'); },
          [] { return *text == '!'; }};
}

HidingPlace in_tree() {
  static void* root = nullptr;
  static constexpr auto order = [](const void* a, const void* b) {
    return std::strcmp(static_cast<const char*>(a), static_cast<const char*>(b));
  };
  return {"tsearch", [] { tsearch("armed", &root, order); },
          [] { tsearch("sprung", &root, order); },
          [] { return tfind("sprung", &root, order) != nullptr; }};
}

HidingPlace in_hash_table() {
  static std::array key{'k', '\0'};
  return {"hsearch", [] { hcreate(8); },
          [] {
            hsearch({key.data(), nullptr}, ENTER);
          },
          [] {
            return hsearch({key.data(), nullptr}, FIND) != nullptr;
          }};
}

/// Asking uses up a value, so the answer is kept in the game's own memory.
HidingPlace in_sequence(std::string name, void (*begin)(), long (*next)()) {
  static long first = 0;
  static int answer = -1;
  return {
      std::move(name),
      [begin, next] {
        begin();
        first = next();
        begin();
      },
      [] { answer = 1; },
      [next] { return (answer = answer >= 0 ? answer : static_cast<int>(next() != first)) == 1; }};
}

void begin_tokens() {
  static std::array<char, 8> words{};
  words = {'a', ' ', 'b', ' ', 'c'};
  std::strtok(words.data(), " ");
}

long next_token() {
  const char* token = std::strtok(nullptr, " ");
  return token != nullptr ? *token : 0;
}

void begin_own_table() {
  alignas(int) static std::array<char, 256> table{};
  initstate(7, table.data(), table.size());
}

void begin_own_congruence() {
  std::array<unsigned short, 7> figures{1, 2, 3, 41, 5, 6, 7};
  lcong48(figures.data());
}

/// The C library first sets these up in the midst of play, and they must outlast every restore.
HidingPlace beside_the_process() {
  static bool is_sprung = false;
  return {"localtime", [] {}, [] { is_sprung = true; },
          [] {
            setenv("TZ", "UTC-9", 1);
            const std::time_t moment = 0;
            const std::tm* local = std::localtime(&moment);
            return is_sprung || local->tm_hour != 9 || std::strcmp(local->tm_zone, "UTC") != 0 ||
                   std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr;
          }};
}

}  // namespace

std::vector<HidingPlace> places_in_libraries() {
  static std::istringstream words("armed");
  return {
      in_text("getline", read_line),
      in_text("asprintf", [] { return asprintf(&text, "%d", 1) == 1; }),
      in_text("open-memstream", write_stream),
      in_text("reallocarray", [] { return is_made(reallocarray(nullptr, 4, 4)); }),
      in_text("wcsdup", [] { return is_made(wcsdup(L"..")); }),
      in_text("realpath", [] { return is_made(realpath("/", nullptr)); }),
      in_text("library-constructor", [] { return is_made(hoard::ledger_cover()); }),
      in_replaced_text(),
      in_tree(),
      in_hash_table(),
      in_sequence("strtok", begin_tokens, next_token),
      in_sequence("initstate", begin_own_table, random),
      in_sequence("lcong48", begin_own_congruence, lrand48),
      beside_the_process(),
      {"stringstream", [] {}, [] { words.get(); }, [] { return words.peek() != 'a'; }},
  };
}

}  // namespace trapdoor
