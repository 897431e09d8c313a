#include "binding/private_variable.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

namespace lapwing::binding {
namespace {

// Empty if the file does not hold that many there.
template <class Item>
std::vector<Item> read_items(std::FILE* file, std::size_t offset, std::size_t count) {
  constexpr std::size_t most_bytes = 1 << 28;
  if (count > most_bytes / sizeof(Item)) return {};
  std::vector<Item> items(count);
  const bool is_whole = std::fseek(file, static_cast<long>(offset), SEEK_SET) == 0 &&
                        std::fread(items.data(), sizeof(Item), count, file) == count;
  return is_whole ? items : std::vector<Item>();
}

// An upgrade may have replaced the file. The first page has the layout and the build's ID.
bool is_loaded_at(std::FILE* file, const void* start) {
  const auto page = read_items<char>(file, 0, 4096);
  return !page.empty() && std::memcmp(page.data(), start, page.size()) == 0;
}

std::vector<ElfW(Addr)> offsets_of(std::FILE* file, const ElfW(Ehdr) & header,
                                   std::string_view name, std::size_t bytes) {
  std::vector<ElfW(Addr)> offsets;
  const auto sections = read_items<ElfW(Shdr)>(file, header.e_shoff, header.e_shnum);
  for (const auto& table : sections) {
    if (table.sh_type != SHT_SYMTAB || table.sh_link >= sections.size()) continue;
    const auto& strings = sections[table.sh_link];
    auto names = read_items<char>(file, strings.sh_offset, strings.sh_size);
    names.push_back('\0');
    const std::size_t count = table.sh_size / sizeof(ElfW(Sym));
    for (const auto& symbol : read_items<ElfW(Sym)>(file, table.sh_offset, count)) {
      if (ELF64_ST_TYPE(symbol.st_info) == STT_OBJECT && symbol.st_size == bytes &&
          symbol.st_name < names.size() && &names[symbol.st_name] == name &&
          symbol.st_shndx < sections.size() &&
          (sections[symbol.st_shndx].sh_flags & SHF_WRITE) != 0) {
        offsets.push_back(symbol.st_value);
      }
    }
  }
  return offsets;
}

}  // namespace

void* private_variable(const void* address, std::string_view name, std::size_t bytes) {
  Dl_info info{};
  link_map* map = nullptr;
  if (dladdr1(address, &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP) == 0) return nullptr;
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(info.dli_fname, "re"));
  if (!file || !is_loaded_at(file.get(), info.dli_fbase)) return nullptr;
  const auto offsets =
      offsets_of(file.get(), *static_cast<const ElfW(Ehdr)*>(info.dli_fbase), name, bytes);
  return offsets.size() == 1 ? reinterpret_cast<void*>(map->l_addr + offsets[0]) : nullptr;
}

}  // namespace lapwing::binding
