# Library headers compiled once, since parsing them is most of a small file's cost.

# ctlab_precompiled(name HEADERS headers [USES libraries] [OPTIONS options])
function(ctlab_precompiled name)
  cmake_parse_arguments(ARG "" "" "HEADERS;USES;OPTIONS" ${ARGN})
  if(NOT CTLAB_PRECOMPILE)
    return()
  endif()
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt ${ARG_USES})
  target_compile_options(${name} PRIVATE ${CTLAB_WARNINGS} ${ARG_OPTIONS})
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <optional> <set> <span> <sstream> <string> <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>
    ${ARG_HEADERS})
endfunction()

# Gives `target` the headers that CTLAB_HEADERS names.
function(ctlab_use_precompiled target)
  if(CTLAB_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${CTLAB_HEADERS})
    # A precompiled header fits only where the same macros are defined.
    target_link_libraries(${target} PRIVATE fmt::fmt)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
      target_compile_options(${target} PRIVATE -fpch-preprocess)
    endif()
  endif()
endfunction()
