#pragma once

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

// clang-format off
#define PLAYPROOF_SDL_FUNCTIONS(X)                                                                \
  X(CloseAudioDevice) X(CreateWindow) X(DestroyWindow) X(GL_CreateContext) X(GL_DeleteContext)    \
  X(GL_GetDrawableSize) X(GL_GetProcAddress) X(GL_SetAttribute) X(GL_SetSwapInterval)             \
  X(GL_SwapWindow) X(GameControllerClose) X(GameControllerFromInstanceID) X(GameControllerOpen)   \
  X(GetCurrentDisplayMode) X(GetCurrentVideoDriver) X(GetError) X(GetWindowDisplayIndex)          \
  X(GetWindowFlags) X(GetWindowSize) X(InitSubSystem) X(LockAudioDevice) X(OpenAudioDevice)       \
  X(PauseAudioDevice) X(PollEvent) X(QuitSubSystem) X(SetHint) X(SetWindowFullscreen)             \
  X(SetWindowMinimumSize) X(SetWindowSize) X(StopTextInput) X(UnlockAudioDevice)                \
  X(GetQueuedAudioSize) X(QueueAudio)
// clang-format on

namespace playproof {

/// The functions of SDL2 that the window uses, without their prefix.
struct Sdl {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument names a member.
#define PLAYPROOF_SDL_MEMBER(name) decltype(&SDL_##name) name = nullptr;
  PLAYPROOF_SDL_FUNCTIONS(PLAYPROOF_SDL_MEMBER)
#undef PLAYPROOF_SDL_MEMBER
};

/// Loads SDL2 when it is first needed: linking it would load dozens of libraries for every command.
/// Throws MachineLacks.
const Sdl& sdl();

/// Keeps one part of SDL, such as SDL_INIT_VIDEO, running.
class SdlSubsystem {
 public:
  explicit SdlSubsystem(Uint32 part) : part_(part), running_(sdl().InitSubSystem(part) == 0) {}
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;
  ~SdlSubsystem();

  bool running() const { return running_; }

 private:
  Uint32 part_;
  bool running_;
};

}  // namespace playproof
