#include "inspect/variable_path.hpp"

#include <bit>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

Reading unreadable(std::string why) {
  return {.kind = Reading::Kind::unreadable, .text = std::move(why)};
}

std::uint64_t bits_for(const Object& object, long double number, const std::string& path) {
  const dwarf::Type& type = *object.type;
  if (type.number.kind == FieldType::Kind::real) {
    return type.size == sizeof(float) ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                                      : std::bit_cast<std::uint64_t>(static_cast<double>(number));
  }
  const int own_width =
      type.number.kind == FieldType::Kind::boolean ? 1 : 8 * static_cast<int>(type.number.size);
  const int width = (object.bits != 0 ? object.bits : own_width) - (type.is_signed ? 1 : 0);
  const std::uint64_t highest = width == 0 ? 0 : ~std::uint64_t{0} >> (64 - width);
  const std::int64_t lowest = type.is_signed ? -static_cast<std::int64_t>(highest) - 1 : 0;
  if (number != std::floor(number) || number < lowest || number > highest) {
    throw BadInput(fmt::format("{}: expected a whole number from {} to {}", path, lowest, highest));
  }
  return number < 0 ? static_cast<std::int64_t>(number) : static_cast<std::uint64_t>(number);
}

}  // namespace

VariablePath::VariablePath(std::string_view text, DebugInfo& debug, bool has_frames)
    : syntax_(parse_path(text)), members_(syntax_.steps.size()) {
  if (syntax_.address) {
    meaning_.type = root_type_ =
        syntax_.address->is_float ? &dwarf::Types::plain_float() : &dwarf::Types::plain_int();
    return;
  }
  meaning_ = meaning_of(syntax_, debug, has_frames);
  if (meaning_.global) {
    fixed_address_ = dwarf::fixed_address_of(meaning_.global->die());
    root_type_ = &debug.types().of_variable(meaning_.global->die());
  }
}

const FieldType* VariablePath::type() const {
  if (meaning_.type == nullptr) {
    return &whole_number_type();
  }
  return meaning_.type->is_text() ? nullptr : &meaning_.type->number;
}

Reading VariablePath::fault_at(const Inspector& game, const std::string& pointer) const {
  switch (game.fault()) {
    case Inspector::Fault::null:
      return {.text = pointer + " is null"};
    case Inspector::Fault::bad_pointer:
      return {.text = syntax_.text + " lies behind a bad pointer"};
    case Inspector::Fault::past_the_end:
      return {.text = syntax_.text + " is past the end of " + pointer};
    case Inspector::Fault::ended:
      return {.text = syntax_.text + " is gone, as the program has quit"};
    default:
      return unreadable(fmt::format(
          "\"{}\" is optimised away where the game now is; build with -O0, or declare it volatile",
          syntax_.text));
  }
}

const dwarf::Type::Member* VariablePath::member_for(std::size_t step,
                                                    const dwarf::Type& owner) const {
  if (members_[step].first != &owner) {
    members_[step] = {&owner, owner.member(syntax_.steps[step].name)};
  }
  return members_[step].second;
}

VariablePath::End VariablePath::follow_from(Inspector& game, Object object) const {
  using TypeKind = dwarf::Type::Kind;
  using Step = PathSyntax::Step;
  std::optional<Object> at = object;
  const auto enter_if = [&](bool enters) { at = at && enters ? game.target_of(*at) : at; };
  const auto is = [&](TypeKind form) { return at && at->type->kind == form; };
  for (std::size_t i = 0; i < syntax_.steps.size(); ++i) {
    const Step& step = syntax_.steps[i];
    enter_if(is(TypeKind::reference));
    enter_if(step.kind == Step::Kind::arrow && (is(TypeKind::pointer) || is(TypeKind::optional)));
    if (at && step.kind == Step::Kind::index) {
      at = game.item_of(*at, step.index);
    } else if (at && asks_length(step, *at->type)) {
      const std::optional<std::size_t> length = game.length_of(*at);
      return {.reading =
                  length ? Reading{Reading::Kind::number, static_cast<long double>(*length), type()}
                         : fault_at(game, syntax_.before(step))};
    } else if (at) {
      at = member_for(i, *at->type) == nullptr ? game.whole_of(*at) : *at;
      if (member_for(i, *at->type) == nullptr) {
        return {.reading = {.text = fmt::format("{} is now a {}, which has no {}",
                                                syntax_.before(step), at->type->name, step.name)}};
      }
      at = at->member(*member_for(i, *at->type));
    }
    if (!at) {
      return {.reading = fault_at(game, syntax_.before(step))};
    }
  }
  enter_if(is(TypeKind::reference));
  enter_if(is(TypeKind::optional));
  return at ? End{at} : End{.reading = fault_at(game, syntax_.text)};
}

