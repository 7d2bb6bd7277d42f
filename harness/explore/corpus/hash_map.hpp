#pragma once

#include <cstdint>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

// Tables whose keys are hashes already. No result may depend on their order.
namespace playproof {

using HashIndex = boost::unordered_flat_map<std::uint64_t, std::uint32_t>;
using HashSet = boost::unordered_flat_set<std::uint64_t>;

/// With room for the next doubling, during which both tables are alive.
template <class Table>
std::size_t bytes_of_table(const Table& table) {
  return 3 * table.bucket_count() * (sizeof(typename Table::value_type) + 1);
}

}  // namespace playproof
