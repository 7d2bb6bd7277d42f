#include "format/parse.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "playproof/typed_text.hpp"
#include "playproof/words.hpp"

#include "format/flaws.hpp"
#include "format/map.hpp"

namespace guardians {
namespace {

constexpr std::size_t max_stage_bytes = 1 << 20;
constexpr std::size_t longest_quote = 40;
constexpr int heaviest_scale = 1000;

/// The key that a kind takes besides `kind`, if it takes one.
std::string_view setting_of(Kind kind) {
  constexpr std::array<std::string_view, kind_names.size()> settings{
      "height", "height", "", "", "", "", "weight", "needs", "span", "span"};
  return settings[static_cast<std::size_t>(kind)];
}

class StageReader {
 public:
  explicit StageReader(const pp::StageSource& source)
      : text_(source.text), file_(source.file.empty() ? source.name : source.file) {}

  Stage read() const {
    const toml::table root = parse_toml();
    check_format(root);
    check_keys(root, {"format", "name", "name_ko", "map", "things", "exit_needs",
                      "accepts_dead_ends", "needs_all_three", "order", "no_way_round"});
    Stage stage;
    stage.name = text_of(required(root, "name", "the stage"), "name");
    stage.name_ko =
        root.contains("name_ko") ? text_of(*root.get("name_ko"), "name_ko") : stage.name;
    read_claims(root, stage);
    const toml::node& map = required(root, "map", "the stage");
    const std::string rows = text_of(map, "map");
    read_map(rows, start_of_text(map), stage);
    if (const toml::node* needs = root.get("exit_needs")) {
      stage.exit_needs = needs_of(*needs, "exit_needs");
    }
    if (const toml::node* things = root.get("things")) {
      stage.things = things_of(*things);
    }
    return stage;
  }

 private:
  pp::Place place(const toml::source_region& region) const {
    return {file_, std::max(1, static_cast<int>(region.begin.line)),
            std::max(1, static_cast<int>(region.begin.column))};
  }

  [[noreturn]] void refuse(const toml::source_region& region, const std::string& cause) const {
    throw pp::BadInput(place(region), cause);
  }

  toml::table parse_toml() const {
    if (text_.size() > max_stage_bytes) {
      refuse({}, fmt::format("the stage is {} bytes long; the limit is 1 MB", text_.size()));
    }
    if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF")) {
      refuse({}, "the stage is saved as UTF-16; save it as UTF-8");
    }
    pp::check_toml_depth(text_, file_);
    try {
      return toml::parse(text_);
    } catch (const toml::parse_error& error) {
      refuse(error.source(), fmt::format("not valid TOML: {}{}", error.description(),
                                         pp::lookalike_clause(text_, place(error.source()).line)));
    }
  }

  void check_format(const toml::table& root) const {
    const toml::node& format = required(root, "format", "the stage");
    if (format.value_exact<std::int64_t>() != stage_format) {
      refuse(format.source(),
             fmt::format("unknown format; this game reads format = {}", stage_format));
    }
  }

  void read_claims(const toml::table& root, Stage& stage) const {
    if (const toml::node* reason = root.get("accepts_dead_ends")) {
      stage.accepts_dead_ends = text_of(*reason, "accepts_dead_ends");
      if (pp::trimmed(stage.accepts_dead_ends).empty()) {
        refuse(reason->source(), "accepts_dead_ends must give the reason");
      }
    }
    if (const toml::node* all_three = root.get("needs_all_three")) {
      if (!all_three->is_boolean()) {
        refuse(all_three->source(), "needs_all_three must be true or false");
      }
      stage.needs_all_three = all_three->as_boolean()->get();
    }
    if (const toml::node* order = root.get("order")) {
      stage.order = needs_of(*order, "order");
    }
    if (const toml::node* gates = root.get("no_way_round")) {
      stage.no_way_round = needs_of(*gates, "no_way_round");
    }
  }

  void check_keys(const toml::table& table, const std::vector<std::string>& known) const {
    for (const auto& [key, value] : table) {
      if (std::ranges::find(known, key.str()) == known.end()) {
        refuse(key.source(), pp::unknown_name("key", key.str(), known));
      }
    }
  }

