cmake_minimum_required(VERSION 3.25)

# Writes OUTPUT: the SOURCES as one file, with each header of the FOLDERS in place of its first #include.
function(append_file path)
    get_property(is_in GLOBAL PROPERTY ${path} SET)
    if(is_in)
        return()
    endif()
    set_property(GLOBAL PROPERTY ${path} ON)
    cmake_path(GET path PARENT_PATH beside)
    file(READ ${path} rest)
    string(REPLACE "#pragma once\n" "" rest "\n${rest}")
    while(rest MATCHES "\n *# *include *([\"<])([^\">\n]+)[\">][^\n]*")
        set(line "${CMAKE_MATCH_0}")
        set(name ${CMAKE_MATCH_2})
        set(folders ${FOLDERS})
        if(CMAKE_MATCH_1 STREQUAL "\"")
            list(APPEND folders ${beside})
        endif()
        string(FIND "${rest}" "${line}" start)
        string(LENGTH "${line}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        file(APPEND ${OUTPUT} "${before}")
        foreach(folder IN LISTS folders)
            if(line AND EXISTS ${folder}/${name} AND NOT IS_DIRECTORY ${folder}/${name})
                append_file(${folder}/${name})
                set(line "")
            endif()
        endforeach()
        file(APPEND ${OUTPUT} "${line}")
    endwhile()
    file(APPEND ${OUTPUT} "${rest}\n")
endfunction()

file(READ ${NOTICES} notices)
file(WRITE ${OUTPUT} "// Written by Stackwright, and again at each export: its rules as one C++20 file, for IL2CPP to build.
/*
${notices}*/
#if __cplusplus < 202002L && (!defined(_MSVC_LANG) || _MSVC_LANG < 202002L)
#pragma message(\"Stackwright's rules are left out: they need Unity 6 or later, and -std=c++20.\")
#else
// Emscripten's libc++ 15 has the range algorithms only with this.
#define _LIBCPP_ENABLE_EXPERIMENTAL
#include <version>
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 15000
#error Stackwright rules need Unity 6 or later. Remove the define STACKWRIGHT_RULES; Android can load libstackwright.so in its place.
#else
#define FMT_HEADER_ONLY
#define FMT_UNICODE 0
#define STACKWRIGHT_BUILDING
")
foreach(source IN LISTS SOURCES)
    append_file(${source})
endforeach()
file(APPEND ${OUTPUT} "#endif\n#endif\n")
