pyramides_module(rules)

add_library(pyramides_match INTERFACE)
target_link_libraries(pyramides_match INTERFACE pyramides_rules)

pyramides_module(cli pyramides_match nlohmann_json::nlohmann_json)
pyramides_program(pyramides-cli cli/main.cpp pyramides_cli CLI11::CLI11)
