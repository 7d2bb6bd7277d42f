#include "layers/compare/edits.hpp"

#include "testing/catch.hpp"

namespace playproof::compare {
namespace {

const std::string old_source =
    "int rise(int y) {\n  return y + 1;  // up\n}\n\nint fall(int y) {\n  y -= 1;\n  return "
    "rise(y) - 1;\n}\n";

/// Such as "2 6- 7~": a changed line, a removal after one, and a line that only looks different.
std::string edits_of(const std::string& source, const std::string& base = old_source) {
  std::string text;
  for (const EditedLine& line :
       edited_lines({{"a.cpp", tokenised(base)}}, {{"a.cpp", tokenised(source)}})) {
    text += std::to_string(line.place.line) +
            std::array{" ", "~ ", "- ", "-? "}.at(static_cast<int>(line.kind));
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

TEST_CASE("what only seems a comment, a rename or a move is a change") {
  CHECK(edits_of(with("  y -= 1;\n", "/*\n  y -= 1;\n*/\n")) == "5- ");
  CHECK(edits_of(with("y + 1", "ceil(y)"), with("y + 1", "floor(y)")) == "2 ");
  CHECK(edits_of(with("y + 1", "true"), with("y + 1", "false")) == "2 ");
  CHECK(edits_of("auto s = R\"(\n// b\n)\";\n", "auto s = R\"(\n// a\n)\";\n") == "2 ");
  const std::string guarded = "void f() {\n  if (a) {\n    b();\n  }\n  c();\n}\n";
  CHECK(edits_of("void f() {\n  if (a) {\n    b();\n    c();\n  }\n}\n", guarded) == "3- 5- ");
  CHECK(edits_of("void f() {\n  c();\n}\n", guarded) == "1-? ");
}

}  // namespace
}  // namespace playproof::compare
