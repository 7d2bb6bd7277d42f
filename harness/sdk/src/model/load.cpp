#include "playproof/words.hpp"

#include "character_file.hpp"
#include "document.hpp"
#include "names.hpp"

namespace playproof {
namespace {

struct ReadFile {
  std::string name;
  gltf::Part part;
};

template <class Work>
auto naming_file(const FileReader& reader, const std::string& file, Work work) {
  try {
    return work();
  } catch (const BadInput& error) {
    throw BadInput({.file = reader.prefix + file}, error.what());
  }
}

gltf::Part part_in(const tinygltf::Model& document) {
  gltf::Part part;
  gltf::NumberReader numbers(document);
  std::vector<int> shown;
  const gltf::JointMap joints = gltf::add_joints(numbers, part, shown);
  gltf::add_meshes(numbers, shown, joints, part);
  gltf::add_clips(numbers, joints, part.model);
  return part;
}

/// The others are fitted to the first file of the lowest rank.
int rank_of(const ReadFile& file) {
  const std::vector<gltf::Part::Mesh>& meshes = file.part.meshes;
  if (meshes.empty()) {
    return 2;
  }
  return std::ranges::any_of(meshes, [](const auto& mesh) { return mesh.facts.skinned; }) ? 0 : 1;
}

Model model_of(gltf::Part character) {
  for (const Model::Clip& clip : character.model.clips) {
    for (const Model::Track& track : clip.tracks) {
      character.model.joints[track.joint].is_bone |= track.part != Model::Track::Part::weight;
    }
  }
  gltf::name_joints(character);
  Model model = std::move(character.model);
  for (gltf::Part::Mesh& mesh : character.meshes) {
    model.meshes.push_back(std::move(mesh.facts));
    for (ModelSurface& surface : mesh.surfaces) {
      model.surfaces.push_back(std::make_shared<const ModelSurface>(std::move(surface)));
    }
  }
  const Model::Box box = model.box_in(model.at_rest());
  model.height = box.most.y - box.least.y;
  return model;
}

bool is_character_file(const std::string& file) {
  return lower_case(file).ends_with(".toml");
}

}  // namespace

Model load_model(std::span<const std::string> files, const FileReader& reader) {
  if (files.size() == 1 && is_character_file(files[0])) {
    return load_character(files[0], reader);
  }
  return load_gltf_files(files, reader);
}

Model load_gltf_files(std::span<const std::string> files, const FileReader& reader) {
  std::vector<ReadFile> read;
  for (const std::string& file : files) {
    if (is_character_file(file)) {
      throw BadInput({.file = reader.prefix + file}, "a character file stands alone");
    }
    std::string bytes = reader.bytes(file);
    read.push_back({file, naming_file(reader, file, [&] {
                      return part_in(gltf::parse(file, std::move(bytes), reader));
                    })});
  }
  std::ranges::stable_sort(read, {}, rank_of);
  gltf::Part character;
  for (ReadFile& file : read) {
    const std::size_t clips_before = character.model.clips.size();
    if (character.nodes.empty()) {
      character = std::move(file.part);
      gltf::name_clips(character.model, 0, file.name);
    } else {
      naming_file(reader, file.name, [&] { gltf::join_to(character, std::move(file.part)); });
      gltf::name_clips(character.model, clips_before, file.name);
    }
  }
  return model_of(std::move(character));
}

}  // namespace playproof
