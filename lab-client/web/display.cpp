#include "lab-client/web/display.hpp"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>
#include <emscripten/html5.h>
#include <imgui.h>

#include <algorithm>

#include "lab-client/web/input.hpp"

namespace ctlab::client {
namespace {

Texture make_texture(int width, int height, const unsigned char* rgba) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return reinterpret_cast<Texture>(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

bool open_webgl() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &attributes);
  return context > 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

Display::Display() : assets_(make_texture) {
  ImGui::CreateContext();
  configure_imgui();
  ImGui_ImplOpenGL3_Init("#version 300 es");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Frame Display::begin_frame(Millis now) { return {.fonts = fonts_, .now = now, .assets = &assets_}; }

void Display::compose(Frame& frame, float width, float height, const std::function<void(Frame&, Box)>& draw) {
  // Hover and the pointer's shape follow an input by one frame.
  if (input_waits()) frame.redraw_in = 0;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {width, height};
  io.DeltaTime = std::max<Millis>(1, frame.now - composed_at_) / 1000.F;
  composed_at_ = frame.now;
  if (fonts_.prepare(scale_for(width, height), 1)) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui::NewFrame();
  fill_display([&](Box area) { draw(frame, area); });
  ImGui::Render();
  if (fonts_.stale()) frame.redraw_in = 0;
}

bool Display::paint() {
  if (fonts_.stale()) return false;
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return true;
}

void Display::restore() {
  ImGui_ImplOpenGL3_CreateDeviceObjects();
  // The images are fetched again, and so is the study's font, which the fonts point into.
  fonts_ = {};
  assets_ = Assets(make_texture);
}

}  // namespace ctlab::client
