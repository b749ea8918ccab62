#include "lab-client/native/window.hpp"

#define GLFW_INCLUDE_GLEXT
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "lab-client/native/desktop.hpp"
#include "lab-client/ui/layout_text.hpp"

namespace ctlab::client {
namespace {

constexpr const char* shader_version = "#version 130";

Millis monotonic_now() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

[[noreturn]] void fail_to_open(const std::string& cure) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message =
      std::string("cannot open a window (") + (cause != nullptr ? cause : "no cause given") + "); " + cure;
  glfwTerminate();
  throw std::runtime_error(message);
}

GLFWwindow* open_framed(int width, int height) {
  if (width == 0) {
    // Most of the monitor, so that a dense one does not get a tiny window.
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    height = std::max(height * 17 / 20, std::min(height > 0 ? height : 768, 768));
    width = std::min(width > 0 ? width : 1024, height * 3 / 2);
  }
  return glfwCreateWindow(width, height, "", nullptr, nullptr);
}

/// A function key lies in the same place on every keyboard layout, and is no part of typing.
void close_on_chord(GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
  if (key == GLFW_KEY_F12 && action == GLFW_PRESS && modifiers == (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT)) {
    glfwSetWindowShouldClose(window, GLFW_TRUE);
  }
}

GLFWwindow* open_kiosk() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) fail_to_open("--kiosk needs a monitor");
  glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);  // The monitor stays in its mode.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);         // Or a pop-up would minimise the study.
  GLFWwindow* window = glfwCreateWindow(mode->width, mode->height, "", monitor, nullptr);
  if (window == nullptr) return nullptr;
  glfwSetWindowCloseCallback(window, [](GLFWwindow* kiosk) { glfwSetWindowShouldClose(kiosk, GLFW_FALSE); });
  glfwSetWindowIconifyCallback(window, [](GLFWwindow* kiosk, int minimised) {
    if (minimised == GLFW_TRUE) glfwRestoreWindow(kiosk);
  });
  glfwSetKeyCallback(window, close_on_chord);  // Dear ImGui passes keys on to it.
  return window;
}

/// Replaces the file in one step, so that a reader never sees a part.
void write_layout(const std::string& file, const std::vector<Landmark>& layout) {
  const std::string draft = file + ".new";
  std::ofstream out(draft, std::ios::binary);
  out << layout_text(layout);
  out.close();
  if (!out) throw std::runtime_error("cannot write " + file);
  std::filesystem::rename(utf8_path(draft), utf8_path(file));
}

Texture make_texture(int width, int height, const unsigned char* rgba) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  // Windows exports only OpenGL 1.1 by name.
  reinterpret_cast<PFNGLGENERATEMIPMAPPROC>(glfwGetProcAddress("glGenerateMipmap"))(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);  // Keeps the text in a shrunken image sharp.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return reinterpret_cast<Texture>(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
}

bool input_waits() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

}  // namespace

Window::Window(const WindowShape& shape) : assets_(make_texture) {
  if (glfwInit() == GLFW_FALSE) fail_to_open("run it on a desktop, or set DISPLAY");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 0);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  window_ = shape.kiosk ? open_kiosk() : open_framed(shape.width, shape.height);
  if (window_ == nullptr) {
    fail_to_open(
        "it needs OpenGL 3.0, so install the graphics driver, or open the server's address in a browser");
  }
  glfwSetWindowSizeLimits(window_, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  ImGui::CreateContext();
  configure_imgui();
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  ImGui_ImplOpenGL3_Init(shader_version);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::wake() { glfwPostEmptyEvent(); }

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  glfwSetWindowTitle(window_, title.c_str());
}

bool Window::render(Frame& frame, const std::function<void(Frame&, Box)>& draw) {
  // Hover and the pointer's shape follow an input by one frame.
  if (input_waits()) frame.redraw_in = 0;
  ImGui_ImplGlfw_NewFrame();
  const ImGuiIO& io = ImGui::GetIO();
  if (io.DisplaySize.x <= 0 || io.DisplaySize.y <= 0) {  // Minimised.
    frame.redraw_in.reset();
    return false;
  }
  if (fonts_.prepare(scale_for(io.DisplaySize.x, io.DisplaySize.y), io.DisplayFramebufferScale.x)) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  fill_display([&](Box area) { draw(frame, area); });
  ImGui::Render();
  if (input_waits()) frame.redraw_in = 0;
  // A frame that lacks glyphs is not shown; the next has them.
  if (fonts_.stale()) {
    frame.redraw_in = 0;
    return false;
  }
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
  return true;
}

void Window::run(const std::function<void(Frame&, Box)>& draw, const std::string& layout_file) {
  while (glfwWindowShouldClose(window_) == GLFW_FALSE) {
    std::vector<Landmark> layout;
    Frame frame{fonts_, monotonic_now(), layout_file.empty() ? nullptr : &layout, std::nullopt, &assets_};
    if (render(frame, draw) && !layout_file.empty()) write_layout(layout_file, layout);
    if (!frame.redraw_in) {
      glfwWaitEvents();
    } else if (const Millis wait = frame.now + *frame.redraw_in - monotonic_now(); wait > 0) {
      glfwWaitEventsTimeout(wait / 1000.0);
    } else {
      glfwPollEvents();
    }
  }
}

}  // namespace ctlab::client