std::optional<Object> VariablePath::global_object(Inspector& game) const {
  if (syntax_.address && !syntax_.address->is_relative) {
    return Object{root_type_, syntax_.address->number};
  }
  if (!syntax_.address && !fixed_address_) {
    return game.global(*meaning_.global->file, meaning_.global->die());
  }
  const dwarf::DebugFile& file =
      syntax_.address ? game.debug().files().front() : *meaning_.global->file;
  const std::optional<std::uintptr_t> bias = game.debug().bias_of(file, game.game());
  const std::uintptr_t address =
      syntax_.address ? file.first_address() + syntax_.address->number : fixed_address_.value_or(0);
  return bias ? std::optional(Object{root_type_, *bias + address}) : std::nullopt;
}

// Several that agree are one: a pointer is often handed on under its own name.
VariablePath::End VariablePath::follow_locals(Inspector& game) const {
  std::optional<End> chosen;
  std::string chosen_path = "::" + syntax_.name;
  if (const std::optional<Object> global = meaning_.global ? global_object(game) : std::nullopt) {
    chosen = follow_from(game, *global);
  }
  std::vector<Inspector::LiveLocal> locals = game.locals(syntax_.name);
  std::ranges::stable_partition(locals, [](const auto& each) { return !each.local->is_parameter; });
  for (const auto& [local, object] : locals) {
    if ((chosen && local->is_parameter) ||
        std::ranges::count(meaning_.functions, local->function) == 0) {
      continue;
    }
    const End end = follow_from(game, object);
    const std::string path = fmt::format("{}:{}", local->function, syntax_.name);
    const Reading first = chosen ? reading_of(game, *chosen) : unreadable("");
    const Reading other = reading_of(game, end);
    if (first.kind == Reading::Kind::unreadable) {
      chosen = end;
      chosen_path = path;
    } else if (other.has_value() && (first.number != other.number || first.text != other.text)) {
      return {.reading = unreadable(fmt::format("\"{}\" is ambiguous; it may be {} or {}",
                                                syntax_.name, chosen_path, path))};
    }
  }
  if (chosen || game.game().has_ended()) {
    return chosen.value_or(
        End{.reading = {.text = syntax_.text + " is gone, as the program has quit"}});
  }
  const std::set<std::string> functions(meaning_.functions.begin(), meaning_.functions.end());
  return {.reading = unreadable(fmt::format(
              "\"{}\" is a local of {}, and is {}", syntax_.name,
              abbreviated(join(std::vector(functions.begin(), functions.end()), " and "), 200),
              not_running_words))};
}

VariablePath::End VariablePath::follow(Inspector& game) const {
  if (!meaning_.functions.empty()) {
    return follow_locals(game);
  }
  const std::optional<Object> root = global_object(game);
  return root ? follow_from(game, *root)
              : End{.reading = {.text = syntax_.name + " is in a library that is not loaded"}};
}

Reading VariablePath::reading_of(Inspector& game, const End& end) const {
  if (!end.object) {
    return end.reading;
  }
  const dwarf::Type& own = *end.object->type;
  if (own.is_text() != (type() == nullptr) || (!own.is_text() && own.number.size == 0)) {
    return unreadable(fmt::format("\"{}\" is ambiguous: it now has another type", syntax_.text));
  }
  if (own.is_text()) {
    const std::optional<std::string> text = game.text_of(*end.object);
    return text ? Reading{.kind = Reading::Kind::text, .text = valid_utf8(*text)}
                : fault_at(game, syntax_.text);
  }
  const std::optional<std::uint64_t> bits = game.bits_of(*end.object);
  return bits ? Reading{Reading::Kind::number, number_in(own, *bits), &own.number}
              : fault_at(game, syntax_.text);
}

Reading VariablePath::read(Inspector& game) const {
  return reading_of(game, follow(game));
}

void VariablePath::write(Inspector& game, long double number) const {
  const End end = follow(game);
  const Reading now = reading_of(game, end);
  const bool is_constant = meaning_.global && dwarf::is_constant(meaning_.global->die()) &&
                           std::ranges::count(syntax_.steps, PathSyntax::Step::Kind::arrow,
                                              &PathSyntax::Step::kind) == 0;
  std::string obstacle = now.has_value() ? "" : now.text;
  if (obstacle.empty() && (is_constant || !end.object)) {
    obstacle = is_constant ? "it is a constant" : "it is a count";
  }
  if (obstacle.empty() && !game.write(*end.object, bits_for(*end.object, number, syntax_.text))) {
    obstacle = "it lies in no memory that can be written; build with -O0";
  }
  if (!obstacle.empty()) {
    throw BadInput(fmt::format("\"{}\" cannot be set: {}", syntax_.text, obstacle));
  }
}

}  // namespace playproof
