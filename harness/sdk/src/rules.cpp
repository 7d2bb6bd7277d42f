#include "playproof/rules.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "playproof/drawn.hpp"
#include "playproof/foreign.hpp"
#include "playproof/words.hpp"

namespace playproof::detail {
namespace {

bool covers_field(const std::string& name, const std::string& path) {
  return path.starts_with(name) &&
         (path.size() == name.size() || path[name.size()] == '.' || path[name.size()] == '[');
}

bool any_covers(const std::vector<std::string>& names, const std::string& path) {
  return std::ranges::any_of(names,
                             [&](const std::string& name) { return covers_field(name, path); });
}

std::string path_within(const std::string& outer, const std::string& inner) {
  return outer.empty() || inner.empty() || inner[0] == '[' ? outer + inner : outer + "." + inner;
}

void add_field_names(const FieldType& type, const std::string& path,
                     std::vector<std::string>& names) {
  if (type.kind != FieldType::Kind::record) {
    names.push_back(path);
  }
  for (const FieldType::Member& member : type.members) {
    add_field_names(*member.type, path_within(path, member.name), names);
  }
}

void add_changed_fields(Field first, Field second, const std::string& path,
                        std::vector<FieldDifference>& changes) {
  if (!first.is_record()) {
    if (std::optional<FieldDifference> change = first_difference(first, second)) {
      changes.push_back({path_within(path, change->path), change->first, change->second});
    }
    return;
  }
  for (const FieldType::Member& member : first.type().members) {
    if (std::memcmp(first.data() + member.offset, second.data() + member.offset,
                    member.type->size) != 0) {
      add_changed_fields(first.member(member), second.member(member),
                         path_within(path, member.name), changes);
    }
  }
}

Problem declaration_problem(const RestartFields& fields, const std::vector<std::string>& names) {
  std::vector<std::string> declared = fields.keeps;
  declared.insert(declared.end(), fields.resets.begin(), fields.resets.end());
  declared.insert(declared.end(), fields.varies.begin(), fields.varies.end());
  for (const std::string& name : declared) {
    if (std::ranges::none_of(names,
                             [&](const std::string& path) { return covers_field(name, path); })) {
      return "the rule names an " + unknown_name("field", name, names);
    }
  }
  const auto undeclared = std::ranges::find_if_not(
      names, [&](const std::string& path) { return any_covers(declared, path); });
  return undeclared == names.end()
             ? Problem()
             : fmt::format("the rule does not say whether a restart keeps or resets {}",
                           *undeclared);
}

bool is_effect_of(const InputEffect& effect, const Event& event) {
  if (event.kind == Event::Kind::key_down || event.kind == Event::Kind::key_up) {
    return effect.any_key || effect.keys.has(event.key);
  }
  return event.kind == Event::Kind::axis ? effect.stick : effect.pointer;
}

template <class Test>
bool any_effect_of(const std::vector<InputEffect>& effects, const Input& input, Test test) {
  return std::ranges::any_of(effects, [&](const InputEffect& effect) {
    const auto brings_it = [&](const Event& event) { return is_effect_of(effect, event); };
    return std::ranges::any_of(input.events(), brings_it) && test(effect);
  });
}

std::string control_of(const Event& event) {
  if (event.kind == Event::Kind::key_down || event.kind == Event::Kind::key_up) {
    return fmt::format("{} {}", event.kind == Event::Kind::key_down ? "pressing" : "letting go of",
                       name_of(event.key));
  }
  return event.kind == Event::Kind::axis ? "the stick" : "the pointer";
}

std::vector<std::int64_t> figures_in(const std::string& text) {
  constexpr const char* digits = "0123456789";
  std::vector<std::int64_t> figures;
  for (std::size_t first = 0; (first = text.find_first_of(digits, first)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(digits, first), text.size());
    const bool negative =
        first > 0 && text[first - 1] == '-' && (first == 1 || text[first - 2] == ' ');
    figures.push_back((negative ? -1 : 1) *
                      to_integer(text.substr(first, end - first)).value_or(0));
    first = end;
  }
  return figures;
}

}  // namespace

std::vector<std::string> field_names(const FieldType& type) {
  std::vector<std::string> names;
  add_field_names(type, "", names);
  return names;
}

std::vector<FieldDifference> field_changes(Field first, Field second) {
  std::vector<FieldDifference> changes;
  add_changed_fields(first, second, "", changes);
  return changes;
}

std::vector<std::string> field_names_of(const Probes& probes) {
  return names_of(*probes.probes);
}

std::vector<FieldDifference> changes_between(const Probes& first, const Probes& second) {
  std::vector<FieldDifference> changes;
  for (std::size_t i = 0; i < second.values.size(); ++i) {
    if (first.values.at(i) != second.values[i]) {
      changes.push_back({(*second.probes)[i].name, fmt::format("{}", first.values[i]),
                         fmt::format("{}", second.values[i])});
    }
  }
  return changes;
}

Problem restart_problem(const RestartFields& fields, const std::vector<std::string>& names,
                        const std::vector<FieldDifference>& from_before,
                        const std::vector<FieldDifference>& from_fresh) {
  for (const auto& [path, was, is] : from_before) {
    if (any_covers(fields.keeps, path)) {
      return fmt::format("a restart must keep {}, which went from {} to {}", path, was, is);
    }
  }
  for (const auto& [path, fresh, is] : from_fresh) {
    if (any_covers(fields.resets, path)) {
      return fmt::format("a restart must reset {} to {}, but it is {}", path, fresh, is);
    }
  }
  return declaration_problem(fields, names);
}

Problem pause_problem(const std::vector<std::string>& allowed,
                      const std::vector<FieldDifference>& changes) {
  for (const auto& [path, before, after] : changes) {
    if (path != "paused" && !any_covers(allowed, path)) {
      return fmt::format("{} goes from {} to {} in a pause", path, before, after);
    }
  }
  return {};
}

bool is_bounded(const std::vector<InputEffect>& effects, const Input& input) {
  return !any_effect_of(effects, input, [](const InputEffect& effect) {
    return std::ranges::count(effect.changes, "*") > 0;
  });
}

Problem input_problem(const std::vector<InputEffect>& effects, const Input& input, Field without,
                      Field with) {
  for (const FieldDifference& change : field_changes(without, with)) {
    if (!any_effect_of(effects, input, [&](const InputEffect& effect) {
          return any_covers(effect.changes, change.path);
        })) {
      return fmt::format("{} makes {} {}, which would be {} without it",
                         control_of(input.events().front()), change.path, change.second,
                         change.first);
    }
  }
  return {};
}

Problem figure_problem(const DrawList& list, const std::string& label, const Figures& expected) {
  const std::vector<DrawnItem> items = drawn_items(list, label);
  if (!expected || items.size() != 1) {
    return drawn_problem(list, label, expected ? 1 : 0);
  }
  if (figures_in(items[0].text) == *expected) {
    return {};
  }
  std::vector<std::string> figures(expected->size());
  std::ranges::transform(*expected, figures.begin(),
                         [](std::int64_t figure) { return std::to_string(figure); });
  return fmt::format("{} says \"{}\", but the state has {}", label, items[0].text,
                     figures.empty() ? "no figure for it" : join(figures, " and "));
}

Problem drawn_problem(const DrawList& list, const std::string& label, std::int64_t expected) {
  const std::int64_t drawn = std::ssize(drawn_items(list, label));
  return drawn == expected
             ? Problem()
             : fmt::format("{} of {} are drawn, but the state has {}", drawn, label, expected);
}

Problem sound_problem(const Cues& cues, const std::string& cue, bool happens) {
  if (happens == (std::ranges::find(cues.started, cue, &Cues::Cue::name) != cues.started.end())) {
    return {};
  }
  return fmt::format(R"(the sound "{}" {})", cue,
                     happens ? "is missing from its event" : "is played without its event");
}

Problem loss_between(double before, double after) {
  return after >= before ? Problem()
                         : fmt::format("what was earned fell from {} to {}", before, after);
}

}  // namespace playproof::detail
