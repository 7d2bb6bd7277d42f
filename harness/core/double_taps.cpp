#include "core/double_taps.hpp"

#include <fmt/core.h>

#include "playproof/detail/fields.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/ticks.hpp"

#include "core/declared_rules.hpp"

namespace playproof {
namespace {

constexpr double tap_seconds = 0.06;
constexpr double seconds_between_taps = 0.12;
/// What drawing a frame costs, as ticks.
constexpr std::int64_t frame_ticks = 2000;
constexpr int finger = 1;

class DoubleTapTrial {
 public:
  DoubleTapTrial(Session& session, const BoundChecks::Screens& screens, std::int64_t& ticks)
      : session_(&session), screens_(&screens), ticks_(&ticks), here_(session.save()) {}

  std::optional<Failure> run() {
    std::vector<Vec2> places = targets_on_show();
    // Where a tap anywhere leads on, the controls of the next screen are the places to try.
    for (const Vec2 place : {session_->input().window().centre(), Vec2{1, 1}}) {
      if (opens_screen(place)) {
        std::ranges::copy(targets_on_show(), std::back_inserter(places));
        places.push_back(place);
      }
    }
    std::optional<Failure> failure;
    for (auto place = places.begin(); place != places.end() && !failure; ++place) {
      failure = opens_screen(*place) ? second_tap_failure(*place) : std::nullopt;
    }
    session_->load(here_);
    return failure;
  }

 private:
  std::vector<Vec2> targets_on_show() {
    DrawList frame({.window = session_->input().window(), .touch = true});
    session_->instance().draw(frame.view(), frame);
    *ticks_ += frame_ticks;
    std::vector<Vec2> places;
    for (const Drawing::TouchTarget& target : frame.drawing().touch_targets) {
      places.push_back(target.box.centre());
    }
    return places;
  }

  void pass(double seconds) {
    for (int left = std::max(1, ticks_in(seconds, session_->game().ticks_per_second)); left > 0;
         --left) {
      session_->step_unchecked();
      ++*ticks_;
    }
  }

  void tap_or_wait(std::optional<Vec2> place) {
    if (place) {
      session_->send(Event::pointer_down(*place, finger));
    }
    pass(tap_seconds);
    session_->send(Event::pointer_up(finger));
    pass(seconds_between_taps);
  }

  /// Leaves the session just after the tap.
  bool opens_screen(Vec2 place) {
    const auto screen_after = [&](std::optional<Vec2> tap) {
      session_->load(here_);
      let_go_of_all(*session_);
      tap_or_wait(tap);
      return screens_->current();
    };
    session_->load(here_);
    const int before = screens_->current();
    return screen_after(std::nullopt) == before && screen_after(place) != before;
  }

  std::optional<Failure> second_tap_failure(Vec2 place) {
    const Session::Bookmark between = session_->save();
    tap_or_wait(std::nullopt);
    const Field fields = session_->instance().fields();
    const std::vector<std::byte> once(fields.data(), fields.data() + fields.type().size);
    session_->load(between);
    tap_or_wait(place);
    const Field twice = session_->instance().fields();
    const std::optional<FieldDifference> difference =
        first_difference({twice.type(), once.data()}, twice);
    if (!difference) {
      return std::nullopt;
    }
    return Failure{
        std::string(double_tap_signature) + as_signature(screens_->name),
        "the second half of a double tap to do nothing on the next screen",
        fmt::format("a double tap at ({:.0f}, {:.0f}) makes {} {}, where one tap makes it {}",
                    place.x, place.y, difference->path, difference->second, difference->first),
        here_.tick};
  }

  Session* session_;
  const BoundChecks::Screens* screens_;
  std::int64_t* ticks_;
  Session::Bookmark here_;
};

}  // namespace

std::optional<Failure> double_tap_failure(Session& session, std::int64_t& ticks) {
  const auto& screens = session.instance().checks().screens;
  return screens ? DoubleTapTrial(session, *screens, ticks).run() : std::nullopt;
}

}  // namespace playproof
