// SDL's dummy driver calls for samples from a thread, which sleeps on the virtual clock like any
// other. The guest only listens in.
#include "program/guest/sdl2/audio.hpp"

#include "program/guest/link.hpp"
#include "program/guest/sdl2/table.hpp"

namespace playproof::guest {
namespace {

/// Of the first device that is open; a program seldom has two.
struct Speaker {
  SDL_AudioSpec spec{};
  SDL_AudioCallback callback = nullptr;
  bool is_heard = false;
};

void pass_on(const void* samples, std::size_t size) {
  const auto& speaker = the<Speaker>();
  constexpr std::size_t most_bytes = 16'384;
  for (std::string_view rest(static_cast<const char*>(samples), size);
       speaker.is_heard && !rest.empty(); rest.remove_prefix(std::min(rest.size(), most_bytes))) {
    send_reply({.kind = protocol::Reply::Kind::samples,
                .number = speaker.spec.format,
                .width = speaker.spec.freq,
                .height = speaker.spec.channels},
               rest.substr(0, most_bytes));
  }
}

template <class Open>
auto open_heard(const SDL_AudioSpec* wanted, SDL_AudioSpec* obtained, Open open) {
  auto& speaker = the<Speaker>();
  if (wanted == nullptr || (speaker.callback != nullptr && speaker.callback != wanted->callback)) {
    return open(const_cast<SDL_AudioSpec*>(wanted));
  }
  SDL_AudioSpec spec = *wanted;
  speaker.callback = spec.callback;
  if (spec.callback != nullptr) {
    spec.callback = [](void* data, Uint8* samples, int size) {
      the<Speaker>().callback(data, samples, size);
      pass_on(samples, size);
    };
  }
  const auto result = open(&spec);
  SDL_AudioSpec& real = obtained != nullptr ? *obtained : spec;
  real.callback = speaker.callback;
  speaker.spec = real;
  return result;
}

}  // namespace

void listen(bool listens) {
  the<Speaker>().is_heard = listens;
}

void hook_audio() {
  PLAYPROOF_SDL(OpenAudio).hook([](SDL_AudioSpec* wanted, SDL_AudioSpec* obtained) {
    return open_heard(wanted, obtained, [&](SDL_AudioSpec* spec) {
      const int status = PLAYPROOF_SDL(OpenAudio)(spec, obtained);
      if (status == 0) {
        wanted->size = spec->size;
        wanted->silence = spec->silence;
      }
      return status;
    });
  });
  PLAYPROOF_SDL(OpenAudioDevice)
      .hook([](const char* name, int records, const SDL_AudioSpec* wanted, SDL_AudioSpec* obtained,
               int changes) {
        const auto open = [&](const SDL_AudioSpec* spec) {
          return PLAYPROOF_SDL(OpenAudioDevice)(name, records, spec, obtained, changes);
        };
        return records != 0 ? open(wanted) : open_heard(wanted, obtained, open);
      });
  PLAYPROOF_SDL(QueueAudio).hook([](SDL_AudioDeviceID device, const void* samples, Uint32 size) {
    pass_on(samples, size);
    return PLAYPROOF_SDL(QueueAudio)(device, samples, size);
  });
}

}  // namespace playproof::guest
