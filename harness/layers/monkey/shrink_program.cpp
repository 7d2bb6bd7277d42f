#include "layers/monkey/shrink_program.hpp"

#include "playproof/detail/program_view.hpp"

#include "core/session.hpp"

namespace playproof {
namespace {

constexpr std::int64_t ticks_between_bookmarks = 50;

/// How many steps two routes have in common.
std::int64_t shared_ticks(const Route& one, const Route& other) {
  const auto [here, there] = std::ranges::mismatch(one.events, other.events);
  return std::min(here == one.events.end() ? one.ticks : here->tick,
                  there == other.events.end() ? other.ticks : there->tick);
}

}  // namespace

Route shrunk_by_forks(const Project& project, const Trail& trail, const std::string& signature,
                      const MinimiseBudget& budget) {
  Session session(project, trail.setup);
  session.instance().program()->dare();
  if (!trail.opening.empty()) {
    session.start();
  }
  Route last;
  std::vector<Session::Bookmark> bookmarks{session.save()};
  const auto ticks_to_it = [&](const Route& route) {
    const auto shared = static_cast<std::size_t>(
        std::max<std::int64_t>(0, shared_ticks(last, route) - 1) / ticks_between_bookmarks);
    bookmarks.resize(std::min(bookmarks.size(), shared + 1));
    session.load(bookmarks.back());
    last = route;
    const std::int64_t skipped = session.tick();
    std::int64_t tick = 0;
    std::optional<Failure> failure;
    const auto send = [&](const Event& event) { return tick >= skipped && session.send(event); };
    follow(route, send, [&] {
      if (++tick > skipped) {
        failure = session.step();
        if (!failure && tick % ticks_between_bookmarks == 0) {
          bookmarks.push_back(session.save());
        }
      }
      return !failure;
    });
    return failure && failure->signature == signature ? std::optional(failure->tick) : std::nullopt;
  };
  return minimised(trail.route, ticks_to_it, budget);
}

}  // namespace playproof
