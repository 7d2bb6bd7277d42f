#include "explore/bookmarks.hpp"

#include <ranges>

#include "core/sizes.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_bookmark_bytes = 192 * megabyte;

}  // namespace

void Bookmarks::thin_out(int stride) {
  std::erase_if(kept_, [&](const auto& entry) {
    const bool goes = stride == 0 || entry.first % stride != 0;
    if (goes) {
      traveller_->dropped(entry.first);
    }
    return goes;
  });
}

void Bookmarks::keep(Archive::Index index) {
  const Instance& game = session_->instance();
  first_shared_bytes_ = kept_.empty() ? game.shared_bytes() : first_shared_bytes_;
  const auto takes_more_than = [&](std::size_t most) {
    const std::size_t own = kept_.size() * (game.saved_size() + sizeof(Session::Bookmark));
    return own + game.shared_bytes() > most + first_shared_bytes_;
  };
  if (takes_more_than(most_bookmark_bytes)) {
    // Thinning them out keeps the way from a kept state to any other short.
    thin_out(4);
    if (takes_more_than(most_bookmark_bytes / 2)) {
      thin_out(0);
    }
  }
  session_->save(kept_[index]);
  traveller_->kept(index);
}

bool Bookmarks::go_to(Archive::Index index) {
  std::vector<Archive::Index> path;
  for (; !kept_.contains(index) && (*archive_)[index].parent != Archive::none;
       index = (*archive_)[index].parent) {
    path.push_back(index);
  }
  if (const auto found = kept_.find(index); found != kept_.end()) {
    session_->load(found->second);
    traveller_->restored(index);
  } else {
    session_->reseed((*archive_)[index].seed);
    if (!traveller_->open(archive_->opening_of(index))) {
      return false;
    }
    keep(index);
  }
  for (const Archive::Index step : std::views::reverse(path)) {
    traveller_->retrace(archive_->route_from_parent(step));
    keep(step);
  }
  return true;
}

}  // namespace playproof
