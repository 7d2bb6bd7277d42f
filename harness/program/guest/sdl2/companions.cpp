// SDL_ttf and SDL_mixer have no jump table, so the guest stands in for their functions by name.
#include <cstring>
#include <map>

#include "program/guest/guards.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/sdl2/surfaces.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t longest_text = 1000;

/// Some of these functions call others.
int companion_depth = 0;

enum class Encoding : std::uint8_t { latin1, utf8, utf16 };

/// All of these take no more than six arguments, each of which goes in an integer's register.
using AnyFunction = long (*)(long, long, long, long, long, long);

std::string as_utf8(const void* text, Encoding encoding) {
  if (encoding == Encoding::utf8) {
    return {static_cast<const char*>(text), strnlen(static_cast<const char*>(text), longest_text)};
  }
  std::string bytes;
  for (std::size_t i = 0; i < longest_text; ++i) {
    const unsigned code = encoding == Encoding::utf16 ? static_cast<const Uint16*>(text)[i]
                                                      : static_cast<const Uint8*>(text)[i];
    const auto add = [&](unsigned lead, unsigned bits) { bytes += static_cast<char>(lead | bits); };
    if (code == 0) {
      break;
    }
    if (code >= 0x800) {
      add(0xE0, code >> 12U);
    }
    if (code >= 0x80) {
      add(code >= 0x800 ? 0x80 : 0xC0, (code >> 6U) & 0x3FU);
    }
    code >= 0x80 ? add(0x80, code & 0x3FU) : add(0, code);
  }
  return bytes;
}

void note_rendered(long result, long text, Encoding encoding) {
  if (const auto* surface = std::bit_cast<const SDL_Surface*>(result)) {
    begin_sheet(*surface).lettering = {as_utf8(std::bit_cast<const void*>(text), encoding),
                                       {0, 0, surface->w, surface->h}};
  }
}

/// A sound is named after the file that was open when it was loaded.
using SoundNames = std::map<long, std::string>;

void note_loaded(long sound) {
  the<SoundNames>()[sound] = std::exchange(the<Screen>().last_file, "");
}

void note_played(long sound) {
  constexpr std::size_t most_sounds = 32;
  auto& screen = the<Screen>();
  std::string& name = the<SoundNames>()[sound];
  name = name.empty() ? "sound " + std::to_string(the<SoundNames>().size()) : name;
  screen.signs.sound = short_digest(digest_of(name.data(), name.size()));
  if (screen.sounds.size() < most_sounds) {
    screen.sounds.push_back(name);
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PLAYPROOF_AFTER(symbol, deed)                                                        \
  long after_##symbol(long, long, long, long, long, long) PLAYPROOF_STANDS_FOR(#symbol);     \
  long after_##symbol(long a, long b, long c, long d, long e, long f) {                      \
    static void* const hidden = hidden_function(#symbol, __builtin_return_address(0));       \
    const Making making(std::string_view(#symbol).starts_with("Mix_Load") ? Resource::sound  \
                                                                          : Resource::heap); \
    ++companion_depth;                                                                       \
    const long result = reinterpret_cast<AnyFunction>(hidden)(a, b, c, d, e, f);             \
    if (--companion_depth == 0) {                                                            \
      deed;                                                                                  \
    }                                                                                        \
    return result;                                                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)

#define PLAYPROOF_TEXT_RENDERERS(quality)                                               \
  PLAYPROOF_AFTER(TTF_RenderText_##quality, note_rendered(result, b, Encoding::latin1)) \
  PLAYPROOF_AFTER(TTF_RenderUTF8_##quality, note_rendered(result, b, Encoding::utf8))   \
  PLAYPROOF_AFTER(TTF_RenderUNICODE_##quality, note_rendered(result, b, Encoding::utf16))

PLAYPROOF_TEXT_RENDERERS(Solid)
PLAYPROOF_TEXT_RENDERERS(Solid_Wrapped)
PLAYPROOF_TEXT_RENDERERS(Shaded)
PLAYPROOF_TEXT_RENDERERS(Shaded_Wrapped)
PLAYPROOF_TEXT_RENDERERS(Blended)
PLAYPROOF_TEXT_RENDERERS(Blended_Wrapped)
PLAYPROOF_TEXT_RENDERERS(LCD)
PLAYPROOF_TEXT_RENDERERS(LCD_Wrapped)

PLAYPROOF_AFTER(Mix_LoadWAV, note_loaded(result))
PLAYPROOF_AFTER(Mix_LoadWAV_RW, note_loaded(result))
PLAYPROOF_AFTER(Mix_LoadMUS, note_loaded(result))
PLAYPROOF_AFTER(Mix_LoadMUS_RW, note_loaded(result))
PLAYPROOF_AFTER(Mix_PlayMusic, note_played(a))
PLAYPROOF_AFTER(Mix_FadeInMusic, note_played(a))
PLAYPROOF_AFTER(Mix_PlayChannel, note_played(b))
PLAYPROOF_AFTER(Mix_PlayChannelTimed, note_played(b))
PLAYPROOF_AFTER(Mix_FadeInChannel, note_played(b))
PLAYPROOF_AFTER(Mix_FadeInChannelTimed, note_played(b))

}  // namespace playproof::guest
