#pragma once

#include "platform/sound/speech.hpp"

namespace pyramides::platform {

/// Gives every line, from any engine, the same loudness, the same highest peak at most, and the
/// same short breath at its end. Silence becomes no samples.
Speech levelled(const Speech& speech);

}  // namespace pyramides::platform
