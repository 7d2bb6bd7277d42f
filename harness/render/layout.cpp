#include <set>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"

#include "core/operation_digest.hpp"
#include "render/id_buffer.hpp"
#include "render/offscreen.hpp"
#include "render/projection.hpp"
#include "render/rules_layout.hpp"

namespace playproof {
namespace {

/// Empty for an operation that needs no loading.
std::string pipeline_of(const Drawing::Operation& operation) {
  const auto* solid = std::get_if<Drawing::Solid>(&operation.what);
  if (solid == nullptr) {
    return "";
  }
  const Material& material = solid->material;
  const bool opaque = render::writes_depth(operation.setting, material);
  const bool built_in = material.shader.source.empty();
  if (opaque && built_in) {
    return "";
  }
  constexpr std::array blends{"translucent", "added", "multiplied", "screened"};
  const auto blend = static_cast<std::size_t>(render::blend_of(operation.setting, material));
  return fmt::format("{} ({}{})", built_in ? "built-in" : material.shader.name,
                     opaque ? "solid" : blends[blend], solid->surface ? ", on a figure" : "");
}

std::vector<std::string> late_pipelines(const Drawing& drawing, const DrawList& loading) {
  std::set<std::string> used;
  for (const Drawing::Operation& operation : drawing.operations) {
    used.insert(pipeline_of(operation));
  }
  for (const std::size_t index : loading.loaded()) {
    used.erase(pipeline_of(loading.drawing().operations[index]));
  }
  used.erase("");
  return {used.begin(), used.end()};
}

class LayoutSurvey {
 public:
  LayoutSurvey(const DrawList& list, const render::Frame& frame, bool for_rules)
      : for_rules_(for_rules),
        frame_(frame),
        drawing_(list.drawing()),
        debug_camera_(list.view().camera.index() != 0),
        ids_(frame),
        members_(drawing_.labels.size()) {
    for (const Drawing::Operation& operation : drawing_.operations) {
      const int index = static_cast<int>(digests_.size());
      digests_.push_back(operation_digest(drawing_, operation));
      for (int label = operation.setting.label; label != Drawing::none && ids_.draws(index);
           label = drawing_.labels[label].parent) {
        members_[label].push_back(index);
      }
    }
    std::map<std::string_view, int> uses;
    for (const Drawing::Label& label : drawing_.labels) {
      const int use = ++uses[label.name];
      names_.push_back(use == 1 ? label.name : fmt::format("{}#{}", label.name, use));
    }
  }

  Layout run() {
    Layout layout{.window = frame_.window(), .breaches = drawing_.breaches};
    layout.digest = digest_values(digests_, digest_values(std::array{drawing_.background}));
    layout.operations.push_back({.digest = digest_values(std::array{drawing_.background})});
    for (std::size_t i = 0; i < digests_.size(); ++i) {
      layout.operations.push_back({drawing_.operations[i].setting.label, digests_[i]});
    }
    for (std::size_t label = 0; label < members_.size(); ++label) {
      layout.labels.push_back({names_[label], drawing_.labels[label].parent});
      if (!members_[label].empty()) {
        layout.items.push_back(item_of(label));
      }
    }
    for (int i = 0; i < static_cast<int>(digests_.size()); ++i) {
      const auto* text = std::get_if<Drawing::Text>(&drawing_.operations[i].what);
      if (frame_.pieces()[i].not_finite) {
        layout.breaches.push_back(
            {"not-finite", fmt::format("{} is drawn with a NaN or an infinity", shown_name(i))});
      } else if (text != nullptr && drawing_.operations[i].setting.opacity > 0) {
        layout.texts.push_back(text_of(i, *text));
      }
    }
    return layout;
  }

 private:
  std::string shown_name(int operation) const {
    const int label = drawing_.operations[operation].setting.label;
    return label == Drawing::none ? "(unlabelled)" : names_[label];
  }

  template <class Test>
  bool any_label_from(int label, Test test) const {
    for (; label != Drawing::none; label = drawing_.labels[label].parent) {
      if (test(drawing_.labels[label])) {
        return true;
      }
    }
    return false;
  }

