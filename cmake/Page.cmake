# The parts of a shared page: the rules as WebAssembly, and the script and style from core/web/page.
set(STACKWRIGHT_WASM "" CACHE FILEPATH "A playable.wasm built from these sources, for a machine without a WASI toolchain")
set(page ${PROJECT_BINARY_DIR}/page)
file(MAKE_DIRECTORY ${page})

if(STACKWRIGHT_WASM)
    configure_file(${STACKWRIGHT_WASM} ${page}/playable.wasm COPYONLY)
else()
    find_program(STACKWRIGHT_WASM_COMPILER clang++-22 REQUIRED)
    stackwright_sources_of(sources ${STACKWRIGHT_PLAY_FOLDERS} web)
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    list(JOIN sources "" sources)
    file(CONFIGURE OUTPUT ${page}/playable.cpp CONTENT "${sources}")
    add_custom_command(OUTPUT ${page}/playable.wasm DEPFILE ${page}/playable.d DEPENDS ${page}/playable.cpp
        COMMAND ${STACKWRIGHT_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor -mcpu=mvp -std=c++20 -Os -w
            -fno-exceptions -DNDEBUG -DFMT_HEADER_ONLY -DJSON_NO_IO -I${PROJECT_SOURCE_DIR}/core
            -isystem ${PROJECT_BINARY_DIR}/include/libraries
            -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -MD -MF ${page}/playable.d
            ${page}/playable.cpp -o ${page}/playable.wasm
        VERBATIM)
endif()

find_program(STACKWRIGHT_ESBUILD NAMES esbuild.cmd esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/web/page/*.ts ${PROJECT_SOURCE_DIR}/core/web/page/*.css)
add_custom_command(OUTPUT ${page}/main.js ${page}/page.css DEPENDS ${scripts}
    COMMAND ${STACKWRIGHT_ESBUILD} main.ts page.css --bundle --minify --target=es2020 --log-level=warning --outdir=${page}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/core/web/page VERBATIM)

file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/* ${PROJECT_SOURCE_DIR}/core/web/page/*.html
    ${PROJECT_SOURCE_DIR}/packaging/rules-notices.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part FILENAME name)
    configure_file(${part} ${page}/${name} COPYONLY)
    list(APPEND page_files ${page}/${name})
endforeach()
qt_add_resources(sw_players page PREFIX /page BASE ${page}
    FILES ${page_files} ${page}/playable.wasm ${page}/main.js ${page}/page.css)
