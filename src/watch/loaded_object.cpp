#include "loaded_object.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace lapwing::watch {
namespace {

std::uintptr_t page_of(std::uintptr_t address) { return address - address % getpagesize(); }

// Calls go through the first. The others hold a function's address, as SciPy's tables of wrappers
// do.
bool stores_an_address(const ElfW(Rela) & relocation) {
  const auto type = ELF64_R_TYPE(relocation.r_info);
  return relocation.r_addend == 0 &&
         (type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT || type == R_X86_64_64);
}

// The indices of the symbols that share a name's bucket in a DT_GNU_HASH table.
std::pair<std::uint32_t, std::uint32_t> gnu_bucket(const std::uint32_t* table,
                                                   std::string_view name) {
  const std::uint32_t bucket_count = table[0];
  const std::uint32_t first_hashed = table[1];
  const std::uint32_t* const buckets = table + 4 + table[2] * (sizeof(ElfW(Addr)) / sizeof *table);
  const std::uint32_t* const chains = buckets + bucket_count;
  std::uint32_t hash = 5381;
  for (const char letter : name) hash = hash * 33 + static_cast<unsigned char>(letter);
  const std::uint32_t first = bucket_count > 0 ? buckets[hash % bucket_count] : 0;
  if (first == STN_UNDEF) return {};
  std::uint32_t last = first;
  while (chains[last - first_hashed] % 2 == 0) ++last;
  return {first, last + 1};
}

}  // namespace

std::uintptr_t LoadedObject::entry(ElfW(Sxword) tag) const {
  for (const auto* next = dynamic_; next != nullptr && next->d_tag != DT_NULL; ++next) {
    if (next->d_tag == tag) return next->d_un.d_val;
  }
  return 0;
}

template <class Item>
Item* LoadedObject::table(ElfW(Sxword) tag) const {
  const std::uintptr_t address = entry(tag);
  if (address == 0) return nullptr;
  // The loader has added the base to most of these, but not to all.
  return reinterpret_cast<Item*>(contains(address) ? address : base_ + address);
}

LoadedObject::LoadedObject(const dl_phdr_info& info)
    : base_(info.dlpi_addr), segments_(info.dlpi_phdr, info.dlpi_phnum) {
  for (const auto& segment : segments_) {
    if (segment.p_type == PT_DYNAMIC) {
      dynamic_ = reinterpret_cast<const ElfW(Dyn)*>(base_ + segment.p_vaddr);
    }
  }
  symbols_ = table<const ElfW(Sym)>(DT_SYMTAB);
  names_ = table<const char>(DT_STRTAB);
}

std::optional<LoadedObject> LoadedObject::containing(std::uintptr_t address) {
  struct Search {
    std::uintptr_t address;
    std::optional<LoadedObject> found;
  } search{address, std::nullopt};
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* state) {
        auto& [sought, found] = *static_cast<Search*>(state);
        if (const LoadedObject object(*info); object.contains(sought)) found = object;
        return found ? 1 : 0;
      },
      &search);
  return search.found;
}

const ElfW(Phdr) * LoadedObject::segment_at(std::uintptr_t address) const {
  const auto segment = std::ranges::find_if(segments_, [&](const auto& one) {
    return one.p_type == PT_LOAD && address - base_ - one.p_vaddr < one.p_memsz;
  });
  return segment == segments_.end() ? nullptr : &*segment;
}

bool LoadedObject::defines(std::string_view symbol) const {
  std::pair<std::uint32_t, std::uint32_t> candidates;
  if (const auto* const hashes = table<const std::uint32_t>(DT_GNU_HASH)) {
    candidates = gnu_bucket(hashes, symbol);
  } else if (const auto* const old_hashes = table<const std::uint32_t>(DT_HASH)) {
    candidates.second = old_hashes[1];  // The number of symbols.
  }
  return std::any_of(
      symbols_ + candidates.first, symbols_ + candidates.second,
      [&](const auto& one) { return one.st_shndx != SHN_UNDEF && names_ + one.st_name == symbol; });
}

void LoadedObject::for_each_import(FunctionRef<void(const Import&)> visit) const {
  for (const auto& [list, bytes] : {std::pair{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}}) {
    for (auto& relocation : std::span(table<ElfW(Rela)>(list), entry(bytes) / sizeof(ElfW(Rela)))) {
      if (!stores_an_address(relocation)) continue;
      const auto& symbol = symbols_[ELF64_R_SYM(relocation.r_info)];
      const std::uintptr_t slot = base_ + relocation.r_offset;
      if (symbol.st_shndx != SHN_UNDEF || slot % sizeof slot != 0 || !contains(slot)) continue;
      visit({names_ + symbol.st_name, reinterpret_cast<std::uintptr_t*>(slot), &relocation});
    }
  }
}

bool LoadedObject::is_unbound(const Import& import) const {
  return ELF64_R_TYPE(import.relocation->r_info) == R_X86_64_JUMP_SLOT && contains(*import.slot);
}

bool LoadedObject::divert_binding(const Import& import, const void* word) const {
  return overwrite(&import.relocation->r_offset, reinterpret_cast<std::uintptr_t>(word) - base_);
}

int LoadedObject::protection_at(std::uintptr_t address) const {
  for (const auto& segment : segments_) {
    const std::uintptr_t start = base_ + segment.p_vaddr;
    const bool covers = address >= page_of(start) && address < page_of(start + segment.p_memsz);
    if (segment.p_type == PT_GNU_RELRO && covers) return PROT_READ;
  }
  const auto flags = segment_at(address)->p_flags;
  return PROT_READ | ((flags & PF_W) != 0 ? PROT_WRITE : 0) | ((flags & PF_X) != 0 ? PROT_EXEC : 0);
}

bool LoadedObject::overwrite(std::uintptr_t* word, std::uintptr_t value) const {
  const auto address = reinterpret_cast<std::uintptr_t>(word);
  if (!contains(address)) return false;
  void* const page = reinterpret_cast<void*>(page_of(address));
  const int protection = protection_at(address);
  const bool is_guarded = (protection & PROT_WRITE) == 0;
  if (is_guarded && mprotect(page, getpagesize(), protection | PROT_WRITE) != 0) return false;
  std::atomic_ref(*word).store(value);
  if (is_guarded) mprotect(page, getpagesize(), protection);
  return true;
}

}  // namespace lapwing::watch
