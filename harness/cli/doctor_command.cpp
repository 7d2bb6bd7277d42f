#include <cstdlib>

#include <dlfcn.h>
#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "layers/golden/record.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

struct Diagnosis {
  RenderProbe probe;
  /// What cannot be done without it.
  std::string needed_for;
};

RenderProbe probe_program(const std::string& name, const std::string& package) {
  const SubprocessResult result = run_subprocess({.words = {name, "--version"}});
  const bool works = result.status == 0;
  return {name, works, works ? result.out.substr(0, result.out.find('\n')) : "not found", package};
}

RenderProbe probe_sdl() {
  const bool works = dlopen("libSDL2-2.0.so.0", RTLD_LAZY) != nullptr;
  return {"SDL2", works, works ? "found" : "not found", "libsdl2-2.0-0"};
}

RenderProbe probe_display() {
  for (const char* variable : {"WAYLAND_DISPLAY", "DISPLAY"}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
      return {"display", true, fmt::format("{} is {}", variable, value), ""};
    }
  }
  return {"display", false, "neither DISPLAY nor WAYLAND_DISPLAY is set", ""};
}

Json diagnosis_json(const Diagnosis& diagnosis) {
  const auto& [name, works, detail, packages] = diagnosis.probe;
  return {{"name", name},
          {"works", works},
          {"detail", detail},
          {"needed_for", diagnosis.needed_for},
          {"packages", packages}};
}

std::string diagnosis_line(const Diagnosis& diagnosis) {
  const auto& [name, works, detail, packages] = diagnosis.probe;
  std::string line = fmt::format("{:<8} {:<10} {}", works ? "ok" : "missing", name, detail);
  if (!works) {
    line += fmt::format("\n{:20}needed for {}", "", diagnosis.needed_for);
    line += packages.empty() ? "" : fmt::format("; get it with: apt install {}", packages);
  }
  return printable(line);
}

/// A broken driver may take its whole process down.
std::vector<RenderProbe> probe_rendering_apart() {
  constexpr double patience_seconds = 60;
  const auto [probes, death] = ask_worker(probe_rendering, patience_seconds);
  if (death) {
    return {{"GL", false, "trying it, playproof " + death->cause, "libosmesa6"}};
  }
  return probes;
}

ExitStatus examine_machine(const Invocation& invocation) {
  std::vector<Diagnosis> diagnoses{
      {probe_program("git", "git"), "--changed-since and golden review"},
      {probe_program("nm", "binutils"), "lint"},
      {probe_sdl(), "play"},
      {probe_display(), "play"}};
  bool has_font = false;
  bool has_gl = false;
  for (const RenderProbe& probe : probe_rendering_apart()) {
    const bool is_font = probe.name == "font";
    (is_font ? has_font : has_gl) |= probe.works;
    diagnoses.push_back(
        {probe, is_font ? "all pictures" : "shots, unless the other kind of GL works"});
  }
  const bool ready = has_font && has_gl;
  const std::string renderer = ready ? id_of(renderer_fingerprint()) : "";
  if (invocation.json) {
    Json probes = Json::array();
    std::ranges::transform(diagnoses, std::back_inserter(probes), diagnosis_json);
    print_result(json_text({{"format", 1},
                            {"ready", ready},
                            {"renderer", text_or_null(renderer)},
                            {"probes", probes}}));
  } else {
    std::vector<std::string> lines;
    std::ranges::transform(diagnoses, std::back_inserter(lines), diagnosis_line);
    lines.push_back(ready ? fmt::format("\nThe gate can run here. The renderer is {}:\n{}",
                                        renderer, to_string(renderer_fingerprint()))
                          : "\nThe gate's golden layer cannot run here.");
    print_result(join(lines, "\n"));
  }
  return ready ? ExitStatus::held : ExitStatus::machine_lacks;
}

}  // namespace

void add_doctor_command(Subcommand& program) {
  program.add_subcommand("doctor", "Say what this machine lacks, and how to get it")
      .action(examine_machine);
}

}  // namespace playproof
