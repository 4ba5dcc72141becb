find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_library(SPNG_LIBRARY spng REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

# Tests spend their time in the product, so optimising them would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC ledge_base GTest::gmock ${RAPIDCHECK_LIBRARY})
target_compile_definitions(test_support INTERFACE
  LEDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LEDGE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Makes the test program test_NAME of the sources in FOLDER, linked with LAYER.
function(ledge_tests folder layer)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN} ${layer} GTest::gtest_main)
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

file(GLOB_RECURSE driver_sources CONFIGURE_DEPENDS support/ui/*.cpp)
add_library(test_ui_driver STATIC ${driver_sources})
target_link_libraries(test_ui_driver PUBLIC test_support ledge_ui)

ledge_tests(shared/base ledge_base)
ledge_tests(shared/model ledge_model)
ledge_tests(shared/sim ledge_play)
ledge_tests(shared/formats ledge_formats)
ledge_tests(shared/scene ledge_scene ${SPNG_LIBRARY})
ledge_tests(runtime/play ledge_play)
ledge_tests(runtime/host ledge_host)
ledge_tests(runtime/game ledge_game)
ledge_tests(editor/core ledge_core)
ledge_tests(editor/cli ledge_cli)
ledge_tests(ui ledge_ui test_ui_driver)
ledge_tests(e2e ledge_core)
add_dependencies(test_e2e ledge ledge-play)

add_library(fuzz_targets STATIC fuzz/fuzz_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC ledge_core)
add_executable(test_fuzz fuzz/seeded_run_test.cpp)
target_link_libraries(test_fuzz PRIVATE test_support fuzz_targets GTest::gtest_main)
add_test(NAME fuzz COMMAND test_fuzz --gtest_brief=1)
if(LEDGE_FUZZ)
  add_executable(ledge-fuzz fuzz/fuzz_main.cpp)
  target_link_libraries(ledge-fuzz PRIVATE fuzz_targets)
  target_link_options(ledge-fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_executable(remake-runs runs/remake_runs.cpp)
target_link_libraries(remake-runs PRIVATE ledge_play)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(ledge-bench EXCLUDE_FROM_ALL ${bench_sources})
target_compile_options(ledge-bench PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(ledge-bench PRIVATE test_support test_ui_driver ledge_ui benchmark::benchmark_main)
