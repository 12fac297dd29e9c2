# Copies what the game reads at run time beside the program, so that it runs from any directory.
set(source "${PROJECT_SOURCE_DIR}/assets")
set(copy "${PROJECT_BINARY_DIR}/assets")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*.svg" "${source}/*.ogg" "${source}/*.po" "${source}/*.json")

add_custom_command(OUTPUT "${copy}/fonts/text.ttf"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/art" "${copy}/art"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/sounds" "${copy}/sounds"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/music" "${copy}/music"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/expedition" "${copy}/expedition"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/locales" "${copy}/locales"
  COMMAND ${CMAKE_COMMAND} -E copy "${PYRAMIDES_FONT}" "${copy}/fonts/text.ttf"
  DEPENDS ${files} "${PYRAMIDES_FONT}"
  COMMENT "Copying the assets"
  VERBATIM)
add_custom_target(pyramides_assets DEPENDS "${copy}/fonts/text.ttf")
add_dependencies(pyramides pyramides_assets)

if(CMAKE_CROSSCOMPILING)
  return()
endif()

# The voice is optional. Of its languages, only English and those with a catalogue are copied.
set(PYRAMIDES_VOICE "${PROJECT_SOURCE_DIR}/build/voice" CACHE PATH
    "SVOX Pico's library, language files and notices, as scripts/fetch-voice leaves them")
set(patterns libttspico.* NOTICE copyright en-US_*.bin)
foreach(file IN LISTS files)
  if(file MATCHES "/locales/([a-z]+)[^/]*\\.po$" AND NOT CMAKE_MATCH_1 STREQUAL "en")
    list(APPEND patterns "${CMAKE_MATCH_1}-*.bin")
  endif()
endforeach()
list(TRANSFORM patterns PREPEND "${PYRAMIDES_VOICE}/")
file(GLOB voice_files CONFIGURE_DEPENDS ${patterns})
if(voice_files)
  add_custom_target(pyramides_voice
    COMMAND ${CMAKE_COMMAND} -E make_directory "${copy}/voice"
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${voice_files} "${copy}/voice"
    VERBATIM)
  add_dependencies(pyramides_assets pyramides_voice)
endif()
