# The cache's version: a hash of the sources that results depend on. It is a library of one line, so that a new
# version compiles nothing else again.

if(CMAKE_SCRIPT_MODE_FILE)
    file(STRINGS ${LIST} sources ENCODING UTF-8)
    set(version "")
    foreach(source IN LISTS sources)
        file(SHA256 ${source} hash)
        string(SHA256 version "${version}${hash}")
    endforeach()
    file(WRITE ${OUTPUT} "namespace sw {\nconst char* engineVersion() { return \"${version}\"; }\n}\n")
    return()
endif()

# stackwright_engine_version(TARGET)
#
# Hashes all of core/, and the sources of the module that holds the cache.
function(stackwright_engine_version target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/core/*.cpp)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(own ${target} SOURCES)
    foreach(source IN LISTS own)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        list(APPEND sources ${source})
    endforeach()

    set(list ${CMAKE_CURRENT_BINARY_DIR}/engine_sources.txt)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/engine_version.cpp)
    list(JOIN sources "\n" lines)
    file(CONFIGURE OUTPUT ${list} CONTENT "${lines}\n" @ONLY)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DLIST=${list} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${list} ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    add_library(engine_version STATIC ${output})
    target_link_libraries(${target} PRIVATE engine_version)
endfunction()
