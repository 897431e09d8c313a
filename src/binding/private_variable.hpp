// Finds a variable that a loaded library does not export, through the symbol table in its file.
#pragma once

#include <cstddef>
#include <string_view>

namespace lapwing::binding {

// In the library that holds `address`. Null unless the file is the one that was loaded, has not
// been stripped, and has exactly one variable of that name and size in writable memory.
void* private_variable(const void* address, std::string_view name, std::size_t bytes);

}  // namespace lapwing::binding
