#pragma once

#include "playproof/draw_list.hpp"
#include "playproof/model.hpp"

#include "image/image.hpp"

// Twelve pictures of a model on one sheet. One with no mesh is drawn as its bones.
namespace playproof {

/// One pose, from all round.
Image turntable_sheet(const Model& model, const ModelPose& pose);

/// A clip from its start to its end. The moments within `fast` are marked.
Image clip_sheet(const Model& model, const Model::Clip& clip, std::optional<Interval> fast);

}  // namespace playproof
