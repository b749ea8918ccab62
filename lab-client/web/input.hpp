// Passes what keyboard.js and pointer.js report on to Dear ImGui.
#pragma once

namespace ctlab::client {

/// Connects the current Dear ImGui context to the browser's clipboard.
void connect_clipboard();

[[nodiscard]] bool input_waits();

}  // namespace ctlab::client
