function(stackwright_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
            -Wno-sign-conversion -Wno-missing-field-initializers
            # At -Og, GCC 12 takes every std::stop_source for uninitialized.
            $<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU>>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# stackwright_module(NAME [FROM paths...] [PUBLIC libraries...] [PRIVATE libraries...])
#
# Makes the library sw_NAME from those folders and files, by default the folder NAME. Its headers are reached through
# forwarding headers in an include folder of its own, so they can be included only in targets that link the module.
function(stackwright_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FROM;PUBLIC;PRIVATE")
    if(NOT arg_FROM)
        set(arg_FROM ${name})
    endif()
    list(TRANSFORM arg_FROM REPLACE "^[^.]+$" "\\0/*.h;\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    set(headers ${files})
    list(FILTER headers INCLUDE REGEX "\\.h$")

    set(includes ${PROJECT_BINARY_DIR}/include/${name})
    foreach(header IN LISTS headers)
        cmake_path(GET header PARENT_PATH parent)
        file(RELATIVE_PATH real ${includes}/${parent} ${CMAKE_CURRENT_SOURCE_DIR}/${header})
        file(CONFIGURE OUTPUT ${includes}/${header} CONTENT "#include \"${real}\"\n")
    endforeach()

    add_library(sw_${name} STATIC ${files})
    target_include_directories(sw_${name} PUBLIC ${includes})
    target_link_libraries(sw_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    stackwright_warnings(sw_${name})
endfunction()

# The folders of core/ that it takes to play, for builds that compile them as one file.
set(STACKWRIGHT_PLAY_FOLDERS base json theme motion games/sort/rules games/hex/rules level play)

# stackwright_sources_of(VARIABLE folders...)
function(stackwright_sources_of variable)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
