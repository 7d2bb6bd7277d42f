#pragma once

#include <cstdint>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

/// Lists every field of a struct, after its definition and in the same namespace:
///
///     struct Enemy { double x = 0; int hp = 3; };
///     PLAYPROOF_FIELDS(Enemy, x, hp)
///
/// Hashes, snapshots, `expect`, `set` and `tune` all come from this list, and a field that is left
/// out of it fails the build. A field is a bool, a number, a PLAYPROOF_ENUM, a Color, a described
/// struct, or a std::array or List of those.
#define PLAYPROOF_FIELDS(Type, ...) BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))

/// Defines an `enum class` that snapshots print by name: `PLAYPROOF_ENUM(Side, left, right)`.
#define PLAYPROOF_ENUM(Type, ...) BOOST_DEFINE_FIXED_ENUM_CLASS(Type, std::uint8_t, __VA_ARGS__)
