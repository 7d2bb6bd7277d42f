// What every page asks of the game that is being played.
#include "web/played.hpp"

#include <cmath>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/play/pacing.hpp"
#include "web/page.hpp"

extern "C" void page_take_figure(const char* name, std::size_t length, double value,
                                 double expected, double tolerance, bool holds);

namespace playproof::web {
namespace {

std::unique_ptr<Played> only_play;
EffectShedder shedder(60);

std::optional<Field> field_named(std::string_view name) {
  const Field fields = played().game().fields();
  for (const FieldType::Member& member : fields.type().members) {
    if (member.name == name && member.type->kind <= FieldType::Kind::enumeration) {
      return fields.member(member);
    }
  }
  return std::nullopt;
}

}  // namespace

Played& played() {
  if (!only_play) {
    throw BadInput("the game has not begun");
  }
  return *only_play;
}

void hand_to_player(std::unique_ptr<Played> play) {
  only_play = std::move(play);
}

/// The question has a line for each tunable to change: its name, a tab and its value.
PLAYPROOF_EXPORT const char* begin(int width, int height, Language language, bool touch,
                                   double seed) {
  return answer([&] {
    Visit visit{{.window = {width, height}, .language = language, .touch = touch},
                static_cast<std::uint32_t>(seed)};
    for (const std::string_view line : split(question(), '\n')) {
      if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
        visit.tunes.push_back(
            {std::string(line.substr(0, tab)), std::string(line.substr(tab + 1))});
      }
    }
#ifdef PLAYPROOF_SMALL_PAGE
    hand_to_player(bare_play(visit));
#else
    hand_to_player(recorded_play(visit));
#endif
  });
}

/// `code` is that of the key or the axis, if the event has one.
PLAYPROOF_EXPORT const char* send_event(Event::Kind kind, int code, int pointer, double x,
                                        double y) {
  return answer([&] {
    played().send({.kind = kind,
                   .key = static_cast<Key>(kind <= Event::Kind::key_up ? code : 0),
                   .axis = static_cast<Axis>(kind == Event::Kind::axis ? code : 0),
                   .pointer = pointer,
                   .at = {x, y}});
  });
}

/// `refresh_seconds` is the shortest frame that the display gives.
PLAYPROOF_EXPORT const char* advance(double seconds, double refresh_seconds) {
  return answer([&] {
    shedder.set_refresh(1 / refresh_seconds);
    shedder.note_frame(seconds);
    return played().advance(seconds);
  });
}

PLAYPROOF_EXPORT const char* draw_live(double density) {
  return answer([&] {
    View view = played().view();
    view.effects_shed = std::max(view.effects_shed, shedder.shed());
    show(played().game(), view, density);
  });
}

/// Of the field that the question names; NaN if there is none.
PLAYPROOF_EXPORT double field_number() {
  const std::optional<Field> field = field_named(question());
  return field ? field->number() : NAN;
}

/// The enumerator in the field `state`; empty if there is none.
PLAYPROOF_EXPORT const char* state_name() {
  if (const std::optional<Field> field = field_named("state")) {
    for (const FieldType::Enumerator& enumerator : field->type().enumerators) {
      if (static_cast<double>(enumerator.value) == field->number()) {
        return reply('+', enumerator.name);
      }
    }
  }
  return reply('+', "");
}

PLAYPROOF_EXPORT const char* give_acceptance_figures() {
  return answer([] {
    for (const AcceptanceFigure& figure : played().game().acceptance()) {
      page_take_figure(figure.name.data(), figure.name.size(), figure.value, figure.expected,
                       figure.tolerance, figure.holds());
    }
  });
}

}  // namespace playproof::web
