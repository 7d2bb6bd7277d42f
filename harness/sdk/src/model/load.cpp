#include "playproof/words.hpp"

#include "character_file.hpp"
#include "document.hpp"

namespace playproof {
namespace {

struct ParsedFile {
  std::string name;
  tinygltf::Model document;
};

template <class Work>
auto naming_file(const FileReader& reader, const std::string& file, Work work) {
  try {
    return work();
  } catch (const BadInput& error) {
    throw BadInput({.file = reader.prefix + file}, error.what());
  }
}

void add_parsed_file(const ParsedFile& file, Model& model) {
  const std::size_t joints_before = model.joints.size();
  const std::size_t clips_before = model.clips.size();
  std::vector<int> shown;
  const gltf::JointMap joints = gltf::add_joints(file.document, model, shown);
  gltf::NumberReader numbers(file.document);
  gltf::add_meshes(numbers, shown, joints, model);
  gltf::add_clips(numbers, file.name, joints, model);

  std::optional<std::size_t> first_moved;
  for (const Model::Clip& clip : std::span(model.clips).subspan(clips_before)) {
    for (const Model::Track& track : clip.tracks) {
      first_moved = std::min(first_moved.value_or(track.joint), track.joint);
    }
  }
  if (joints_before > 0 && file.document.meshes.empty() && first_moved >= joints_before) {
    throw BadInput(
        fmt::format("its clips move no joint of the character, which has none called \"{}\"",
                    model.joints[*first_moved].name));
  }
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
  std::vector<ParsedFile> parsed;
  for (const std::string& file : files) {
    if (is_character_file(file)) {
      throw BadInput({.file = reader.prefix + file}, "a character file stands alone");
    }
    std::string bytes = reader.bytes(file);
    parsed.push_back({file, naming_file(reader, file, [&] {
                        return gltf::parse(file, std::move(bytes), reader);
                      })});
  }
  // A joint rests as the first file that has it says, and that should be the one with the skin.
  Model model;
  for (const bool has_meshes : {true, false}) {
    for (const ParsedFile& file : parsed) {
      if (file.document.meshes.empty() != has_meshes) {
        naming_file(reader, file.name, [&] { add_parsed_file(file, model); });
      }
    }
  }
  const Model::Box box = model.box(model.frames(model.at_rest()));
  model.height = box.most.y - box.least.y;
  return model;
}

}  // namespace playproof
