find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# A module sees only what it links, and links only modules above it.
stackwright_module(rules)
stackwright_module(format PUBLIC sw_rules PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
stackwright_module(search PUBLIC sw_rules PRIVATE fmt::fmt)
