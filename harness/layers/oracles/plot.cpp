#include "layers/oracles/plot.hpp"

#include <cmath>

#include <fmt/format.h>

#include "playproof/detail/escape.hpp"

#include "platform/files.hpp"

namespace playproof::oracles {
namespace {

constexpr double plot_width = 520;
constexpr double plot_height = 280;
constexpr double plot_left = 68;
constexpr double plot_right = plot_width - 16;
constexpr double plot_top = 56;
constexpr double plot_bottom = plot_height - 32;
/// They differ in their dashes too, for those who cannot tell the colours apart.
constexpr std::array line_styles{R"(stroke="#0b62c4")",
                                 R"(stroke="#c2410c" stroke-dasharray="7 3")"};

std::string plot_label(double x, double y, std::string_view anchor, std::string_view words) {
  return fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\" text-anchor=\"{}\">{}</text>\n", x, y, anchor,
                     markup_text(words));
}

}  // namespace

std::string rounded(double amount) {
  const double size = std::abs(amount);
  if (size >= 1e6) {
    return fmt::format("{:.{}f} M", amount / 1e6, size < 1e8 ? 1 : 0);
  }
  return size >= 100 ? fmt::format("{:.0f}", amount) : fmt::format("{:.3g}", amount);
}

CheckResult::Picture write_plot(const Plot& plot, const std::string& stem) {
  double least = 0;
  double most = 0;
  std::size_t count = 2;
  for (const auto& [name, values] : plot.lines) {
    count = std::max(count, values.size());
    for (const double value : values) {
      least = std::fmin(least, value);
      most = std::fmax(most, value);
    }
  }
  most = most > least ? most : least + 1;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="14" fill="#1c2128">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      R"(<path d="M{2} {3}V{4}H{5}" fill="none" stroke="#6e7781"/>)"
      "\n",
      plot_width, plot_height, plot_left, plot_top, plot_bottom, plot_right);
  svg += plot_label(12, 20, "start", plot.title) +
         plot_label(plot_left - 6, plot_top + 5, "end", rounded(most)) +
         plot_label(plot_left - 6, plot_bottom, "end", rounded(least)) +
         plot_label(plot_left, plot_bottom + 20, "start",
                    fmt::format("{} {}", plot.axis, plot.first)) +
         plot_label(plot_right, plot_bottom + 20, "end", std::to_string(plot.first + count - 1));
  for (std::size_t line = 0; line < plot.lines.size(); ++line) {
    const auto& [name, values] = plot.lines[line];
    const double key = plot_left + 150 * static_cast<double>(line);
    std::string path = name.empty() ? "" : fmt::format("M{} 38h24", key);
    svg += plot_label(key + 30, 43, "start", name);
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double along = static_cast<double>(i) / static_cast<double>(count - 1);
      const double up = std::isfinite(values[i]) ? (values[i] - least) / (most - least) : 0;
      path += fmt::format("{}{:.1f} {:.1f}", i == 0 ? 'M' : 'L',
                          std::lerp(plot_left, plot_right, along),
                          std::lerp(plot_bottom, plot_top, up));
    }
    svg += fmt::format(
        "<path d=\"{}\" fill=\"none\" stroke-width=\"2\" stroke-linejoin=\"round\" {}/>\n", path,
        line_styles[line % line_styles.size()]);
  }
  write_file(stem + ".svg", svg + "</svg>\n");
  return {plot.title, stem + ".svg"};
}

}  // namespace playproof::oracles
