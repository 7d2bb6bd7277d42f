#include "document.hpp"

#include <cstring>
#include <filesystem>

#include "playproof/words.hpp"

namespace playproof::gltf {
namespace {

/// Each is read, or else tells only of lights, or of how a surface reflects them.
constexpr std::string_view supported_extensions =
    "KHR_lights_punctual KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_dispersion "
    "KHR_materials_emissive_strength KHR_materials_ior KHR_materials_iridescence "
    "KHR_materials_pbrSpecularGlossiness KHR_materials_sheen KHR_materials_specular "
    "KHR_materials_transmission KHR_materials_unlit KHR_materials_variants KHR_materials_volume "
    "KHR_mesh_quantization KHR_node_visibility KHR_texture_transform";
/// A file need not require these, but without them it would lack things or their movement.
constexpr std::array<std::string_view, 2> unsupported_extensions{"EXT_mesh_gpu_instancing",
                                                                 "KHR_animation_pointer"};
constexpr int deepest_json = 200;
constexpr std::size_t glb_heading_bytes = 20;

/// tinygltf recurses into `extras`.
void check_json_depth(std::string_view json) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char letter = json[i];
    i += letter == '\\' ? 1 : 0;
    quoted = quoted != (letter == '"');
    depth += !quoted && (letter == '[' || letter == '{') ? 1 : 0;
    if (!quoted && (letter == ']' || letter == '}') && --depth <= 0) {
      return;
    }
    if (depth > deepest_json) {
      throw BadInput(fmt::format("its JSON nests more than {} deep", deepest_json));
    }
  }
}

/// A newer tinygltf first asks for the size of a file, to apply a limit. The reader has its own.
template <class Callbacks>
void answer_any_size(Callbacks& calls) {
  if constexpr (requires { calls.GetFileSizeInBytes; }) {
    calls.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
      *size = 0;
      return true;
    };
  }
}

/// Serves the files beside a glTF file, and keeps the first that could not be read.
struct Neighbours {
  const std::string& file;
  const FileReader& reader;
  std::string trouble;

  /// From version 2.8.23, tinygltf keeps its own callbacks unless every one is given.
  tinygltf::FsCallbacks callbacks() {
    tinygltf::FsCallbacks calls{};
    calls.FileExists = [](const std::string&, void*) { return true; };
    calls.ExpandFilePath = [](const std::string& path, void*) { return path; };
    calls.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& path,
                             void* self) {
      return static_cast<Neighbours*>(self)->read(path, *out);
    };
    calls.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                              void*) { return false; };
    answer_any_size(calls);
    calls.user_data = this;
    return calls;
  }

  bool read(const std::string& path, std::vector<unsigned char>& out) {
    try {
      const std::string bytes = reader.bytes(file_beside(file, path));
      out.assign(bytes.begin(), bytes.end());
      return true;
    } catch (const BadInput& error) {
      trouble = trouble.empty() ? error.what() : trouble;
      return false;
    }
  }
};

/// Only the images that colour a surface are decoded, and those later.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                  std::string* /*warning*/, int /*width*/, int /*height*/,
                  const unsigned char* bytes, int size, void* /*user*/) {
  if (image->bufferView < 0) {
    image->image.assign(bytes, bytes + size);
  }
  return true;
}

void check_is_supported(const tinygltf::Model& document) {
  const std::string& version = document.asset.version;
  if (!version.empty() && !version.starts_with("2.")) {
    throw BadInput(fmt::format("it is glTF {}, and only 2.0 is read", abbreviated(version, 20)));
  }
  for (const std::string& extension : document.extensionsRequired) {
    if (std::ranges::count(split(supported_extensions, ' '), extension) == 0) {
      throw BadInput(fmt::format("it requires the extension {}, which is not supported",
                                 abbreviated(extension, 80)));
    }
  }
  for (const std::string_view extension : unsupported_extensions) {
    if (std::ranges::count(document.extensionsUsed, extension) > 0) {
      throw BadInput(fmt::format("it uses the extension {}, which is not supported", extension));
    }
  }
}

std::string_view json_in(std::string_view bytes, bool is_binary) {
  std::uint32_t length = 0;
  if (is_binary) {
    std::memcpy(&length, &bytes[glb_heading_bytes - 8], sizeof length);
  }
  return is_binary ? bytes.substr(glb_heading_bytes, length) : bytes;
}

}  // namespace

const tinygltf::Value& member_of(const tinygltf::Value& object, const char* name) {
  static const tinygltf::Value nothing;
  return object.IsObject() ? object.Get(name) : nothing;
}

const tinygltf::Value& extension_of(const tinygltf::ExtensionMap& extensions, const char* name) {
  static const tinygltf::Value nothing;
  const auto found = extensions.find(name);
  return found == extensions.end() ? nothing : found->second;
}

std::string file_beside(const std::string& file, const std::string& name) {
  return (std::filesystem::path(file).parent_path() / name).lexically_normal().string();
}

tinygltf::Model parse(const std::string& file, std::string bytes, const FileReader& reader) {
  const bool is_binary = bytes.starts_with("glTF") && bytes.size() >= glb_heading_bytes;
  if (is_binary && bytes[4] != 2) {
    throw BadInput(fmt::format("it is binary glTF {:d}, and only 2 is read", bytes[4]));
  }
  check_json_depth(json_in(bytes, is_binary));
  Neighbours neighbours{file, reader};
  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(neighbours.callbacks());
  loader.SetImageLoader(keep_encoded, nullptr);

  tinygltf::Model document;
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  // tinygltf lets a chunk overrun the file by the size of its heading.
  bytes.append(8, '\0');
  bool parsed = false;
  try {
    parsed = is_binary
                 ? loader.LoadBinaryFromMemory(&document, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               size)
                 : loader.LoadASCIIFromString(&document, &error, &warning, bytes.data(), size, "");
  } catch (const std::logic_error& thrown) {
    // tinygltf throws these for some lengths that it does not expect.
    error = thrown.what();
  }
  check_is_supported(document);
  if (!neighbours.trouble.empty()) {
    throw BadInput(neighbours.trouble);
  }
  if (!parsed) {
    std::ranges::replace(error, '\n', ' ');
    throw BadInput("it is not sound glTF: " + abbreviated(trimmed(error), 300));
  }
  check_member_types(json_in(std::string_view(bytes).substr(0, size), is_binary));
  return document;
}

}  // namespace playproof::gltf
