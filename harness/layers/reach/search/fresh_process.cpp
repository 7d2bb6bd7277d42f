#include "layers/reach/search/fresh_process.hpp"

#include <csignal>
#include <cstdio>
#include <cstring>

#include <sys/wait.h>
#include <unistd.h>

#include "playproof/error.hpp"

#include "core/tape/format.hpp"
#include "layers/reach/route_tape.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::reach {
namespace {

/// Nothing if the other end has gone. Each side waits for an answer, so no message follows another.
std::optional<std::string> receive_message(const Descriptor& pipe) {
  std::string bytes;
  while (bytes.size() < sizeof(std::size_t) ||
         bytes.size() < sizeof(std::size_t) + decode<std::size_t>(bytes)) {
    if (const ssize_t size = pipe.read_some(bytes); size == 0 || (size < 0 && errno != EINTR)) {
      return std::nullopt;
    }
  }
  return decode<std::string>(bytes);
}

FieldTrail trail_from_init(const Library& library, const std::string& request) {
  std::string setup;
  Route route;
  std::int64_t first_tick = 0;
  decode_into(request, setup, route, first_tick);
  Session session(library, parse_tape(setup, "a state of the search").setup);
  session.start();
  return trail_along(session, route, first_tick);
}

/// What kept it from being played, how the game ended, and the trail.
std::string reply_to(const Library& library, const std::string& request, double hang_seconds) {
  try {
    const auto reply = ask_worker([&] { return trail_from_init(library, request); }, hang_seconds);
    if (reply.death) {
      rethrow_refusal(*reply.death);
    }
    return encode(std::string(), reply.death ? reply.death->cause : "", reply.answer);
  } catch (const std::exception& error) {
    return encode(std::string(error.what()), std::string(), FieldTrail());
  }
}

pid_t flushed_fork() {
  std::fflush(nullptr);
  return fork();
}

}  // namespace

FieldTrail trail_along(Session& session, const Route& route, std::int64_t first_tick) {
  const CrashTape crash(
      [&] { return route_tape(session.setup(), truncated(route, session.tick())); });
  FieldTrail trail;
  const auto note = [&] {
    if (const Field now = session.instance().fields(); session.tick() >= first_tick) {
      trail.insert(trail.end(), now.data(), now.data() + now.type().size);
      for (const BoundSearch::BoundGoal& goal : session.instance().search().goals) {
        trail.push_back(static_cast<std::byte>(goal.reached()));
      }
    }
    return true;
  };
  note();
  follow(
      route, [&](const Event& event) { session.send(event); },
      [&] {
        session.step_unchecked();
        return note();
      });
  return trail;
}

FreshProcess::FreshProcess(const Library& library, double hang_seconds) : process_(flushed_fork()) {
  if (process_ < 0) {
    throw MachineLacks(std::string("no process could be started: ") + std::strerror(errno));
  }
  if (process_ == 0) {
    requests_.writer.close();
    replies_.reader.close();
    while (const std::optional<std::string> request = receive_message(requests_.reader)) {
      replies_.writer.write_all(encode(reply_to(library, *request, hang_seconds)));
    }
    _exit(EXIT_SUCCESS);
  }
  // With the reading end of the requests kept, writing to a fork that has died raises no SIGPIPE.
  replies_.writer.close();
}

FreshProcess::~FreshProcess() {
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

FreshProcess::Replay FreshProcess::play(const TapeSetup& setup, const Route& route,
                                        std::int64_t first_tick) const {
  const WatchdogPause waiting;
  requests_.writer.write_all(encode(encode(format_setup(setup), route, first_tick)));
  std::string obstacle = "the process that waited for it has gone";
  Replay replay;
  if (const std::optional<std::string> reply = receive_message(replies_.reader)) {
    decode_into(*reply, obstacle, replay.death, replay.trail);
  }
  if (!obstacle.empty()) {
    throw MachineLacks("a state of the search could not be replayed: " + obstacle);
  }
  return replay;
}

}  // namespace playproof::reach
