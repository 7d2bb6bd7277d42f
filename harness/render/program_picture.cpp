#include "render/program_picture.hpp"

#include <map>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"

namespace playproof {
namespace {

Window window_of(const ProgramFrame& frame, const View& view) {
  return frame.rgba.empty() ? view.window : Window{frame.width, frame.height};
}

/// SDL_ttf gives a line's whole height, of which the middle half is sure to be ink.
Rect ink_of(const Rect& line) {
  const double margin = line.height / 4;
  return {line.x + std::min(margin, line.width / 4), line.y + margin,
          line.width - 2 * std::min(margin, line.width / 4), line.height - 2 * margin};
}

}  // namespace

Image image_of(const ProgramView& program, const View& view) {
  const ProgramFrame& frame = program.frame();
  const Window window = window_of(frame, view);
  Image image(window.width, window.height);
  std::ranges::copy(frame.rgba, image.rgba.begin());
  for (std::size_t pixel = 0; frame.rgba.empty() && pixel < image.pixel_count(); ++pixel) {
    image.rgba[pixel * Image::channels + 3] = 255;
  }
  return image;
}

Layout layout_of(const ProgramView& program, const View& view) {
  const ProgramFrame& frame = program.frame();
  Layout layout{.window = window_of(frame, view), .digest = digest_values(frame.rgba)};
  layout.operations.push_back({.digest = layout.digest});
  std::map<std::string, int> uses;
  for (const ProgramFrame::Item& item : frame.items) {
    const int use = ++uses[item.name];
    const std::string name = use == 1 ? item.name : fmt::format("{}#{}", item.name, use);
    layout.operations.push_back({static_cast<int>(layout.labels.size()), item.digest});
    layout.labels.push_back({name});
    layout.items.push_back({name, item.box, item.digest});
    if (!item.text.empty()) {
      // Text that scrolls by, or that something has been laid over, is not at fault.
      layout.texts.push_back({item.text, "", ink_of(item.box), item.is_settled, item.is_settled});
    }
  }
  return layout;
}

}  // namespace playproof
