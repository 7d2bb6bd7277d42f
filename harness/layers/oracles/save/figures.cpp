#include "layers/oracles/save/figures.hpp"

#include <cmath>

#include <fmt/format.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "inspect/census.hpp"
#include "inspect/game_variables.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_numbers = 4096;

std::vector<std::int64_t> numbers_spelt_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::vector<std::int64_t> numbers;
  for (std::size_t at = 0; numbers.size() < most_numbers &&
                           (at = text.find_first_of(digits, at)) != std::string_view::npos;) {
    const std::string_view number = text.substr(at, text.find_first_not_of(digits, at) - at);
    numbers.push_back(to_integer(number).value_or(0));
    at += number.size();
  }
  return numbers;
}

}  // namespace

Figures figures_of(const Project& project, Session& session) {
  Figures figures;
  const ProgramView& program = *session.instance().program();
  if (program.has_quit()) {
    return figures;
  }
  for (const std::string& text : program.texts()) {
    const std::vector<std::int64_t> numbers = numbers_spelt_in(text);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      figures.emplace(fmt::format("\"{}\"{}", without_figures(text),
                                  numbers.size() > 1 ? fmt::format(" ({})", i + 1) : ""),
                      numbers[i]);
    }
  }
  Inspector game = inspector_of(session.instance(), project.inspection(session.game()));
  Census census;
  census.take(game);
  for (const Census::Value& value : census.values()) {
    if (const long double number = value.number(); value.kind == Census::Value::Kind::number &&
                                                   std::abs(number) < 1e15L &&
                                                   number == std::floor(number)) {
      figures.emplace(census.path_of(value), static_cast<std::int64_t>(number));
    }
  }
  return figures;
}

bool is_on_screen(const std::string& figure) {
  return figure.starts_with('"');
}

std::vector<std::int64_t> numbers_in(std::string_view bytes) {
  if (bytes.find('\0') == std::string_view::npos) {
    return numbers_spelt_in(bytes);
  }
  std::vector<std::int64_t> numbers;
  for (; bytes.size() >= 4 && numbers.size() < most_numbers; bytes.remove_prefix(4)) {
    numbers.push_back(decode<std::int32_t>(bytes));
  }
  return numbers;
}

}  // namespace playproof::oracles
