#include "tests/browser/tab.hpp"

#include <openssl/evp.h>

#include <cstring>
#include <fstream>

#include "lab-client/ui/line_breaks.hpp"
#include "tests/lab-client/real_window.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

namespace ctlab::browser {

Tab::Tab(Chromium& chromium, const std::string& link, Device device)
    : chromium_(chromium),
      target_(chromium.call("", "Target.createTarget", {{"url", "about:blank"}})["targetId"]),
      session_(chromium.call("", "Target.attachToTarget",
                             {{"targetId", target_}, {"flatten", true}})["sessionId"]) {
  for (const char* method : {"Page.enable", "Network.enable", "Runtime.enable", "Log.enable"}) call(method);
  emulate(device);
  load("Page.navigate", {{"url", link}});
}

Json Tab::call(const std::string& method, const Json& parameters) {
  return chromium_.call(session_, method, parameters);
}

std::vector<Json> Tab::events(const std::string& method) {
  chromium_.call("", "Browser.getVersion");  // Events arrive on the way to a reply.
  return chromium_.events(session_, method);
}

void Tab::load(const std::string& method, const Json& parameters) {
  const std::size_t before = events("Page.frameNavigated").size();
  const Json result = call(method, parameters);
  if (result.contains("errorText") ||
      !testing::eventually([&] { return events("Page.frameNavigated").size() > before; })) {
    throw std::runtime_error("the page does not load: " + parameters.dump() + result.dump());
  }
}

void Tab::reload() { load("Page.reload", Json::object()); }

void Tab::close() {
  chromium_.call("", "Target.closeTarget", {{"targetId", target_}});
  testing::eventually(
      [&] { return chromium_.call("", "Target.getTargets").dump().find(target_) == std::string::npos; });
}

void Tab::bring_to_front() { call("Page.bringToFront"); }

void Tab::emulate(Device device) {
  device_ = device;
  call("Emulation.setDeviceMetricsOverride", {{"width", device.width},
                                              {"height", device.height},
                                              {"deviceScaleFactor", device.density},
                                              {"mobile", device.touch}});
  call("Emulation.setTouchEmulationEnabled", {{"enabled", device.touch}});
}

void Tab::change_to(Device device) {
  // The old layout's places must not be clicked.
  evaluate("window.resized = false; onresize = () => { resized = true; ctlabLayout = ''; }");
  emulate(device);
  await_script("resized && ctlabLayout != ''");
}

Json Tab::evaluate(const std::string& script) {
  Json reply =
      call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
  if (reply.contains("exceptionDetails")) throw std::runtime_error(script + " failed: " + reply.dump());
  return reply["result"]["value"];
}

Layout Tab::await_layout(const std::string& wanted, const std::function<bool(const Layout&)>& holds) {
  Layout layout;
  const bool came = testing::eventually([&] {
    layout = client::parse_layout(evaluate("window.ctlabLayout ?? ''"));
    return holds(layout);
  });
  if (!came) {
    photograph("failure");
    throw std::runtime_error("no " + wanted + " on the screen: " + layout.texts() + "\n" +
                             Json(complaints()).dump(1));
  }
  return layout;
}

Layout Tab::await(const std::string& prefix) {
  return await_layout(prefix, [&](const Layout& layout) { return !layout.names(prefix).empty(); });
}

Layout Tab::await_text(const std::string& text) {
  return await_layout(text,
                      [&](const Layout& layout) { return layout.texts().find(text) != std::string::npos; });
}

void Tab::await_script(const std::string& condition) {
  if (!testing::eventually([&] { return evaluate(condition) == true; }))
    throw std::runtime_error("it never holds that " + condition);
}

void Tab::await_passing(Millis time) {
  evaluate("new Promise(done => setTimeout(done, " + std::to_string(time + 1) + "))");
}

void Tab::click(const std::string& name) {
  const client::Point at =
      await_layout(name, [&](const Layout& layout) { return layout.has(name); }).find(name).value().centre();
  const Json point{{"x", at.x}, {"y", at.y}};
  if (device_.touch) {
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", Json::array({point})}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", Json::array()}});
    return;
  }
  Json event = point;
  event["type"] = "mouseMoved";
  call("Input.dispatchMouseEvent", event);
  for (const char* type : {"mousePressed", "mouseReleased"}) {
    event.update({{"type", type}, {"button", "left"}, {"clickCount", 1}});
    call("Input.dispatchMouseEvent", event);
  }
}

