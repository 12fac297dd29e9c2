find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so the tests are left out")
  return()
endif()
include(Catch)

# Compiled once for all the test programs, and quickly: a test's own code need not be fast.
function(pyramides_test_target target)
  pyramides_configure(${target})
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE
    PYRAMIDES_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PYRAMIDES_BINARY_DIR="${PROJECT_BINARY_DIR}"
    PYRAMIDES_SANITIZED=$<BOOL:${PYRAMIDES_SANITIZE}>)
  if(NOT MSVC AND NOT PYRAMIDES_FUZZ)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

if(Catch2_VERSION VERSION_LESS 3)
  add_library(pyramides_catch STATIC support/catch_main.cpp)
  target_link_libraries(pyramides_catch PUBLIC Catch2::Catch2)
  target_compile_options(pyramides_catch PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
else()
  add_library(pyramides_catch INTERFACE)
  target_link_libraries(pyramides_catch INTERFACE Catch2::Catch2WithMain)
endif()

# The program NAME-tests, from the files that match the patterns.
function(pyramides_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COST" "FILES;LINK")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FILES})
  add_executable(${name}-tests ${sources})
  pyramides_test_target(${name}-tests)
  target_link_libraries(${name}-tests PRIVATE pyramides_catch ${arg_LINK})
  # The costly ones start first.
  catch_discover_tests(${name}-tests TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 600 COST 0${arg_COST})
endfunction()

add_library(pyramides_deals STATIC support/deals.cpp support/solutions.cpp)
pyramides_test_target(pyramides_deals)
target_link_libraries(pyramides_deals PUBLIC pyramides_ai)

pyramides_tests(rules FILES rules/*.cpp match/*.cpp ai/*.cpp format/*.cpp cli/*.cpp
                released/*.cpp includes_test.cpp structure_test.cpp LINK pyramides_deals pyramides_cli)

add_subdirectory(released/library)
pyramides_test_target(released-library)
add_test(NAME "released: A program written against the library" COMMAND released-library)

if(NOT PYRAMIDES_WINDOW)
  return()
endif()

add_library(pyramides_ether STATIC support/ether.cpp)
pyramides_test_target(pyramides_ether)
target_link_libraries(pyramides_ether PUBLIC pyramides_room pyramides_remote pyramides_ai)
pyramides_tests(simulation COST 10 FILES simulation/*.cpp LINK pyramides_ether)
# Its long run plays 10,000 games.
foreach(target IN ITEMS pyramides_ether simulation-tests)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()

file(GLOB tour CONFIGURE_DEPENDS gallery/tour*.cpp)
add_library(pyramides_rig STATIC support/rig.cpp ${tour})
pyramides_test_target(pyramides_rig)
target_link_libraries(pyramides_rig PUBLIC pyramides_deals pyramides_scenes pyramides_ether)

add_library(pyramides_readers STATIC soak/readers.cpp soak/wire_readers.cpp)
pyramides_test_target(pyramides_readers)
target_link_libraries(pyramides_readers PUBLIC pyramides_storage pyramides_cli pyramides_ether)

# libFuzzer brings the main function, and only the preset `fuzz` has libFuzzer.
if(PYRAMIDES_FUZZ)
  add_executable(pyramides-fuzzer soak/fuzzer.cpp)
  target_link_options(pyramides-fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(pyramides-fuzzer OBJECT soak/fuzzer.cpp)
endif()
pyramides_test_target(pyramides-fuzzer)
target_link_libraries(pyramides-fuzzer PRIVATE pyramides_readers)

# These two link no SDL.
pyramides_tests(scenes FILES text/*.cpp ui/*.cpp referee/*.cpp household/*.cpp scenes/*.cpp
                storage/*.cpp soak/*_test.cpp LINK pyramides_rig pyramides_readers)
pyramides_tests(online FILES online/*.cpp LINK pyramides_rig pyramides_storage)
# Those that play at a table run again, with each answer of the referee some frames late.
file(GLOB at_a_table RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/scenes" CONFIGURE_DEPENDS scenes/*_test.cpp)
list(APPEND at_a_table monkey_test.cpp edited_games_test.cpp)
list(TRANSFORM at_a_table REPLACE "(.*)\\.cpp" "[#\\1]")
list(JOIN at_a_table "," at_a_table)
catch_discover_tests(scenes-tests TEST_PREFIX "late link: " TEST_SPEC "-#" "${at_a_table}"
                     PROPERTIES TIMEOUT 600 ENVIRONMENT PYRAMIDES_LATE_LINK=1)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  pyramides_tests(window COST 100 FILES window/*.cpp LINK pyramides_app)
  add_dependencies(window-tests pyramides pyramides-cli)

  add_executable(pyramides-marathon EXCLUDE_FROM_ALL soak/marathon.cpp)
  pyramides_test_target(pyramides-marathon)
  target_link_libraries(pyramides-marathon PRIVATE pyramides_app)
  add_dependencies(pyramides-marathon pyramides_assets)
endif()

pyramides_tests(platform COST 10 FILES platform/*.cpp app/*.cpp gallery/*_test.cpp gallery/faults.cpp
                LINK pyramides_rig pyramides_app)
add_dependencies(platform-tests pyramides_assets)

add_executable(pyramides-gallery gallery/main.cpp)
pyramides_test_target(pyramides-gallery)
target_link_libraries(pyramides-gallery PRIVATE pyramides_rig pyramides_platform)
add_dependencies(pyramides-gallery pyramides_assets)
