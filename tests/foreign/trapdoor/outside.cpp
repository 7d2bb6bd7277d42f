#include <cstdio>
#include <cstdlib>

#include <sys/mman.h>
#include <unistd.h>

#include "hiding_place.hpp"

namespace trapdoor {
namespace {

HidingPlace in_mapping() {
  static bool* is_sprung = nullptr;
  return {"outside-mmap",
          [] {
            is_sprung = static_cast<bool*>(
                mmap(nullptr, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
          },
          [] { *is_sprung = true; }, [] { return *is_sprung; }};
}

HidingPlace in_contents() {
  static int file = -1;
  return {"outside-file", [] { file = fileno(std::tmpfile()); },
          [] { pwrite(file, "!", 1, 0) == 1 ? void() : std::abort(); },
          [] {
            char letter = 0;
            return pread(file, &letter, 1, 0) == 1;
          }};
}

HidingPlace in_environment(std::string name, std::function<void()> begin) {
  return {std::move(name), std::move(begin), [] { setenv("TRAP_SPRUNG", "1", 1); },
          [] { return std::getenv("TRAP_SPRUNG") != nullptr; }};
}

}  // namespace

std::vector<HidingPlace> places_outside() {
  return {in_mapping(), in_contents(),
          in_environment("outside-setenv", [] { unsetenv("TRAP_SPRUNG"); }),
          in_environment("never-put-back", [] {})};
}

}  // namespace trapdoor
