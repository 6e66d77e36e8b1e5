find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)

# GCC takes each file of a unity batch for a header, where a test class may not use an anonymous namespace.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)

# Levels for tests and benchmarks alike.
add_library(sw_fixtures STATIC support/fixtures.cpp support/notation.cpp support/random_levels.cpp
    support/recordings.cpp support/shared_files.cpp)
target_include_directories(sw_fixtures PUBLIC .)
target_link_libraries(sw_fixtures PUBLIC sw_core Qt6::Core)
cmake_path(SET shared NORMALIZE ${PROJECT_SOURCE_DIR}/../shared)
set_source_files_properties(support/shared_files.cpp PROPERTIES COMPILE_DEFINITIONS SHARED_FOLDER="${shared}")
set_source_files_properties(support/fixtures.cpp PROPERTIES
    COMPILE_DEFINITIONS TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
stackwright_warnings(sw_fixtures)

add_library(sw_testing STATIC support/suite.cpp)
target_link_libraries(sw_testing PUBLIC sw_fixtures Qt6::Test)
stackwright_warnings(sw_testing)

# One executable for the files that match the `patterns`, and one CTest test for each NAME_test.cpp among them.
function(stackwright_tests folder patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE sw_testing ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    stackwright_warnings(${folder}_tests)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}.${suite} COMMAND ${folder}_tests ${suite})
        # CTest would report a suite that skips only some of its tests as passed, so that is a failure.
        set_tests_properties(${folder}.${suite} PROPERTIES
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]+initTestCase" FAIL_REGULAR_EXPRESSION "SKIP +: ")
        if(source MATCHES "/window/")
            # Two windows on one display would take the keyboard from each other. They start first, so that the
            # other suites run beside them.
            set_tests_properties(${folder}.${suite} PROPERTIES RESOURCE_LOCK display COST 100)
        endif()
    endforeach()
endfunction()

add_subdirectory(capi)

if(STACKWRIGHT_EDITOR AND NOT STACKWRIGHT_WINDOW)
    # The command line, and the files and documents under it.
    set(patterns support/windowless_main.cpp editor/scratch.cpp editor/playtests.cpp editor/sample_model.cpp
        editor/players/made_up_players.cpp editor/exchange/import/imported.cpp
        editor/cli/*.cpp editor/support/files/saving_test.cpp editor/support/files/model_test.cpp
        editor/pack/document/pack_document_test.cpp)
    stackwright_tests(editor "${patterns}" sw_players)
    file(GLOB_RECURSE samples ${PROJECT_SOURCE_DIR}/resources/sample-pack/* ${PROJECT_SOURCE_DIR}/resources/themes/*)
    qt_add_resources(editor_tests samples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})
    add_dependencies(editor_tests programs)
    return()
endif()

find_package(rapidcheck REQUIRED)
target_sources(sw_testing PRIVATE support/allocation_count.cpp support/property.cpp)
target_link_libraries(sw_testing PRIVATE rapidcheck)

stackwright_tests(core core/*.cpp sw_core stackwright::stackwright)
stackwright_precompiled(core_tests LIBRARIES Qt6::Test HEADERS QTest)
stackwright_use_precompiled(core_tests core_tests)

if(STACKWRIGHT_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS QuickWidgets)
    stackwright_tests(editor editor/*.cpp sw_window)
    stackwright_precompiled(editor_tests LIBRARIES Qt6::Test Qt6::QuickWidgets
        HEADERS QTest QComboBox QLabel QMainWindow)
    stackwright_use_precompiled(editor_tests editor_tests)
    add_dependencies(editor_tests programs)
    foreach(suite IN ITEMS page progress teaching webkit)
        add_test(NAME web.${suite} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/web/${suite}.test.js)
        set_tests_properties(web.${suite} PROPERTIES ENVIRONMENT STACKWRIGHT_CLI=$<TARGET_FILE:stackwright-cli>)
    endforeach()
    set_tests_properties(web.webkit PROPERTIES RESOURCE_LOCK display)
    add_test(NAME recorder.mono COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:stackwright-cli>
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/recorder -P ${CMAKE_CURRENT_SOURCE_DIR}/recorder/record.cmake)
    add_subdirectory(bench)
    add_subdirectory(fuzz)
endif()

if(STACKWRIGHT_JOB_TESTS)
    set(sources editor/support/threads/job_slot_test.cpp editor/support/threads/lanes_test.cpp
        editor/pack/analysis/analyzers_test.cpp)
    # Without sw_testing, whose malloc would hide the heap from ThreadSanitizer.
    add_executable(job_tests core/main.cpp support/suite.cpp ${sources})
    target_link_libraries(job_tests PRIVATE sw_pack sw_fixtures Qt6::Test)
    set_target_properties(job_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    stackwright_warnings(job_tests)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME jobs.${suite} COMMAND job_tests ${suite})
    endforeach()
endif()
