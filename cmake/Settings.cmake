# Compiler settings shared by every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

if(CTLAB_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=${CTLAB_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${CTLAB_SANITIZE})
endif()
if(CTLAB_SANITIZE MATCHES thread)
  add_compile_definitions(CTLAB_THREAD_SANITIZER)
endif()
# The fuzzer shares that build. It does without traced comparisons, which would slow the tests severalfold.
if(CTLAB_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(CTLAB_FUZZ ON)
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let every checkout share one cache; the sloppiness is what precompiled headers need.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Designated initialisers leave fields at their defaults on purpose.
set(CTLAB_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 raises these falsely inside std::string, std::optional and std::variant.
  list(APPEND CTLAB_WARNINGS -Wno-restrict -Wno-maybe-uninitialized)
  # It takes a bundled source for a header.
  list(APPEND CTLAB_WARNINGS -Wno-subobject-linkage)
endif()
if(CTLAB_WERROR)
  list(APPEND CTLAB_WARNINGS -Werror)
endif()
