#include "platform/workers/death.hpp"

#include <cstring>

#include <fmt/core.h>
#include <sys/wait.h>

#include "core/session.hpp"
#include "platform/workers/sanitizer_report.hpp"
#include "platform/workers/stack.hpp"
#include "platform/workers/worker_process.hpp"

namespace playproof {
namespace {

std::string signal_name(int number) {
  const char* name = sigabbrev_np(number);
  return name != nullptr ? name : std::to_string(number);
}

std::string signal_meaning(std::string_view name) {
  for (int number = 1; number < SIGRTMIN; ++number) {
    if (signal_name(number) == name) {
      return sigdescr_np(number);
    }
  }
  return "a signal";
}

/// For a worker that had no chance to speak.
Death silent_death(const WorkerEnd& end) {
  const int wait_status = end.wait_status;
  if (end.hung) {
    return {.kind = Death::Kind::hang};
  }
  if (WIFSIGNALED(wait_status)) {
    return {.kind = Death::Kind::crash, .cause = signal_name(WTERMSIG(wait_status))};
  }
  return {.kind = Death::Kind::exit,
          .cause = fmt::format("exited with status {}", WEXITSTATUS(wait_status))};
}

std::vector<StackFrame> frames_from(std::string_view bytes) {
  std::vector<void*> addresses(bytes.size() / sizeof(void*));
  std::memcpy(addresses.data(), bytes.data(), addresses.size() * sizeof(void*));
  return symbolised(addresses);
}

void put_into_words(Death& death, const std::string& function) {
  switch (death.kind) {
    case Death::Kind::crash:
      death.signature = fmt::format("crash/SIG{}/{}", death.cause, function);
      death.cause =
          fmt::format("crashed with SIG{} ({})", death.cause, signal_meaning(death.cause));
      break;
    case Death::Kind::hang:
      death.signature = "hang/" + function;
      death.cause = "hung";
      break;
    case Death::Kind::exception:
      death.signature = failure_of(std::runtime_error(death.cause), 0).signature + function;
      death.cause = "threw: " + death.cause;
      break;
    case Death::Kind::exit:
      death.signature = "exit/" + function;
      break;
    case Death::Kind::bad_input:
    case Death::Kind::machine_lacks:
    case Death::Kind::trouble:
      death.signature = "refused";
      break;
  }
}

/// Even one that had begun its last words counts as killed, since they may be cut short.
std::optional<std::string> killing_of(const WorkerEnd& end) {
  if (end.suspended) {
    return "a worker was suspended from outside";
  }
  if (!end.hung && WIFSIGNALED(end.wait_status) && comes_from_outside(WTERMSIG(end.wait_status))) {
    return "a worker " + killed_by(WTERMSIG(end.wait_status));
  }
  return std::nullopt;
}

Death death_told_in(std::span<const std::string> messages, const WorkerEnd& end) {
  using worker_process::Message;
  Death death = silent_death(end);
  std::vector<StackFrame> frames;
  std::string thrower;
  std::string printed;
  for (const std::string& message : messages) {
    const std::string body = message.substr(1);
    const auto type = static_cast<Message>(message.front());
    if (type == Message::kind) {
      death.kind = static_cast<Death::Kind>(body.front());
    } else if (type == Message::cause) {
      death.cause = body;
    } else if (type == Message::frames) {
      frames = frames_from(body);
    } else if (type == Message::thrower) {
      thrower = body;
    } else if (type == Message::sanitizer) {
      printed += body;
    } else if (type == Message::tape) {
      death.tape = body;
    } else if (type == Message::retried) {
      death.was_retried = true;
    } else if (type == Message::killer) {
      throw MachineTrouble("a worker " + killed_by(body.front()));
    }
  }
  if (death.kind == Death::Kind::exception && death.cause == std::bad_alloc().what() &&
      thrower.empty()) {
    throw MachineTrouble("a worker ran out of memory");
  }
  if (end.hung && death.kind != Death::Kind::trouble) {
    // Whatever else befell it, it was being stopped.
    death.kind = Death::Kind::hang;
    death.slept = end.slept;
    frames = end.hang_stacks.empty() ? frames : symbolised(end.hang_stacks.front());
  }
  if (const std::vector<SanitizerReport> reports = take_sanitizer_reports(printed);
      death.kind == Death::Kind::exit && death.cause != "called exit" && !reports.empty()) {
    const Failure failure = failure_of(reports.back(), named_stack);
    return {.cause = "was stopped by a sanitizer: " + failure.happened,
            .stack = failure.stack,
            .signature = failure.signature,
            .tape = death.tape};
  }
  for (const StackFrame& frame : frames) {
    death.stack += fmt::format("{} at {}\n", frame.function, frame.place);
  }
  const std::string functions =
      end.hang_stacks.empty() ? culprits(frames) : common_culprits(end.hang_stacks);
  const std::string place = functions.empty() ? std::string(unknown_function) : functions;
  put_into_words(death, death.kind == Death::Kind::exception ? thrower : place);
  return death;
}

}  // namespace

Death death_from(std::span<const std::string> messages, const WorkerEnd& end) {
  try {
    const std::optional<std::string> killing = killing_of(end);
    return killing ? death_of(MachineTrouble(*killing)) : death_told_in(messages, end);
  } catch (const MachineTrouble& trouble) {
    return death_of(trouble);
  }
}

Death death_of(const MachineTrouble& trouble) {
  return {
      .kind = Death::Kind::trouble, .cause = trouble.what(), .was_retried = trouble.was_retried()};
}

void rethrow_refusal(const Death& death) {
  if (death.kind == Death::Kind::trouble) {
    throw MachineTrouble(death.cause, death.was_retried);
  }
  if (death.kind == Death::Kind::bad_input) {
    throw BadInput(death.cause);
  }
  if (death.kind == Death::Kind::machine_lacks) {
    throw MachineLacks(death.cause);
  }
}

}  // namespace playproof
