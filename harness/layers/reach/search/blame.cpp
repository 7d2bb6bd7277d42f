#include "layers/reach/search/blame.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/reach/route_tape.hpp"

namespace playproof::reach {
namespace {

constexpr int most_fields_tried = 400;

std::string move_words(const Move& move) {
  std::vector<std::string> names;
  const auto add = [&](std::string_view name) {
    if (std::ranges::count(names, name) == 0) {
      names.emplace_back(name);
    }
  };
  joined(move.hold, move.press).for_each([&](Key key) { add(name_of(key)); });
  for (const MoveEvent& timed : move.events) {
    const Event::Kind kind = timed.event.kind;
    if (kind <= Event::Kind::key_up) {
      add(name_of(timed.event.key));
    } else {
      add(kind == Event::Kind::axis ? "a stick" : "the pointer");
    }
  }
  return names.empty() ? "waiting" : join(names, " with ");
}

class Blame {
 public:
  Blame(const Gap& gap, Session& session, Abstraction& abstraction, int fineness)
      : gap_(&gap), session_(&session), abstraction_(&abstraction), fineness_(fineness) {}

  std::string words() {
    play_from_start(*session_, gap_->from);
    const std::uint64_t end = end_of_moves();
    play_from_start(*session_, gap_->holder);
    if (end_of_moves() != end) {
      return fmt::format("{} hid the way: states that share a cell differ in {}",
                         abstraction_->gives_cells() ? "the hint alike" : "the guessed likeness",
                         telling_field(end));
    }
    std::vector<std::string> moves;
    moves.reserve(gap_->moves.size());
    for (const auto& [move, ticks] : gap_->moves) {
      moves.push_back(fmt::format("{} for {} ticks", move_words(move), ticks));
    }
    return fmt::format("{} hid the way: {} ticks in, it leaves out {}",
                       abstraction_->gives_moves() ? "the hint moves" : "the usual set of moves",
                       gap_->holder.ticks, abbreviated(join(moves, ", then "), 160));
  }

 private:
  /// Where the gap's moves lead from the present state.
  std::uint64_t end_of_moves() {
    for (const auto& [move, ticks] : gap_->moves) {
      abstraction_->set_out();
      play_move(
          move, ticks, session_->input(), [&](const Event& event) { session_->send(event); },
          [&](int /*tick*/) { return session_->step_unchecked(), true; });
    }
    return exact_key(abstraction_->likeness(fineness_));
  }

  /// Gives the holder the other state's fields one by one, until the moves lead it to the same end.
  std::string telling_field(std::uint64_t end) {
    Instance& game = session_->instance();
    play_from_start(*session_, gap_->from);
    const FieldType& type = game.fields().type();
    const std::vector<std::byte> other(game.fields().data(), game.fields().data() + type.size);
    play_from_start(*session_, gap_->holder);
    std::string first;
    for (int tried = 0; tried < most_fields_tried; ++tried) {
      const std::optional<FieldDifference> field =
          first_difference(game.fields(), Field(type, other.data()));
      if (!field) {
        break;
      }
      std::string words =
          fmt::format("{}, such as {} and {}", field->path, field->first, field->second);
      first = first.empty() ? words : first;
      try {
        game.set(field->path, field->second);
      } catch (const BadInput&) {
        // A probe or a list's length cannot be set.
        return session_->game().opaque ? first : words;
      }
      const Session::Bookmark changed = session_->save();
      if (end_of_moves() == end) {
        return words;
      }
      session_->load(changed);
    }
    return first.empty() ? "something that no field shows" : first;
  }

  const Gap* gap_;
  Session* session_;
  Abstraction* abstraction_;
  int fineness_;
};

}  // namespace

std::string blame_for(const Gap& gap, Session& session, Abstraction& abstraction, int fineness) {
  return Blame(gap, session, abstraction, fineness).words();
}

}  // namespace playproof::reach
