#include "program/guest/sdl2/veil.hpp"

#include <cstring>
#include <map>

#include <sys/mman.h>

#include "program/guest/link.hpp"
#include "program/guest/sdl2/surfaces.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t least_veiled_bytes = 60'000;
/// A program may overrun a buffer a little, as it could on the heap.
constexpr std::size_t veil_margin = 4096;

struct Veil {
  SDL_Surface* surface = nullptr;
  void* pixels = nullptr;
  std::size_t bytes = 0;
  Uint32 flags = 0;
  bool is_lifted = false;
};

/// By the address that the program is given.
using Veils = std::map<const char*, Veil>;

Veils::iterator veil_at(const void* address) {
  auto& veils = the<Veils>();
  const auto* place = static_cast<const char*>(address);
  const auto after = veils.upper_bound(place + veil_margin);
  return after != veils.begin() &&
                 place < std::prev(after)->first + std::prev(after)->second.bytes + veil_margin
             ? std::prev(after)
             : veils.end();
}

}  // namespace

SDL_Surface* veil(SDL_Surface* surface) {
  if (surface == nullptr || surface->pixels == nullptr || (surface->flags & SDL_RLEACCEL) != 0 ||
      veil_at(surface->pixels) != the<Veils>().end()) {
    return surface;
  }
  const std::size_t bytes = static_cast<std::size_t>(surface->pitch) * surface->h;
  const long place = bytes < least_veiled_bytes
                         ? -1
                         : sys(SYS_mmap, 0, bytes + 2 * veil_margin, PROT_NONE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (place > 0) {
    char* shown = std::bit_cast<char*>(place) + veil_margin;
    begin_sheet(*surface);
    the<Veils>()[shown] = {surface, std::exchange(surface->pixels, shown), bytes, surface->flags};
    surface->flags |= SDL_PREALLOC;
  }
  return surface;
}

SDL_Surface* veiled_at(const void* address) {
  const auto found = veil_at(address);
  return found == the<Veils>().end() || found->second.is_lifted ? nullptr : found->second.surface;
}

bool is_veiled(const SDL_Surface* surface) {
  return surface != nullptr && (surface->flags & SDL_PREALLOC) != 0 &&
         veiled_at(surface->pixels) == surface;
}

void drop_veil(SDL_Surface* surface) {
  const auto found = veil_at(surface->pixels);
  if (found != the<Veils>().end() && found->second.surface == surface &&
      (surface->flags & SDL_DONTFREE) == 0) {
    sys(SYS_munmap, found->first - veil_margin, found->second.bytes + 2 * veil_margin);
    surface->pixels = found->second.pixels;
    surface->flags = (surface->flags & ~SDL_PREALLOC) | (found->second.flags & SDL_PREALLOC);
    the<Veils>().erase(found);
  }
}

bool lift_veil_at(const void* address, bool to_write) {
  const SDL_Surface* surface = veiled_at(address);
  if (surface == nullptr) {
    return false;
  }
  Sheet& sheet = sheet_of(*surface);
  if (sheet.is_unfilled) {
    need_pixels_from(sheet.rests_on);
  }
  sheet.is_written = to_write;
  auto& [shown, lifted] = *veil_at(address);
  sys(SYS_mprotect, shown - veil_margin, lifted.bytes + 2 * veil_margin, PROT_READ | PROT_WRITE);
  std::memcpy(const_cast<char*>(shown), lifted.pixels, lifted.bytes);
  // A fork need not copy what is no longer used.
  const long first_page = (word_of(lifted.pixels) + 4095) & -4096L;
  sys(SYS_madvise, first_page, (word_of(lifted.pixels) + lifted.bytes - first_page) & -4096L,
      MADV_DONTNEED);
  lifted.is_lifted = true;
  return true;
}

BehindVeil::BehindVeil(SDL_Surface* surface) {
  if (is_veiled(surface)) {
    surface_ = surface;
    shown_ = std::exchange(surface->pixels, veil_at(surface->pixels)->second.pixels);
  }
}

BehindVeil::~BehindVeil() {
  if (surface_ != nullptr) {
    surface_->pixels = shown_;
  }
}

}  // namespace playproof::guest
