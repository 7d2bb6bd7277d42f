#include "platform/workers/sanitizer_report.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a sanitizer's report is read in Clang's words too, from among a game's own") {
  std::string text =
      "loading\n==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x10 at pc 0x20\n"
      "WRITE of size 1 at 0x10 thread T0\n    #0 0x4a in put a.c:3\n    #1 0x5b in main a.c:9\n\n"
      "0x10 is located 2 bytes after global variable 'tiles' defined in 'a.c:1' (0x8) of size 6\n"
      "SUMMARY: AddressSanitizer: global-buffer-overflow a.c:3 in put\n"
      "a.c:5:7: runtime error: index 9 out of bounds for type 'int[4]'\n    #0 0x6c";
  const std::vector<SanitizerReport> reports = take_sanitizer_reports(text);
  REQUIRE(reports.size() == 1);
  CHECK(reports[0].kind == "global-buffer-overflow");
  CHECK(reports[0].deed == "wrote 1 byte, 2 bytes past the end of tiles");
  CHECK(reports[0].stacks[0].addresses == std::vector<std::uintptr_t>{0x4a, 0x5b});

  text += " in get a.c:5\n\nSUMMARY: UndefinedBehaviorSanitizer: out-of-bounds-index a.c:5:7 in\n";
  const std::vector<SanitizerReport> later = take_sanitizer_reports(text);
  REQUIRE(later.size() == 1);
  CHECK(later[0].kind == "out-of-bounds-index");
  CHECK_THAT(later[0].deed, contains("index 9 out of bounds"));
}

}  // namespace
}  // namespace playproof
