# Run by ctlab_embed: writes FILES as string literals.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${BASE}/${name} bytes HEX)
  file(SIZE ${BASE}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <map>
#include <string>
#include <string_view>
namespace ctlab {
const std::map<std::string, std::string_view>& ${FUNCTION}() {
  static const std::map<std::string, std::string_view> files{
${entries}  };
  return files;
}
}
")
