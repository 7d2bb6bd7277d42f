#include "project/settings.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "playproof/error.hpp"
#include "playproof/typed_text.hpp"
#include "playproof/words.hpp"

#include "core/tape/condition.hpp"

namespace playproof {
namespace {

constexpr std::int64_t settings_format_version = 1;
constexpr std::int64_t most_ticks = 1'000'000'000'000'000;

Place place_of(const std::string& file, const toml::source_region& region) {
  return {file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// One table of the file. It knows its keys up front, so that a mistyped one is an error.
class Section {
 public:
  Section(const toml::table& table, std::string file, const std::vector<std::string>& keys)
      : table_(&table), file_(std::move(file)) {
    for (const auto& [key, value] : table) {
      if (std::ranges::find(keys, key.str()) == keys.end()) {
        throw BadInput(place_of(file_, key.source()), unknown_name("key", key.str(), keys));
      }
    }
  }

  const toml::node* find(std::string_view key) const { return table_->get(key); }

  BadInput unfit(std::string_view key, std::string_view wanted) const {
    const toml::node* node = find(key);
    return BadInput(place_of(file_, (node != nullptr ? *node : *table_).source()),
                    fmt::format("{} must be {}", key, wanted));
  }

  const toml::table& table(std::string_view key) const {
    static const toml::table nothing;
    const toml::node* node = find(key);
    if (node != nullptr && !node->is_table()) {
      throw unfit(key, "a table");
    }
    return node != nullptr ? *node->as_table() : nothing;
  }

  Section section(std::string_view key, const std::vector<std::string>& keys) const {
    return {table(key), file_, keys};
  }

  Declarations::Entry entry(std::string_view key) const {
    return {std::string(key), text(key), place_of(file_, find(key)->source())};
  }

  /// Of a table whose keys are the user's own, in the order in which they are written.
  std::vector<Declarations::Entry> entries(std::string_view key) const {
    std::vector<std::string> names;
    for (const auto& [name, value] : table(key)) {
      names.emplace_back(name.str());
    }
    const Section inner = section(key, names);
    std::vector<Declarations::Entry> all;
    for (const std::string& name : names) {
      if (name.empty() || safe_file_name(name) != name || name.find('.') != std::string::npos) {
        throw inner.unfit(name, "named with letters, digits, - and _ alone");
      }
      all.push_back(inner.entry(name));
    }
    std::ranges::sort(
        all, {}, [](const auto& each) { return std::pair(each.place.line, each.place.column); });
    return all;
  }

  template <class Number>
  void read(std::string_view key, Number& target, Number lowest, Number highest) const {
    const toml::node* node = find(key);
    if (node == nullptr) {
      return;
    }
    const std::optional<Number> value = node->is_number() ? node->value<Number>() : std::nullopt;
    if (!value || !(*value >= lowest && *value <= highest)) {
      throw unfit(key, fmt::format("a {}number from {} to {}",
                                   std::is_integral_v<Number> ? "whole " : "", lowest, highest));
    }
    target = *value;
  }

  std::string text(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr || !node->is_string() || node->as_string()->get().empty()) {
      throw unfit(key, "given as text in quotes, and not empty");
    }
    return node->as_string()->get();
  }

  void read(std::string_view key, std::string& target) const {
    if (find(key) != nullptr) {
      target = text(key);
    }
  }

  void read(std::string_view key, std::vector<std::string>& target,
            std::string_view example) const {
    const toml::node* node = find(key);
    const toml::array* list = node != nullptr ? node->as_array() : nullptr;
    if (node != nullptr &&
        (list == nullptr || (!list->empty() && !list->is_homogeneous<std::string>()))) {
      throw unfit(key, fmt::format("a list of texts, such as {}", example));
    }
    for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
      target.push_back((*list)[i].as_string()->get());
    }
  }

 private:
  const toml::table* table_;
  std::string file_;
};

Budgets read_budgets(const Section& parent, Budgets budgets) {
  const Section reach = parent.section("reach", {"ticks", "memory_mb"});
  reach.read<std::int64_t>("ticks", budgets.reach_ticks, 1, most_ticks);
  reach.read<std::int64_t>("memory_mb", budgets.reach_memory_mb, 1, 1'000'000);
  const Section monkey = parent.section("monkey", {"ticks", "seed", "without"});
  std::vector<std::string> without;
  monkey.read("without", without, R"(["flash", "frame-rate"])");
  try {
    for (const std::string& name : without) {
      budgets.checks_off |= bit_of_check(name);
    }
  } catch (const BadInput& error) {
    throw monkey.unfit("without", fmt::format("names of built-in checks: {}", error.what()));
  }
  monkey.read<std::int64_t>("ticks", budgets.monkey_ticks, 1, most_ticks);
  monkey.read<std::int64_t>("seed", budgets.monkey_seed, 0,
                            std::numeric_limits<std::uint32_t>::max());
  parent.section("compare", {"ticks"})
      .read<std::int64_t>("ticks", budgets.compare_ticks, 1, most_ticks);
  return budgets;
}

void read_paths(const Section& root, Settings::Paths& paths) {
  const Section section = root.section("paths", {"games", "golden", "corpus", "out", "ignore"});
  section.read("ignore", paths.ignore, R"(["golden/drafts", "*.psd"])");
  paths.expects_scenes = section.find("golden") != nullptr;
  section.read("games", paths.games);
  section.read("golden", paths.golden);
  section.read("corpus", paths.corpus);
  section.read("out", paths.out);
}

void read_golden(const Section& root, Settings& settings) {
  const Section golden = root.section("golden", {"tolerance", "reference"});
  golden.read("tolerance", settings.golden_tolerance);
  golden.read("reference", settings.golden_reference);
  const std::string& tolerance = settings.golden_tolerance;
  if (tolerance != "auto" && tolerance != "exact" && tolerance != "drift") {
    throw golden.unfit("tolerance", R"("auto", "exact" or "drift")");
  }
}

void read_limits(const Section& root, Settings& settings) {
  const Section limits =
      root.section("limits", {"hang_seconds", "unit_test_seconds", "game_file_lines"});
  limits.read("hang_seconds", settings.hang_seconds, 0.05, 86400.0);
  limits.read<std::int64_t>("unit_test_seconds", settings.unit_test_seconds, 1, 86400);
  limits.read<std::int64_t>("game_file_lines", settings.max_game_file_lines, 1, 1'000'000);
}

ProgramSettings read_program(const Section& game, const fs::path& root) {
  ProgramSettings settings{.program = {.file = game.text("program")}};
  std::string folder = ".";
  std::vector<std::string> keys;
  game.read("arguments", settings.program.arguments, R"(["--windowed"])");
  game.read("folder", folder);
  game.read("build", settings.build);
  game.read("keys", keys, R"(["left", "right", "z"])");
  settings.program.folder = fs::weakly_canonical(root / folder);
  try {
    std::ranges::transform(keys, std::back_inserter(settings.program.keys), key_named);
  } catch (const BadInput& error) {
    throw game.unfit("keys", fmt::format("names of keys: {}", error.what()));
  }
  return settings;
}

Declarations read_declarations(const Section& game) {
  Declarations declared{.goals = game.entries("goals"),
                        .forbidden = game.entries("forbidden"),
                        .invariants = game.entries("invariants"),
                        .probes = game.entries("probes")};
  if (game.find("lost") != nullptr) {
    declared.lost = {game.entry("lost")};
  }
  for (const auto* entries :
       {&declared.lost, &declared.goals, &declared.forbidden, &declared.invariants}) {
    for (const Declarations::Entry& entry : *entries) {
      try {
        parse_condition(entry.text);
      } catch (const BadInput& error) {
        throw BadInput(entry.place, fmt::format("{}: {}{}", entry.name, error.what(),
                                                lookalike_clause(entry.text)));
      }
    }
  }
  for (const Declarations::Entry& probe : declared.probes) {
    if (probe.name == "tick" || probe.name == "hash" || probe.name == "texts") {
      throw BadInput(probe.place, fmt::format("a snapshot has \"{}\" already", probe.name));
    }
  }
  return declared;
}

void read_games(const Section& root, const fs::path& file, Settings& settings) {
  std::vector<std::string> games;
  for (const auto& [game, value] : root.table("games")) {
    games.emplace_back(game.str());
  }
  const Section by_game = root.section("games", games);
  for (const std::string& game : games) {
    const Section section = by_game.section(
        game, {"reach", "monkey", "compare", "program", "arguments", "folder", "build", "keys",
               "lost", "goals", "forbidden", "invariants", "probes"});
    settings.declarations[game] = read_declarations(section);
    Budgets budgets = settings.budgets;
    if (std::ranges::any_of(std::array{"program", "arguments", "folder", "build", "keys"},
                            [&](const char* key) { return section.find(key) != nullptr; })) {
      if (game.empty() || safe_file_name(game) != game) {
        throw by_game.unfit(game, "named with letters, digits, - and _ alone");
      }
      settings.programs[game] = read_program(section, fs::absolute(file).parent_path());
      budgets = program_budgets;
      budgets.monkey_seed = settings.budgets.monkey_seed;
      budgets.checks_off = settings.budgets.checks_off;
    }
    settings.game_budgets[game] = read_budgets(section, budgets);
  }
}

KnownFinding read_known_finding(const Section& entry) {
  KnownFinding known{entry.text("game"), entry.text("signature"), entry.text("reason")};
  const toml::node* expires = entry.find("expires");
  if (expires == nullptr || !expires->is_date()) {
    throw entry.unfit("expires", "given as a date with no quotes, such as 2030-01-31");
  }
  const toml::date date = expires->as_date()->get();
  known.expires = std::chrono::year(date.year) / date.month / date.day;
  return known;
}

std::vector<KnownFinding> read_known(const Section& root, const std::string& file) {
  const toml::node* list = root.find("known");
  if (list == nullptr) {
    return {};
  }
  if (!list->is_array_of_tables()) {
    throw root.unfit("known", "written as [[known]] tables");
  }
  std::vector<KnownFinding> known;
  for (const toml::node& entry : *list->as_array()) {
    known.push_back(
        read_known_finding({*entry.as_table(), file, {"game", "signature", "reason", "expires"}}));
  }
  return known;
}

toml::table parse_toml(std::string_view text, const std::string& file) {
  check_toml_depth(text, file);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw BadInput(place_of(file, error.source()),
                   std::string(error.description()) +
                       lookalike_clause(text, static_cast<int>(error.source().begin.line)));
  }
}

}  // namespace

