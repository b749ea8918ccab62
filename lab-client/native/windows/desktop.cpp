#include "lab-client/native/desktop.hpp"

#include <windows.h>

#include <array>
#include <boost/nowide/convert.hpp>
#include <stdexcept>

namespace ctlab::client {
namespace {

/// Succeeds where the stream was redirected to a file or a pipe.
bool write_to_stream(const std::string& text, Tone tone) {
  HANDLE stream = GetStdHandle(tone == Tone::plain ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD written = 0;
  return WriteFile(stream, text.data(), text.size(), &written, nullptr) != 0;
}

/// A message box has a proportional font, in which the padded columns of --help would be ragged.
std::string without_columns(std::string text) {
  for (std::size_t gap = text.find("   "); gap != std::string::npos; gap = text.find("   ", gap)) {
    const std::size_t end = text.find_first_not_of(' ', gap);
    if (gap > 0 && text[gap - 1] == '\n') --gap;
    text.replace(gap, end - gap, " — ");
  }
  return text;
}

}  // namespace

// A program without a console window is not waited for by the command prompt, so text written there would
// land after the next prompt, or vanish with a batch file's window.
void tell_user(const std::string& text, Tone tone) {
  if (write_to_stream(text, tone)) return;
  MessageBoxW(nullptr, boost::nowide::widen(without_columns(text)).c_str(), L"ctlab-client",
              MB_TOPMOST | MB_SETFOREGROUND | (tone == Tone::plain ? MB_OK : MB_ICONERROR));
}

std::string host_name() {
  std::array<wchar_t, 256> name{};
  DWORD size = name.size();
  if (GetComputerNameExW(ComputerNamePhysicalDnsHostname, name.data(), &size) == 0) {
    throw std::runtime_error("this PC does not give its name; use --label");
  }
  return boost::nowide::narrow(name.data());
}

}  // namespace ctlab::client
