cmake_minimum_required(VERSION 3.25)
project(Stackwright VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "Level editor and playtest studio for color-sorting puzzles")

option(STACKWRIGHT_EDITOR "Build the studio and the command line, which need Qt" ON)
option(STACKWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(STACKWRIGHT_SOUND "Give the preview sound, which needs Qt Multimedia" ON)
option(STACKWRIGHT_FUZZERS "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(STACKWRIGHT_JOB_TESTS "Build the job system's tests as a program of their own, without the window" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Most of a file's time goes into the headers that it shares with its neighbors.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many source files are compiled as one")
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(MSVC)
    add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor /Zc:__cplusplus)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
elseif(APPLE AND STACKWRIGHT_EDITOR)
    # Before version 20, libc++ has std::stop_token only with this.
    add_compile_options(-fexperimental-library)
endif()

include(GNUInstallDirs)
include(cmake/Modules.cmake)
include(cmake/Precompiled.cmake)

add_subdirectory(core)
if(STACKWRIGHT_EDITOR)
    add_subdirectory(editor)
    include(cmake/Package.cmake)
endif()
enable_testing()
if(STACKWRIGHT_TESTS)
    add_subdirectory(tests)
elseif(NOT STACKWRIGHT_EDITOR)
    add_subdirectory(tests/capi EXCLUDE_FROM_ALL)
endif()
