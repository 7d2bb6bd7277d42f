#include <csignal>
#include <set>

#include <arpa/inet.h>
#include <elf.h>
#include <poll.h>
#include <unistd.h>

#include "harness/support/desktop.hpp"
#include "platform/descriptor.hpp"
#include "program_project.hpp"

namespace playproof {
namespace {

void make_users_files(const ScratchFolder& folder) {
  folder.write("save", "old");
  folder.write("doomed", "precious");
  folder.write("sub/inner", "within");
  folder.write("target", "aimed at");
  fs::create_symlink("target", folder / "link");
}

std::string listing_of(const ScratchFolder& folder) {
  std::set<std::string> lines;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
    lines.insert(entry.path().string() +
                 std::to_string(static_cast<int>(entry.status().permissions())) +
                 (entry.is_regular_file() ? read_file(entry.path()) : ""));
  }
  return nlohmann::json(lines).dump();
}

std::string refusals_in(const ProgramProject& project) {
  project.run({"monkey", "it", "--ticks", "400", "--out", "reports/out"});
  std::string lines;
  for (const CheckResult& check : project.checks()) {
    lines += check.name.find("refused") != std::string::npos ? check.message + "\n" : "";
  }
  return lines;
}

void make_executable(const fs::path& file) {
  fs::permissions(file, fs::perms::owner_all);
}

TEST_CASE("a program sees its changes to files, and the user does not") {
  const ScratchFolder users;
  make_users_files(users);
  const std::string before = listing_of(users);
  CHECK(ProgramProject("meddler", {"files", users.path()}).text_after("wait 2") ==
        "link moved new save target old+more within fresh through");
  CHECK(listing_of(users) == before);
}

TEST_CASE("a program's home is private, and empty at every launch") {
  const ProgramProject project("meddler", {"home", ""});
  CHECK(project.text_after("wait 2") == "empty kept");
  CHECK(project.text_after("wait 2") == "empty kept");
}

TEST_CASE("a program reaches no server, and the report says that it tried") {
  sockaddr_in place{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* address = reinterpret_cast<sockaddr*>(&place);
  socklen_t size = sizeof place;
  const Descriptor stream(socket(AF_INET, SOCK_STREAM, 0));
  const Descriptor datagrams(socket(AF_INET, SOCK_DGRAM, 0));
  REQUIRE(bind(stream.number(), address, size) == 0);
  REQUIRE(listen(stream.number(), 8) == 0);
  getsockname(stream.number(), address, &size);
  REQUIRE(bind(datagrams.number(), address, size) == 0);
  const std::string port = std::to_string(ntohs(place.sin_port));

  const ProgramProject project("meddler", {"network", port});
  CHECK(project.text_after("wait 2") == "offline");
  CHECK_THAT(refusals_in(project), Catch::Contains("connect to 127.0.0.1, port " + port) &&
                                       Catch::Contains("send to 127.0.0.1"));
  CHECK(ProgramProject("meddler", {"join", port}).after("tap a\nwait 2").at("state") == "quit");
  std::array<pollfd, 2> heard{{{stream.number(), POLLIN}, {datagrams.number(), POLLIN}}};
  CHECK(poll(heard.data(), heard.size(), 0) == 0);
}

TEST_CASE("a game starts no other program, and the report says that it tried") {
  const ProgramProject project("meddler", {"programs", "."});
  CHECK(project.text_after("wait 2") == "alone");
  CHECK_THAT(refusals_in(project), Catch::Contains("run touch") &&
                                       Catch::Contains("start another process") &&
                                       Catch::Contains("open https://game.invalid/shop"));
  CHECK_FALSE(project.has("ran"));
}

TEST_CASE("a launcher may start programs, under the same guards") {
  const ProgramProject project("meddler");
  project.write("doomed", "precious");
  // The last of these has no guest in it, and only the kernel stops it.
  make_executable(
      project.write("launch",
                    "#!/bin/sh\nset -e\nmkdir data\necho xyz | cat >data/letters\nrm doomed\n"
                    "test ! -e doomed\ncd data\nenv -i sh -c 'echo lost >\"$0\"' \"$2\" || "
                    "true\n\"$1\" diary .\n"));
  project.choose("./launch", {built_program("program_meddler"), project / "doomed"});
  CHECK(project.text_after("tap a\nwait 2") == "diary:a letter:x");
  CHECK(project.read("doomed") == "precious");
  CHECK_FALSE(project.has("data"));
}

TEST_CASE("a program's memory is bounded") {
  CHECK(ProgramProject("meddler", {"memory", ""}).text_after("wait 2") == "bounded");
}

TEST_CASE("a program's processes are bounded, and none outlives a playproof that is killed") {
  const ProgramProject project("quest");
  const std::string mark = "mark-" + std::to_string(getpid());
  make_executable(project.write(
      "launch", "#!/bin/sh\nsh -c 'while :; do :; done' \"$2\" &\nexec \"$1\" \"$2\"\n"));
  project.choose("./launch", {built_program("program_quest"), mark});
  const auto count = [&] {
    return std::stoi(run_subprocess({.words = {"pgrep", "--count", "--full", mark}}).out);
  };
  const BackgroundProgram run({.words = {built_program("playproof"), "run",
                                         project.write("long.tape", "game it\nwait 5000000\n")},
                               .folder = project.path()});
  await("the forks to pile up", [&] { return count() >= 96; });
  for (int look = 0; look < 20; ++look) {
    CHECK(count() <= 104);
  }
  run.signal(SIGKILL);
  await("every process to end", [&] { return count() == 0; });
}

TEST_CASE("what cannot be verified is refused, with the cause") {
  const ScratchFolder folder;
  const auto refusal = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {built_program("playproof"), "try", "--"});
    const SubprocessResult result = run_subprocess({.words = words, .folder = folder.path()});
    CHECK(result.status == 2);
    return result.err;
  };
  std::string foreign = read_file(built_program("program_quest"));
  foreign[offsetof(Elf64_Ehdr, e_machine)] = static_cast<char>(EM_AARCH64);
  make_executable(folder.write("arm", foreign));
  folder.write("game.exe", "MZ");
  folder.write("notes", "text");
  CHECK_THAT(refusal({"./arm"}), Catch::Contains("another processor"));
  CHECK_THAT(refusal({"./game.exe"}), Catch::Contains("for Windows"));
  CHECK_THAT(refusal({"./notes"}), Catch::Contains("not executable"));
  CHECK_THAT(refusal({"./gone"}), Catch::Contains("there is no program"));
  CHECK_THAT(refusal({}), Catch::Contains("the program is missing"));
  CHECK_THAT(refusal({built_program("program_static")}), Catch::Contains("linked statically"));
  CHECK_THAT(refusal({"echo", "no window here"}),
             Catch::Contains("SDL2") && Catch::Contains("no window here"));
  CHECK_THAT(refusal({built_program("program_quest"), "no-data"}),
             Catch::Contains("exited with status 1") && Catch::Contains("cannot find quest.dat"));
}

}  // namespace
}  // namespace playproof
