include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)

ctlab_library(ctlab_client FOLDERS . ui panels negotiation adviser preferences affect reasons chat haggling console USES ctlab_connection imgui)

find_path(CTLAB_FONT_DIR OpenSans-Semibold.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/open-sans open-sans TTF
  NO_CMAKE_FIND_ROOT_PATH DOC "The folder of OpenSans-Regular.ttf and OpenSans-Semibold.ttf")
ctlab_embed(ctlab_client font_files BASE ${CTLAB_FONT_DIR} FILES OpenSans-Regular.ttf OpenSans-Semibold.ttf)

if(EMSCRIPTEN)
  return()
endif()

ctlab_sources(native_sources native)
add_executable(ctlab-client ${native_sources})
if(NOT WIN32)
  target_sources(ctlab-client PRIVATE native/posix/desktop.cpp)
endif()
ctlab_configure(ctlab-client)
target_compile_definitions(ctlab-client PRIVATE CTLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(ctlab-client PRIVATE ctlab_client imgui_backends CLI11::CLI11)