  Layout::Item item_of(std::size_t label) {
    Layout::Item item{.name = names_[label], .visibility = drawing_.labels[label].visibility};
    Extent extent;
    for (const int operation : members_[label]) {
      item.digest = digest_values(std::array{digests_[operation]}, item.digest);
      if (const Rect box = ids_.box_of(operation); !box.empty()) {
        extent.add({box.x, box.y});
        extent.add({box.right(), box.bottom()});
      }
      // A game cannot answer for what a tape's camera sees of its world.
      const Drawing::Operation& drawn = drawing_.operations[operation];
      if (debug_camera_ &&
          (drawn.setting.in_world || render::scene_of(drawing_, drawn) != Drawing::none)) {
        item.visibility = {.may_hide = true};
      }
    }
    item.box = extent.rect();
    const bool any_will_do = for_rules_ && item.visibility.at_least <= 0;
    if (any_will_do && item.visibility.may_hide) {
      return item;
    }
    const render::IdBuffer::Exposure exposure = ids_.exposure_of(members_[label], any_will_do);
    item.pixels = std::llround(exposure.covered);
    item.visible_pixels = std::llround(exposure.showing);
    item.visible_share =
        exposure.in_window * (exposure.covered > 0 ? exposure.showing / exposure.covered : 1);
    item.covered_by = covers_of(exposure);
    return item;
  }

  std::vector<std::string> covers_of(const render::IdBuffer::Exposure& exposure) const {
    std::map<std::string, int> cells;
    std::vector<std::string> names;
    for (const auto& [operation, count] : exposure.hidden_by) {
      const auto [entry, is_new] = cells.emplace(shown_name(operation), 0);
      entry->second += count;
      if (is_new) {
        names.push_back(entry->first);
      }
    }
    std::ranges::stable_sort(names, std::greater(),
                             [&cells](const std::string& name) { return cells[name]; });
    return names;
  }

  Rect in_window_pixels(Rect box, const Drawing::Setting& setting) const {
    const glm::mat4 to_clip = frame_.surface_matrix(setting);
    const Vec2 half = frame_.window().centre();
    Extent extent;
    for (const double x : {box.x, box.right()}) {
      for (const double y : {box.y, box.bottom()}) {
        const Vec2 corner = setting.transform * Vec2{x, y};
        const glm::vec4 at = to_clip * glm::vec4{corner.x, corner.y, 0, 1};
        if (at.w > 0) {
          extent.add({half.x * (1 + at.x / at.w), half.y * (1 - at.y / at.w)});
        }
      }
    }
    return extent.rect();
  }

  Layout::Text text_of(int operation, const Drawing::Text& drawn) const {
    const Drawing::Setting& setting = drawing_.operations[operation].setting;
    const render::SetText set = render::typeset(drawn);
    Layout::Text text{.text = drawn.text, .missing_glyphs = set.missing};
    if (ids_.draws(operation)) {
      text.box = ids_.clipped(in_window_pixels(set.ink, setting), operation);
    }
    text.item = setting.label == Drawing::none ? "" : names_[setting.label];
    text.hud = any_label_from(
        setting.label, [](const Drawing::Label& label) { return label.name.starts_with("hud."); });
    text.must_fit =
        !setting.in_world && !any_label_from(setting.label, [](const Drawing::Label& label) {
          return label.visibility.may_hide;
        });
    return text;
  }

  bool for_rules_;
  const render::Frame& frame_;
  const Drawing& drawing_;
  bool debug_camera_;
  render::IdBuffer ids_;
  /// For each label, the operations that drew something within it, and its name as an item.
  std::vector<std::vector<int>> members_;
  std::vector<std::string> names_;
  std::vector<std::uint64_t> digests_;
};

Layout surveyed_layout(const DrawList& list, const DrawList& loading, bool for_rules) {
  check_image_size(list.view().window.width, list.view().window.height);
  render::Frame frame;
  frame.build(list, 1);
  Layout layout = LayoutSurvey(list, frame, for_rules).run();
  layout.late_pipelines = late_pipelines(list.drawing(), loading);
  return layout;
}

}  // namespace

Layout layout_of(const DrawList& list, const DrawList& loading) {
  return surveyed_layout(list, loading, false);
}

Layout layout_for_rules(const DrawList& list, const DrawList& loading) {
  return surveyed_layout(list, loading, true);
}

}  // namespace playproof
