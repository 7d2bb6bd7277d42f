// Loads a file of saved progress into --game=NAME.
#include <unistd.h>

#include "player/saved_progress.hpp"
#include "target.hpp"

namespace playproof {
namespace {

void try_progress(Session& session, std::string_view bytes) {
  const fs::path folder =
      fs::temp_directory_path() / ("playproof-fuzz-" + std::to_string(getpid()));
  write_file(folder / (session.game().name + ".progress"), bytes);
  session.launch();
  SavedProgress(folder, session).load();
  fs::remove_all(folder);
  if (const std::optional<Failure> failure = session.step()) {
    throw std::logic_error("the file was accepted, and then: " + to_string(*failure));
  }
}

}  // namespace

FuzzTarget make_fuzz_target(const Project& project, const FuzzFlags& flags) {
  const auto session = std::make_shared<Session>(project, TapeSetup{.game = flags.game});
  return [session](std::string_view bytes) { try_progress(*session, bytes); };
}

}  // namespace playproof
