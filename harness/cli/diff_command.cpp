#include <array>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "image/heat_map.hpp"
#include "image/png_pair.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/own_files.hpp"

namespace playproof {
namespace {

struct DiffArguments {
  std::string first;
  std::string second;
  std::string tolerance = "exact";
  std::string out;
};

std::string diff_line(const PngPair& pair) {
  const Difference& difference = pair.difference;
  if (!difference.same_size) {
    return fmt::format("different: the sizes are {}x{} and {}x{}\n", pair.first.width,
                       pair.first.height, pair.second.width, pair.second.height);
  }
  const std::string_view same = difference.pixels == 0 ? "same" : "same but for drift";
  return fmt::format("{}: {}\n", difference.same ? same : "different", to_string(difference));
}

std::string diff_json(const PngPair& pair, Tolerance tolerance) {
  const Difference& difference = pair.difference;
  const PixelBox& box = difference.box;
  return json_text(
      {{"format", 1},
       {"same", difference.same},
       {"tolerance", name_of(tolerance)},
       {"sizes", {{pair.first.width, pair.first.height}, {pair.second.width, pair.second.height}}},
       {"pixels", difference.pixels},
       {"largest", difference.largest},
       {"box", box.empty() ? Json() : Json{box.x, box.y, box.width, box.height}},
       {"beyond_drift", text_or_null(difference.beyond_drift)}});
}

ExitStatus run_diff(const DiffArguments& arguments, bool json) {
  const Tolerance tolerance = tolerance_named(arguments.tolerance);
  const fs::path out = named_output("--out", arguments.out, OutputKind::png,
                                    std::array{arguments.first, arguments.second});
  const PngPair pair = compare_png_files(arguments.first, arguments.second, tolerance);
  if (!out.empty()) {
    write_png(heat_map(pair.first, pair.second), out);
  }
  print_result(json ? diff_json(pair, tolerance) : diff_line(pair));
  return pair.difference.same ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_diff_command(Subcommand& program) {
  const auto arguments = std::make_shared<DiffArguments>();
  Subcommand diff = program.add_subcommand("diff", "Compare two PNGs");
  diff.required("A.png", arguments->first, "The first image");
  diff.required("B.png", arguments->second, "The second image");
  diff.text("--tolerance", arguments->tolerance,
            "exact (the default), or drift, which forgives what another Mesa or CPU does");
  diff.text("--out", arguments->out, "Write a heat map of the differences to this PNG");
  diff.action(
      [arguments](Invocation& invocation) { return run_diff(*arguments, invocation.json); });
}

}  // namespace playproof
