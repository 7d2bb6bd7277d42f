#include <cstring>
#include <limits>

#include "document.hpp"

namespace playproof::gltf {
namespace {

constexpr std::size_t most_numbers = 50'000'000;

template <class Number>
double number_at(const unsigned char* place, bool normalised) {
  Number number{};
  std::memcpy(&number, place, sizeof number);
  if (normalised && std::is_integral_v<Number>) {
    return std::max(number / static_cast<double>(std::numeric_limits<Number>::max()), -1.0);
  }
  return number;
}

struct Component {
  std::size_t bytes;
  double (*read)(const unsigned char*, bool);
};

Component component_of(int type) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return {1, number_at<std::int8_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return {1, number_at<std::uint8_t>};
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return {2, number_at<std::int16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return {2, number_at<std::uint16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return {4, number_at<std::uint32_t>};
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return {4, number_at<float>};
    default:
      throw BadInput(fmt::format("an accessor has the unknown component type {}", type));
  }
}

/// Where some numbers are stored. With no view, they are all zero.
struct Stored {
  int view;
  std::size_t offset;
  int type;
  bool normalised;
};

Numbers unpacked(const tinygltf::Model& document, Stored stored, std::size_t count,
                 std::size_t width) {
  Numbers numbers{count, width, std::vector<double>(count * width)};
  if (stored.view < 0 || count == 0) {
    return numbers;
  }
  const std::span<const unsigned char> bytes = bytes_of_view(document, stored.view);
  const Component component = component_of(stored.type);
  const std::size_t element = component.bytes * width;
  const std::size_t stride = std::max(document.bufferViews[stored.view].byteStride, element);
  if (stored.offset > bytes.size() || bytes.size() - stored.offset < element ||
      (bytes.size() - stored.offset - element) / stride < count - 1) {
    throw BadInput(fmt::format("an accessor runs past the end of buffer view {}", stored.view));
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < width; ++k) {
      numbers.all[i * width + k] = component.read(
          &bytes[stored.offset + i * stride + k * component.bytes], stored.normalised);
    }
  }
  return numbers;
}

void apply_sparse(const tinygltf::Model& document, const tinygltf::Accessor& accessor,
                  Numbers& numbers) {
  const auto& [indices, values] = std::tie(accessor.sparse.indices, accessor.sparse.values);
  const auto count = static_cast<std::size_t>(accessor.sparse.count);
  if (count > numbers.count) {
    throw BadInput("a sparse accessor changes more elements than it has");
  }
  const Numbers places = unpacked(document,
                                  {indices.bufferView, static_cast<std::size_t>(indices.byteOffset),
                                   indices.componentType, false},
                                  count, 1);
  const Numbers changes = unpacked(document,
                                   {values.bufferView, static_cast<std::size_t>(values.byteOffset),
                                    accessor.componentType, accessor.normalized},
                                   count, numbers.width);
  for (std::size_t i = 0; i < count; ++i) {
    const double place = places.all[i];
    if (std::isnan(place) || place < 0 || place >= static_cast<double>(numbers.count)) {
      throw BadInput("a sparse accessor changes an element that it does not have");
    }
    std::ranges::copy(changes[i], &numbers.all[static_cast<std::size_t>(place) * numbers.width]);
  }
}

}  // namespace

std::span<const unsigned char> bytes_of_view(const tinygltf::Model& document, int view) {
  const tinygltf::BufferView& part = item_of(document.bufferViews, view, "buffer view");
  const std::span<const unsigned char> whole =
      item_of(document.buffers, part.buffer, "buffer").data;
  if (part.byteOffset > whole.size() || part.byteLength > whole.size() - part.byteOffset) {
    throw BadInput(fmt::format("buffer view {} runs past the end of its buffer", view));
  }
  return whole.subspan(part.byteOffset, part.byteLength);
}

void NumberReader::spend(std::size_t numbers) {
  if (numbers > most_numbers - spent_) {
    throw BadInput("its meshes and clips hold more than 50 M numbers, which is the limit");
  }
  spent_ += numbers;
}

Numbers NumberReader::read(int accessor, std::string_view what,
                           std::initializer_list<std::size_t> widths) {
  const tinygltf::Accessor& given = item_of(document.accessors, accessor, "accessor");
  const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(given.type));
  if (std::ranges::count(widths, width) == 0) {
    throw BadInput(fmt::format("accessor {} is of the wrong type for {}", accessor, what));
  }
  spend(std::min(given.count, most_numbers + 1) * width);
  Numbers numbers = unpacked(
      document, {given.bufferView, given.byteOffset, given.componentType, given.normalized},
      given.count, width);
  if (given.sparse.isSparse) {
    apply_sparse(document, given, numbers);
  }
  if (!std::ranges::all_of(numbers.all, [](double number) { return std::isfinite(number); })) {
    throw BadInput(fmt::format("accessor {}, for {}, holds NaN or infinity", accessor, what));
  }
  return numbers;
}

Transform transform_of(std::span<const double> matrix) {
  const auto column = [&](std::size_t at) {
    return Vec3{matrix[at], matrix[at + 1], matrix[at + 2]};
  };
  return {column(0), column(4), column(8), column(12)};
}

}  // namespace playproof::gltf
