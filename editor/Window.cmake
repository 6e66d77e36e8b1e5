# The studio: its modules, its scene and its program.
find_package(spdlog REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)
find_path(QRENCODE_HEADERS qrencode.h REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Qml Quick QuickWidgets Quick3D ShaderTools)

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

stackwright_precompiled(widgets LIBRARIES sw_level Qt6::Widgets
    HEADERS level/board.h theme/theme.h
        QAction QApplication QComboBox QDir QLabel QMouseEvent QPainter QPushButton QTimer QUndoStack QVBoxLayout)
stackwright_use_precompiled(widgets sw_widgets sw_preview sw_design sw_window)
# The window spends its time in libraries, and -O2 would only slow its build.
set(lightly $<$<CONFIG:Release>:-O1>)
foreach(target IN ITEMS pch_widgets sw_widgets sw_preview sw_design sw_window)
    target_compile_options(${target} PRIVATE ${lightly})
endforeach()
# This file converts every piece of every frame. The linter cannot use a header that was compiled at another level.
set_source_files_properties(window/preview/scene_items.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)

set_target_properties(sw_widgets sw_preview sw_design sw_window PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
set_source_files_properties(window/app/style.cpp PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_VERSION="${PROJECT_VERSION}")
# On Windows this brings in macros with such names as `near` and `ERROR`.
set_source_files_properties(window/app/log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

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

qt_add_resources(sw_window resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(sw_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md)

qt_add_executable(stackwright WIN32 MACOSX_BUNDLE window/app/main.cpp)
target_link_libraries(stackwright PRIVATE sw_window)
stackwright_warnings(stackwright)

# The scene's imports are in qml/, where the deploy tools would not look.
set_target_properties(stackwright PROPERTIES
    QT_QML_ROOT_PATH ${CMAKE_CURRENT_SOURCE_DIR}/window/preview/qml QT_QML_IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    MACOSX_BUNDLE_BUNDLE_NAME Stackwright MACOSX_BUNDLE_GUI_IDENTIFIER stackwright.studio
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
