#pragma once

namespace pyramides::cli {

/// Makes standard input and output carry UTF-8 bytes unchanged.
#ifdef _WIN32
void use_plain_streams();
#else
inline void use_plain_streams() {}
#endif

}  // namespace pyramides::cli
