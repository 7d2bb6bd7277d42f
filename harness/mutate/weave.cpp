#include "mutate/weave.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include <fmt/core.h>

namespace playproof::mutate {
namespace {

// In C, a choice between two places is no place.
constexpr std::string_view prelude = R"(#ifdef __cplusplus
extern "C" int playproof_mutant_is(int);
#define PLAYPROOF_MUTANT(n) (!__builtin_is_constant_evaluated() && playproof_mutant_is(n))
#define PLAYPROOF_FROM
#define PLAYPROOF_TO
#else
int playproof_mutant_is(int);
#define PLAYPROOF_MUTANT(n) playproof_mutant_is(n)
#define PLAYPROOF_FROM *
#define PLAYPROOF_TO &
#endif
#line 1
)";

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Only one mutant is ever on, so only the usual arm has the others within it.
std::string switched(std::string_view text, Numbered mutant, const std::string& usual) {
  const Mutation& mutation = *mutant.mutation;
  const std::string is_on = fmt::format("{}{}PLAYPROOF_MUTANT({})", mutation.guard,
                                        mutation.guard.empty() ? "" : " && ", mutant.number);
  std::string other = edited(text, mutation.switched, mutation);
  if (other.find('\n') != std::string::npos) {
    other += fmt::format("\n#line {}\n", line_at(text, mutation.switched.begin));
  }
  switch (mutation.form) {
    case Form::jump:
      return fmt::format("if ({}) {{}} else {}", is_on, usual);
    case Form::action:
      return fmt::format("({} ? (void)0 : (void)({}))", is_on, usual);
    case Form::truth:
      return fmt::format("({} ? {} : ({}) ? !0 : !1)", is_on, other, usual);
    case Form::place:
      return fmt::format("(PLAYPROOF_FROM({} ? PLAYPROOF_TO({}) : PLAYPROOF_TO({})))", is_on, other,
                         usual);
    case Form::value:
      break;
  }
  return fmt::format("({} ? ({}) : ({}))", is_on, other, usual);
}

/// Takes from the front of `rest` all that lie within `part`.
std::string woven_part(std::string_view text, Span part, std::span<const Numbered>& rest) {
  std::string result;
  while (!rest.empty() && rest.front().mutation->switched.end <= part.end) {
    const Numbered next = rest.front();
    const Span span = next.mutation->switched;
    rest = rest.subspan(1);
    if (span.begin >= part.begin) {
      result += Span{part.begin, span.begin}.in(text);
      result += switched(text, next, woven_part(text, span, rest));
      part.begin = span.end;
    }
  }
  return result.append(part.in(text));
}

}  // namespace

std::string woven(std::string_view text, std::vector<Numbered> mutations) {
  // The outer first. Of two with one span, that is the one which gives up the type of the other.
  std::ranges::stable_sort(mutations, {}, [](Numbered each) {
    const Mutation& mutation = *each.mutation;
    return std::tuple(mutation.switched.begin, ~mutation.switched.end, mutation.form == Form::place,
                      mutation.form == Form::value);
  });
  std::span<const Numbered> rest = mutations;
  return std::string(prelude) +
         woven_part(text,
                    {text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0, text.size()},
                    rest);
}

}  // namespace playproof::mutate
