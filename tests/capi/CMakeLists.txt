file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sample-pack/levels/*.json)

add_executable(c_replay replay.c)
target_link_libraries(c_replay PRIVATE stackwright::stackwright)
set_target_properties(c_replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
target_compile_options(c_replay PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall -Wextra -Wpedantic>)
add_test(NAME capi.c COMMAND c_replay ${samples})

if(STACKWRIGHT_EDITOR)
    add_test(NAME capi.csharp COMMAND ${CMAKE_COMMAND}
        -DCLI=$<TARGET_FILE:stackwright-cli> -DLIBRARY=$<TARGET_FILE_DIR:stackwright_c>
        -DPACK=${PROJECT_SOURCE_DIR}/resources/sample-pack -DWORK=${CMAKE_CURRENT_BINARY_DIR}/csharp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/csharp.cmake)
endif()
