#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "playproof/texture.hpp"

namespace playproof {

struct Model;

/// An asset that a game cannot do without. The structure layer opens it.
struct AssetNeed {
  /// As for `DrawList::texture` or `DrawList::model`.
  std::string name;
  /// Those that the game names, if it is a model.
  std::vector<std::string> clips;
  std::vector<std::string> joints;
};

/// The files of a game's assets/ folder. Each is read when it is first asked for, and kept. Drawing
/// code gets them through its DrawList.
class Assets {
 public:
  /// What was asked for; or else an empty one, and a line that names the file and the cause.
  template <class Thing>
  struct Opened {
    std::shared_ptr<const Thing> thing;
    std::string trouble;
  };
  using Read = std::function<std::string(const std::string& name)>;

  /// `place` is the folder, for messages, and `names` are the paths of its files within it.
  explicit Assets(const std::string& place = "assets", std::vector<std::string> names = {},
                  Read read = {})
      : prefix_(place + "/"), names_(std::move(names)), read_(std::move(read)) {}

  const std::vector<std::string>& names() const { return names_; }
  /// Throws BadInput that names the file.
  std::string bytes(const std::string& name) const;
  /// A PNG.
  const Opened<Texture>& texture(std::string_view name) const;
  /// A file's whole name; or NAME for the first there is of NAME.toml, NAME.glb and NAME.gltf.
  const Opened<Model>& model(std::string_view name) const;
  /// The name of that file, with the folder.
  std::string shown_model_file(std::string_view name) const { return prefix_ + model_file(name); }

 private:
  std::string model_file(std::string_view name) const;

  std::string prefix_;
  std::vector<std::string> names_;
  Read read_;
  mutable std::map<std::string, Opened<Texture>, std::less<>> textures_;
  mutable std::map<std::string, Opened<Model>, std::less<>> models_;
};

}  // namespace playproof
