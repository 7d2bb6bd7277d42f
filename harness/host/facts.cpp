#include "host/facts.hpp"

#include <boost/mp11/algorithm.hpp>
#include <fmt/core.h>

#include "host/enum_names.hpp"

namespace playproof {
namespace {

using FactMembers = boost::describe::describe_members<Facts, boost::describe::mod_public>;

constexpr EnumNames<Verdict, 3> verdict_names{"verdict", {"reached", "exhausted", "undecided"}};
constexpr EnumNames<Standing, 3> standing_names{"standing", {"new", "known", "gone"}};
constexpr EnumNames<Approval, 4> approval_names{"approval",
                                                {"new", "changed", "record", "unchanged"}};

constexpr EnumNames<Sense, 3> sense_names{"kind of difference", {"state", "sound", "drawing"}};

std::string_view name_of(Standing standing) {
  return standing_names.name_of(standing);
}

std::string fact_text(const std::string& text) {
  return text;
}

template <class Value>
std::string fact_text(const std::optional<Value>& value) {
  if (!value) {
    return "";
  }
  if constexpr (std::is_enum_v<Value>) {
    return std::string(name_of(*value));
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(*value);
  } else {
    return fmt::format("{:.3f}", *value);
  }
}

void parse_fact(const std::string& text, std::string& fact) {
  fact = text;
}

template <class Value>
void parse_fact(const std::string& text, std::optional<Value>& fact) {
  if constexpr (std::is_same_v<Value, Verdict>) {
    fact = verdict_names.named(text);
  } else if constexpr (std::is_same_v<Value, Standing>) {
    fact = standing_names.named(text);
  } else if constexpr (std::is_same_v<Value, Approval>) {
    fact = approval_names.named(text);
  } else if constexpr (std::is_same_v<Value, Sense>) {
    fact = sense_names.named(text);
  } else if constexpr (std::is_same_v<Value, Tolerance>) {
    fact = tolerance_named(text);
  } else if constexpr (std::is_integral_v<Value>) {
    fact = to_integer(text);
  } else {
    fact = to_number(text);
  }
  if (!fact) {
    throw BadInput(fmt::format("expected a number, not \"{}\"", abbreviated(text, 60)));
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  return verdict_names.name_of(verdict);
}

std::string_view name_of(Sense sense) {
  return sense_names.name_of(sense);
}

std::string_view name_of(Approval approval) {
  return approval_names.name_of(approval);
}

std::vector<std::pair<std::string, std::string>> spelled(const Facts& facts) {
  std::vector<std::pair<std::string, std::string>> all;
  boost::mp11::mp_for_each<FactMembers>([&](auto member) {
    if (std::string text = fact_text(facts.*member.pointer); !text.empty()) {
      all.emplace_back(member.name, std::move(text));
    }
  });
  return all;
}

void read_fact(std::string_view name, const std::string& text, Facts& facts) {
  boost::mp11::mp_for_each<FactMembers>([&](auto member) {
    if (name == member.name) {
      parse_fact(text, facts.*member.pointer);
    }
  });
}

}  // namespace playproof
