#include "layers/compare/base.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "layers/compare/mirror.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

constexpr int answer_seconds = 120;
constexpr int machine_lacks_status = 3;

/// A runner that knows only the first questions takes any other for `course`. So the answer to a
/// later one begins with the question.
std::string echo_of(const std::string& question) {
  return question == description_question || question == course_question ? "" : encode(question);
}

template <class Answer>
Answer answer_of_base(const Base& base, const char* question, const std::string& word,
                      const std::string& input) {
  const WatchdogPause waiting;
  const SubprocessResult run =
      run_to_its_end({.words = {base.program, base_command, question, word},
                      .folder = base.root,
                      .input = input,
                      .limit_seconds = answer_seconds});
  if (run.side.size() < sizeof protocol_version) {
    if (run.err.find(fmt::format("unknown command \"{}\"", base_command)) != std::string::npos) {
      throw BadInput(
          fmt::format("the base {} was built with a playproof that has no compare", base.name));
    }
    if (run.status == machine_lacks_status) {
      throw MachineTrouble(
          fmt::format("the base {} cannot answer: {}", base.name, trimmed(run.err)));
    }
    const std::string how = run.status > 128
                                ? fmt::format("crashed with signal {}", run.status - 128)
                                : fmt::format("ended with status {}", run.status);
    throw BadInput(fmt::format("the base {} does not answer as a playproof runner does: it {}{}{}",
                               base.name, how, run.err.empty() ? "" : ": ",
                               abbreviated(trimmed(run.err), 600)));
  }
  if (decode<std::uint32_t>(run.side) != protocol_version) {
    throw BadInput(fmt::format(
        "the base {} was built with a playproof that compares in another way", base.name));
  }
  const std::string_view rest = std::string_view(run.side).substr(sizeof protocol_version);
  const std::string echo = echo_of(question);
  if (!rest.starts_with(echo)) {
    throw BadInput(
        fmt::format("{} was built with a playproof that cannot give its {}", base.name, question));
  }
  return decode<Answer>(rest.substr(echo.size()));
}

}  // namespace

GameDescription Base::description(const std::string& game) const {
  return answer_of_base<GameDescription>(*this, description_question, game, "");
}

Course Base::course(const std::string& tape, const std::vector<std::string>& paths) const {
  return project ? course_of(*project, tape, paths)
                 : answer_of_base<Course>(*this, course_question, "-", tape);
}

std::vector<oracles::Expense> Base::expenses(const std::vector<std::string>& tapes) const {
  return project ? oracles::expenses_of(*project, tapes)
                 : answer_of_base<std::vector<oracles::Expense>>(*this, expense_question, "-",
                                                                 encode(tapes));
}

film::Footage Base::footage(const film::Order& order) const {
  if (project) {
    return film::footage_of(*project, order);
  }
  try {
    return answer_of_base<film::Footage>(*this, film_question, "-", encode(order));
  } catch (const BadInput& error) {
    return {.trouble = error.what()};
  }
}

void serve_as_base(const Project& project, const std::string& question, const std::string& word,
                   HostTraits host_traits) {
  if (question == mirror_question) {
    serve_as_mirror(project);
    return;
  }
  const auto input = [] { return read_file("/dev/stdin"); };
  std::string answer;
  if (question == description_question) {
    answer = encode(description_of(project, word, host_traits));
  } else if (question == expense_question) {
    answer = encode(oracles::expenses_of(project, decode<std::vector<std::string>>(input())));
  } else if (question == film_question) {
    answer = encode(film::footage_of(project, decode<film::Order>(input())));
  } else if (question == course_question) {
    answer = encode(course_of(project, input()));
  } else {
    throw BadInput(fmt::format("a base cannot give its {}", question));
  }
  Descriptor(open(side_file, O_WRONLY | O_CLOEXEC))
      .write_all(encode(protocol_version) + echo_of(question) + answer);
}

void MirrorProcess::start() {
  const Base& base = *base_;
  std::array<int, 2> ends{};
  process_ = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (process_ < 0) {
    throw MachineTrouble(fmt::format("cannot start the base: {}", std::strerror(errno)));
  }
  socket_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    dup2(theirs.number(), STDIN_FILENO);
    dup2(nowhere.number(), STDOUT_FILENO);
    dup2(nowhere.number(), STDERR_FILENO);
    if (chdir(base.root.c_str()) == 0) {
      execl(base.program.c_str(), base.program.c_str(), base_command, mirror_question, nullptr);
    }
    _exit(EXIT_FAILURE);
  }
}

void MirrorProcess::end() {
  const WatchdogPause waiting;
  socket_.close();
  while (process_ > 0 && waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
  process_ = 0;
}

void MirrorProcess::greet(const Greeting& greeting) {
  if (process_ == 0) {
    start();
  } else {
    send_message(socket_, "");
  }
  send_message(socket_, encode(greeting));
}

MirrorReply MirrorProcess::ask(std::string_view orders) {
  // A base that has died may have left its last words all the same.
  send_message(socket_, orders);
  if (!receive_message(socket_, reply_)) {
    end();
    throw MachineTrouble(fmt::format("the base {} was killed, or could not start", base_->name));
  }
  auto reply = decode<MirrorReply>(reply_);
  if (reply.death) {
    end();
  }
  return reply;
}

}  // namespace playproof::compare
