# Dear ImGui, pinned and built from source. FETCHCONTENT_SOURCE_DIR_IMGUI names a local copy.
include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 GIT_SHALLOW ON)
FetchContent_MakeAvailable(imgui)

function(ctlab_imgui_library name)
  list(TRANSFORM ARGN PREPEND ${imgui_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
  add_library(${name} STATIC ${sources})
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${name} SYSTEM PUBLIC ${imgui_SOURCE_DIR})
  target_compile_options(${name} PRIVATE -w)
endfunction()

ctlab_imgui_library(imgui imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp)
# A 16 by 16 board on a large monitor can pass the 65,536 vertices of the default index type.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned
  IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)

if(EMSCRIPTEN)
  ctlab_imgui_library(imgui_backends backends/imgui_impl_opengl3.cpp)
  target_compile_definitions(imgui_backends PRIVATE IMGUI_IMPL_OPENGL_ES3)
  target_link_libraries(imgui_backends PUBLIC imgui)
  return()
endif()

find_package(glfw3 3.3 REQUIRED)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)

# Apart, so that tests can draw panels without a window.
ctlab_imgui_library(imgui_backends backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
target_link_libraries(imgui_backends PUBLIC imgui glfw OpenGL::GL ${CMAKE_DL_LIBS})
