find_package(benchmark REQUIRED)

add_executable(stackwright-bench main.cpp forecast_bench.cpp hex_bench.cpp measure.cpp pack_bench.cpp
    players_bench.cpp preview_bench.cpp sort_bench.cpp)
target_link_libraries(stackwright-bench PRIVATE sw_window sw_fixtures benchmark::benchmark)
stackwright_warnings(stackwright-bench)
add_custom_target(benchmarks DEPENDS stackwright-bench stackwright-cli)

# The sort solver's yardstick, where the reference material is at hand.
if(EXISTS ${shared}/baseline/astar.cpp)
    add_executable(baseline EXCLUDE_FROM_ALL ${shared}/baseline/astar.cpp)
    add_dependencies(benchmarks baseline)
endif()
