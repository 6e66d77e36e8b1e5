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
stackwright_warnings(stackwright_c)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/stackwright)
write_basic_package_version_file(stackwright-config-version.cmake VERSION 1.0.0 COMPATIBILITY SameMajorVersion)
install(TARGETS stackwright_c EXPORT stackwright FILE_SET HEADERS)
install(EXPORT stackwright NAMESPACE stackwright:: FILE stackwright-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stackwright-config-version.cmake DESTINATION ${package})
