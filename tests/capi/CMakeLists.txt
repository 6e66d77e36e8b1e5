file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sample-pack/levels/*.json)

function(replay_with name library)
    add_executable(${name}_replay replay.c)
    target_link_libraries(${name}_replay PRIVATE ${library})
    set_target_properties(${name}_replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_compile_options(${name}_replay PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall -Wextra -Wpedantic>)
    add_test(NAME capi.${name} COMMAND ${name}_replay ${samples})
endfunction()

replay_with(c stackwright::stackwright)
if(TARGET stackwright_static)
    replay_with(static stackwright::static)
endif()

if(ANDROID)
    add_test(NAME capi.pages COMMAND ${CMAKE_READELF} --program-headers --wide $<TARGET_FILE:stackwright_c>)
    set_tests_properties(capi.pages PROPERTIES PASS_REGULAR_EXPRESSION "LOAD[^\n]* 0x4000\n"
        FAIL_REGULAR_EXPRESSION "LOAD[^\n]* 0x1000\n")
endif()

if(STACKWRIGHT_EDITOR AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME capi.csharp COMMAND ${CMAKE_COMMAND}
        -DCLI=$<TARGET_FILE:stackwright-cli> -DLIBRARY=$<TARGET_FILE_DIR:stackwright_c>
        -DPACK=${PROJECT_SOURCE_DIR}/resources/sample-pack -DWORK=${CMAKE_CURRENT_BINARY_DIR}/csharp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/csharp.cmake)
endif()
