#include "project/jobs/facts.hpp"

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <fmt/core.h>

#include "platform/enum_names.hpp"

namespace playproof {
namespace {

constexpr EnumNames<Verdict, 3> verdict_names{"verdict", {"reached", "exhausted", "undecided"}};
constexpr EnumNames<Standing, 3> standing_names{"standing", {"new", "known", "gone"}};
constexpr EnumNames<Approval, 4> approval_names{"approval",
                                                {"new", "changed", "record", "unchanged"}};
constexpr EnumNames<MutantOutcome, 6> outcome_names{
    "outcome", {"caught", "shown", "survived", "not_seen_to_differ", "not_built", "undecided"}};
constexpr EnumNames<Consequence, 7> consequence_names{
    "consequence", {"lost", "opened", "fails", "unsure", "gone", "rerouted", "gained"}};
constexpr EnumNames<Sense, 3> sense_names{"kind of difference", {"state", "sound", "drawing"}};

std::string_view name_of(Standing standing) {
  return standing_names.name_of(standing);
}

template <class Value>
std::string fact_text(const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    return value;
  } else if constexpr (std::is_enum_v<Value>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else if constexpr (std::is_floating_point_v<Value>) {
    return fmt::format("{:.3f}", value);
  } else {
    return value ? fact_text(*value) : "";
  }
}

template <class Number>
Number parsed(std::optional<Number> number, const std::string& text) {
  if (!number) {
    throw BadInput(fmt::format("expected a number, not \"{}\"", abbreviated(text, 60)));
  }
  return *number;
}

template <class Value>
void parse_fact(const std::string& text, Value& fact) {
  if constexpr (std::is_same_v<Value, std::string>) {
    fact = text;
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    fact = verdict_names.named(text);
  } else if constexpr (std::is_same_v<Value, Standing>) {
    fact = standing_names.named(text);
  } else if constexpr (std::is_same_v<Value, Approval>) {
    fact = approval_names.named(text);
  } else if constexpr (std::is_same_v<Value, Consequence>) {
    fact = consequence_names.named(text);
  } else if constexpr (std::is_same_v<Value, Sense>) {
    fact = sense_names.named(text);
  } else if constexpr (std::is_same_v<Value, MutantOutcome>) {
    fact = outcome_names.named(text);
  } else if constexpr (std::is_same_v<Value, Tolerance>) {
    fact = tolerance_named(text);
  } else if constexpr (std::is_integral_v<Value>) {
    fact = parsed(to_integer(text), text);
  } else if constexpr (std::is_floating_point_v<Value>) {
    fact = parsed(to_number(text), text);
  } else {
    parse_fact(text, fact.emplace());
  }
}

/// Calls `visit(name, value)` for each fact, those of the result's own kind too.
template <class Record, class Visit>
void for_each_fact(Record& record, const Visit& visit) {
  using Plain = std::remove_const_t<Record>;
  if constexpr (!std::is_same_v<Plain, std::monostate>) {
    using Members = boost::describe::describe_members<Plain, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>([&](auto member) {
      auto& value = record.*member.pointer;
      if constexpr (requires { value.valueless_by_exception(); }) {
        std::visit([&](auto& own) { for_each_fact(own, visit); }, value);
      } else {
        visit(member.name, value);
      }
    });
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  return verdict_names.name_of(verdict);
}

std::string_view name_of(Consequence consequence) {
  return consequence_names.name_of(consequence);
}

std::string_view name_of(Sense sense) {
  return sense_names.name_of(sense);
}

std::string_view name_of(Approval approval) {
  return approval_names.name_of(approval);
}

std::string_view name_of(MutantOutcome outcome) {
  return outcome_names.name_of(outcome);
}

std::int64_t ticks_searched_in(const Facts& facts) {
  if (const auto* goal = facts.find<GoalFacts>()) {
    return goal->ticks_searched;
  }
  const auto* hunt = facts.find<DeadEndFacts>();
  return hunt != nullptr ? hunt->ticks_searched : 0;
}

SpelledFacts spelled(const Facts& facts) {
  SpelledFacts all;
  for_each_fact(facts, [&](const char* name, const auto& value) {
    if (std::string text = fact_text(value); !text.empty()) {
      all.emplace_back(name, std::move(text));
    }
  });
  return all;
}

Facts read_facts(std::string_view layer, const SpelledFacts& texts) {
  const auto named = [&](std::string_view name) {
    return std::ranges::find(texts, name, &SpelledFacts::value_type::first);
  };
  Facts facts;
  boost::mp11::mp_for_each<boost::mp11::mp_rest<decltype(facts.own)>>([&]<class Kind>(Kind blank) {
    if (facts.own.index() == 0 && layer == Kind::layer &&
        (Kind::mark.empty() || named(Kind::mark) != texts.end())) {
      facts.own = std::move(blank);
    }
  });
  for_each_fact(facts, [&](const char* name, auto& value) {
    if (const auto found = named(name); found != texts.end()) {
      parse_fact(found->second, value);
    }
  });
  return facts;
}

}  // namespace playproof
