# Helpers that turn a folder into a target.

# Neighbours instantiate the same templates, so together they compile three times as fast.
function(ctlab_bundle target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    math(EXPR count_${folder} "${count_${folder}} + 1")
    math(EXPR bundle "(${count_${folder}} - 1) / 12")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${bundle})
  endforeach()
endfunction()

function(ctlab_configure target)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  if(CTLAB_BUNDLE AND NOT CMAKE_UNITY_BUILD AND count GREATER 1)
    ctlab_bundle(${target})
  endif()
  # Keeps the checkout's place out of the programs, and so lets checkouts share a cache.
  target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE ${CTLAB_WARNINGS})
  ctlab_use_precompiled(${target})
endfunction()

# The .cpp files of the given folders, relative to the calling CMakeLists.txt.
function(ctlab_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# ctlab_library(name FOLDERS . sub [USES public libraries] [PRIVATE libraries])
function(ctlab_library name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;USES;PRIVATE" ${ARGN})
  ctlab_sources(sources ${ARG_FOLDERS})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  ctlab_configure(${name})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
endfunction()

# ctlab_embed(target function BASE folder FILES relative paths)
# Compiles files into `target` as `const std::map<std::string, std::string_view>& ctlab::function()`,
# so that the programs need no data folder beside them.
function(ctlab_embed target function)
  cmake_parse_arguments(ARG "" "BASE" "FILES" ${ARGN})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  list(TRANSFORM ARG_FILES PREPEND ${ARG_BASE}/ OUTPUT_VARIABLE inputs)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DBASE=${ARG_BASE} "-DFILES=${ARG_FILES}"
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${inputs} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS -w)
  target_sources(${target} PRIVATE ${output})
endfunction()
