// What lies behind ScaLAPACK's names in the drop-in.
#pragma once

#include <cstdarg>

namespace lapwing::cluster {

struct Entry;

// The symbol must be a literal. The entry lasts for good.
Entry& make_entry(const char* symbol);

// Every argument is an address.
void enter(Entry& entry, const void* first, std::va_list others);

}  // namespace lapwing::cluster
