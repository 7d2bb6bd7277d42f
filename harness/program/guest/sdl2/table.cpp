// Takes SDL over, and says when a process has become the game.
#include "program/guest/sdl2/table.hpp"

#include <cstring>

#include <dlfcn.h>

#include "program/guest/death.hpp"
#include "program/guest/descriptors.hpp"
#include "program/guest/file_log.hpp"
#include "program/guest/link.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/sdl2/input.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

void begin_game() {
  if (!the<Launch>().is_game) {
    unshare_files();
    the<Launch>().is_game = true;
    send_reply({.kind = protocol::Reply::Kind::began});
    make_main_thread();
    if (the<Launch>().meters) {
      begin_metering();
    }
    log_all_files();
    note_life();
    note_output(read_all(protocol::output_descriptor));
    sys(SYS_ftruncate, protocol::output_descriptor, 0);
  }
}

int init_subsystems(Uint32 flags) {
  if ((flags & SDL_INIT_VIDEO) != 0) {
    begin_game();
  }
  const int status = PLAYPROOF_SDL(InitSubSystem)(flags);
  plug_in_gamepad();
  return status;
}

void hook_dialogues() {
  PLAYPROOF_SDL(ShowSimpleMessageBox).hook([](Uint32, const char*, const char* text, SDL_Window*) {
    write_all(the<Launch>().is_game ? -1 : 2, text);
    note_output(std::string(text) + "\n");
    return 0;
  });
  PLAYPROOF_SDL(ShowMessageBox).hook([](const SDL_MessageBoxData* box, int* button) {
    note_output(std::string(box->message) + "\n");
    if (button != nullptr) {
      *button = box->numbuttons > 0 ? box->buttons->buttonid : -1;
    }
    return 0;
  });
  PLAYPROOF_SDL(OpenURL).hook([](const char* url) {
    tell(protocol::Reply::Kind::refused, std::string("open ") + url);
    return -1;
  });
}

}  // namespace

SDL_Window* create_window(const char* title, int x, int y, int width, int height, Uint32 flags) {
  begin_game();
  SDL_Window* window = PLAYPROOF_SDL(CreateWindow)(title, x, y, width, height, flags);
  give_focus_to(window);
  return window;
}

int fill_jump_table(Uint32 version, void* table, Uint32 bytes)
    PLAYPROOF_STANDS_FOR("SDL_DYNAPI_entry");

int fill_jump_table(Uint32 version, void* table, Uint32 bytes) {
  // The table lies in the program's SDL. One that is linked statically gives way to the system's.
  Dl_info owner{};
  dladdr(table, &owner);
  void* entry = nullptr;
  for (const char* library : {owner.dli_fname, "libSDL2-2.0.so.0"}) {
    const bool is_shared = std::strstr(library, ".so") != nullptr;
    void* loaded = entry == nullptr && is_shared ? dlopen(library, RTLD_NOW) : nullptr;
    entry = loaded != nullptr ? dlsym(loaded, "SDL_DYNAPI_entry") : entry;
  }
  if (entry == nullptr ||
      reinterpret_cast<decltype(&fill_jump_table)>(entry)(version, table, bytes) != 0) {
    write_all(2, "playproof: its SDL is not SDL2, or is built in and newer than this machine's\n");
    leave_process(127);
  }
  jump_table = static_cast<void**>(table);
  jump_table_slots = std::min(bytes / sizeof(void*), most_slots);
  std::copy_n(jump_table, jump_table_slots, sdl_functions.begin());
  PLAYPROOF_SDL(Init).hook(init_subsystems);
  PLAYPROOF_SDL(InitSubSystem).hook(init_subsystems);
  PLAYPROOF_SDL(CreateWindow).hook(create_window);
  hook_dialogues();
  hook_audio();
  hook_display();
  hook_input();
  hook_textures();
  hook_surfaces();
  hook_renderer();
  hook_opengl();
  return 0;
}

}  // namespace playproof::guest
