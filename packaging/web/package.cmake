# Links for the browser, and installs the parts that assemble.mjs makes a site of.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(common -sALLOW_MEMORY_GROWTH -sUSE_SDL=0 -fexceptions)

# For Node, only so that tests can compare this build's deals and moves with the others'.
target_link_options(pyramides-cli PRIVATE ${common} -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE
  -sEXIT_RUNTIME)

set(exports _main _pyramides_is_running _pyramides_step _pyramides_point _pyramides_interrupt
    _pyramides_escape _pyramides_open_dropped _pyramides_open_picked
    _pyramides_expose _pyramides_assets_arrived _pyramides_set_fullscreen)
list(JOIN exports , exports)
target_link_options(pyramides PRIVATE ${common} -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
  -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sINITIAL_MEMORY=64MB -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=FS,callMain "SHELL:--js-library \"${here}/library.js\"")
set_target_properties(pyramides PROPERTIES LINK_DEPENDS "${here}/library.js")

add_executable(artist-core src/web/worker/main.cpp src/platform/paint/svg.cpp)
pyramides_configure(artist-core)
target_link_libraries(artist-core PRIVATE pyramides_sdl)
target_compile_options(artist-core PRIVATE -fignore-exceptions)
target_link_options(artist-core PRIVATE -sALLOW_MEMORY_GROWTH -sUSE_SDL=0 -sENVIRONMENT=worker
  -sMODULARIZE -sFILESYSTEM=0 -sINITIAL_MEMORY=4MB -sTOTAL_STACK=1MB --no-entry
  -sEXPORTED_FUNCTIONS=_artist_room_for,_artist_draw,_artist_width,_artist_height)
set_target_properties(artist-core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(pyramides artist-core)

# The oldest browsers have no exceptions in WebAssembly, so each call that could unwind goes through
# JavaScript. These modules catch nothing, and are spared that: an exception still passes through
# them, but runs none of their destructors.
foreach(module IN ITEMS rules match ai ui scenes)
  target_compile_options(pyramides_${module} PRIVATE -fignore-exceptions)
endforeach()
# These wait for a finger or a disk, so their size matters more than their speed.
foreach(module IN ITEMS text format cli referee wire remote household scenes storage app)
  target_compile_options(pyramides_${module} PRIVATE -Os)
endforeach()

# Debian's Emscripten needs Debian's Node modules, which only Debian's own Node finds unaided.
set_target_properties(pyramides pyramides-cli artist-core PROPERTIES
  CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")

foreach(program IN ITEMS pyramides artist-core)
  install(FILES "${PROJECT_BINARY_DIR}/${program}.js" "${PROJECT_BINARY_DIR}/${program}.wasm" DESTINATION .)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" DESTINATION . PATTERN "*.pot" EXCLUDE)
pyramides_install_notices(licences Emscripten /usr/share/doc/emscripten/copyright)
