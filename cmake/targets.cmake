# The language level, warnings and sanitizers of every target of ours.
function(pyramides_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/pyramides>")
  target_compile_definitions(${target} PRIVATE PYRAMIDES_VERSION="${PROJECT_VERSION}")
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
    return()
  endif()
  # Designated initialisers leave fields at their defaults on purpose.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wfloat-conversion
    -Wno-missing-field-initializers $<$<BOOL:${PYRAMIDES_WERROR}>:-Werror>)
  # GCC 12 wrongly warns about "literal" + std::string when it optimises (its bug 105651).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(${target} PRIVATE "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
  endif()
  if(PYRAMIDES_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

# The library pyramides_NAME, from every source in src/NAME but a main.cpp. Of those named
# *_windows.cpp and *_posix.cpp, it takes this system's.
function(pyramides_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  add_library(pyramides_${name} STATIC ${sources})
  # The macros of windows.h must reach no other source.
  list(FILTER sources INCLUDE REGEX "_windows\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  pyramides_configure(pyramides_${name})
  target_link_libraries(pyramides_${name} PUBLIC ${ARGN})
endfunction()

function(pyramides_program name main)
  add_executable(${name} ${main})
  pyramides_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
