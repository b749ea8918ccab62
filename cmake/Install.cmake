# What `cmake --install` and the packages hold. The server finds share/ctlab/web from its own place, so the
# tree can be moved.
set(data share/ctlab)
set(manual share/doc/ctlab)

install(TARGETS ctlab DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data}/web DESTINATION ${data} OPTIONAL)
# The tournaments name files of the studies.
install(DIRECTORY experiments/studies experiments/tournaments DESTINATION ${data})
install(DIRECTORY python/src python/examples DESTINATION ${data}/python PATTERN __pycache__ EXCLUDE)
install(FILES python/pyproject.toml DESTINATION ${data}/python)
install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md CITATION.cff LICENSE THIRD-PARTY.md DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)

# The terms of what is compiled in, as Debian and Ubuntu keep them. THIRD-PARTY.md names the parts.
foreach(package IN ITEMS libeigen3-dev nlohmann-json3-dev libcli11-dev libfast-float-dev libsqlitecpp-dev libfmt-dev
        libtomlplusplus-dev libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev libstb-dev fonts-open-sans emscripten)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${manual}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/MPL-2.0
  DESTINATION ${manual}/licences OPTIONAL)

if(CTLAB_CLIENT)
  install(TARGETS ctlab-client DESTINATION bin)
  FetchContent_GetProperties(imgui)
  install(FILES ${imgui_SOURCE_DIR}/LICENSE.txt DESTINATION ${manual}/licences RENAME dear-imgui.txt)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME ctlab-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The ctlab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "lab for experiments on how people bargain")
set(CPACK_PACKAGE_DESCRIPTION "Runs studies of Colored Trails and other negotiations in a room of PCs or in
browsers, analyses them, and trains agents that bargain with people.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL when it opens a window, which the scan of libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-venv)
include(CPack)
