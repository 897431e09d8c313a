# The soak runs the cases too.
file(GLOB cases CONFIGURE_DEPENDS cases/*.cpp)
add_library(lapwing_benchmark_cases OBJECT trial.cpp ${cases})
target_link_libraries(lapwing_benchmark_cases PRIVATE lapwing_validation_support)

add_executable(lapwing_bench ceilings.cpp contest.cpp main.cpp peer.cpp report.cpp)
target_link_libraries(lapwing_bench PRIVATE lapwing_benchmark_cases lapwing_validation_support)

if(LAPWING_HAVE_CUDA)
  file(GLOB peers CONFIGURE_DEPENDS cuda/*.cpp)
  target_sources(lapwing_bench PRIVATE ${peers})
  target_link_libraries(lapwing_bench PRIVATE CUDA::cudart CUDA::cublas CUDA::cusolver)
else()
  target_sources(lapwing_bench PRIVATE without_cuda/gpu.cpp)
endif()

# Their time goes in the libraries and in validation/support and tests/matrices.
target_compile_options(lapwing_benchmark_cases PRIVATE -O0)
target_compile_options(lapwing_bench PRIVATE -O0)

# Every case at a small size: each checks Lapwing's result, and the chart needs the table.
add_test(NAME benchmark COMMAND lapwing_bench --budget 0 --csv table.csv sdcz:all:40)
add_test(NAME benchmark_chart COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/chart.py"
                                      table.csv --routines dgetrf,zgeev --output chart.svg)
set_tests_properties(benchmark PROPERTIES FIXTURES_SETUP benchmark_table
  ENVIRONMENT "${LAPWING_SIMULATED_ENVIRONMENT};CUDA_VISIBLE_DEVICES=-1" FAIL_REGULAR_EXPRESSION FAILED)
set_tests_properties(benchmark_chart PROPERTIES FIXTURES_REQUIRED benchmark_table)
add_test(NAME benchmark_patience COMMAND lapwing_bench --with cpu --patience 1 d:getrf:40 d:ggev:1500)
set_tests_properties(benchmark_patience PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=-1
  PASS_REGULAR_EXPRESSION "getrf[ 0-9]*cpu[ 0-9.]*\nd ggev[^\n]*cut off")

# Times stages that have no public interface, so it is built on the unit tests' support.
file(GLOB internals CONFIGURE_DEPENDS internals/*.cpp)
add_executable(lapwing_bench_internals ${internals})
target_compile_options(lapwing_bench_internals PRIVATE -O0)
target_link_libraries(lapwing_bench_internals PRIVATE lapwing_test_support)
add_test(NAME benchmark_internals COMMAND lapwing_bench_internals)
set_tests_properties(benchmark_internals PROPERTIES ENVIRONMENT "${LAPWING_SIMULATED_ENVIRONMENT}")
