#include "program/host/guest_file.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PLAYPROOF_EMBEDDED(name, file)                                      \
  asm(".pushsection .rodata\n" #name "_begin: .incbin \"" file "\"\n" #name \
      "_end: .byte 0\n"                                                     \
      ".popsection");                                                       \
  extern "C" [[gnu::visibility("hidden")]] const char name##_begin;         \
  extern "C" [[gnu::visibility("hidden")]] const char name##_end;
// NOLINTEND(bugprone-macro-parentheses)

PLAYPROOF_EMBEDDED(playproof_guest, PLAYPROOF_GUEST)
PLAYPROOF_EMBEDDED(playproof_injector, PLAYPROOF_INJECTOR)

namespace playproof {

std::string_view guest_file() {
  return {&playproof_guest_begin, &playproof_guest_end};
}

std::string_view injector_file() {
  return {&playproof_injector_begin, &playproof_injector_end};
}

}  // namespace playproof
