#include "layers/golden/changes.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "playproof/words.hpp"

namespace playproof {
namespace {

using State = nlohmann::ordered_json;

constexpr std::size_t names_in_reason = 3;

const State& part_of(const State& state, const std::string& key) {
  static const State absent;
  return state.is_object() && state.contains(key) ? state[key] : absent;
}

void add_field_changes(const State& before, const State& after, const std::string& path,
                       std::vector<Changes::FieldChange>& changes) {
  if (before == after || path == "hash") {
    return;
  }
  if (before.is_object() && after.is_object()) {
    State all = after;
    all.update(before);
    for (const auto& member : all.items()) {
      const std::string& key = member.key();
      add_field_changes(part_of(before, key), part_of(after, key),
                        path.empty() ? key : fmt::format("{}.{}", path, key), changes);
    }
  } else if (before.is_array() && after.is_array()) {
    add_field_changes(before.size(), after.size(), path + ".length", changes);
    for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
      add_field_changes(before[i], after[i], fmt::format("{}[{}]", path, i), changes);
    }
  } else {
    const auto text = [](const State& value) {
      return value.is_null() ? "(none)" : abbreviated(value.dump(), 60);
    };
    changes.push_back({path, text(before), text(after)});
  }
}

Changes::ItemChange item_change(const ShotRecord::Item& was, const ShotRecord::Item& is) {
  const PixelBox a = was.box;
  const PixelBox b = is.box;
  Changes::ItemChange change{is.name, "changed", "drawn differently in the same place", a, b};
  // A box that moves by part of a pixel may touch one pixel more or less.
  if (std::abs(a.width - b.width) > 1 || std::abs(a.height - b.height) > 1) {
    change.change = "resized";
    change.detail = fmt::format("from {}x{} to {}x{} px", a.width, a.height, b.width, b.height);
  } else if (a.x != b.x || a.y != b.y) {
    change.change = "moved";
    change.detail = fmt::format("by ({:+}, {:+}) px", b.x - a.x, b.y - a.y);
  }
  return change;
}

using RecordedItems = std::vector<const ShotRecord::Item*>;

/// Takes out of `items` the one whose box is most like that of `like`.
const ShotRecord::Item* take_nearest(RecordedItems& items, const ShotRecord::Item& like) {
  const auto nearest =
      std::ranges::min_element(items, {}, [a = like.box](const ShotRecord::Item* item) {
        const PixelBox b = item->box;
        return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.width - b.width) +
               std::abs(a.height - b.height);
      });
  const ShotRecord::Item* item = *nearest;
  items.erase(nearest);
  return item;
}

/// For the items of one label that are not drawn alike in both. If there are as many as before,
/// each is taken to have kept its turn.
void add_item_changes(RecordedItems before, RecordedItems after,
                      std::vector<Changes::ItemChange>& changes) {
  const bool in_turn = before.size() == after.size();
  const bool fewer = after.size() < before.size();
  RecordedItems& spare = fewer ? before : after;
  for (std::size_t i = 0; i < (fewer ? after : before).size(); ++i) {
    const ShotRecord::Item& item = *(fewer ? after : before)[i];
    const ShotRecord::Item& partner = in_turn ? *spare[i] : *take_nearest(spare, item);
    changes.push_back(fewer ? item_change(partner, item) : item_change(item, partner));
  }
  for (const ShotRecord::Item* item : in_turn ? RecordedItems() : spare) {
    changes.push_back(fewer ? Changes::ItemChange{item->name, "vanished", "", item->box, {}}
                            : Changes::ItemChange{item->name, "appeared", "", {}, item->box});
  }
}

/// Those of `record`, by label, that have no twin in `other`.
std::map<std::string, RecordedItems> lone_items(const ShotRecord& record, const ShotRecord& other) {
  std::map<std::pair<std::string, std::string>, int> twins;
  for (const ShotRecord::Item& item : other.items) {
    ++twins[{label_of(item.name), item.digest}];
  }
  std::map<std::string, RecordedItems> lone;
  for (const ShotRecord::Item& item : record.items) {
    if (twins[{label_of(item.name), item.digest}]-- <= 0) {
      lone[label_of(item.name)].push_back(&item);
    }
  }
  return lone;
}

std::vector<Changes::ItemChange> item_changes(const ShotRecord& before, const ShotRecord& after) {
  std::map<std::string, RecordedItems> old = lone_items(before, after);
  std::map<std::string, RecordedItems> fresh = lone_items(after, before);
  std::vector<Changes::ItemChange> changes;
  for (const ShotRecord* record : {&after, &before}) {
    for (const ShotRecord::Item& item : record->items) {
      const std::string label = label_of(item.name);
      add_item_changes(std::exchange(old[label], {}), std::exchange(fresh[label], {}), changes);
    }
  }
  return changes;
}

/// The first few distinct names, each cut at the first of `ends`.
template <class Items, class Name>
std::string leading_names(const Items& items, Name name, const char* ends) {
  std::vector<std::string> names;
  for (const auto& item : items) {
    const std::string stem = (item.*name).substr(0, (item.*name).find_first_of(ends));
    if (std::ranges::count(names, stem) == 0) {
      names.push_back(stem);
    }
  }
  if (names.size() > names_in_reason) {
    names.resize(names_in_reason);
    names.emplace_back("…");
  }
  return join(names, ", ");
}

}  // namespace

std::string label_of(const std::string& item) {
  const std::size_t mark = item.rfind('#');
  return mark != std::string::npos && to_integer(item.substr(mark + 1)) ? item.substr(0, mark)
                                                                        : item;
}

Changes changes_between(const ShotRecord& before, const ShotRecord& after) {
  Changes changes{.items = item_changes(before, after)};
  add_field_changes(State::parse(before.state), State::parse(after.state), "", changes.fields);
  if (!changes.fields.empty() && before.drawing != after.drawing) {
    changes.cause = "simulation";
    changes.reason = "the simulation changed: " +
                     leading_names(changes.fields, &Changes::FieldChange::path, ".[");
  } else if (before.drawing != after.drawing) {
    changes.cause = "drawing";
    changes.reason = changes.items.empty()
                         ? "the drawing changed outside its labelled items"
                         : "the drawing changed: " +
                               leading_names(changes.items, &Changes::ItemChange::label, "#");
  } else if (before.renderer != after.renderer) {
    changes.cause = "renderer";
    changes.reason = "only the renderer changed";
  } else {
    changes.cause = "picture";
    changes.reason =
        "only the pixels changed: the golden was edited, or playproof draws differently";
  }
  return changes;
}

}  // namespace playproof
