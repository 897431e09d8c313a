// Memory from the kernel.
#pragma once

#include <cstddef>

namespace lapwing::os {

// Has the kernel map the pages for writing, without changing them. Before Linux 5.14 it does
// nothing.
void fault_in(void* first, std::size_t bytes);

// Zeroed and mapped, in huge pages where possible, and not inherited by a forked child. Throws
// std::bad_alloc.
void* map_unshared(std::size_t bytes);
void unmap(void* memory, std::size_t bytes);

// A file of exactly that size, shared with every process that maps it. Null if there is none.
void* map_file(const char* path, std::size_t bytes);

// Up to 256 bytes. Throws std::system_error.
void fill_at_random(void* first, std::size_t bytes);

}  // namespace lapwing::os
