// A program draws itself, so its picture and layout are only handed on.
#pragma once

#include "playproof/detail/program_view.hpp"

#include "render/offscreen.hpp"

namespace playproof {

/// Until its first frame, its screen is black and of the view's size.
Image image_of(const ProgramView& program, const View& view);
Layout layout_of(const ProgramView& program, const View& view);

}  // namespace playproof
