#include <nlohmann/json.hpp>

#include "playproof/words.hpp"

#include "document.hpp"

namespace playproof::gltf {
namespace {

using JsonValue = nlohmann::json;

/// A type, and the members that must have it. `NAME/*` is every element or member of NAME.
struct MemberType {
  std::string_view what;
  bool (*holds)(const JsonValue&);
  std::string_view members;
};

constexpr std::array<MemberType, 6> member_types{{
    {"a list", [](const JsonValue& value) { return value.is_array(); },
     "accessors animations baseColorFactor channels children emissiveFactor images joints "
     "materials matrix meshes nodes primitives rotation samplers scale scenes skins targets "
     "textures translation weights"},
    {"an object", [](const JsonValue& value) { return value.is_object(); },
     "attributes baseColorTexture channels/* emissiveTexture extensions/* pbrMetallicRoughness "
     "primitives/* sparse targets/*"},
    {"a whole number from 0",
     [](const JsonValue& value) {
       return value.is_number_unsigned() && value.get<std::uint64_t>() <= INT32_MAX;
     },
     "attributes/* bufferView byteOffset byteStride children/* index inverseBindMatrices joints/* "
     "material mesh mode node sampler scene skin source"},
    {"a number", [](const JsonValue& value) { return value.is_number(); },
     "alphaCutoff baseColorFactor/* emissiveFactor/* matrix/* rotation/* scale/* translation/* "
     "weights/*"},
    {"true or false", [](const JsonValue& value) { return value.is_boolean(); },
     "doubleSided normalized"},
    {"a string", [](const JsonValue& value) { return value.is_string(); },
     "alphaMode interpolation path"},
}};

using TypesByMember = std::map<std::string_view, const MemberType*>;

/// Below these, the same names mean other things.
bool is_foreign(std::string_view member) {
  return member == "extras" || member == "extensions/*" || member == "normalTexture" ||
         member == "attributes/*";
}

void check_members(const JsonValue& value, const std::string& member, const std::string& path,
                   const TypesByMember& types) {
  if (const auto type = types.find(member);
      type != types.end() && !value.is_null() && !type->second->holds(value)) {
    throw BadInput(fmt::format("it is not sound glTF: {} is not {}", abbreviated(path, 200),
                               type->second->what));
  }
  if (!value.is_structured() || is_foreign(member)) {
    return;
  }
  const bool all_alike = value.is_array() || member == "attributes" || member == "extensions";
  for (const auto& each : value.items()) {
    check_members(each.value(), all_alike ? member + "/*" : each.key(), path + "/" + each.key(),
                  types);
  }
}

}  // namespace

void check_member_types(std::string_view json) {
  TypesByMember types;
  for (const MemberType& type : member_types) {
    for (const std::string_view member : split(type.members, ' ')) {
      types.emplace(member, &type);
    }
  }
  check_members(JsonValue::parse(json.begin(), json.end(), nullptr, false), "", "", types);
}

}  // namespace playproof::gltf
