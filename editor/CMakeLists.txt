find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)
find_path(QRENCODE_HEADERS qrencode.h REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Svg Widgets Qml Quick QuickWidgets Quick3D ShaderTools)
# Its target got a namespace in version 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# A module sees only what it links, and links only core/ and modules above it.
stackwright_module(files PUBLIC sw_core Qt6::Gui PRIVATE assimp::assimp)
stackwright_module(paint PUBLIC sw_files sw_core)
stackwright_module(jobs PUBLIC sw_files sw_core PRIVATE TBB::tbb)
stackwright_module(mapping PUBLIC sw_files sw_core PRIVATE yaml-cpp::yaml-cpp)
stackwright_module(sync PUBLIC sw_mapping)
stackwright_module(unity PUBLIC sw_jobs sw_sync PRIVATE sw_document)
stackwright_module(import PUBLIC sw_unity)
stackwright_module(players PUBLIC sw_jobs PRIVATE ZLIB::ZLIB)
stackwright_module(share PUBLIC sw_jobs sw_paint Qt6::Network)
stackwright_module(palettes PUBLIC sw_files PRIVATE sw_mapping yaml-cpp::yaml-cpp)
stackwright_module(report PUBLIC sw_jobs sw_paint PRIVATE sw_mapping Qt6::Svg)
stackwright_module(cli PUBLIC sw_players PRIVATE sw_import sw_palettes sw_report sw_share CLI11::CLI11 fmt::fmt)
stackwright_module(document PUBLIC sw_files sw_core Qt6::Gui)
stackwright_module(context PUBLIC sw_jobs sw_document sw_core PRIVATE sw_mapping)
stackwright_module(widgets PUBLIC sw_jobs sw_paint Qt6::Widgets)
stackwright_module(game PUBLIC sw_context sw_widgets)
stackwright_module(canvas PUBLIC sw_game)
stackwright_module(preview PUBLIC sw_context sw_widgets Qt6::QuickWidgets PRIVATE Qt6::Quick3D)
stackwright_module(inspector PUBLIC sw_game)
stackwright_module(solver PUBLIC sw_game)
stackwright_module(pack PUBLIC sw_game)
stackwright_module(sort PUBLIC sw_canvas sw_inspector sw_solver)
stackwright_module(hex PUBLIC sw_canvas sw_inspector sw_solver)
stackwright_module(dialogs PUBLIC sw_import sw_sort sw_hex)
stackwright_module(testers PUBLIC sw_context sw_widgets sw_share sw_players PRIVATE ${QRENCODE_LIBRARY})
target_include_directories(sw_testers SYSTEM PRIVATE ${QRENCODE_HEADERS})
stackwright_module(producer PUBLIC sw_context sw_report sw_widgets PRIVATE sw_testers)
stackwright_module(artist PUBLIC sw_context sw_widgets PRIVATE sw_palettes)
stackwright_module(help PUBLIC sw_widgets)
stackwright_module(app PUBLIC sw_pack sw_sort sw_hex sw_preview sw_dialogs sw_testers sw_producer sw_artist sw_help PRIVATE sw_previewplugin spdlog::spdlog)

if(STACKWRIGHT_SOUND)
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    target_link_libraries(sw_preview PRIVATE Qt6::Multimedia)
    set_source_files_properties(preview/speaker.cpp PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_SOUND)
endif()

stackwright_precompiled(core LIBRARIES Qt6::Gui HEADERS QCoreApplication QImage QDateTime QDir QJsonObject QTimer)
stackwright_use_precompiled(core sw_files sw_paint sw_jobs sw_mapping sw_sync sw_unity sw_import sw_players sw_palettes sw_report
    sw_share sw_cli sw_document sw_context)
# oneTBB has a function named `emit`, so its headers must come before Qt's.
set_source_files_properties(jobs/parallel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# On Windows these bring in macros with such names as `near` and `ERROR`.
set_source_files_properties(jobs/lanes.cpp app/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
stackwright_precompiled(widgets LIBRARIES Qt6::Widgets
    HEADERS QAction QApplication QComboBox QDir QLabel QMouseEvent QPainter QPushButton QTimer QUndoStack QVBoxLayout)
stackwright_use_precompiled(widgets sw_widgets sw_game sw_canvas sw_preview sw_inspector sw_solver sw_pack sw_sort sw_hex sw_dialogs sw_testers sw_producer sw_artist sw_help sw_app)

set_target_properties(sw_jobs sw_document sw_context sw_widgets sw_canvas sw_preview sw_inspector sw_solver sw_pack sw_sort sw_hex sw_dialogs sw_producer sw_artist sw_app
    PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
set_source_files_properties(cli/options.cpp app/style.cpp
    PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB scene CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS scene)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_qml_module(sw_preview URI Stackwright.Preview VERSION 1.0 NO_CACHEGEN RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Stackwright/Preview
    QML_FILES ${scene} DEPENDENCIES QtQuick QtQuick3D)
# The generated type registrations include the headers by their bare names.
target_include_directories(sw_preview PRIVATE preview)
qt_add_shaders(sw_preview effects PREFIX /shaders BASE ${PROJECT_SOURCE_DIR}/resources/shaders
    FILES ${PROJECT_SOURCE_DIR}/resources/shaders/vision.frag)
add_custom_target(qml_check
    COMMAND Qt6::qmllint -I ${PROJECT_BINARY_DIR}/qml --compiler warning ${scene}
    DEPENDS sw_preview)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
set(scripts ${resources})
list(FILTER scripts INCLUDE REGEX "\\.cs$")
list(REMOVE_ITEM resources ${scripts})
qt_add_resources(sw_unity scripts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
set_source_files_properties(${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp PROPERTIES GENERATED ON HEADER_FILE_ONLY ON)
add_dependencies(sw_unity rules_source)
qt_add_resources(sw_unity rules PREFIX /unity BASE ${PROJECT_BINARY_DIR}/rules FILES ${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp)
qt_add_resources(sw_app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(sw_help manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)

add_executable(stackwright-cli cli/main.cpp)
target_link_libraries(stackwright-cli PRIVATE sw_cli)
stackwright_warnings(stackwright-cli)

qt_add_executable(stackwright WIN32 MACOSX_BUNDLE app/main.cpp)
target_link_libraries(stackwright PRIVATE sw_app)
stackwright_warnings(stackwright)

add_custom_target(programs DEPENDS stackwright stackwright-cli)

if(WIN32)
    target_sources(stackwright-cli PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows.manifest)
    target_link_libraries(stackwright-cli PRIVATE Qt6::Core)
endif()

# The scene's imports are in qml/, where the deploy tools would not look.
set_target_properties(stackwright PROPERTIES QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml QT_QML_IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    MACOSX_BUNDLE_BUNDLE_NAME Stackwright MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
include(${PROJECT_SOURCE_DIR}/cmake/Deploy.cmake)
