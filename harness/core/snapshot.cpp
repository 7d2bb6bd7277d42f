#include "core/snapshot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/escape.hpp"
#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"

namespace playproof {
namespace {

constexpr std::string_view only_state = "play";
constexpr std::array<std::string_view, 4> head_names{"tick", "state", "score", "hash"};

const FieldType::Member* member_named(const FieldType& type, std::string_view name) {
  const auto found = std::ranges::find(type.members, name, &FieldType::Member::name);
  return found == type.members.end() ? nullptr : &*found;
}

std::string member_json(Field fields, std::string_view name, const std::string& otherwise) {
  const FieldType::Member* member = member_named(fields.type(), name);
  return member != nullptr ? to_json(fields.member(*member)) : otherwise;
}

double number_in(const Condition& condition) {
  const std::optional<double> value = to_number(condition.value);
  if (!value) {
    throw BadInput(
        fmt::format(R"({} is a number, and "{}" is not)", condition.path, condition.value));
  }
  return *value;
}

bool compares(double actual, Comparison comparison, double wanted) {
  switch (comparison) {
    case Comparison::equal:
      return actual == wanted;
    case Comparison::unequal:
      return actual != wanted;
    case Comparison::less:
      return actual < wanted;
    case Comparison::at_most:
      return actual <= wanted;
    case Comparison::greater:
      return actual > wanted;
    case Comparison::at_least:
    case Comparison::has:
      break;
  }
  return actual >= wanted;
}

/// Names the nearest of all that a snapshot shows, which is more than the game's fields.
void check_first_name(const FieldType& root, std::string_view path) {
  const std::string_view first = path.substr(0, path.find_first_of(".["));
  std::vector<std::string> names = names_of(root.members);
  if (std::ranges::none_of(names,
                           [&](const std::string& name) { return same_name(name, first); })) {
    for (const std::string_view name : head_names) {
      if (member_named(root, name) == nullptr) {
        names.emplace_back(name);
      }
    }
    throw BadInput(unknown_name("field", first, names));
  }
}

std::string state_of(const Instance& game) {
  return std::string(game.program() != nullptr && game.program()->has_quit() ? "quit" : only_state);
}

std::string texts_json(const ProgramView& program) {
  std::vector<std::string> texts = program.texts();
  std::ranges::transform(texts, texts.begin(), json_string);
  return "[" + join(texts, ",") + "]";
}

}  // namespace

std::uint64_t snapshot_hash(const Instance& game, std::int64_t tick) {
  if (game.program() == nullptr) {
    return hash_of(game.fields());
  }
  const ProgramFrame& frame = game.program()->frame();
  return digest_values(frame.rgba, digest_values(std::array<std::int64_t, 2>{tick, frame.width}));
}

std::string snapshot_json(const Instance& game, std::int64_t tick) {
  if (game.program() == nullptr) {
    return snapshot_json(game.fields(), tick);
  }
  return fmt::format(R"({{"tick":{},"state":"{}","score":0,"hash":"{}","texts":{}}})", tick,
                     state_of(game), hash_text(snapshot_hash(game, tick)),
                     texts_json(*game.program()));
}

std::string snapshot_json(Field fields, std::int64_t tick) {
  std::string json = fmt::format(R"({{"tick":{},"state":{},"score":{},"hash":"{}")", tick,
                                 member_json(fields, "state", json_string(only_state)),
                                 member_json(fields, "score", "0"), hash_text(hash_of(fields)));
  for (const FieldType::Member& member : fields.type().members) {
    if (std::ranges::find(head_names, member.name) == head_names.end()) {
      json += fmt::format(",{}:{}", json_string(member.name), to_json(fields.member(member)));
    }
  }
  return json + "}";
}

Expectation::Expectation(const Instance& game, const Condition& condition) : condition_(condition) {
  const FieldType only_texts{.members = {{"texts"}}};
  const FieldType& root = game.program() != nullptr ? only_texts : game.fields().type();
  const std::string path = lower_case(condition.path);
  const bool is_of_texts = game.program() != nullptr && path == "texts";
  if (is_of_texts != (condition.comparison == Comparison::has) ||
      (game.program() != nullptr && !is_of_texts && path.starts_with("texts"))) {
    throw BadInput(R"(only a program has texts, and they take: texts has "WORDS")");
  }
  if (is_of_texts) {
    subject_ = Subject::texts;
    return;
  }
  const bool is_member = member_named(root, path) != nullptr;
  if (path == "tick" || (path == "score" && !is_member)) {
    subject_ = path == "tick" ? Subject::tick : Subject::missing_score;
    wanted_number_ = number_in(condition);
  } else if (path == "hash") {
    subject_ = Subject::hash;
    wanted_word_ = hash_text(parse_hash(condition.value));
  } else if (path == "state" && !is_member) {
    subject_ = Subject::missing_state;
    wanted_word_ = lower_case(condition.value);
  } else {
    check_first_name(root, condition.path);
    path_.emplace(root, condition.path);
    expect_field_value();
  }
  if (!wanted_number_ && condition.comparison > Comparison::unequal) {
    throw BadInput(fmt::format("{} is not a number; compare it with == or !=", condition.path));
  }
}

void Expectation::expect_field_value() {
  using Kind = FieldType::Kind;
  const FieldType& type = path_->type();
  if (type.kind == Kind::signed_integer || type.kind == Kind::unsigned_integer) {
    wanted_number_ = number_in(condition_);
    return;
  }
  // Going through the field's own type makes `== 0.1` hold for a float that was set to 0.1.
  alignas(std::max_align_t) std::array<std::byte, 64> storage{};
  try {
    parse_scalar(type, condition_.value, storage.data());
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", condition_.path, error.what()));
  }
  const Field wanted(type, storage.data());
  if (type.kind == Kind::real) {
    wanted_number_ = wanted.number();
  } else {
    wanted_word_ = wanted.text();
  }
}

std::optional<double> Expectation::number(Field fields, std::int64_t tick) const {
  if (subject_ != Subject::field) {
    return subject_ == Subject::tick ? static_cast<double>(tick) : 0;
  }
  const std::optional<Field> field = path_->find(fields);
  return field ? std::optional(field->number()) : std::nullopt;
}

std::string Expectation::word(const Instance& game, std::int64_t tick) const {
  if (subject_ == Subject::texts) {
    return texts_json(*game.program());
  }
  if (subject_ != Subject::field) {
    return subject_ == Subject::hash ? hash_text(snapshot_hash(game, tick)) : state_of(game);
  }
  const std::optional<Field> field = path_->find(game.fields());
  return field ? field->text() : "";
}

bool Expectation::holds(const Instance& game, std::int64_t tick) const {
  if (subject_ == Subject::texts) {
    return std::ranges::any_of(game.program()->texts(), [&](const std::string& text) {
      return text.find(condition_.value) != std::string::npos;
    });
  }
  if (wanted_number_) {
    const std::optional<double> value = number(game.fields(), tick);
    return value && compares(*value, condition_.comparison, *wanted_number_);
  }
  const std::string value = word(game, tick);
  return !value.empty() && (value == wanted_word_) == (condition_.comparison == Comparison::equal);
}

std::string Expectation::actual(const Instance& game, std::int64_t tick) const {
  const Field fields = game.fields();
  if (path_ && !path_->find(fields)) {
    return condition_.path + " is past the live entries";
  }
  return fmt::format("{} is {}", condition_.path,
                     wanted_number_ ? fmt::format("{}", *number(fields, tick)) : word(game, tick));
}

}  // namespace playproof
