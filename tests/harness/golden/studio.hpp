#pragma once

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {

/// A project with one scene of the healthy game, whose two shots are approved.
class Studio : public ScratchProject {
 public:
  Studio() : ScratchProject("broken_games") {
    write_scene("");
    REQUIRE(run({"golden", "approve"}).status == 0);
  }

  void write_scene(const std::string& set_up) const {
    write("golden/healthy/walk.tape", "game healthy\n" + set_up +
                                          "\nsize 160 90\nshot rest\ndown right\nwait 40\n"
                                          "expect x > 5\nshot stride\n");
  }

  int verify() const { return run({"verify", "healthy", "--layer", "golden"}).status; }

  void replace_in(const fs::path& file, const std::string& old, const std::string& fresh) const {
    std::string text = read(file);
    write(file, text.replace(text.find(old), old.size(), fresh));
  }
};

}  // namespace playproof
