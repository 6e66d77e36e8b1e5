find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_path(MINIZIP_HEADERS minizip/zip.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)
find_path(QRENCODE_HEADERS qrencode.h REQUIRED)
find_path(RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Svg Widgets Qml Quick QuickWidgets Quick3D ShaderTools)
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
    PUBLIC sw_pack PRIVATE yaml-cpp::yaml-cpp)
stackwright_module(players PUBLIC sw_exchange Qt6::Network PRIVATE Qt6::Svg ZLIB::ZLIB ${MINIZIP_LIBRARY})
target_include_directories(sw_players SYSTEM PRIVATE ${MINIZIP_HEADERS} ${RAPIDJSON_HEADERS})
stackwright_module(cli FROM cli games/list_cli.h games/sort/cli games/hex/cli
    PUBLIC sw_players PRIVATE CLI11::CLI11 fmt::fmt)
stackwright_module(widgets FROM window/context window/widgets PUBLIC sw_players Qt6::Widgets)
stackwright_module(preview FROM window/preview PUBLIC sw_widgets Qt6::QuickWidgets PRIVATE Qt6::Quick3D)
stackwright_module(design FROM window/design games/game_editor.h games/list.cpp games/sort/window games/hex/window
    PUBLIC sw_widgets)
stackwright_module(window FROM window/app window/dialogs window/help window/review window/testers window/theme
    PUBLIC sw_design sw_preview PRIVATE sw_previewplugin spdlog::spdlog ${QRENCODE_LIBRARY})
target_include_directories(sw_window SYSTEM PRIVATE ${QRENCODE_HEADERS})

if(STACKWRIGHT_SOUND)
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    target_link_libraries(sw_preview PRIVATE Qt6::Multimedia)
    set_source_files_properties(window/preview/speaker.cpp PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_SOUND)
endif()

stackwright_precompiled(core LIBRARIES sw_level Qt6::Gui
    HEADERS level/board.h theme/theme.h QCoreApplication QImage QDateTime QDir QJsonObject QTimer)
stackwright_use_precompiled(core sw_support sw_pack sw_exchange sw_players sw_cli)
# oneTBB has a function named `emit`, so its headers must come before Qt's.
set_source_files_properties(support/threads/parallel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# On Windows these bring in macros with such names as `near` and `ERROR`.
set_source_files_properties(support/threads/lanes.cpp window/app/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
stackwright_precompiled(widgets LIBRARIES sw_level Qt6::Widgets
    HEADERS level/board.h theme/theme.h
        QAction QApplication QComboBox QDir QLabel QMouseEvent QPainter QPushButton QTimer QUndoStack QVBoxLayout)
stackwright_use_precompiled(widgets sw_widgets sw_preview sw_design sw_window)
if(NOT MSVC)
    # The window spends its time in libraries, and -O2 would only slow its build.
    set(lightly $<$<CONFIG:Release>:-O1>)
    foreach(target IN ITEMS pch_widgets sw_widgets sw_preview sw_design sw_window)
        target_compile_options(${target} PRIVATE ${lightly})
    endforeach()
    # This file converts every piece of every frame. The linter cannot use a header that was compiled at another level.
    set_source_files_properties(window/preview/scene_items.cpp PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()

set_target_properties(sw_support sw_pack sw_widgets sw_preview sw_design sw_window PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
set_source_files_properties(cli/options.cpp window/app/style.cpp
    PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB scene CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/window/preview/qml/*.qml)
foreach(file IN LISTS scene)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_qml_module(sw_preview URI Stackwright.Preview VERSION 1.0 NO_CACHEGEN RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Stackwright/Preview
    QML_FILES ${scene} DEPENDENCIES QtQuick QtQuick3D)
# The generated type registrations include the headers by their bare names.
target_include_directories(sw_preview PRIVATE window/preview)
qt_add_shaders(sw_preview effects PREFIX /shaders BASE ${PROJECT_SOURCE_DIR}/resources/shaders
    FILES ${PROJECT_SOURCE_DIR}/resources/shaders/vision.frag)
add_custom_target(qml_check
    COMMAND Qt6::qmllint -I ${PROJECT_BINARY_DIR}/qml --compiler warning ${scene}
    DEPENDS sw_preview)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
set(scripts ${resources})
list(FILTER scripts INCLUDE REGEX "\\.cs$")
list(REMOVE_ITEM resources ${scripts})
qt_add_resources(sw_exchange scripts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
set_source_files_properties(${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp PROPERTIES GENERATED ON HEADER_FILE_ONLY ON)
add_dependencies(sw_exchange rules_source)
qt_add_resources(sw_exchange rules PREFIX /unity BASE ${PROJECT_BINARY_DIR}/rules FILES ${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp)
qt_add_resources(sw_window resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(sw_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)

add_executable(stackwright-cli cli/main.cpp)
target_link_libraries(stackwright-cli PRIVATE sw_cli)
stackwright_warnings(stackwright-cli)

qt_add_executable(stackwright WIN32 MACOSX_BUNDLE window/app/main.cpp)
target_link_libraries(stackwright PRIVATE sw_window)
stackwright_warnings(stackwright)

add_custom_target(programs DEPENDS stackwright stackwright-cli)

if(WIN32)
    target_sources(stackwright-cli PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows.manifest)
    target_link_libraries(stackwright-cli PRIVATE Qt6::Core)
endif()

# The scene's imports are in qml/, where the deploy tools would not look.
set_target_properties(stackwright PROPERTIES QT_QML_ROOT_PATH ${CMAKE_CURRENT_SOURCE_DIR}/window/preview/qml QT_QML_IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    MACOSX_BUNDLE_BUNDLE_NAME Stackwright MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
include(${PROJECT_SOURCE_DIR}/cmake/Deploy.cmake)
