find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

# A module sees only what it links, and links only core/ and modules above it.
stackwright_module(files PUBLIC sw_format Qt6::Core)
stackwright_module(analysis PUBLIC sw_review sw_generate Qt6::Core PRIVATE TBB::tbb)
stackwright_module(report PUBLIC sw_review Qt6::Core)
stackwright_module(cli PUBLIC sw_analysis sw_files PRIVATE sw_report CLI11::CLI11 fmt::fmt)
set_source_files_properties(cli/options.cpp PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(stackwright-cli cli/main.cpp)
target_link_libraries(stackwright-cli PRIVATE sw_cli)
stackwright_warnings(stackwright-cli)
