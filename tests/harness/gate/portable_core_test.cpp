#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

SubprocessResult check_core(const fs::path& folder, const fs::path& library) {
  return run_subprocess({.words = {source_folder() / "ci/portable-core", folder, library}});
}

TEST_CASE("the core needs no operating system") {
  const SubprocessResult check =
      check_core(source_folder() / "harness/core", built_program("../lib/libplayproof_core.a"));
  CHECK(check.err.empty());
  CHECK(check.status == 0);
}

TEST_CASE("a core with a process, a file or a global is refused") {
  const ScratchFolder folder;
  const fs::path source = folder.write("core/leak.cpp", R"(#include <unistd.h>
#include <filesystem>
#include "platform/files.hpp"
)");
  const fs::path calls = folder.write(
      "calls.cpp", "extern \"C\" int fork();\nint forks;\nvoid f() { forks += fork(); }\n");
  REQUIRE(run_subprocess({.words = {"c++", "-c", calls, "-o", folder / "calls.o"}}).status == 0);
  const SubprocessResult check = check_core(source.parent_path(), folder / "calls.o");
  CHECK(check.status == 1);
  for (const char* fault :
       {"leak.cpp:1:#include <unistd.h> is not portable", "<filesystem> is not portable",
        "\"platform/files.hpp\" is not portable", "it calls fork", "it has the global forks"}) {
    CHECK_THAT(check.err, contains(fault));
  }
}

}  // namespace
}  // namespace playproof
