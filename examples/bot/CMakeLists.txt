# A project of its own, which uses the rules and the bots. It needs no SDL, nor any other library.
cmake_minimum_required(VERSION 3.21)
project(ExampleBot LANGUAGES CXX)

set(PYRAMIDES_URL "" CACHE STRING "A git repository to fetch; without it, an installed Pyramides")
if(PYRAMIDES_URL)
  include(FetchContent)
  FetchContent_Declare(Pyramides GIT_REPOSITORY "${PYRAMIDES_URL}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(Pyramides)
else()
  find_package(Pyramides 0.1 REQUIRED)
endif()

add_executable(example-bot main.cpp)
target_link_libraries(example-bot PRIVATE Pyramides::ai)
