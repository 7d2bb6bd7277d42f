#include "mutant_switch/switch.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace playproof {
namespace {

long mutant_that_is_on = -1;
char* reached_marks = nullptr;

/// Before any game's own constructors.
[[gnu::constructor(101)]] void read_switch() {
  if (const char* number = std::getenv(mutant_variable)) {
    mutant_that_is_on = std::strtol(number, nullptr, 10);
  }
  if (const char* file = std::getenv(reached_variable)) {
    const int marks = open(file, O_RDWR | O_CLOEXEC);
    void* mapped = mmap(nullptr, lseek(marks, 0, SEEK_END), PROT_WRITE, MAP_SHARED, marks, 0);
    if (mapped == MAP_FAILED) {
      std::abort();
    }
    reached_marks = static_cast<char*>(mapped);
    close(marks);
  }
}

}  // namespace

extern "C" int playproof_mutant_is(int number) {
  if (reached_marks != nullptr) {
    reached_marks[number] = 1;
  }
  return number == mutant_that_is_on ? 1 : 0;
}

}  // namespace playproof
