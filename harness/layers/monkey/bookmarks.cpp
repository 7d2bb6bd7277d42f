#include "layers/monkey/bookmarks.hpp"

#include <ranges>

#include "core/interpreter.hpp"
#include "host/tape_file.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_bookmark_bytes = 192 * megabyte;

}  // namespace

void Bookmarks::keep(Archive::Index index) {
  const std::size_t each = session_->instance().saved_size() + sizeof(Session::Bookmark);
  if (kept_.size() * each > most_bookmark_bytes) {
    // Thinning them out keeps the way from a kept state to any other short.
    std::erase_if(kept_, [](const auto& entry) { return entry.first % 4 != 0; });
    if (kept_.size() * each > most_bookmark_bytes / 2) {
      kept_.clear();
    }
  }
  session_->save(kept_[index]);
}

std::optional<Failure> Bookmarks::open(Archive::Index root) {
  const std::string& opening = archive_->opening_of(root);
  session_->reseed((*archive_)[root].seed);
  session_->send(Event::resize({}));
  if (opening.empty()) {
    session_->launch();
  } else if (opening == start_opening) {
    session_->start();
  } else {
    Interpreter interpreter(*project_, {});
    const Tape tape = parse_tape(format_setup(session_->setup()) + opening, "the opening");
    if (const TapeOutcome outcome = play_tape(interpreter, tape); outcome.failure) {
      return outcome.failure;
    }
    session_->load(interpreter.session().save());
  }
  keep(root);
  return std::nullopt;
}

std::optional<Failure> Bookmarks::go_to(Archive::Index index) {
  std::vector<Archive::Index> path;
  for (; !kept_.contains(index) && (*archive_)[index].parent != Archive::none;
       index = (*archive_)[index].parent) {
    path.push_back(index);
  }
  if (const auto found = kept_.find(index); found != kept_.end()) {
    session_->load(found->second);
  } else if (std::optional<Failure> failure = open(index)) {
    return failure;
  }
  for (const Archive::Index step : std::views::reverse(path)) {
    follow(
        archive_->route_from_parent(step), [&](const Event& event) { session_->send(event); },
        [&] {
          session_->step_unchecked();
          return true;
        });
    keep(step);
  }
  return std::nullopt;
}

}  // namespace playproof
