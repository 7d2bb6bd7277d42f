#include "host/stack.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <set>

#include <boost/core/demangle.hpp>
#include <dlfcn.h>
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <link.h>
#include <unistd.h>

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
      dwarf_begin(open("/proc/self/exe", O_RDONLY | O_CLOEXEC), DWARF_C_READ);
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
  // By its own name, the program may since have been rebuilt.
  Subprocess addr2line{.words = {"addr2line", "-aCfie", fmt::format("/proc/{}/exe", getpid())}};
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

std::vector<StackFrame> all_frames_at(std::span<const Location> locations) {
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
  return frames;
}

std::vector<StackFrame> frames_at(std::span<const Location> locations) {
  return without_plumbing(all_frames_at(locations));
}

std::vector<Location> located(std::span<const std::uintptr_t> addresses) {
  std::vector<Location> locations;
  for (const std::uintptr_t address : addresses) {
    locations.push_back(locate(std::bit_cast<const char*>(address)));
  }
  return locations;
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

const std::string& function_of(const StackFrame& frame) {
  return frame.inlined.empty() ? frame.function : frame.inlined;
}

/// Empty unless it is a game's.
std::string name_in_game(const StackFrame& frame) {
  return lies_in_sdk(frame) || is_caller(frame, function_of(frame))
             ? ""
             : culprit_name(function_of(frame), frame.place);
}

struct GameCall {
  std::string function;
  /// How many frames of the stack it takes to hold it.
  std::size_t depth = 0;
};

/// Outermost first, and each function once. What has called the harness, such as `main`, is no
/// game.
std::vector<GameCall> game_calls(const CallStack& stack) {
  std::vector<GameCall> calls;
  bool within_harness = false;
  for (std::size_t depth = stack.size(); depth > 0; --depth) {
    const std::vector<StackFrame> frames = all_frames_at(located({&stack[depth - 1], 1}));
    for (const StackFrame& frame : std::vector(frames.rbegin(), frames.rend())) {
      const std::string name = within_harness ? name_in_game(frame) : "";
      if (!name.empty() && std::ranges::count(calls, name, &GameCall::function) == 0) {
        calls.push_back({name, depth});
      }
      within_harness = within_harness || is_caller(frame, function_of(frame));
    }
  }
  return calls;
}

/// By name alone, as an optimiser may give an instruction of a game the line of a library's header.
std::string innermost_function(const CallStack& stack) {
  return culprit_name(function_of(all_frames_at(located({stack.data(), 1})).front()), "");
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

std::vector<StackFrame> symbolised(const CallStack& stack) {
  return frames_at(located(stack));
}

std::size_t depth_of_game(const CallStack& stack) {
  all_frames_at(located(stack));
  const std::vector<GameCall> calls = game_calls(stack);
  return calls.empty() ? 0 : calls.front().depth;
}

std::string common_culprits(std::span<const CallStack> stacks) {
  // One call of addr2line names them all.
  CallStack addresses;
  for (const CallStack& stack : stacks) {
    addresses.insert(addresses.end(), stack.begin(), stack.end());
  }
  all_frames_at(located(addresses));

  std::vector<std::string> names;
  std::map<std::string, std::size_t> stacks_with;
  for (const CallStack& stack : stacks) {
    std::set<std::string> under_way{innermost_function(stack)};
    for (const GameCall& call : game_calls(stack)) {
      under_way.insert(call.function);
      if (std::ranges::count(names, call.function) == 0) {
        names.push_back(call.function);
      }
    }
    std::ranges::for_each(under_way, [&](const std::string& name) { ++stacks_with[name]; });
  }
  std::erase_if(names, [&](const std::string& name) { return stacks_with[name] < stacks.size(); });
  std::ranges::reverse(names);
  names.resize(std::min(names.size(), most_culprits));
  return join(names, "/");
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
    if (names.size() == most_culprits || (in_game && is_caller(frame, function_of(frame)))) {
      break;
    }
    const std::string name = name_in_game(frame);
    in_game = in_game || !name.empty();
    if (!name.empty() && std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  return join(names, "/");
}

}  // namespace playproof
