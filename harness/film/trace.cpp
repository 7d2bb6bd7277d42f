#include "film/trace.hpp"

#include "playproof/words.hpp"

namespace playproof::film {
namespace {

constexpr std::size_t most_marks = 600;
constexpr std::size_t most_mark_bytes = 120;
constexpr std::size_t most_fields = 120;

}  // namespace

void Trace::add_step(std::int64_t tick, int line) {
  ticks_.push_back(tick);
  lines_.push_back(line);
}

void Trace::add_mark(std::int64_t step, const char* kind, const std::string& text) {
  if (!text.empty() && marks_.size() < most_marks) {
    marks_.push_back(
        {{"step", step}, {"kind", kind}, {"text", abbreviated(text, most_mark_bytes)}});
  }
}

void Trace::add_sample(std::int64_t step, const Readings& readings) {
  samples_.push_back(step);
  for (const auto& [path, value] : readings.read()) {
    if (value.is_number() || value.is_boolean()) {
      std::vector<std::optional<double>>& series = fields_[path];
      series.resize(samples_.size());
      series.back() = value.is_number() ? value.get<double>() : static_cast<double>(value == true);
    }
  }
}

Json Trace::json(const std::vector<std::string>& wanted) const {
  std::vector<std::tuple<bool, bool, std::ptrdiff_t, std::string>> ranked;
  ranked.reserve(fields_.size());
  for (const auto& [path, series] : fields_) {
    ranked.emplace_back(std::ranges::count(wanted, path) == 0,
                        std::ranges::adjacent_find(series, std::not_equal_to()) == series.end(),
                        depth_of_path(path), path);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), most_fields));
  Json fields = Json::object();
  for (const auto& [is_unasked, is_steady, depth, path] : ranked) {
    Json& values = fields[path] = Json::array();
    for (const std::optional<double>& value : fields_.at(path)) {
      values.push_back(value ? Json(*value) : Json());
    }
  }
  return {{"ticks", ticks_},
          {"lines", lines_},
          {"marks", marks_},
          {"samples", samples_},
          {"fields", fields}};
}

}  // namespace playproof::film
