#include "core/json.hpp"

#include "core/report.hpp"
#include "core/text.hpp"

namespace lapwing {
namespace {

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
std::size_t utf8_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return 1;
  const std::size_t length = first < 0xe0 ? 2 : (first < 0xf0 ? 3 : 4);
  if (first < 0xc2 || first > 0xf4 || text.size() < length) return 0;
  char32_t code = first & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  const bool is_overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return is_overlong || is_surrogate || code > 0x10ffff ? 0 : length;
}

std::string json_joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += concat(text.empty() ? "" : ", ", item);
  return text;
}

}  // namespace

std::string json_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text[0]);
    const std::size_t length = utf8_length(text);
    if (length == 0) {
      quoted += "\\ufffd";
    } else if (first < ' ' || first == 0x7f) {
      quoted += concat("\\u00", digits[first / 16], digits[first % 16]);
    } else {
      quoted += concat(first == '"' || first == '\\' ? "\\" : "", text.substr(0, length));
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return quoted + '"';
}

std::string json_number(double value) { return log::fixed_point(value, 9); }

std::string json_array(const std::vector<std::string>& items) {
  return concat('[', json_joined(items), ']');
}

std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::vector<std::string> items;
  for (const auto& [key, value] : members) items.push_back(concat(json_string(key), ": ", value));
  return concat('{', json_joined(items), '}');
}

}  // namespace lapwing
