#include <csignal>

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/green/unruly_project.hpp"
#include "platform/descriptor.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/worker.hpp"

// What befalls the harness or the machine is tried again once, and is never a result.
namespace playproof {
namespace {

constexpr double patience = 60;

void have_another_process_send(int signal) {
  // Catch2's handler would report on the test.
  std::signal(SIGTERM, SIG_DFL);
  const pid_t worker = getpid();
  if (fork() == 0) {
    kill(worker, signal);
    _exit(0);
  }
  for (;;) {
    pause();
  }
}

TEST_CASE("a worker that is killed from outside is tried again, and only once") {
  const int signal = GENERATE(SIGKILL, SIGTERM, SIGSEGV, SIGABRT, SIGUSR1);
  CAPTURE(signal);
  const SharedValue<int> tries;
  const auto killed_until = [&](int last_killing) {
    *tries = 0;
    const auto work = [&] {
      if (++*tries <= last_killing) {
        have_another_process_send(signal);
      }
      return 7;
    };
    return ask_worker([&] { return ask_worker(work, patience).answer; }, patience).answer;
  };
  CHECK(killed_until(1) == 7);
  CHECK_THROWS_WITH(killed_until(9), contains("was killed by SIG") && contains("tried twice"));
  CHECK(*tries == 2);
}

TEST_CASE("a full disk, a lack of memory or of descriptors, and a suspension are trouble") {
  const auto trouble_of = [](const std::function<void()>& work) -> std::string {
    try {
      return run_isolated([&] { return work(), std::string("no trouble"); }, 0.05).answer;
    } catch (const MachineTrouble& trouble) {
      return trouble.what();
    }
  };
  CHECK_THAT(trouble_of([] { write_file("/dev/full", "a"); }), contains("No space left"));
  CHECK_THAT(trouble_of([] { throw std::system_error(ENOSPC, std::generic_category()); }),
             contains("No space left"));
  CHECK_THAT(trouble_of([] { throw std::bad_alloc(); }), contains("out of memory"));
  CHECK_THAT(trouble_of([] { std::raise(SIGSTOP); }), contains("suspended"));
  CHECK_THAT(trouble_of([] {
               const rlimit none{};
               setrlimit(RLIMIT_NOFILE, &none);
               run_isolated([] { return std::string(); }, patience);
             }),
             contains("cannot open a pipe") && contains("tried twice"));
}

TEST_CASE("a subprocess's trouble is told from its own end") {
  const auto shell = [](const std::string& script) {
    return Subprocess{.words = {"sh", "-c", script}, .limit_seconds = 1};
  };
  for (const char* script : {"kill -SEGV $$", "exit 137", "exit 127", "while :; do :; done"}) {
    CAPTURE(script);
    CHECK(run_subprocess(shell(script)).trouble.empty());
  }
  CHECK_THROWS_WITH(run_to_its_end(shell("kill -TERM $$")), contains("sh was killed by SIGTERM"));
  CHECK_THROWS_WITH(run_to_its_end({.words = {"/no/runner"}}), contains("cannot run /no/runner"));
  CHECK(run_if_installed({.words = {"/no/runner"}}).is_missing);

  const ScratchFolder folder;
  Subprocess once = shell("[ -e tried ] || { touch tried; kill -KILL $$; }; echo done");
  once.folder = folder.path();
  CHECK(run_to_its_end(once).out == "done\n");
}

TEST_CASE("a crash is reported while the game's children live, and they end with it") {
  Pipe output = open_pipe();
  const auto crash = [&] {
    dup2(output.writer.number(), STDOUT_FILENO);
    if (fork() == 0) {
      pause();
    }
    if (fork() == 0) {
      execlp("sleep", "sleep", "1000", nullptr);
    }
    std::abort();
    return std::string();
  };
  const std::optional<Death> death = run_isolated(crash, patience).death;
  REQUIRE(death);
  CHECK_THAT(death->cause, contains("crashed with SIGABRT"));
  output.writer.close();
  pollfd end{.fd = output.reader.number()};
  CHECK(poll(&end, 1, 60'000) == 1);
}

TEST_CASE("a child of the game does not speak for its worker") {
  const auto work = [] {
    if (fork() == 0) {
      std::abort();
    }
    return wait(nullptr) > 0;
  };
  CHECK(ask_worker(work, patience).answer);
}

TEST_CASE("in each layer that plays, one killing is got over, and two leave the check undecided") {
  const std::string check = GENERATE("fuzz", "corpus/bug", "yard/end", "far");
  CAPTURE(check);
  const UnrulyProject project;
  project.write("fuzz/corpus/unruly/bug.tape", "start\ndown right\nwait 20\n");
  project.write("golden/unruly/far.tape", "#: rules-only\nstart\ndown right\nwait 20\nshot far\n");
  project.write_stage("yard", "killed-once");
  CHECK(project.run({"verify", "--check", check}).status == 0);
  CHECK(project.read("killings") == "killed\n");

  project.write_stage("yard", "killed-always");
  project.list_as_known("crash/SIGKILL/unknown");
  CHECK(project.run({"verify", "--check", check}).status == 3);
  CHECK(project.read("killings") == "killed\nkilled\nkilled\n");
  CHECK(project.check(check).status == Status::undecided);
  CHECK(project.check(check).facts.signature.empty());
  CHECK_THAT(project.check(check).message, contains("was killed by SIGKILL"));
}

TEST_CASE("a tape whose worker is killed is taken up, and prints nothing twice") {
  const UnrulyProject project;
  project.write("a.tape", "start\nsnapshot\ndown right\nwait 20\nsnapshot\n");
  const std::string undisturbed = project.run({"run", "a.tape", "--json"}).out;
  project.write_stage("yard", "killed-once");
  CHECK(project.run({"run", "a.tape", "--json"}).out == undisturbed);
  CHECK(project.has("killings"));
  project.write_stage("yard", "killed-always");
  CHECK(project.run({"run", "a.tape"}).status == 3);
}

TEST_CASE("the fresh process is not done without when it is killed") {
  const UnrulyProject project("killed-elsewhere");
  CHECK(project.fuzz() == 3);
  CHECK_THAT(project.check("fuzz").message, contains("was killed by SIGKILL"));
}

TEST_CASE("no known finding turns the fresh process off") {
  const std::string habit = GENERATE("chest-fatal", "tires", "hangs-calling");
  CAPTURE(habit);
  const UnrulyProject project(habit);
  REQUIRE(project.fuzz() == 1);
  project.list_as_known(project.check("fuzz/").facts.signature);
  project.write_stage("yard", habit + " address");
  CHECK(project.fuzz() == 1);
  CHECK(project.check("fuzz/determinism/mark").status == Status::failed);
}

}  // namespace
}  // namespace playproof
