#include "layers/golden/changes.hpp"

#include <map>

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
    change.detail = fmt::format("from {}x{} to {}x{}", a.width, a.height, b.width, b.height);
  } else if (a.x != b.x || a.y != b.y) {
    change.change = "moved";
    change.detail = fmt::format("by ({:+}, {:+})", b.x - a.x, b.y - a.y);
  }
  return change;
}

std::vector<Changes::ItemChange> item_changes(const ShotRecord& before, const ShotRecord& after) {
  std::map<std::string, const ShotRecord::Item*> unmatched;
  for (const ShotRecord::Item& item : before.items) {
    unmatched[item.name] = &item;
  }
  std::vector<Changes::ItemChange> changes;
  for (const ShotRecord::Item& item : after.items) {
    const auto old = unmatched.extract(item.name);
    if (!old) {
      changes.push_back({item.name, "appeared", "", {}, item.box});
    } else if (old.mapped()->digest != item.digest) {
      changes.push_back(item_change(*old.mapped(), item));
    }
  }
  for (const auto& [name, item] : unmatched) {
    changes.push_back({name, "vanished", "", item->box, {}});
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
