#include "character_file.hpp"

#include <toml++/toml.h>

#include "playproof/typed_text.hpp"
#include "playproof/words.hpp"

#include "document.hpp"

namespace playproof {
namespace {

class CharacterFile {
 public:
  CharacterFile(const std::string& file, const FileReader& reader)
      : file_(file), shown_(reader.prefix + file), reader_(reader) {}

  Model load() {
    const toml::table top = parsed(reader_.bytes(file_));
    if (const toml::node* format = top.get("format"); format != nullptr && number(*format) != 1) {
      refuse(*format, "only format 1 is known: the file may be from a newer playproof");
    }
    check_keys(top, {"format", "files", "height", "turn", "joints", "clips"});
    model_ = load_gltf_files(files_in(top), reader_);
    if (const toml::node* turn = top.get("turn")) {
      model_.base = model_.base.turned_y(radians(number(*turn)));
    }
    if (const toml::node* height = top.get("height")) {
      if (number(*height) <= 0 || model_.height <= 0) {
        refuse(*height, "the height must be above 0, and so must the model's own");
      }
      model_.base = model_.base.scaled(number(*height) / model_.height);
      model_.height = number(*height);
    }
    // The names take effect together, so that one never stands for another.
    auto joint_names = names_in(top, "joints", &CharacterFile::joint_for);
    model_.clip_names = names_in(top, "clips", &CharacterFile::clip_for);
    joint_names.merge(model_.joint_names);
    model_.joint_names = std::move(joint_names);
    return std::move(model_);
  }

 private:
  [[noreturn]] void refuse(const toml::node& node, const std::string& cause) const {
    throw BadInput({shown_, static_cast<int>(node.source().begin.line)}, cause);
  }

  toml::table parsed(const std::string& text) const {
    if (text.find('\0') != std::string::npos) {
      throw BadInput({shown_}, "it is not UTF-8 text: it may have been saved as UTF-16");
    }
    check_toml_depth(text, shown_);
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      const auto line = static_cast<int>(error.source().begin.line);
      throw BadInput({shown_, line},
                     std::string(error.description()) + lookalike_clause(text, line));
    }
  }

  void check_keys(const toml::table& table, const std::vector<std::string>& known) const {
    for (const auto& [key, value] : table) {
      if (std::ranges::count(known, key.str()) == 0) {
        refuse(value, unknown_name("key", key.str(), known));
      }
    }
  }

  double number(const toml::node& node) const {
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    if (!value || !std::isfinite(*value)) {
      refuse(node, "this must be a number");
    }
    return *value;
  }

  std::string word(const toml::node& node) const {
    if (!node.is_string()) {
      refuse(node, "this must be a name in quotes");
    }
    return node.as_string()->get();
  }

  Vec3 triple(const toml::node* node) const {
    if (node == nullptr) {
      return {};
    }
    const toml::array* parts = node->as_array();
    if (parts == nullptr || parts->size() != 3) {
      refuse(*node, "this must be three numbers, as in [0, 90, 0]");
    }
    return {number((*parts)[0]), number((*parts)[1]), number((*parts)[2])};
  }

  std::vector<std::string> files_in(const toml::table& top) const {
    const toml::array* given = top["files"].as_array();
    if (given == nullptr || given->empty()) {
      throw BadInput({shown_}, R"(it must name its glTF files, as in: files = ["hero.glb"])");
    }
    std::vector<std::string> files;
    for (const toml::node& each : *given) {
      std::string name = word(each);
      std::ranges::replace(name, '\\', '/');
      files.push_back(gltf::file_beside(file_, name));
    }
    return files;
  }

  using Names = decltype(Model::joint_names);

  Names names_in(const toml::table& top, const char* section,
                 std::size_t (CharacterFile::*index_for)(std::string_view, const toml::node&)) {
    Names names;
    if (const toml::node* given = top.get(section)) {
      if (!given->is_table()) {
        refuse(*given, fmt::format("write [{}] on a line of its own", section));
      }
      for (const auto& [key, value] : *given->as_table()) {
        names.emplace(key.str(), (this->*index_for)(key.str(), value));
      }
    }
    return names;
  }

  std::size_t clip_for(std::string_view /*name*/, const toml::node& value) {
    const Model::Clip* clip = model_.find_clip(word(value));
    if (clip == nullptr) {
      refuse(value, model_.no_such_clip(word(value)));
    }
    return clip - model_.clips.data();
  }

  std::size_t existing_joint(const toml::node& value) const {
    const std::optional<std::size_t> joint = model_.find_joint(word(value));
    if (!joint) {
      refuse(value, model_.no_such_joint(word(value)));
    }
    return *joint;
  }

  /// With a shift or a turn, it is a new joint under the one that is named.
  std::size_t joint_for(std::string_view name, const toml::node& value) {
    const toml::table* grip = value.as_table();
    if (grip == nullptr) {
      return existing_joint(value);
    }
    check_keys(*grip, {"joint", "shift", "turn"});
    if (!grip->contains("joint")) {
      refuse(value, R"(this must name a joint, as in: { joint = "hand.r", turn = [90, 0, 0] })");
    }
    const auto parent = static_cast<int>(existing_joint(*grip->get("joint")));
    const Transform turned = Transform().turned(triple(grip->get("turn")) * radians(1));
    model_.joints.push_back({fmt::format("{} grip", name),
                             parent,
                             {triple(grip->get("shift")), Quaternion::of(turned)},
                             true});
    return model_.joints.size() - 1;
  }

  const std::string& file_;
  std::string shown_;
  const FileReader& reader_;
  Model model_;
};

}  // namespace

Model load_character(const std::string& file, const FileReader& reader) {
  return CharacterFile(file, reader).load();
}

}  // namespace playproof
