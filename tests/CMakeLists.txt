find_package(Catch2 REQUIRED)

if(Catch2_VERSION_MAJOR LESS 3)
  set(catch_header <catch2/catch.hpp>)
else()
  set(catch_header <catch2/catch_all.hpp>)
endif()
ctlab_precompiled(test_headers HEADERS ${catch_header} USES Catch2::Catch2 OPTIONS -O0)
set(CTLAB_HEADERS test_headers)

ctlab_library(test_support FOLDERS support USES Catch2::Catch2 ctlab_game)
target_compile_definitions(test_support PUBLIC CTLAB_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
# Where the checkout and the programs are; one file knows, so that the others' objects can be cached.
set_source_files_properties(support/places.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "CTLAB_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CTLAB_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
# Tests spend their time in the libraries, and compile twice as fast unoptimised.
target_compile_options(test_support PUBLIC -O0)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PRIVATE test_support)

ctlab_library(test_lab FOLDERS lab USES ctlab_server PRIVATE test_support)

# ctlab_test(folder libraries...): the program test_<folder>, from every .cpp in that folder.
function(ctlab_test folder)
  string(MAKE_C_IDENTIFIER test_${folder} name)
  ctlab_sources(sources ${folder})
  if(NOT sources)
    return()
  endif()
  add_executable(${name} ${sources})
  ctlab_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE ${ARGN} test_support test_main)
  add_test(NAME ${folder} COMMAND ${name})
  set_tests_properties(${folder} PROPERTIES TIMEOUT 300)
  if(CTLAB_SANITIZE)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 3000 ENVIRONMENT CTLAB_SANITIZED=1)
  endif()
endfunction()

ctlab_test(game ctlab_game)
ctlab_test(formats/wire ctlab_wire)
ctlab_test(formats/files ctlab_files)
ctlab_test(models ctlab_models)
ctlab_test(experiments/study ctlab_experiments)
ctlab_test(experiments/content ctlab_experiments)
ctlab_test(experiments/payment ctlab_experiments)
ctlab_test(experiments/schedule ctlab_experiments)
ctlab_test(experiments/simulated ctlab_experiments)
ctlab_test(experiments/agents ctlab_experiments)
ctlab_test(experiments/dialogue ctlab_experiments)
ctlab_test(experiments/tournament ctlab_experiments)
ctlab_test(experiments/shards ctlab_experiments)
ctlab_test(experiments/session test_lab)
ctlab_test(experiments/store ctlab_store)
ctlab_test(lab-server test_lab)
ctlab_test(analysis ctlab_analysis)

ctlab_library(test_readers FOLDERS fuzz/readers USES ctlab_analysis test_lab PRIVATE test_support)
ctlab_test(fuzz test_readers)
# Compiled in every build, so that it cannot rot.
ctlab_library(fuzzer_entry FOLDERS fuzz/entry USES test_readers PRIVATE test_support)
if(CTLAB_FUZZ)
  add_executable(fuzzer $<TARGET_OBJECTS:fuzzer_entry>)
  target_link_libraries(fuzzer PRIVATE test_readers)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# These run the real programs.
ctlab_test(cli ctlab_analysis test_lab)
ctlab_test(released ctlab_analysis test_lab)
add_test(NAME install COMMAND ${PROJECT_SOURCE_DIR}/scripts/test_install.sh ${PROJECT_BINARY_DIR})
add_test(NAME python COMMAND ${PROJECT_SOURCE_DIR}/scripts/test_python.sh ${PROJECT_BINARY_DIR})
add_test(NAME transformer COMMAND ${PROJECT_SOURCE_DIR}/scripts/test_transformer.sh ${PROJECT_BINARY_DIR})
set_tests_properties(python transformer PROPERTIES TIMEOUT 300)
# The long ones start first, so that no core waits at the end.
set_tests_properties(cli released python PROPERTIES COST 60)
if(CTLAB_CLIENT)
  ctlab_test(lab-client ctlab_analysis ctlab_client)
  # It needs the browser client, which ./run test builds first.
  ctlab_test(browser ctlab_analysis ctlab_client OpenSSL::Crypto)
  target_sources(test_browser PRIVATE lab-client/real_window.cpp)
  set_tests_properties(browser lab-client PROPERTIES COST 80)
endif()

# One program a file; built and run by ./run bench.
set(CTLAB_HEADERS product_headers)
add_custom_target(benchmarks)
ctlab_sources(benchmarks bench)
foreach(source IN LISTS benchmarks)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
  ctlab_configure(bench_${name})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  # LINK_ONLY keeps the tests' -O0 away.
  target_link_libraries(bench_${name} PRIVATE ctlab_analysis ctlab_server test_lab $<LINK_ONLY:test_support>)
  add_dependencies(benchmarks bench_${name})
endforeach()
