# Installs the browser's build, which the game's server gives to phones, into that folder. It is made
# apart, by packaging/make web.
set(PYRAMIDES_SITE "${PROJECT_SOURCE_DIR}/build/packages/web" CACHE PATH "The browser's build")
function(pyramides_install_site folder)
  install(DIRECTORY "${PYRAMIDES_SITE}/" DESTINATION "${folder}/site" OPTIONAL)
endfunction()
