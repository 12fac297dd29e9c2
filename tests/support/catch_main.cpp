// Catch2 version 3 brings its own main; this file is built for version 2 only.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
