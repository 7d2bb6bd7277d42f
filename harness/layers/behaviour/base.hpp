#pragma once

#include <string>

#include <sys/types.h>

#include "layers/behaviour/course.hpp"
#include "layers/behaviour/portrait.hpp"
#include "layers/behaviour/protocol.hpp"

namespace playproof::behaviour {

/// The command by which a runner serves as a base, and the word after it for each question.
inline constexpr const char* base_command = "serve-as-base";
inline constexpr const char* portrait_question = "portrait";
inline constexpr const char* course_question = "course";
inline constexpr const char* mirror_question = "mirror";

/// The build that a change is compared with.
struct Base {
  /// As the person named it.
  std::string name;
  fs::path program;
  /// The project whose stages it reads.
  fs::path root;

  /// Each throws BadInput if the program cannot serve as a base.
  Portrait portrait(const std::string& game) const;
  Course course(const std::string& tape) const;
};

/// Answers one question of a changed build; `word` is the game, for a portrait.
void serve_as_base(const Project& project, const std::string& question, const std::string& word,
                   HostTraits host_traits);

/// A running mirror.
class MirrorProcess {
 public:
  MirrorProcess(const Base& base, const Greeting& greeting);
  MirrorProcess(const MirrorProcess&) = delete;
  MirrorProcess& operator=(const MirrorProcess&) = delete;
  ~MirrorProcess();

  MirrorReply ask(std::string_view orders);

 private:
  Descriptor socket_;
  pid_t process_ = 0;
  std::string reply_;
};

}  // namespace playproof::behaviour
