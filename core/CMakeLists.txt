find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Built alone, for a game, the library must not need libfmt at run time.
if(STACKWRIGHT_EDITOR OR STACKWRIGHT_TESTS)
    set(fmt fmt::fmt)
else()
    set(fmt fmt::fmt-header-only)
endif()

# A module sees only what it links, and links only modules above it.
# INTERIM: one library, until the layers are cut.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/capi/|/camera|/touch_input|/scene_builder")
add_library(sw_core STATIC ${sources})
target_include_directories(sw_core PUBLIC .)
target_link_libraries(sw_core PRIVATE ${fmt} nlohmann_json::nlohmann_json)
stackwright_warnings(sw_core)
stackwright_precompiled(standard)
stackwright_use_precompiled(standard sw_core)

add_subdirectory(capi)
