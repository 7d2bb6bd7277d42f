#pragma once

namespace playproof::guest {

/// Whether the samples that the program plays are sent to the harness.
void listen(bool listens);

}  // namespace playproof::guest
