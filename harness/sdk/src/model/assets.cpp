#include "playproof/assets.hpp"

#include "playproof/draw_list.hpp"
#include "playproof/error.hpp"
#include "playproof/model.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

template <class Thing, class Make>
const Assets::Opened<Thing>& opened_once(
    std::map<std::string, Assets::Opened<Thing>, std::less<>>& known, std::string_view name,
    Make make) {
  if (const auto found = known.find(name); found != known.end()) {
    return found->second;
  }
  Assets::Opened<Thing> opened;
  try {
    opened = {std::make_shared<const Thing>(make())};
  } catch (const BadInput& error) {
    opened = {std::make_shared<const Thing>(), error.what()};
  }
  return known.emplace(name, std::move(opened)).first->second;
}

template <class Thing>
const Thing& or_breach(DrawList& list, const Assets::Opened<Thing>& opened) {
  list.require("asset", opened.trouble.empty(), opened.trouble);
  return *opened.thing;
}

}  // namespace

std::string Assets::bytes(const std::string& name) const {
  if (std::ranges::count(names_, name) > 0) {
    return read_(name);
  }
  const auto alike = std::ranges::find(names_, lower_case(name), lower_case);
  throw BadInput(prefix_ + name + " is missing" +
                 (alike == names_.end() ? "" : "; " + *alike + " differs from it in case"));
}

const Assets::Opened<Texture>& Assets::texture(std::string_view name) const {
  return opened_once(textures_, name, [&] {
    const std::string file = bytes(std::string(name));
    try {
      return Texture::from_png({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
    } catch (const BadInput& error) {
      throw BadInput({prefix_ + std::string(name)}, error.what());
    }
  });
}

std::string Assets::model_file(std::string_view name) const {
  for (const char* extension : {"", ".toml", ".glb", ".gltf"}) {
    if (std::string file = std::string(name) + extension; std::ranges::count(names_, file) > 0) {
      return file;
    }
  }
  return std::string(name) + (name.find('.') == std::string_view::npos ? ".glb" : "");
}

const Assets::Opened<Model>& Assets::model(std::string_view name) const {
  return opened_once(models_, name, [&] {
    return load_model(std::array{model_file(name)},
                      {[this](const std::string& file) { return bytes(file); }, prefix_});
  });
}

const Assets& DrawList::assets() {
  if (!assets_) {
    assets_ = std::make_shared<const Assets>();
  }
  return *assets_;
}

const Texture& DrawList::texture(std::string_view name) {
  return or_breach(*this, assets().texture(name));
}

const Model& DrawList::model(std::string_view name) {
  return or_breach(*this, assets().model(name));
}

}  // namespace playproof
