#pragma once

#include "playproof/model.hpp"

namespace playproof {

/// From a TOML file that names glTF files, and maps a game's joints and clips onto theirs.
Model load_character(const std::string& file, const FileReader& reader);

Model load_gltf_files(std::span<const std::string> files, const FileReader& reader);

}  // namespace playproof
