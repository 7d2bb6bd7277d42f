#pragma once

#include "playproof/texture.hpp"

#include "view/passes.hpp"

// Textures painted by code, once each. They are grey or white, to be tinted.
namespace guardians {

/// A range of peaks that fades out at its foot. It repeats sideways.
const pp::Texture& far_range_wash();
const pp::Texture& near_range_wash();
/// A bank of mist that repeats sideways.
const pp::Texture& mist_wash();
const pp::Texture& moon_wash();
/// These three repeat both ways. The first is colour that has pooled, with the hairs of the brush
/// in it.
const pp::Texture& pigment_wash();
const pp::Texture& rock_wash();
const pp::Texture& paper_wash();
/// Ink that has bled downward from a line along its top. It repeats sideways.
const pp::Texture& bleed_wash();
/// One broad stroke, dry at its end.
const pp::Texture& swash_wash();
const pp::Texture& glow_wash();

}  // namespace guardians
