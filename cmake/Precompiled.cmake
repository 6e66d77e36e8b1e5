# stackwright_precompiled(NAME [LIBRARIES libraries...] HEADERS headers...)
#
# Parsing library headers is most of a build, so targets share a few precompiled sets.
function(stackwright_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
    set(source ${PROJECT_BINARY_DIR}/precompiled/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(pch_${name} OBJECT ${source})
    target_link_libraries(pch_${name} PRIVATE ${arg_LIBRARIES})
    stackwright_warnings(pch_${name})
    foreach(header IN ITEMS algorithm array cmath functional map memory optional span string variant vector
            ${arg_HEADERS})
        target_precompile_headers(pch_${name} PRIVATE <${header}>)
    endforeach()
endfunction()

# stackwright_use_precompiled(NAME targets...)
function(stackwright_use_precompiled name)
    foreach(target IN LISTS ARGN)
        target_precompile_headers(${target} REUSE_FROM pch_${name})
    endforeach()
endfunction()
