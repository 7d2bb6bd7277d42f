#include "core/impression.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/fields.hpp"
#include "playproof/detail/model_surface.hpp"
#include "playproof/words.hpp"

#include "core/operation_digest.hpp"
#include "core/tape/format.hpp"

namespace playproof {
namespace {

Impression& impression_named(std::vector<Impression>& all, std::string_view name) {
  const auto place = std::ranges::lower_bound(all, name, {}, &Impression::name);
  return place != all.end() && place->name == name ? *place
                                                   : *all.insert(place, {std::string(name)});
}

template <class Describe>
void add_part(Impression& impression, std::uint64_t digest, bool described, Describe describe) {
  impression.digest = digest_values(std::array{digest}, impression.digest);
  if (described) {
    impression.parts.push_back({digest, describe()});
  }
}

std::uint64_t voice_digest(const Voice& v, bool loops) {
  const auto number = [](auto kind) { return static_cast<double>(kind); };
  return digest_values(std::array{number(loops), number(v.wave), v.hz, v.end_hz, v.seconds,
                                  v.gain + 0.0, v.delay_seconds, v.attack_seconds, number(v.decay),
                                  number(v.filter.kind), v.filter.hz, v.filter.end_hz, v.filter.q,
                                  v.vibrato_depth, v.vibrato_hz});
}

std::string voice_words(const Voice& voice, bool loops) {
  constexpr std::array waves{"sine", "triangle", "square", "sawtooth", "noise", "plucked string"};
  return fmt::format(
      "{} at {:g} Hz{}, gain {:g}, {}{}", waves.at(static_cast<std::size_t>(voice.wave)), voice.hz,
      voice.end_hz > 0 ? fmt::format(" to {:g}", voice.end_hz) : "", voice.gain,
      loops ? "looping" : fmt::format("{:g} s", voice.seconds),
      voice.delay_seconds > 0 ? fmt::format(" after {:g} s", voice.delay_seconds) : "");
}

std::string color_words(const Color& color, float opacity = 1) {
  const FieldType type{.kind = FieldType::Kind::color, .size = sizeof(Color)};
  const Color shown = faded(color, opacity);
  return Field(type, &shown).text();
}

std::string operation_words(const Drawing& drawing, const Drawing::Operation& operation) {
  const Drawing::Setting& setting = operation.setting;
  if (const auto* text = std::get_if<Drawing::Text>(&operation.what)) {
    const Vec2 at = setting.transform * text->at;
    return fmt::format(
        "text \"{}\" in {} at ({:.5g}, {:.5g}), size {:.4g}", abbreviated(text->text, 120),
        color_words(text->style.color, setting.opacity), at.x, at.y, text->style.size);
  }
  if (const auto* shape = std::get_if<Drawing::Shape>(&operation.what)) {
    Extent extent;
    for (const Contour& contour :
         std::span(drawing.contours).subspan(shape->outline.first, shape->outline.count)) {
      for (const Vec2 point : std::span(drawing.points).subspan(contour.first, contour.count)) {
        extent.add(setting.transform * point);
      }
    }
    const Paint& paint = shape->paint;
    const char* filled = paint.texture ? "a picture" : "a shape";
    const Rect box = extent.rect();
    return fmt::format(
        "{} in {}, {:.5g}x{:.5g} at ({:.5g}, {:.5g})", shape->stroke ? "a line" : filled,
        color_words(paint.stops.empty() ? paint.color : paint.stops.front().color, setting.opacity),
        box.width, box.height, box.x, box.y);
  }
  if (const auto* solid = std::get_if<Drawing::Solid>(&operation.what)) {
    const Vec3 at = solid->place.origin;
    const std::string color = color_words(solid->material.tint, setting.opacity);
    if (solid->surface) {
      return fmt::format("a figure in {} at ({:.4g}, {:.4g}, {:.4g}), in the shape and pose {:04x}",
                         color, at.x, at.y, at.z,
                         digest_values(solid->palette, solid->surface->digest) & 0xFFFFU);
    }
    const Vec3 up = solid->place.y_axis;
    return fmt::format(
        "a mesh in {} at ({:.4g}, {:.4g}, {:.4g}), its top toward ({:.2f}, {:.2f}, {:.2f})", color,
        at.x, at.y, at.z, up.x, up.y, up.z);
  }
  return std::holds_alternative<Effects>(operation.what) ? "post effects"
                                                         : "the game's own GL calls";
}

}  // namespace

std::vector<Impression> impressions_of(const Cues& cues, bool described) {
  std::vector<Impression> all;
  for (const bool loops : {false, true}) {
    for (const Cues::Cue& cue : loops ? cues.loops : cues.started) {
      add_part(impression_named(all, cue.name), voice_digest(cue.voice, loops), described,
               [&] { return voice_words(cue.voice, loops); });
    }
  }
  if (cues.master_gain != 1) {
    add_part(impression_named(all, "(volume)"), digest_values(std::array{cues.master_gain + 0.0}),
             described, [&] { return fmt::format("{:g}", cues.master_gain); });
  }
  return all;
}

std::vector<Impression> impressions_of(const DrawList& list, bool described) {
  const Drawing& drawing = list.drawing();
  std::vector<Impression> all;
  add_part(impression_named(all, "(background)"), digest_values(std::array{drawing.background}),
           described, [&] { return color_words(drawing.background); });
  Impression order{drawing_order_name};
  std::string_view last_name;
  for (const Drawing::Operation& operation : drawing.operations) {
    const int label = operation.setting.label;
    std::string_view name =
        label == Drawing::none ? std::string_view("(unlabelled)") : drawing.labels[label].name;
    if (std::ranges::binary_search(
            list.loaded(), static_cast<std::size_t>(&operation - drawing.operations.data()))) {
      name = "(loading screen)";
    }
    add_part(impression_named(all, name), operation_digest(drawing, operation), described,
             [&] { return operation_words(drawing, operation); });
    if (std::exchange(last_name, name) != name) {
      add_part(order, digest_values(name), described, [&] { return std::string(name); });
    }
  }
  impression_named(all, order.name) = order;
  return all;
}

std::string digest_named(const std::vector<Impression>& impressions, std::string_view name) {
  const auto found = std::ranges::find(impressions, name, &Impression::name);
  return found == impressions.end() ? "none" : hash_text(found->digest);
}

}  // namespace playproof
