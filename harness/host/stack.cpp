#include "host/stack.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>

#include <boost/core/demangle.hpp>
#include <dlfcn.h>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <link.h>

#include "playproof/words.hpp"

#include "host/worker.hpp"
#include "system/files.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_frames = 24;
constexpr std::size_t longest_function_name = 160;
constexpr std::size_t most_culprits = 3;

struct Location {
  bool in_program = false;
  std::uintptr_t offset = 0;
  StackFrame from_loader;
};

Location locate(const void* address) {
  Dl_info info{};
  link_map* module = nullptr;
  if (dladdr1(address, &info, reinterpret_cast<void**>(&module), RTLD_DL_LINKMAP) == 0) {
    return {.from_loader = {"??", fmt::format("{}", address)}};
  }
  const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) - module->l_addr;
  const std::string file = fs::path(info.dli_fname).filename().string();
  return {.in_program = std::string_view(module->l_name).empty(),
          .offset = offset,
          .from_loader = {
              info.dli_sname != nullptr
                  ? abbreviated(boost::core::demangle(info.dli_sname), longest_function_name)
                  : "??",
              fmt::format("{}+{:#x}", file, offset)}};
}

/// "file:12 (discriminator 3)", with the file named as from the build folder.
std::string tidy_place(std::string_view place) {
  place = place.substr(0, place.find(" ("));
  while (place.starts_with("./") || place.starts_with("../")) {
    place.remove_prefix(place.find('/') + 1);
  }
  return shown(fs::path(place).lexically_normal());
}

/// For each address, addr2line prints it and then a function line and a place line for each frame.
std::vector<StackFrame> frames_in(std::string_view lines) {
  const std::vector<std::string_view> line = split(lines, '\n');
  std::vector<StackFrame> frames;
  for (std::size_t i = 1; i + 1 < line.size(); i += 2) {
    frames.push_back({abbreviated(line[i], longest_function_name), tidy_place(line[i + 1])});
  }
  return frames;
}

/// The innermost function that is inlined at an address of this program; empty if there is none.
std::string inlined_at(std::uintptr_t offset) {
  static Dwarf* const program =
      dwarf_begin(open(own_executable().c_str(), O_RDONLY | O_CLOEXEC), DWARF_C_READ);
  Dwarf_Die unit{};
  for (Dwarf_CU* cursor = nullptr;
       dwarf_get_units(program, cursor, &cursor, nullptr, nullptr, &unit, nullptr) == 0;) {
    Dwarf_Die* scopes = nullptr;
    const int count = dwarf_haspc(&unit, offset) > 0 ? dwarf_getscopes(&unit, offset, &scopes) : 0;
    const char* name = nullptr;
    for (int i = 0; i < count && name == nullptr; ++i) {
      name =
          dwarf_tag(scopes + i) == DW_TAG_inlined_subroutine ? dwarf_diename(scopes + i) : nullptr;
    }
    std::free(scopes);
    if (name != nullptr) {
      return name;
    }
  }
  return "";
}

/// Shrinking a crash meets the same few addresses again and again, and addr2line is slow to start.
using FrameCache = std::map<std::uintptr_t, std::vector<StackFrame>>;

void look_up(std::span<const Location> locations, FrameCache& cache) {
  Subprocess addr2line{.words = {"addr2line", "-aCfie", own_executable().string()}};
  std::vector<std::uintptr_t> asked;
  for (const Location& location : locations) {
    if (location.in_program && !cache.contains(location.offset) &&
        std::ranges::count(asked, location.offset) == 0) {
      asked.push_back(location.offset);
      addr2line.words.push_back(fmt::format("{:#x}", location.offset));
    }
  }
  if (asked.empty()) {
    return;
  }
  const WatchdogPause waiting;
  const std::string answer = run_if_installed(addr2line).out;
  for (const std::uintptr_t offset : asked) {
    cache.try_emplace(offset);
  }
  std::size_t first = 0;
  for (std::size_t i = 0; i < asked.size() && first < answer.size(); ++i) {
    const std::size_t last = std::min(answer.find("\n0x", first), answer.size() - 1) + 1;
    std::vector<StackFrame>& frames = cache[asked[i]];
    frames = frames_in(std::string_view(answer).substr(first, last - first));
    if (frames.size() > 1) {
      const std::string own = inlined_at(asked[i]);
      frames.front().inlined =
          frames.front().function.find(own + "(") == std::string::npos ? own : "";
    }
    first = last;
  }
}

