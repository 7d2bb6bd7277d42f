#include "program/host/guest_file.hpp"

asm(".pushsection .rodata\n"
    "playproof_guest_begin: .incbin \"" PLAYPROOF_GUEST
    "\"\n"
    "playproof_guest_end: .byte 0\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char playproof_guest_begin;
extern "C" [[gnu::visibility("hidden")]] const char playproof_guest_end;

namespace playproof {

std::string_view guest_file() {
  return {&playproof_guest_begin, &playproof_guest_end};
}

}  // namespace playproof
