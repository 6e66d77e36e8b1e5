# On Linux the package depends on Qt. Elsewhere Qt is copied beside the programs, which takes Qt 6.5.
if(APPLE)
    set(programs stackwright.app/Contents/MacOS)
    set(plugins stackwright.app/Contents/PlugIns)
    set_target_properties(stackwright stackwright-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
else()
    set(programs ${CMAKE_INSTALL_BINDIR})
    set(plugins plugins)
endif()
install(TARGETS stackwright stackwright-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${programs})

if(WIN32 OR APPLE)
    # Reports and shared pages are drawn through it, and the deploy tools leave it out.
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${plugins}/platforms)
    qt_generate_deploy_qml_app_script(TARGET stackwright OUTPUT_SCRIPT deploy)
    install(SCRIPT ${deploy})
endif()
