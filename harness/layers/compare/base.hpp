#pragma once

#include <memory>
#include <string>
#include <vector>

#include <sys/types.h>

#include "film/footage.hpp"
#include "layers/compare/course.hpp"
#include "layers/compare/description.hpp"
#include "layers/compare/protocol.hpp"
#include "layers/oracles/hitch/cost.hpp"

namespace playproof::compare {

/// The command by which a runner serves as a base, and the word after it for each question.
inline constexpr const char* base_command = "serve-as-base";
/// Its spelling is part of the protocol, which a released base speaks too.
inline constexpr const char* description_question = "portrait";
inline constexpr const char* course_question = "course";
inline constexpr const char* expense_question = "expense";
inline constexpr const char* film_question = "film";
inline constexpr const char* mirror_question = "mirror";

/// The build that a change is compared with.
struct Base {
  /// As the person named it.
  std::string name;
  fs::path program;
  /// The project whose stages it reads.
  fs::path root;
  /// For a revision, the folder that has the commit's files.
  fs::path tree;
  /// Why it may not play as the revision would.
  std::vector<std::string> doubts;
  /// Keeps other runs from clearing the tree away.
  std::shared_ptr<const Descriptor> lease;
  /// For a program, which needs no runner: its project, of that one game.
  std::shared_ptr<const Project> project;

  /// Each throws BadInput if the program cannot serve as a base.
  GameDescription description(const std::string& game) const;
  Course course(const std::string& tape, const std::vector<std::string>& paths = {}) const;
  /// An older runner cannot say.
  std::vector<oracles::Expense> expenses(const std::vector<std::string>& tapes) const;
  /// Nor can it film, which is then the footage's trouble.
  film::Footage footage(const film::Order& order) const;
};

/// Answers one question of a changed build; `word` is the game, for a description.
void serve_as_base(const Project& project, const std::string& question, const std::string& word,
                   HostTraits host_traits);

/// Runs a base's mirror, and starts another when one has died. One process serves one set-up after
/// another, as a game may take long to make its textures.
class MirrorProcess {
 public:
  explicit MirrorProcess(const Base& base) : base_(&base) {}
  MirrorProcess(const MirrorProcess&) = delete;
  MirrorProcess& operator=(const MirrorProcess&) = delete;
  ~MirrorProcess() { end(); }

  void greet(const Greeting& greeting);
  MirrorReply ask(std::string_view orders);

 private:
  void start();
  void end();

  const Base* base_;
  Descriptor socket_;
  pid_t process_ = 0;
  std::string reply_;
};

}  // namespace playproof::compare
