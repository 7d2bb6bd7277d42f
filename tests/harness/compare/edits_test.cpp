#include "layers/behaviour/edits.hpp"

#include "testing/catch.hpp"
#include "testing/scratch_folder.hpp"

namespace playproof::behaviour {
namespace {

const std::string old_source =
    "int rise(int y) {\n  return y + 1;  // up\n}\n\nint fall(int y) {\n  y -= 1;\n  return "
    "rise(y) - 1;\n}\n";

/// Such as "2 6- 7~": a changed line, a removal after one, and a line that only looks different.
std::string edits_of(const std::string& source) {
  const ScratchFolder folder;
  folder.write("base/sim/a.cpp", old_source);
  folder.write("now/sim/a.cpp", source);
  std::string text;
  for (const EditedLine& line :
       edited_lines(folder / "base", folder / "now", sources_of_play(folder / "now"))) {
    text +=
        std::to_string(line.place.line) + (line.removal ? "-" : "") + (line.cosmetic ? "~ " : " ");
  }
  return text;
}

std::string with(const std::string& from, const std::string& to) {
  std::string text = old_source;
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

TEST_CASE("a change is told from a comment, a layout, a rename and a move") {
  CHECK(edits_of(with("y + 1", "y + 2")) == "2 ");
  CHECK(edits_of(with("  y -= 1;\n", "")) == "5- ");
  CHECK(edits_of(with("rise(y) - 1", "fall(y) - 1")) == "7 ");
  CHECK(edits_of(with("// up", "/* down\n\"*/")).empty());
  CHECK(edits_of(with("\n", "\r\n")).empty());
  CHECK(edits_of(with("y + 1", "y\n    +1")).empty());
  CHECK(edits_of(with("rise", "climb")) == "1~ 7~ ");
  const std::size_t second = old_source.find("int fall");
  CHECK(edits_of(old_source.substr(second) + old_source.substr(0, second))
            .find_first_not_of("0123456789~ ") == std::string::npos);
}

}  // namespace
}  // namespace playproof::behaviour
