#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "playproof/error.hpp"

#include "part.hpp"

// One glTF file. tinygltf parses it, and checks neither its indices nor its lengths.
namespace playproof::gltf {

/// Throws BadInput, without the file's own name.
tinygltf::Model parse(const std::string& file, std::string bytes, const FileReader& reader);

/// tinygltf takes a member of the wrong type for one that is missing. This throws BadInput instead.
void check_member_types(std::string_view json);

/// Nothing, unless `object` is an object with this member.
const tinygltf::Value& member_of(const tinygltf::Value& object, const char* name);
const tinygltf::Value& extension_of(const tinygltf::ExtensionMap& extensions, const char* name);

/// The file that a URI or a character file means by `name`.
std::string file_beside(const std::string& file, const std::string& name);

template <class Item>
const Item& item_of(const std::vector<Item>& items, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(items)) {
    throw BadInput(fmt::format("it refers to {} {}, and has {}", what, index, items.size()));
  }
  return items[index];
}

std::span<const unsigned char> bytes_of_view(const tinygltf::Model& document, int view);

/// What an accessor holds.
struct Numbers {
  std::size_t count = 0;
  std::size_t width = 0;
  std::vector<double> all;

  std::span<const double> operator[](std::size_t index) const {
    return std::span(all).subspan(index * width, width);
  }
};

/// Reads accessors, and counts what it has made, as a small file can ask for any amount.
class NumberReader {
 public:
  explicit NumberReader(const tinygltf::Model& parsed) : document(parsed) {}

  /// `widths` are the counts of numbers that an element may have.
  Numbers read(int accessor, std::string_view what, std::initializer_list<std::size_t> widths);
  void spend(std::size_t numbers);

  const tinygltf::Model& document;

 private:
  std::size_t spent_ = 0;
};

/// From glTF's 16 numbers.
Transform transform_of(std::span<const double> matrix);

/// For each node, the index of its joint. One that only other scenes hold has none.
using JointMap = std::vector<std::optional<std::size_t>>;

/// `shown` gets the nodes whose meshes are drawn.
JointMap add_joints(NumberReader& numbers, Part& part, std::vector<int>& shown);
/// What takes a skin's vertices into the frame of each of its joints.
std::vector<Transform> inverse_binds_of(NumberReader& numbers, const tinygltf::Skin& skin);
void add_meshes(NumberReader& numbers, std::span<const int> nodes, const JointMap& joints,
                Part& part);
void add_clips(NumberReader& numbers, const JointMap& joints, Model& model);

}  // namespace playproof::gltf