  const toml::node& required(const toml::table& table, std::string_view key,
                             std::string_view owner) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
      refuse(table.source(), fmt::format("{} has no \"{}\"", owner, key));
    }
    return *node;
  }

  std::string text_of(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) {
      refuse(node.source(), fmt::format("{} must be text in quotes", key));
    }
    return node.as_string()->get();
  }

  int count_of(const toml::node& node, std::string_view key, int least, int most) const {
    const std::optional<std::int64_t> count = node.value<std::int64_t>();
    if (!node.is_number() || !count || *count < least || *count > most) {
      refuse(node.source(),
             fmt::format("{} must be a whole number from {} to {}", key, least, most));
    }
    return static_cast<int>(*count);
  }

  /// Where a string's first character is. TOML drops a line break after three opening quotes.
  pp::Place start_of_text(const toml::node& node) const {
    pp::Place start = place(node.source());
    const std::string_view line = pp::split(text_, '\n').at(start.line - 1);
    const std::size_t quotes = std::min(line.find("'''"), line.find(R"(""")"));
    if (quotes == std::string_view::npos) {
      start.column += 1;
    } else if (const std::string_view rest = line.substr(quotes + 3);
               rest.empty() || rest == "\r") {
      start = {file_, start.line + 1, 1};
    } else {
      start.column += 3;
    }
    return start;
  }

  char letter_of(std::string_view text, const toml::source_region& region) const {
    if (text.size() != 1 || !is_thing_letter(text.front())) {
      refuse(region, fmt::format("\"{}\" cannot name a thing: use one lower-case letter or digit",
                                 pp::abbreviated(text, longest_quote)));
    }
    return text.front();
  }

  std::vector<Need> needs_of(const toml::node& node, std::string_view key) const {
    if (!node.is_array()) {
      refuse(node.source(), fmt::format(R"({} must be a list of letters, as in ["a", "b"])", key));
    }
    std::vector<Need> needs;
    for (const toml::node& item : *node.as_array()) {
      const std::string text = item.is_integer() ? std::to_string(item.as_integer()->get())
                                                 : text_of(item, fmt::format("each of {}", key));
      const bool orb = key == "order" && text == "@";
      needs.push_back({orb ? '@' : letter_of(text, item.source()), place(item.source())});
    }
    return needs;
  }

  Kind kind_of(const toml::node& node) const {
    const std::string typed = text_of(node, "kind");
    const std::vector<std::string> known(kind_names.begin(), kind_names.end());
    const auto found = std::ranges::find(known, pp::lower_case(pp::trimmed(typed)));
    if (found == known.end()) {
      refuse(node.source(), pp::unknown_name("kind", typed, known));
    }
    return static_cast<Kind>(found - known.begin());
  }

  Thing thing_of(const toml::key& key, const toml::node& node) const {
    Thing thing{.letter = letter_of(key.str(), key.source()), .place = place(key.source())};
    const toml::table* table = node.as_table();
    if (table == nullptr) {
      refuse(node.source(), R"(a thing must be a table, as in { kind = "bell" })");
    }
    check_keys(*table, {"kind", "height", "weight", "needs", "span"});
    thing.kind = kind_of(required(*table, "kind", fmt::format("thing \"{}\"", thing.letter)));
    const std::string owner = fmt::format("{} \"{}\"", name_of(thing.kind), thing.letter);
    for (const auto& [setting, value] : *table) {
      if (setting.str() != "kind" && setting.str() != setting_of(thing.kind)) {
        refuse(setting.source(), fmt::format("{} takes no \"{}\"", owner, setting.str()));
      }
    }
    if (thing.kind == Kind::scale) {
      thing.weight = count_of(required(*table, "weight", owner), "weight", 1, heaviest_scale);
    } else if (thing.kind == Kind::gate) {
      thing.needs = needs_of(required(*table, "needs", owner), "needs");
    } else if (const toml::node* height = table->get("height")) {
      thing.height = count_of(*height, "height", 1, max_rows);
    } else if (const toml::node* span = table->get("span")) {
      thing.span = count_of(*span, "span", 0, max_columns);
    }
    return thing;
  }

  std::vector<Thing> things_of(const toml::node& node) const {
    if (!node.is_table()) {
      refuse(node.source(), "things must be a table, headed [things]");
    }
    std::vector<Thing> things;
    for (const auto& [key, value] : *node.as_table()) {
      if (things.size() == max_things) {
        refuse(key.source(), fmt::format("the stage has {} things; the limit is {}",
                                         node.as_table()->size(), max_things));
      }
      things.push_back(thing_of(key, value));
    }
    return things;
  }

  std::string_view text_;
  std::string file_;
};

}  // namespace

Stage parse_stage(const pp::StageSource& source) {
  Stage stage = StageReader(source).read();
  stage.id = source.name;
  prepare(stage);
  check_counts(stage);
  stage.flaw = first_flaw(stage);
  return stage;
}

}  // namespace guardians
