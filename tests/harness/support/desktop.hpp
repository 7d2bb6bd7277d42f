#pragma once

#include <functional>
#include <future>
#include <optional>

#include "harness/support/program.hpp"
#include "image/image.hpp"

namespace playproof {

/// Returns once `holds`. Throws, naming `what`, if even a very busy machine would have got there.
void await(const std::string& what, const std::function<bool()>& holds);

/// A program that runs while the test goes on. It is killed with this object.
class BackgroundProgram {
 public:
  explicit BackgroundProgram(Subprocess subprocess);
  BackgroundProgram(const BackgroundProgram&) = delete;
  BackgroundProgram& operator=(const BackgroundProgram&) = delete;
  ~BackgroundProgram();

  bool running() const;
  void signal(int number) const;
  /// Waits for it to end.
  const SubprocessResult& result() const;

 private:
  ScratchFolder folder_;
  std::shared_future<SubprocessResult> result_;
  pid_t process_ = 0;
};

/// A private X server with a screen of 640x360, and one window of `play` on it.
class Desktop : public ScratchProject {
 public:
  using Variables = decltype(Subprocess::environment);

  explicit Desktop(const std::string& program = "playproof");
  ~Desktop();

  /// Runs `play` with these arguments, and waits until its window has the keyboard.
  void play(std::vector<std::string> arguments, const Variables& variables = {});
  const BackgroundProgram& player() const { return *player_; }
  /// Asks the window to close, and waits for it.
  const SubprocessResult& close() const;

  /// Runs xdotool, in whose words "WINDOW" stands for the game's.
  void act(std::vector<std::string> words) const;
  /// Acts, and waits until the recording `played.tape` has grown by a line that holds `recorded`.
  void act_until(std::vector<std::string> words, const std::string& recorded) const;
  /// What `played.tape` holds so far.
  std::string recording() const;
  Image screen() const;

 private:
  SubprocessResult xdotool(std::vector<std::string> words) const;

  fs::path program_file_;
  BackgroundProgram server_;
  std::string display_;
  std::string window_;
  std::optional<BackgroundProgram> player_;
};

}  // namespace playproof
