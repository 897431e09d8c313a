// Pieces of JSON text. An array's items and an object's values are JSON already.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lapwing {

// A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);
std::string json_number(double value);
std::string json_array(const std::vector<std::string>& items);
std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> members);

}  // namespace lapwing
