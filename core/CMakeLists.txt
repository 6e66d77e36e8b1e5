find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Built alone, for a game, the library must not need libfmt at run time.
if(STACKWRIGHT_EDITOR OR STACKWRIGHT_TESTS)
    set(fmt fmt::fmt)
else()
    set(fmt fmt::fmt-header-only)
endif()

# A module sees only what it links, and links only modules above it.
stackwright_module(rules)
stackwright_module(color PUBLIC sw_rules)
stackwright_module(motion PUBLIC sw_color)
stackwright_module(format PUBLIC sw_color PRIVATE ${fmt} nlohmann_json::nlohmann_json)
stackwright_module(search PUBLIC sw_rules PRIVATE ${fmt})
stackwright_module(playtest PUBLIC sw_search)
stackwright_module(review PUBLIC sw_color sw_playtest PRIVATE ${fmt})
stackwright_module(generate PUBLIC sw_review PRIVATE ${fmt})

stackwright_precompiled(standard)
stackwright_use_precompiled(standard sw_rules sw_color sw_motion sw_format sw_search sw_playtest sw_review sw_generate)

add_subdirectory(capi)
