cmake_minimum_required(VERSION 3.21)
project(Pyramides VERSION 0.1.0 LANGUAGES CXX)

option(PYRAMIDES_WINDOW "Build the game itself, which needs SDL" ON)
option(PYRAMIDES_TESTS "Build the tests, if Catch2 is installed" ${PROJECT_IS_TOP_LEVEL})
option(PYRAMIDES_WERROR "Treat compiler warnings as errors" OFF)
option(PYRAMIDES_SANITIZE "Build with ASan and UBSan" OFF)
option(PYRAMIDES_FUZZ "Link the fuzzer, with Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
# Most of a build goes into reading library headers, so sources are compiled several at a time.
option(CMAKE_UNITY_BUILD "Compile several sources as one" ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/targets.cmake)
include(third_party/libraries.cmake)
add_subdirectory(src)

if(PYRAMIDES_WINDOW)
  include(third_party/font.cmake)
  include(cmake/assets.cmake)
endif()

if(PYRAMIDES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
