# Copies what the game reads at run time beside the program, so that it runs from any directory.
set(source "${PROJECT_SOURCE_DIR}/assets")
set(copy "${PROJECT_BINARY_DIR}/assets")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*.svg" "${source}/*.ogg" "${source}/*.po")

add_custom_command(OUTPUT "${copy}/fonts/text.ttf"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/art" "${copy}/art"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/sounds" "${copy}/sounds"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/music" "${copy}/music"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${source}/locales" "${copy}/locales"
  COMMAND ${CMAKE_COMMAND} -E copy "${PYRAMIDES_FONT}" "${copy}/fonts/text.ttf"
  DEPENDS ${files} "${PYRAMIDES_FONT}"
  COMMENT "Copying the assets"
  VERBATIM)
add_custom_target(pyramides_assets DEPENDS "${copy}/fonts/text.ttf")
add_dependencies(pyramides pyramides_assets)
