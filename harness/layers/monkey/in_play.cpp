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
/// A frame of OpenGL is looked at within this time.
constexpr int ticks_to_settle = 48;
constexpr int shortest_press = 6;
constexpr int longest_press = ticks_a_press - 1;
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
    return std::ranges::all_of(presses, lives_through) && play({}, ticks_to_settle) ? frame_sign()
                                                                                    : "";
  }

  /// Those with which it matters how long they are held, and that lead to no other screen.
  std::vector<Key> steering_here(Keys keys) {
    const std::string plain = frame_after(std::array{Press()});
    const ProgramView& program = *session_->instance().program();
    const std::uint32_t screen = program.screen();
    std::vector<Key> steering;
    keys.for_each([&](Key key) {
      const std::string held = frame_after(std::array{Press{key, longest_press}});
      if (held != plain && !held.empty() && program.screen() == screen &&
          frame_after(std::array{Press{key, shortest_press}}) != held) {
        steering.push_back(key);
      }
    });
    return steering;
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

  std::string frame_sign() const {
    const Field fields = session_->instance().fields();
    return FieldPath(fields.type(), "frame").find(fields)->text();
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
      test.steering_here(acting.without({Key::escape, Key::enter, Key::pad_start, Key::pad_back}));
  return !keys.empty() && test.has_many_outcomes([&](std::size_t index) {
    return Press{keys[index % keys.size()],
                 shortest_press + rng.below(longest_press - shortest_press + 1)};
  });
}

}  // namespace playproof
