# What `cmake --install` and CPack lay out. The program finds share/pyramides from its own place.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")
set(doc "${CMAKE_INSTALL_DATAROOTDIR}/doc/pyramides")
set(app_id org.pyramides.Pyramides)
set(CPACK_PACKAGE_CONTACT "The Pyramides authors <pyramides@example.org>" CACHE STRING
    "The Debian package's maintainer")

# Debian wants manual pages and the changelog compressed, with no date inside.
function(pyramides_install_compressed source folder)
  get_filename_component(name "${source}" NAME)
  set(copy "${PROJECT_BINARY_DIR}/packaging/${name}")
  configure_file("${source}" "${copy}" @ONLY)
  execute_process(COMMAND gzip -9 --no-name --force "${copy}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${copy}.gz" DESTINATION "${folder}")
endfunction()

if(PYRAMIDES_CLI)
  install(TARGETS pyramides-cli)
  pyramides_install_compressed("${here}/pyramides-cli.6" "${CMAKE_INSTALL_MANDIR}/man6")
endif()

if(PYRAMIDES_SERVER)
  install(TARGETS pyramides-server)
  pyramides_install_compressed("${here}/pyramides-server.6" "${CMAKE_INSTALL_MANDIR}/man6")
  pyramides_install_site("${share}/pyramides")
  install(DIRECTORY packaging/hosting/ DESTINATION "${doc}/examples")
endif()

if(PYRAMIDES_WINDOW)
  install(TARGETS pyramides)
  install(TARGETS pyramides-sockets DESTINATION "${CMAKE_INSTALL_LIBDIR}/pyramides")
  pyramides_install_compressed("${here}/pyramides.6" "${CMAKE_INSTALL_MANDIR}/man6")
  install(DIRECTORY "${PROJECT_BINARY_DIR}/assets/" DESTINATION "${share}/pyramides"
          PATTERN "libttspico.*" EXCLUDE PATTERN "*.pot" EXCLUDE)
  install(FILES "${here}/${app_id}.desktop" DESTINATION "${share}/applications")
  install(FILES "${here}/${app_id}.metainfo.xml" DESTINATION "${share}/metainfo")
  install(FILES assets/art/brand/icon.svg DESTINATION "${share}/icons/hicolor/scalable/apps"
          RENAME ${app_id}.svg)
  foreach(side IN ITEMS 48 64 128 256)
    install(FILES packaging/icons/icon-${side}.png RENAME ${app_id}.png
            DESTINATION "${share}/icons/hicolor/${side}x${side}/apps")
  endforeach()
endif()

# Machine code may not lie under share, so the voice's folder has a link to its library.
if(PYRAMIDES_WINDOW AND EXISTS "${PYRAMIDES_VOICE}/libttspico.so")
  install(FILES "${PYRAMIDES_VOICE}/libttspico.so" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pyramides")
  file(RELATIVE_PATH library "${CMAKE_INSTALL_FULL_DATADIR}/pyramides/voice"
       "${CMAKE_INSTALL_FULL_LIBDIR}/pyramides/libttspico.so")
  file(CREATE_LINK "${library}" "${PROJECT_BINARY_DIR}/packaging/libttspico.so" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/packaging/libttspico.so" DESTINATION "${share}/pyramides/voice")
  set(voice_notices SVOX-Pico "${PYRAMIDES_VOICE}/copyright"
      Apache-2.0 /usr/share/common-licenses/Apache-2.0)
endif()

pyramides_install_notices("${doc}/licences" ${voice_notices})
install(FILES "${here}/copyright" DESTINATION "${doc}")
pyramides_install_compressed("${here}/changelog" "${doc}")

set(CPACK_PACKAGE_NAME pyramides)
set(CPACK_PACKAGE_FILE_NAME "pyramides-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two family table games of ancient Egypt")
set(CPACK_PACKAGE_DESCRIPTION "Ramses is a memory game of sliding pyramids, and Pyramidsis a duel of
stacked cards. They are played around one screen, on several devices or against
the computer, by finger, mouse, keyboard or gamepad, in English and French.")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would put the programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS espeak-ng)
include(CPack)
