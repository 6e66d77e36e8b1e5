find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Those two libraries' headers alone, for builds to which the rest of the host's would be poison.
set(headers ${PROJECT_BINARY_DIR}/include/libraries)
foreach(library IN ITEMS fmt::fmt-header-only nlohmann_json::nlohmann_json)
    get_target_property(folders ${library} INTERFACE_INCLUDE_DIRECTORIES)
    list(GET folders 0 folder)
    string(REGEX MATCH "^[a-z]+" name ${library})
    file(COPY ${folder}/${name} DESTINATION ${headers})
    if(CMAKE_CROSSCOMPILING)
        set_target_properties(${library} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${headers})
    endif()
endforeach()

# Built alone, for a game, the library must not need libfmt at run time.
if(STACKWRIGHT_EDITOR OR STACKWRIGHT_TESTS)
    set(fmt fmt::fmt)
else()
    set(fmt fmt::fmt-header-only)
endif()

# A module sees only what it links, and links only modules above it.
stackwright_module(base)
stackwright_module(json PUBLIC sw_base PRIVATE ${fmt} nlohmann_json::nlohmann_json)
stackwright_module(theme PUBLIC sw_json PRIVATE ${fmt})
stackwright_module(motion PUBLIC sw_theme)
foreach(game IN ITEMS sort hex)
    stackwright_module(${game}_rules FROM games/${game}/rules PUBLIC sw_motion PRIVATE ${fmt})
endforeach()
stackwright_module(level FROM level games/list.h PUBLIC sw_sort_rules sw_hex_rules PRIVATE ${fmt})
stackwright_module(play PUBLIC sw_level)
stackwright_precompiled(standard)
stackwright_use_precompiled(standard sw_base sw_json sw_theme sw_motion sw_sort_rules sw_hex_rules sw_level sw_play)

add_subdirectory(capi)

# That is all that a game needs. The rest asks for a newer standard library.
if(NOT STACKWRIGHT_EDITOR AND NOT STACKWRIGHT_TESTS)
    return()
endif()

stackwright_module(web PUBLIC sw_play PRIVATE ${fmt})
# Compiled natively too, so that the warnings and the linter see it.
add_library(web_exports OBJECT web/main.cpp)
target_link_libraries(web_exports PRIVATE sw_web)
stackwright_warnings(web_exports)

find_package(Eigen3 REQUIRED NO_MODULE)
stackwright_module(search PUBLIC sw_theme)
foreach(game IN ITEMS sort hex)
    stackwright_module(${game}_search FROM games/${game}/search PUBLIC sw_${game}_rules sw_search PRIVATE ${fmt})
endforeach()
stackwright_module(analysis FROM analysis games/list_search.h PUBLIC sw_play sw_sort_search sw_hex_search
    PRIVATE ${fmt})
stackwright_module(review PUBLIC sw_analysis PRIVATE ${fmt} Eigen3::Eigen)
foreach(game IN ITEMS sort hex)
    stackwright_module(${game}_author FROM games/${game}/author PUBLIC sw_review PRIVATE ${fmt})
endforeach()
stackwright_module(author FROM author games/list_author.h PUBLIC sw_sort_author sw_hex_author PRIVATE ${fmt})
stackwright_use_precompiled(standard sw_web sw_search sw_sort_search sw_hex_search sw_analysis sw_review
    sw_sort_author sw_hex_author sw_author)

add_library(sw_core INTERFACE)
target_link_libraries(sw_core INTERFACE sw_author sw_web)
