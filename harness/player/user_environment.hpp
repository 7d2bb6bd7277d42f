#pragma once

#include "playproof/view.hpp"

#include "platform/files.hpp"

// What the window takes from the user's environment variables.
namespace playproof {

/// The language of messages, chosen as gettext chooses it; English if it is none of ours.
Language locale_language();

/// $XDG_STATE_HOME/playproof, or ~/.local/state/playproof; empty if there is no home either.
fs::path state_folder();

}  // namespace playproof