std::string bare_name(std::string function) {
  constexpr std::string_view anonymous = "(anonymous namespace)::";
  for (std::size_t at = 0; (at = function.find(anonymous)) != std::string::npos;) {
    function.erase(at, anonymous.size());
  }
  function.resize(std::min(function.find_first_of("(<"), function.size()));
  return function.substr(function.rfind(' ') + 1);
}

/// Leaves out the standard library's frames, and the harness's beyond the one that called the game.
std::vector<StackFrame> without_plumbing(std::vector<StackFrame> frames) {
  const auto lies_in = [](std::string_view folder) {
    return
        [folder](const StackFrame& frame) { return frame.place.find(folder) != std::string::npos; };
  };
  if (frames.size() > 1) {
    frames.erase(std::remove_if(frames.begin() + 1, frames.end(), lies_in("/include/c++/")),
                 frames.end());
  }
  const std::size_t caller =
      std::ranges::find_if(frames, lies_in("harness/core/session.cpp")) - frames.begin();
  frames.resize(std::min({frames.size(), caller + 1, most_frames}));
  return frames;
}

std::vector<StackFrame> frames_at(std::span<const Location> locations) {
  static FrameCache cache;
  look_up(locations, cache);
  std::vector<StackFrame> frames;
  for (const Location& location : locations) {
    if (location.in_program && !cache[location.offset].empty()) {
      std::ranges::copy(cache[location.offset], std::back_inserter(frames));
    } else {
      frames.push_back(location.from_loader);
    }
  }
  return without_plumbing(std::move(frames));
}

bool lies_in_sdk(const StackFrame& frame) {
  return frame.place.find("harness/sdk/playproof/") != std::string::npos ||
         frame.place.find("include/playproof/") != std::string::npos;
}

/// Whether it is the harness's own, and so has called the game.
bool is_caller(const StackFrame& frame, const std::string& function) {
  return !lies_in_sdk(frame) && (frame.place.find("harness/") != std::string::npos ||
                                 bare_name(function).starts_with("playproof::"));
}

/// Empty unless it may be a game's.
std::string culprit_name(const std::string& function, const std::string& place) {
  const std::string name = bare_name(function);
  const bool foreign = place.find("+0x") != std::string::npos || place.starts_with("/usr/") ||
                       name == "??" || name.starts_with("std::") || name.starts_with("__") ||
                       name.starts_with("playproof::");
  // Debug information gives an inlined function no namespace, so none is kept for any.
  return foreign ? "" : name.substr(name.rfind(':') + 1);
}

}  // namespace

std::vector<StackFrame> symbolised_calls(std::span<const std::uintptr_t> addresses) {
  std::vector<Location> locations;
  for (const std::uintptr_t address : addresses) {
    locations.push_back(locate(std::bit_cast<const char*>(address - 1)));
  }
  return frames_at(locations);
}

std::vector<StackFrame> symbolised(std::span<void* const> addresses) {
  std::vector<Location> locations;
  bool past_handler = false;
  for (const void* address : addresses) {
    if (!past_handler) {
      // The first frame outside the program is the kernel's or libc's way into the handler.
      past_handler = !locate(address).in_program;
      continue;
    }
    // A return address follows its call; only the interrupted frame points at the instruction.
    locations.push_back(locate(static_cast<const char*>(address) - (locations.empty() ? 0 : 1)));
  }
  return frames_at(locations);
}

std::string culprits(std::span<const StackFrame> frames) {
  // The first is as addr2line has it, which is all that the signatures of an earlier release hold.
  std::vector<std::string> names;
  for (auto frame = frames.begin(); frame != frames.end() && names.empty(); ++frame) {
    if (std::string name = culprit_name(frame->function, frame->place); !name.empty()) {
      names.push_back(std::move(name));
    }
  }
  bool in_game = false;
  for (const StackFrame& frame : frames) {
    const std::string& function = frame.inlined.empty() ? frame.function : frame.inlined;
    if (names.size() == most_culprits || (in_game && is_caller(frame, function))) {
      break;
    }
    const std::string name =
        lies_in_sdk(frame) || is_caller(frame, function) ? "" : culprit_name(function, frame.place);
    in_game = in_game || !name.empty();
    if (!name.empty() && std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  return join(names, "/");
}

}  // namespace playproof
