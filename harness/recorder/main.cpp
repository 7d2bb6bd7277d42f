#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "recorder/recorder.hpp"

namespace playproof::recorder {

int run(const std::vector<std::string>& command, const fs::path& out) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) {
    words[i] = const_cast<char*>(command[i].c_str());
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!out.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
  }
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) < 0) {
    throw std::system_error(error != 0 ? error : errno, std::generic_category(),
                            "cannot run " + command[0]);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void write(const fs::path& file, std::string_view bytes) {
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
  }
}

}  // namespace playproof::recorder

int main(int argc, char** argv) {
  try {
    const std::string_view job = argc > 2 ? argv[1] : "";
    if (job == "compile") {
      return playproof::recorder::compile_and_note({argv + 2, argv + argc});
    }
    if (job == "record") {
      playproof::recorder::write_record(argv[2]);
      return 0;
    }
    std::fputs("usage: playproof_recorder compile COMMAND... | record RECIPE\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "playproof_recorder: error: %s\n", error.what());
  }
  return 1;
}
