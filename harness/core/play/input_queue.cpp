#include "core/play/input_queue.hpp"

namespace playproof {
namespace {

bool undoes(const Event& later, const Event& earlier) {
  switch (later.kind) {
    case Event::Kind::key_up:
      return earlier.kind == Event::Kind::key_down && earlier.key == later.key;
    case Event::Kind::pointer_up:
      return earlier.kind == Event::Kind::pointer_down && earlier.pointer == later.pointer;
    case Event::Kind::axis:
      return later.axis == Axis::wheel && earlier.kind == Event::Kind::axis &&
             earlier.axis == Axis::wheel;
    default:
      return false;
  }
}

bool supersedes(const Event& later, const Event& earlier) {
  if (later.kind != earlier.kind) {
    return false;
  }
  return later.kind == Event::Kind::resize ||
         (later.kind == Event::Kind::pointer_move && later.pointer == earlier.pointer);
}

}  // namespace

void InputQueue::push(const Event& event) {
  // A mouse may report a thousand times a second, which would only swell the recording.
  if (!waiting_.empty() && supersedes(event, waiting_.back())) {
    waiting_.pop_back();
  }
  waiting_.push_back(event);
}

std::vector<Event> InputQueue::take_for_step() {
  std::vector<Event> taken;
  const auto is_undone = [this](const Event& earlier) { return undoes(waiting_.front(), earlier); };
  while (!waiting_.empty() && std::ranges::none_of(taken, is_undone)) {
    taken.push_back(waiting_.front());
    waiting_.pop_front();
  }
  return taken;
}

}  // namespace playproof
