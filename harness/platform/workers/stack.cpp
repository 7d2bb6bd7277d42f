#include "platform/workers/stack.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include <fmt/format.h>

#include "playproof/words.hpp"

#include "core/session.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_frames = 24;
constexpr std::size_t most_culprits = 3;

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

bool lies_in_sdk(const StackFrame& frame) {
  return frame.place.find("harness/sdk/playproof/") != std::string::npos ||
         frame.place.find("include/playproof/") != std::string::npos;
}

/// Whether it is the harness's own, and so has called the game.
bool is_caller(const StackFrame& frame) {
  return !lies_in_sdk(frame) && (frame.place.find("harness/") != std::string::npos ||
                                 bare_name(frame.function).starts_with("playproof::"));
}

/// Empty unless it may be a game's.
std::string culprit_name(const std::string& function, const std::string& place) {
  const std::string name = bare_name(function);
  const bool foreign = place.find("+0x") != std::string::npos || place.starts_with("/usr/") ||
                       name == "??" || name.starts_with("std::") || name.starts_with("__") ||
                       name.starts_with("playproof::");
  // Debug information gives an inlined function no namespace, so none is kept for any.
  return foreign ? "" : short_name_of(function);
}

/// Empty unless it is a game's.
std::string name_in_game(const StackFrame& frame) {
  return lies_in_sdk(frame) || is_caller(frame) ? "" : culprit_name(frame.function, frame.place);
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
    const std::vector<StackFrame> frames = frames_at(stack[depth - 1]);
    for (const StackFrame& frame : std::vector(frames.rbegin(), frames.rend())) {
      const std::string name = within_harness ? name_in_game(frame) : "";
      if (!name.empty() && std::ranges::count(calls, name, &GameCall::function) == 0) {
        calls.push_back({name, depth});
      }
      within_harness = within_harness || is_caller(frame);
    }
  }
  return calls;
}

/// An optimiser may leave an instruction of an inlined function out of that function's range. It
/// then has a library's line and a game's name, and says nothing of which functions are under way.
bool is_misplaced(const CallStack& stack) {
  const StackFrame frame = frames_at(stack.front()).front();
  return frame.place.starts_with("/usr/") && !culprit_name(frame.function, "").empty();
}

}  // namespace

std::string short_name_of(const std::string& function) {
  const std::string name = bare_name(function);
  return name.substr(name.rfind(':') + 1);
}

std::vector<StackFrame> symbolised_calls(std::span<const std::uintptr_t> addresses) {
  CallStack stack;
  for (const std::uintptr_t address : addresses) {
    stack.push_back(address - 1);
  }
  return symbolised(stack);
}

std::vector<StackFrame> symbolised(std::span<void* const> addresses) {
  CallStack stack;
  bool past_handler = false;
  for (const void* pointer : addresses) {
    const auto address = std::bit_cast<std::uintptr_t>(pointer);
    if (!past_handler) {
      // The first frame outside the program is the kernel's or libc's way into the handler.
      past_handler = !lies_in_program(address);
      continue;
    }
    // A return address follows its call; only the interrupted frame points at the instruction.
    stack.push_back(address - (stack.empty() ? 0 : 1));
  }
  return symbolised(stack);
}

std::vector<StackFrame> symbolised(const CallStack& stack) {
  std::vector<StackFrame> frames;
  for (const std::uintptr_t address : stack) {
    std::ranges::move(frames_at(address), std::back_inserter(frames));
  }
  return without_plumbing(std::move(frames));
}

std::size_t depth_of_game(const CallStack& stack) {
  const std::vector<GameCall> calls = game_calls(stack);
  return calls.empty() ? 0 : calls.front().depth;
}

std::string common_culprits(std::span<const CallStack> stacks) {
  std::vector<CallStack> sound(stacks.begin(), stacks.end());
  if (!std::ranges::all_of(sound, is_misplaced)) {
    std::erase_if(sound, is_misplaced);
  }
  std::vector<std::string> names;
  std::map<std::string, std::size_t> stacks_with;
  for (const CallStack& stack : sound) {
    for (const GameCall& call : game_calls(stack)) {
      if (stacks_with[call.function]++ == 0) {
        names.push_back(call.function);
      }
    }
  }
  std::erase_if(names, [&](const std::string& name) { return stacks_with[name] < sound.size(); });
  std::ranges::reverse(names);
  names.resize(std::min(names.size(), most_culprits));
  return join(names, "/");
}

std::string culprits(std::span<const StackFrame> frames) {
  std::vector<std::string> names;
  for (auto frame = frames.begin(); frame != frames.end() && names.empty(); ++frame) {
    const std::string& function = frame->holder.empty() ? frame->function : frame->holder;
    if (std::string name = culprit_name(function, frame->place); !name.empty()) {
      names.push_back(std::move(name));
    }
  }
  bool in_game = false;
  for (const StackFrame& frame : frames) {
    if (names.size() == most_culprits || (in_game && is_caller(frame))) {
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

NamedStack named_stack(std::span<const std::uintptr_t> addresses) {
  std::vector<StackFrame> frames = symbolised(CallStack(addresses.begin(), addresses.end()));
  const auto is_games = [](const StackFrame& frame) { return !name_in_game(frame).empty(); };
  // What calls the harness, such as `main`, is no game.
  frames.erase(std::find_if(std::ranges::find_if(frames, is_games), frames.end(), is_caller),
               frames.end());
  const auto is_run = [](const StackFrame& frame) {
    return frame.function.starts_with("playproof::Session::");
  };
  frames.erase(std::ranges::find_if(frames, is_run), frames.end());
  NamedStack stack;
  std::vector<std::string> names;
  for (const StackFrame& frame : frames) {
    stack.text += lies_in_sdk(frame) ? "" : fmt::format("{} at {}\n", frame.function, frame.place);
    if (const std::string name = name_in_game(frame);
        !name.empty() && names.size() < most_culprits && std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  stack.culprits = names.empty() ? std::string(unknown_function) : join(names, "/");
  return stack;
}

std::string first_frame_of(const NamedStack& stack) {
  std::string function(split(stack.culprits, '/').front());
  for (const std::string_view line : split(stack.text, '\n')) {
    const std::size_t at = line.rfind(" at ");
    if (at != std::string_view::npos && line.substr(0, at).find(function) != std::string::npos &&
        !line.substr(at).starts_with(" at /usr/")) {
      return function + std::string(line.substr(at));
    }
  }
  return function;
}

}  // namespace playproof
