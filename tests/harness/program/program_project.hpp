#pragma once

#include <nlohmann/json.hpp>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {

/// A project whose one game, "it", is one of tests/programs.
class ProgramProject : public ScratchProject {
 public:
  explicit ProgramProject(const std::string& name, const std::vector<std::string>& arguments = {},
                          const std::string& more = "") {
    use_own_cache();
    choose(built_program("program_" + name), arguments, more);
  }

  void choose(const std::string& file, const std::vector<std::string>& arguments,
              const std::string& more = "") const {
    write("playproof.toml", "format = 1\n[games.it]\nprogram = " + nlohmann::json(file).dump() +
                                "\narguments = " + nlohmann::json(arguments).dump() + "\n" + more);
  }

  /// The snapshots that these lines of a tape print.
  std::vector<nlohmann::json> snapshots(const std::string& lines) const {
    const SubprocessResult result = run({"run", write("it.tape", "game it\n" + lines)});
    INFO(result.err);
    REQUIRE(result.status == 0);
    std::vector<nlohmann::json> all;
    std::istringstream printed(result.out);
    for (std::string line; std::getline(printed, line);) {
      all.push_back(nlohmann::json::parse(line));
    }
    return all;
  }
  nlohmann::json after(const std::string& lines) const {
    return snapshots(lines + "\nsnapshot\n").back();
  }
  std::string text_after(const std::string& lines, int index = 0) const {
    return after(lines).at("texts").at(index);
  }
};

inline const std::string way_into_quest =
    "wait 2\ntap space\nwait 2\ntap a\nwait 2\ntap enter\nwait 2\ntap down\nwait 2\ntap "
    "enter\nwait 2\n";

}  // namespace playproof
