include(CMakePackageConfigHelpers)

add_library(stackwright_c SHARED stackwright.cpp)
add_library(stackwright::stackwright ALIAS stackwright_c)
target_link_libraries(stackwright_c PRIVATE sw_play)
target_include_directories(stackwright_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_sources(stackwright_c PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/stackwright.h)
set_target_properties(stackwright_c PROPERTIES
    OUTPUT_NAME stackwright EXPORT_NAME stackwright VERSION 1.0.0 SOVERSION 1 DEFINE_SYMBOL STACKWRIGHT_BUILDING
    # The studio's own files are named stackwright too.
    PREFIX lib IMPORT_PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib CXX_VISIBILITY_PRESET hidden)
if(LINUX OR ANDROID)
    target_link_options(stackwright_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
if(ANDROID)
    # Google Play asks for this, and the NDK's default is 4 KB until r28.
    target_link_options(stackwright_c PRIVATE LINKER:-z,max-page-size=16384,-z,common-page-size=16384)
endif()
if(MINGW)
    # So that a game needs no other DLL.
    target_link_options(stackwright_c PRIVATE -static)
endif()
stackwright_warnings(stackwright_c)

# The same as one source file, which an export brings into a Unity project.
set(rules ${PROJECT_BINARY_DIR}/rules/StackwrightRules.cpp)
stackwright_sources_of(sources ${STACKWRIGHT_PLAY_FOLDERS} capi)
file(GLOB_RECURSE inputs ${PROJECT_SOURCE_DIR}/core/*.h)
set(folders ${PROJECT_SOURCE_DIR}/core ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include/libraries)
set(notices ${PROJECT_SOURCE_DIR}/packaging/rules-notices.txt)
add_custom_command(OUTPUT ${rules} DEPENDS ${sources} ${inputs} ${notices} ${PROJECT_SOURCE_DIR}/cmake/JoinRules.cmake
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${rules} "-DSOURCES=${sources}" "-DFOLDERS=${folders}" -DNOTICES=${notices}
        -P ${PROJECT_SOURCE_DIR}/cmake/JoinRules.cmake VERBATIM)
add_custom_target(rules_source DEPENDS ${rules})

set(libraries stackwright_c)
if(NOT STACKWRIGHT_EDITOR AND NOT STACKWRIGHT_TESTS)
    add_library(stackwright_static STATIC ${rules})
    add_library(stackwright::static ALIAS stackwright_static)
    add_dependencies(stackwright_static rules_source)
    target_compile_definitions(stackwright_static PUBLIC STACKWRIGHT_STATIC)
    target_include_directories(stackwright_static INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(stackwright_static PROPERTIES EXPORT_NAME static UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden)
    list(APPEND libraries stackwright_static)
endif()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/stackwright)
write_basic_package_version_file(stackwright-config-version.cmake VERSION 1.0.0 COMPATIBILITY SameMajorVersion)
install(TARGETS ${libraries} EXPORT stackwright FILE_SET HEADERS)
install(EXPORT stackwright NAMESPACE stackwright:: FILE stackwright-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stackwright-config-version.cmake DESTINATION ${package})