const Budgets& Settings::budgets_of(std::string_view game) const {
  const auto found = game_budgets.find(game);
  return found == game_budgets.end() ? budgets : found->second;
}

unsigned bit_of_check(std::string_view name) {
  for (std::size_t i = 0; i < built_in_checks.size(); ++i) {
    if (same_name(trimmed(name), built_in_checks[i])) {
      return 1U << i;
    }
  }
  throw BadInput(
      unknown_name("built-in check", name,
                   std::vector<std::string>(built_in_checks.begin(), built_in_checks.end())));
}

bool Settings::is_turned_off(std::string_view game, std::string_view check) const {
  unsigned off = budgets_of(game).checks_off;
  const char* more = std::getenv(checks_off_variable);
  for (const std::string_view name : split(more != nullptr ? more : "", ',')) {
    off |= name.empty() ? 0 : bit_of_check(name);
  }
  return (off & bit_of_check(check)) != 0;
}

std::string out_path_in(std::string_view text) {
  try {
    return parse_toml(text, "")["paths"]["out"].value_or(Settings::Paths().out);
  } catch (const BadInput&) {
    return Settings::Paths().out;
  }
}

Settings parse_settings(std::string_view text, const fs::path& file) {
  const std::string name = shown(file);
  const toml::table document = parse_toml(text, name);
  if (document["format"].value_or(std::int64_t{0}) > settings_format_version) {
    throw BadInput(place_of(name, document.get("format")->source()),
                   "these settings have a newer format than this playproof reads");
  }
  const Section root(
      document, name,
      {"format", "paths", "reach", "monkey", "compare", "golden", "limits", "games", "known"});
  std::int64_t format = settings_format_version;
  root.read<std::int64_t>("format", format, 1, settings_format_version);

  Settings settings;
  read_paths(root, settings.paths);
  read_golden(root, settings);
  read_limits(root, settings);
  settings.budgets = read_budgets(root, {});
  settings.known = read_known(root, name);
  read_games(root, file, settings);
  return settings;
}

}  // namespace playproof
