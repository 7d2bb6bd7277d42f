#include "document.hpp"

#include <filesystem>

#include "playproof/words.hpp"

namespace playproof::gltf {
namespace {

constexpr std::array<std::string_view, 3> supported_extensions{
    "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"};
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
    if (std::ranges::count(supported_extensions, extension) == 0) {
      throw BadInput(fmt::format("it requires the extension {}, which is not supported",
                                 abbreviated(extension, 80)));
    }
  }
}

}  // namespace

std::string file_beside(const std::string& file, const std::string& name) {
  return (std::filesystem::path(file).parent_path() / name).lexically_normal().string();
}

tinygltf::Model parse(const std::string& file, std::string bytes, const FileReader& reader) {
  const bool is_binary = bytes.starts_with("glTF") && bytes.size() >= glb_heading_bytes;
  if (is_binary && bytes[4] != 2) {
    throw BadInput(fmt::format("it is binary glTF {:d}, and only 2 is read", bytes[4]));
  }
  check_json_depth(std::string_view(bytes).substr(is_binary ? glb_heading_bytes : 0));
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
  return document;
}

}  // namespace playproof::gltf
