#include "playproof/drawn.hpp"

#include <map>

namespace playproof {
namespace {

bool label_matches(std::string_view name, std::string_view label) {
  return label.ends_with('*') ? name.starts_with(label.substr(0, label.size() - 1)) : name == label;
}

void add_drawn_part(const Drawing& drawing, const Drawing::Operation& operation, DrawnItem& item,
                    Extent& extent) {
  const Affine& place = operation.setting.transform;
  ++item.parts;
  if (const auto* text = std::get_if<Drawing::Text>(&operation.what)) {
    item.text += (item.text.empty() ? "" : " ") + text->text;
    extent.add(place * text->at);
  } else if (const auto* shape = std::get_if<Drawing::Shape>(&operation.what)) {
    for (const Contour& contour :
         std::span(drawing.contours).subspan(shape->outline.first, shape->outline.count)) {
      for (const Vec2 point : std::span(drawing.points).subspan(contour.first, contour.count)) {
        extent.add(place * point);
      }
    }
  }
}

}  // namespace

std::vector<DrawnItem> drawn_items(const DrawList& list, std::string_view label) {
  const Drawing& drawing = list.drawing();
  // For each label, the outermost around it that matches. A label comes after its parent.
  std::vector<int> owners;
  for (const Drawing::Label& each : drawing.labels) {
    const int outer = each.parent == Drawing::none ? Drawing::none : owners[each.parent];
    owners.push_back(outer == Drawing::none && label_matches(each.name, label)
                         ? static_cast<int>(owners.size())
                         : outer);
  }
  std::map<int, std::pair<DrawnItem, Extent>> found;
  for (const Drawing::Operation& operation : drawing.operations) {
    const int within = operation.setting.label;
    if (within != Drawing::none && owners[within] != Drawing::none &&
        operation.setting.opacity > 0) {
      auto& [item, extent] = found[owners[within]];
      add_drawn_part(drawing, operation, item, extent);
    }
  }
  std::vector<DrawnItem> items;
  items.reserve(found.size());
  for (auto& [owner, gathered] : found) {
    DrawnItem& item = items.emplace_back(std::move(gathered.first));
    item.label = drawing.labels[owner].name;
    item.box = gathered.second.rect();
    item.pose = drawing.labels[owner].pose;
  }
  return items;
}

}  // namespace playproof
