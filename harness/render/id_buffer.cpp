#include "render/id_buffer.hpp"

#include "render/alpha_test.hpp"
#include "render/projection.hpp"

namespace playproof::render {
namespace {

constexpr double most_cells = 1920 * 1080;
constexpr float hiding_alpha = 0.9F;
constexpr float faintest_alpha = 1.F / 255;

Window grid_for(Window window) {
  const double scale = std::min(1.0, std::sqrt(most_cells / window.width / window.height));
  return {static_cast<int>(std::ceil(window.width * scale)),
          static_cast<int>(std::ceil(window.height * scale))};
}

}  // namespace

IdBuffer::IdBuffer(const Frame& frame)
    : frame_(frame),
      grid_(grid_for(frame.window())),
      cells_(static_cast<std::size_t>(grid_.width) * grid_.height) {
  for (const Piece& clip : frame.clips()) {
    clips_.push_back(footprint_of_piece(frame, clip, grid_));
  }
  const auto& operations = frame.drawing().operations;
  footprints_.reserve(operations.size());
  for (std::size_t i = 0; i < operations.size(); ++i) {
    const auto* solid = std::get_if<Drawing::Solid>(&operations[i].what);
    footprints_.push_back(solid != nullptr ? footprint_of_solid(frame, *solid, grid_)
                                           : footprint_of_piece(frame, frame.pieces()[i], grid_));
    lay(static_cast<int>(i));
  }
}

Rect IdBuffer::clipped(Rect box, int operation) const {
  const Drawing& drawing = frame_.drawing();
  for (int clip = drawing.operations[operation].setting.clip; clip != Drawing::none;
       clip = drawing.clips[clip].setting.clip) {
    box = overlap(box, clips_[clip].extent.rect());
  }
  return box.empty() ? Rect{} : box;
}

void IdBuffer::use_clip(int clip) {
  if (clip == clip_) {
    return;
  }
  clip_ = clip;
  clip_level_ = 0;
  clip_counts_.assign(cells_.size(), 0);
  for (; clip != Drawing::none; clip = frame_.drawing().clips[clip].setting.clip) {
    for (const ScreenTriangle& triangle : clips_[clip].triangles) {
      scan_triangle(triangle, grid_, [this](std::size_t cell, const glm::vec4& /*values*/) {
        if (clip_counts_[cell] == clip_level_) {
          ++clip_counts_[cell];
        }
      });
    }
    ++clip_level_;
  }
}

template <class Visit>
void IdBuffer::scan(int operation, float least_alpha, int done, Visit visit) {
  const Piece& piece = frame_.pieces()[operation];
  if (piece.most_alpha < least_alpha) {
    return;
  }
  const int clip = frame_.drawing().operations[operation].setting.clip;
  if (clip != Drawing::none) {
    use_clip(clip);
  }
  const auto scan_where = [&](const ScreenTriangle& triangle, auto is_opaque) {
    scan_triangle(triangle, grid_, [&](std::size_t cell, const glm::vec4& values) {
      if (cells_[cell].shown != done &&
          (clip == Drawing::none || clip_counts_[cell] == clip_level_) && is_opaque(values)) {
        visit(cells_[cell], values.w);
      }
    });
  };
  const auto* solid = std::get_if<Drawing::Solid>(&frame_.drawing().operations[operation].what);
  const ModelSurface::Look* look =
      solid != nullptr && solid->surface ? &solid->surface->look : nullptr;
  for (const ScreenTriangle& triangle : footprints_[operation].triangles) {
    if (look != nullptr && (look->blended || look->cutoff > 0)) {
      scan_where(triangle, [&](const glm::vec4& values) {
        return triangle.alpha * texture_alpha(*look, values) >=
               (look->blended ? least_alpha : look->cutoff);
      });
    } else if (piece.source.kind == Source::Kind::none) {
      scan_where(triangle, [](const glm::vec4& /*values*/) { return true; });
    } else {
      scan_where(triangle, AlphaTest(frame_, piece.source, *triangle.vertex, least_alpha));
    }
  }
}

void IdBuffer::lay(int operation) {
  const Drawing::Operation& drawn = frame_.drawing().operations[operation];
  const auto* solid = std::get_if<Drawing::Solid>(&drawn.what);
  if (solid != nullptr ? !writes_depth(drawn.setting, solid->material)
                       : drawn.setting.blend != Blend::normal) {
    return;
  }
  const int scene = scene_of(frame_.drawing(), drawn);
  scan(operation, hiding_alpha, Drawing::none, [&](Cell& cell, float depth) {
    if (cell.hides(scene, depth)) {
      return;
    }
    cell.owner = operation;
    if (solid != nullptr) {
      cell.scene = scene;
      cell.depth = depth;
    }
  });
}

IdBuffer::Exposure IdBuffer::exposure_of(std::span<const int> operations, bool until_seen) {
  const int mark = ++exposures_;
  std::vector<std::uint8_t> is_own(footprints_.size());
  for (const int operation : operations) {
    is_own[operation] = 1;
  }
  Exposure exposure;
  int showing = 0;
  std::vector<const Cell*> reached_hidden;
  double area = 0;
  for (const int operation : operations) {
    if (until_seen && showing > 0) {
      break;
    }
    area += footprints_[operation].area;
    exposure.in_window += footprints_[operation].area_in_window;
    const int scene = scene_of(frame_.drawing(), frame_.drawing().operations[operation]);
    scan(operation, faintest_alpha, mark, [&](Cell& cell, float depth) {
      if (cell.owner == Drawing::none || is_own[cell.owner] != 0 ||
          (cell.owner < operation && !cell.hides(scene, depth))) {
        cell.shown = mark;
        ++showing;
      } else if (std::exchange(cell.reached, mark) != mark) {
        reached_hidden.push_back(&cell);
      }
    });
  }
  std::erase_if(reached_hidden, [mark](const Cell* cell) { return cell->shown == mark; });
  for (const Cell* cell : reached_hidden) {
    ++exposure.hidden_by[cell->owner];
  }
  const Vec2 window = frame_.window().size();
  const double pixels_per_cell = window.x * window.y / static_cast<double>(cells_.size());
  exposure.showing = showing * pixels_per_cell;
  exposure.covered =
      exposure.showing + static_cast<double>(reached_hidden.size()) * pixels_per_cell;
  exposure.in_window = area > 0 ? std::min(1.0, exposure.in_window / area) : 0;
  return exposure;
}

}  // namespace playproof::render
