#include "program/host/stacks.hpp"

#include <algorithm>
#include <memory>

#include <elfutils/libdwfl.h>
#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/session.hpp"
#include "platform/files.hpp"
#include "platform/workers/stack.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_named_functions = 3;

std::vector<Call> shared_calls(std::span<const std::vector<Call>> samples) {
  std::vector<Call> calls = samples.front();
  for (const std::vector<Call>& sample : samples) {
    std::erase_if(calls, [&](const Call& call) {
      return std::ranges::count(sample, call.function, &Call::function) == 0;
    });
  }
  return calls;
}

/// A function with no symbol is named by where it begins in its file.
std::vector<StackFrame> frames_of(Dwfl_Module* module, const fs::path& file, std::uintptr_t base,
                                  const Call& call) {
  std::vector<StackFrame> frames = frames_in(module, call.address);
  GElf_Off within = 0;
  GElf_Sym symbol{};
  if (!dwfl_module_addrinfo(module, call.address, &within, &symbol, nullptr, nullptr, nullptr) ||
      within >= symbol.st_size) {
    frames.back().function =
        fmt::format("{}+{:#x}", file.filename().string(), call.function - base);
  }
  if (frames.back().place == "??:?") {
    frames.back().place = fmt::format("{}+{:#x}", file.filename().string(), call.address - base);
  }
  return frames;
}

}  // namespace

NamedStack stack_of(pid_t process, std::span<const std::vector<Call>> samples) {
  const WatchdogPause reading;
  static const Dwfl_Callbacks callbacks{.find_elf = dwfl_linux_proc_find_elf,
                                        .find_debuginfo = dwfl_build_id_find_debuginfo};
  const std::unique_ptr<Dwfl, void (*)(Dwfl*)> modules(dwfl_begin(&callbacks), dwfl_end);
  dwfl_linux_proc_report(modules.get(), process);
  dwfl_report_end(modules.get(), nullptr, nullptr);
  std::error_code error;
  const fs::path program = fs::read_symlink(fmt::format("/proc/{}/exe", process), error);

  std::string own;
  std::string others;
  std::vector<std::string> names;
  for (const Call& call : samples.empty() ? std::vector<Call>() : shared_calls(samples)) {
    Dwfl_Module* module = dwfl_addrmodule(modules.get(), call.address);
    Dwarf_Addr base = 0;
    const char* name =
        dwfl_module_info(module, nullptr, &base, nullptr, nullptr, nullptr, nullptr, nullptr);
    // The guest lies in no file.
    if (name == nullptr || std::string_view(name).starts_with("/memfd:")) {
      continue;
    }
    const bool is_own =
        name == program || !(lies_within(name, "/usr/lib") || lies_within(name, "/lib"));
    for (const StackFrame& frame : frames_of(module, name, base, call)) {
      (is_own ? own : others) += fmt::format("{} at {}\n", frame.function, frame.place);
      const std::string function = short_name_of(frame.function);
      if (is_own && !frame.place.starts_with("/usr/include/") && function != "_start" &&
          !function.starts_with("__") && frame.function.find("__asan") == std::string::npos &&
          names.size() < most_named_functions && std::ranges::count(names, function) == 0) {
        names.push_back(function);
      }
    }
  }
  return {own + (others.empty() ? "" : "in libraries:\n" + others),
          names.empty() ? std::string(unknown_function) : join(names, "/")};
}

}  // namespace playproof
