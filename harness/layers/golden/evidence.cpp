#include "layers/golden/evidence.hpp"

#include <fmt/core.h>

#include "image/heat_map.hpp"
#include "layers/golden/changes.hpp"
#include "platform/json.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_changes_listed = 40;
constexpr std::size_t most_changes_printed = 6;

void put_box(Json& json, const char* key, PixelBox box) {
  if (!box.empty()) {
    json[key] = {box.x, box.y, box.width, box.height};
  }
}

template <class Item>
std::span<const Item> first_of(const std::vector<Item>& items, std::size_t most) {
  return std::span(items).first(std::min(most, items.size()));
}

std::string explanation_json(const ShotChange& shot, const Changes& changes) {
  Json json{{"fields", Json::array()}, {"items", Json::array()}};
  for (const auto& [path, before, after] : first_of(changes.fields, most_changes_listed)) {
    json["fields"].push_back({{"path", path}, {"before", before}, {"after", after}});
  }
  for (const Changes::ItemChange& item : first_of(changes.items, most_changes_listed)) {
    Json row{{"label", item.label}, {"change", item.change}, {"detail", item.detail}};
    put_box(row, "before", item.before);
    put_box(row, "after", item.after);
    json["items"].push_back(row);
  }
  json["fields_left_out"] = changes.fields.size() - json["fields"].size();
  json["items_left_out"] = changes.items.size() - json["items"].size();
  for (const auto& [key, side] :
       {std::pair("size_before", &shot.before), {"size_after", &shot.after}}) {
    if (side->image) {
      json[key] = {side->image->width, side->image->height};
    }
  }
  put_box(json, "box", shot.comparison.difference.value_or(Difference{}).box);
  if (shot.before.record && shot.after.record &&
      shot.before.record->renderer != shot.after.record->renderer) {
    json["renderer_before"] = to_string(shot.before.record->renderer);
    json["renderer_after"] = to_string(shot.after.record->renderer);
  }
  if (!shot.approve.empty()) {
    json["approve"] = shot.approve;
  }
  return json_text(json);
}

std::string explanation_lines(const Changes& changes) {
  std::string lines;
  for (const auto& [path, before, after] : first_of(changes.fields, most_changes_printed)) {
    lines += fmt::format("{} was {} and is now {}\n", path, before, after);
  }
  for (const Changes::ItemChange& item : first_of(changes.items, most_changes_printed)) {
    lines += fmt::format("{} {}{}{}\n", item.label, item.change, item.detail.empty() ? "" : ": ",
                         item.detail);
  }
  return lines;
}

Changes changes_of(const ShotChange& shot) {
  const Shot& before = shot.before;
  if (!shot.after.image) {
    return {.cause = "removed", .reason = "the golden was removed"};
  }
  if (!before.image) {
    return before.fault.ends_with("missing")
               ? Changes{.cause = "new", .reason = "there was no golden"}
               : Changes{.cause = "damaged", .reason = "the golden is damaged"};
  }
  if (!before.record || !shot.after.record) {
    return {.cause = "damaged", .reason = "the golden's record is missing or damaged"};
  }
  Changes changes = changes_between(*before.record, *shot.after.record);
  if (!shot.comparison.difference->same_size) {
    changes.reason = "the size changed";
  }
  return changes;
}

std::string what_happened(const ShotChange& shot, const Changes& changes) {
  if (!shot.before.fault.empty() || !shot.comparison.difference) {
    return shot.before.fault.empty() ? changes.reason : shot.before.fault;
  }
  if (!shot.comparison.difference->same_size) {
    return fmt::format("the size changed from {}x{} to {}x{}", shot.before.image->width,
                       shot.before.image->height, shot.after.image->width,
                       shot.after.image->height);
  }
  return fmt::format("{}; {}", changes.reason, to_string(*shot.comparison.difference));
}

}  // namespace

CheckResult show_change(const ShotChange& change, const fs::path& folder) {
  const Changes changes = changes_of(change);
  CheckResult result{
      .message = what_happened(change, changes),
      .details = explanation_lines(changes),
      .facts = {.own = ChangedShotFacts{change.name, changes.cause, changes.reason}}};
  const auto keep = [&](const std::string& role, const char* extension, std::string_view bytes) {
    const fs::path file =
        folder / fmt::format("{}.{}.{}", portable_path(change.name), role, extension);
    write_file(file, bytes);
    result.pictures.push_back({role, file.string()});
  };
  if (change.before.image) {
    keep("golden", "png", encode_png(*change.before.image));
  }
  if (change.after.image) {
    keep("actual", "png", encode_png(*change.after.image));
  }
  if (change.after.record) {
    keep("record", "json", format_record(*change.after.record));
  }
  if (change.comparison.difference) {
    keep("difference", "png",
         encode_png(heat_map(*change.before.image, *change.after.image, change.comparison.masks)));
  }
  keep("changes", "json", explanation_json(change, changes));
  return result;
}

}  // namespace playproof
