# On Linux the package depends on Qt. Elsewhere Qt is copied beside the programs, which takes Qt 6.5 for the studio.
if(APPLE AND STACKWRIGHT_WINDOW)
    set(folder stackwright.app/Contents/MacOS)
    set(plugins stackwright.app/Contents/PlugIns)
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
else()
    set(folder ${CMAKE_INSTALL_BINDIR})
    set(plugins ${folder})
endif()
install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${folder})
if(LINUX)
    return()
endif()

# Reports and shared pages are drawn through these, and the icons. No program links them, so the deploy tools may miss them.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${plugins}/platforms)
install(FILES $<TARGET_FILE:Qt6::QJpegPlugin> DESTINATION ${plugins}/imageformats)
if(STACKWRIGHT_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    target_link_libraries(stackwright PRIVATE Qt6::Svg)
    qt_generate_deploy_qml_app_script(TARGET stackwright OUTPUT_SCRIPT deploy)
    install(SCRIPT ${deploy})
endif()

if(WIN32)
    # Qt's tool copies only Qt. The rest lie beside Qt's own DLLs or the compiler's.
    install(CODE "set(folders \"$<TARGET_FILE_DIR:Qt6::Core>;${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}\")
        set(objdump \"${CMAKE_OBJDUMP}\")")
    install(SCRIPT ${PROJECT_SOURCE_DIR}/cmake/CopyLibraries.cmake)
elseif(STACKWRIGHT_WINDOW)
    # Deploying changes the libraries and so breaks their signatures, for which macOS calls a bundle damaged.
    install(CODE [[execute_process(COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/stackwright.app"
        COMMAND_ERROR_IS_FATAL ANY)]])
endif()
