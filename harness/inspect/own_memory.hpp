#pragma once

#include "playproof/detail/address_space.hpp"

namespace playproof {

/// `space`, or for null that of this very process.
const AddressSpace& or_own_memory(const AddressSpace* space);

}  // namespace playproof
