# Installs the rules and the bots for find_package(Pyramides).
include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Pyramides")

install(TARGETS pyramides_rules pyramides_match pyramides_ai EXPORT Pyramides)
install(DIRECTORY src/rules src/match src/ai DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/pyramides"
        FILES_MATCHING PATTERN "*.hpp")
install(EXPORT Pyramides NAMESPACE Pyramides:: FILE PyramidesConfig.cmake
        DESTINATION "${config_folder}")
# A program written against one release works with every later one.
write_basic_package_version_file(PyramidesConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/PyramidesConfigVersion.cmake" DESTINATION "${config_folder}")
