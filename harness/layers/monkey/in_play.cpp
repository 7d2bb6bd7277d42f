#include "layers/monkey/in_play.hpp"

#include <set>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/program_view.hpp"
#include "playproof/rng.hpp"

namespace playproof {
namespace {

/// Play gives another outcome in all but a few of these tries.
constexpr std::size_t play_tries = 14;
constexpr std::size_t most_repeats = 3;
constexpr std::size_t presses_a_try = 6;
constexpr int ticks_a_press = 24;
constexpr std::array arrow_keys{Key::left, Key::right, Key::up, Key::down};

struct Press {
  Keys keys;
  int ticks = ticks_a_press / 2;
};

class PlayTest {
 public:
  explicit PlayTest(Session& session) : session_(&session), moment_(session.save()) {}

  /// A sign of the frame after these, which unlike the hash costs no replay. Empty if it has ended.
  std::string frame_after(std::span<const Press> presses) {
    session_->load(moment_);
    const auto lives_through = [&](const Press& press) {
      return play({.press = press.keys}, press.ticks) && play({}, ticks_a_press - press.ticks);
    };
    return std::ranges::all_of(presses, lives_through) && play({}, ticks_a_press) ? sign("frame")
                                                                                  : "";
  }

  /// Those that do something, but for going to another screen.
  std::vector<Key> acting_here(Keys keys) {
    const std::string plain = frame_after(std::array{Press()});
    const std::string screen = sign("loop") + sign("scene");
    std::vector<Key> acting;
    keys.for_each([&](Key key) {
      const std::string frame = frame_after(std::array{Press{key}});
      if (frame != plain && !frame.empty() && sign("loop") + sign("scene") == screen) {
        acting.push_back(key);
      }
    });
    return acting;
  }

  template <class MakePress>
  bool has_many_outcomes(MakePress make_press) {
    std::set<std::string> outcomes;
    for (std::size_t tries = 1; tries <= play_tries; ++tries) {
      std::array<Press, presses_a_try> presses;
      for (std::size_t i = 0; i < presses.size(); ++i) {
        presses[i] = make_press(i);
      }
      outcomes.insert(frame_after(presses));
      if (tries - outcomes.size() > most_repeats) {
        return false;
      }
    }
    return true;
  }

 private:
  bool play(const Move& move, int ticks) {
    return play_move(
        move, ticks, session_->input(), [&](const Event& event) { session_->send(event); },
        [&](int /*tick*/) {
          return !session_->step() && !session_->instance().program()->has_quit();
        });
  }

  std::string sign(std::string_view name) const {
    const Field fields = session_->instance().fields();
    return FieldPath(fields.type(), name).find(fields)->text();
  }

  Session* session_;
  Session::Bookmark moment_;
};

}  // namespace

bool is_in_play(Session& session, Keys acting) {
  PlayTest test(session);
  Rng rng{1};
  if (test.has_many_outcomes([&](std::size_t /*index*/) { return Press{rng.pick(arrow_keys)}; })) {
    return true;
  }
  std::ranges::for_each(arrow_keys, [&](Key key) { acting.add(key); });
  const std::vector<Key> keys =
      test.acting_here(acting.without({Key::escape, Key::enter, Key::pad_start, Key::pad_back}));
  return !keys.empty() && test.has_many_outcomes([&](std::size_t index) {
    return Press{keys[index % keys.size()],
                 ticks_a_press / 4 + rng.below(3 * ticks_a_press / 4 - 1)};
  });
}

}  // namespace playproof