void Tab::swipe(client::Point from, client::Point to) {
  constexpr int moves = 4;
  for (int move = 0; move <= moves; ++move) {
    const float share = static_cast<float>(move) / moves;
    const Json point{{"x", from.x + (to.x - from.x) * share}, {"y", from.y + (to.y - from.y) * share}};
    call("Input.dispatchTouchEvent",
         {{"type", move == 0 ? "touchStart" : "touchMove"}, {"touchPoints", Json::array({point})}});
  }
  call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", Json::array()}});
}

void Tab::type(std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    client::take_character(text);
    const std::string key(before.substr(0, before.size() - text.size()));
    call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}, {"text", key}});
    call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}});
  }
}

void Tab::compose(const std::string& spelling, const std::string& text) {
  for (std::size_t count = 1; count <= spelling.size(); ++count) {
    call("Input.imeSetComposition",
         {{"text", spelling.substr(0, count)}, {"selectionStart", count}, {"selectionEnd", count}});
  }
  call("Input.insertText", {{"text", text}});
}

void Tab::press_enter() {
  for (const char* type : {"rawKeyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent",
         {{"type", type}, {"key", "Enter"}, {"code", "Enter"}, {"windowsVirtualKeyCode", 13}});
  }
}

void Tab::press_control(char letter) {
  constexpr int control_held = 2;
  const char capital = static_cast<char>(std::toupper(letter));
  const auto send = [&](const char* type, const std::string& key, const std::string& code, int number,
                        int held) {
    call("Input.dispatchKeyEvent", {{"type", type},
                                    {"key", key},
                                    {"code", code},
                                    {"windowsVirtualKeyCode", number},
                                    {"modifiers", held}});
  };
  send("rawKeyDown", "Control", "ControlLeft", 17, control_held);
  for (const char* type : {"rawKeyDown", "keyUp"})
    send(type, {letter}, std::string("Key") + capital, capital, control_held);
  send("keyUp", "Control", "ControlLeft", 17, 0);
}

std::string Tab::screenshot() {
  const std::string coded = call("Page.captureScreenshot", {{"optimizeForSpeed", true}})["data"];
  std::string png(coded.size() / 4 * 3, '\0');
  EVP_DecodeBlock(reinterpret_cast<unsigned char*>(png.data()),
                  reinterpret_cast<const unsigned char*>(coded.data()), static_cast<int>(coded.size()));
  return png;
}

client::Ink Tab::ink_at(client::Point point) {
  const std::string png = screenshot();
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                            &width, &height, nullptr, 4),
      stbi_image_free);
  const int x = static_cast<int>(point.x) * device_.density;
  const int y = static_cast<int>(point.y) * device_.density;
  if (!pixels || x >= width || y >= height) throw std::runtime_error("the screenshot lacks that point");
  client::Ink ink = 0;
  std::memcpy(&ink, pixels.get() + 4 * (y * width + x), sizeof ink);
  return ink;
}

void Tab::photograph(const std::string& name) {
  if (const char* folder = std::getenv("CTLAB_SCREENSHOTS"))
    std::ofstream(std::filesystem::path(folder) / (name + ".png"), std::ios::binary) << screenshot();
}

std::vector<std::string> Tab::addresses() {
  std::vector<std::string> found;
  for (const Json& event : events("Network.requestWillBeSent")) found.push_back(event["request"]["url"]);
  for (const Json& event : events("Network.webSocketCreated")) found.push_back(event["url"]);
  std::erase_if(found, [](const std::string& address) { return address.starts_with("data:"); });
  return found;
}

std::vector<std::string> Tab::complaints() {
  std::vector<std::string> found;
  for (const Json& event : events("Runtime.exceptionThrown")) found.push_back(event.dump());
  for (const Json& event : events("Runtime.consoleAPICalled")) {
    if (event["type"] == "error" || event["type"] == "warning") found.push_back(event["args"].dump());
  }
  for (const Json& event : events("Log.entryAdded")) {
    const Json& entry = event["entry"];
    // Drawing without a graphics card brings remarks on speed.
    const bool on_speed = entry.value("text", "").find("Performance") != std::string::npos;
    if ((entry["level"] == "error" || entry["level"] == "warning") && !on_speed)
      found.push_back(entry.dump());
  }
  return found;
}

}  // namespace ctlab::browser
