pyramides_module(rules)

add_library(pyramides_match INTERFACE)
target_link_libraries(pyramides_match INTERFACE pyramides_rules)

pyramides_module(cli pyramides_match nlohmann_json::nlohmann_json)
pyramides_program(pyramides-cli cli/main.cpp pyramides_cli CLI11::CLI11)

if(PYRAMIDES_WINDOW)
  pyramides_module(text fmt::fmt pyramides_utfcpp)
  pyramides_module(ui pyramides_text)
  pyramides_module(scenes pyramides_ui pyramides_match)
  pyramides_module(platform pyramides_ui PkgConfig::SDL)
  pyramides_module(app pyramides_scenes pyramides_platform CLI11::CLI11 nlohmann_json::nlohmann_json)
  pyramides_program(pyramides app/main.cpp pyramides_app)
endif()
