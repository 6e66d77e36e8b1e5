find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_path(MINIZIP_HEADERS minizip/zip.h REQUIRED)
find_path(RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network)
# Its target got a namespace in version 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# The files here share so many templates that a batch of 32 takes far less than three of 12.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)

# A module sees only what it links, and links only core/ and modules above it. Each takes its part of both games.
stackwright_module(support FROM support games/list_paint.h games/sort/paint games/hex/paint
    PUBLIC sw_core Qt6::Gui PRIVATE assimp::assimp TBB::tbb)
stackwright_module(pack FROM pack games/sort/pack PUBLIC sw_support)
stackwright_module(exchange FROM exchange games/list_exchange.h games/sort/exchange games/hex/exchange
    PUBLIC sw_pack fmt::fmt PRIVATE yaml-cpp::yaml-cpp)
stackwright_module(players PUBLIC sw_exchange Qt6::Network PRIVATE ${MINIZIP_LIBRARY} ZLIB::ZLIB)
target_include_directories(sw_players SYSTEM PRIVATE ${MINIZIP_HEADERS} ${RAPIDJSON_HEADERS})
stackwright_module(cli FROM cli games/list_cli.h games/sort/cli games/hex/cli
    PUBLIC sw_players PRIVATE CLI11::CLI11)
stackwright_precompiled(core LIBRARIES sw_level Qt6::Gui
    HEADERS level/board.h theme/theme.h QCoreApplication QImage QDateTime QDir QJsonObject QTimer)
stackwright_use_precompiled(core sw_support sw_pack sw_exchange sw_players sw_cli)
# oneTBB has a function named `emit`, so its headers must come before Qt's.
set_source_files_properties(support/threads/parallel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# On Windows this brings in macros with such names as `near` and `ERROR`.
set_source_files_properties(support/threads/lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(sw_support sw_pack PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
set_source_files_properties(cli/options.cpp PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
set(scripts ${resources})
list(FILTER scripts INCLUDE REGEX "\\.cs$")
list(REMOVE_ITEM resources ${scripts})
qt_add_resources(sw_exchange scripts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
set_source_files_properties(${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp PROPERTIES GENERATED ON HEADER_FILE_ONLY ON)
add_dependencies(sw_exchange rules_source)
qt_add_resources(sw_exchange rules PREFIX /unity BASE ${PROJECT_BINARY_DIR}/rules FILES ${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp)

find_path(STACKWRIGHT_FONTS Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter REQUIRED NO_CMAKE_FIND_ROOT_PATH
    DOC "A folder with the OpenType files of Inter, which the programs carry")
foreach(weight IN ITEMS Regular Medium SemiBold Bold Black)
    configure_file(${STACKWRIGHT_FONTS}/Inter-${weight}.otf ${PROJECT_BINARY_DIR}/fonts/Inter-${weight}.otf COPYONLY)
    list(APPEND fonts ${PROJECT_BINARY_DIR}/fonts/Inter-${weight}.otf)
endforeach()
qt_add_resources(sw_support fonts PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${fonts})

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)

add_executable(stackwright-cli cli/main.cpp)
target_link_libraries(stackwright-cli PRIVATE sw_cli)
stackwright_warnings(stackwright-cli)

set(programs stackwright-cli)
if(STACKWRIGHT_WINDOW)
    include(Window.cmake)
    list(APPEND programs stackwright)
endif()
add_custom_target(programs DEPENDS ${programs})

if(WIN32)
    # MinGW passes over a manifest among the sources.
    enable_language(RC)
    target_sources(stackwright-cli PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows.rc)
    target_include_directories(stackwright-cli PRIVATE ${PROJECT_SOURCE_DIR}/packaging)
endif()
include(${PROJECT_SOURCE_DIR}/cmake/Deploy.cmake)
