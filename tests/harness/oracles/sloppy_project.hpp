#pragma once

#include "playproof/words.hpp"

#include "harness/program/program_project.hpp"
#include "project/settings.hpp"

namespace playproof {

/// The other tests do without the built-in checks, for speed. From now on, just this one is on.
inline void turn_on_only(std::string_view check) {
  std::string others;
  for (const std::string_view name : built_in_checks) {
    others += name == check ? "" : std::string(name) + ",";
  }
  setenv(checks_off_variable, others.c_str(), 1);
}

/// The results of one built-in check.
inline std::vector<CheckResult> results_of_check(const ScratchProject& project,
                                                 const std::string& check) {
  std::vector<CheckResult> results = project.checks();
  std::erase_if(
      results, [&](const CheckResult& result) { return split(result.name, '/').front() != check; });
  return results;
}

/// The last run has a finding whose signature begins so, and its tape shows it again.
inline CheckResult finding_in(const ScratchProject& project, const std::string& signature) {
  CheckResult finding = project.check(signature);
  CHECK(finding.status == Status::failed);
  CHECK(finding.facts.signature.starts_with(signature));
  const SubprocessResult again = project.run({"run", finding.tape});
  INFO(again.err);
  CHECK(again.status == 1);
  CHECK_THAT(again.out, contains("finding " + finding.facts.signature + ": reproduced"));
  return finding;
}

inline void check_passes(const ScratchProject& project, const std::string& check) {
  const std::vector<CheckResult> results = results_of_check(project, check);
  REQUIRE(!results.empty());
  INFO(results.front().name << ": " << results.front().message);
  CHECK(results.front().status == Status::passed);
}

/// One of tests/programs/sloppy, which the gate has judged with one built-in check.
class SloppyProgram : public ProgramProject {
 public:
  SloppyProgram(const std::string& name, const std::string& check, const std::string& way,
                int ticks = 8000)
      : ProgramProject(
            name, {way},
            "keys = ['left', 'right', 'up', 'space', 'enter', 'r', 'm']\nmonkey.ticks = " +
                std::to_string(ticks)) {
    turn_on_only(check);
    status = run({"verify", "--deep", "--layer", "monkey"}).status;
  }

  int status = 0;
};

}  // namespace playproof
