#include "binding/loaded_object.hpp"

#include <dlfcn.h>
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace lapwing::binding {
namespace {

std::uintptr_t page_of(std::uintptr_t address) { return address - address % getpagesize(); }

bool holds(const ElfW(Phdr) & segment, std::uintptr_t offset) {
  return segment.p_type == PT_LOAD && offset - segment.p_vaddr < segment.p_memsz;
}

// Calls go through the first kind of slot. The others hold a function's address, as SciPy's tables
// of wrappers do.
#ifdef __aarch64__
constexpr unsigned call_slot = R_AARCH64_JUMP_SLOT;
constexpr unsigned address_slot = R_AARCH64_GLOB_DAT;
constexpr unsigned data_word = R_AARCH64_ABS64;
constexpr bool can_divert = false;  // Its loader finds the relocation by the slot's address.
#else
constexpr unsigned call_slot = R_X86_64_JUMP_SLOT;
constexpr unsigned address_slot = R_X86_64_GLOB_DAT;
constexpr unsigned data_word = R_X86_64_64;
constexpr bool can_divert = true;
#endif

// Held while a page is writable, so that no other thread guards it again too soon.
constinit std::atomic_flag is_overwriting;

bool stores_an_address(const ElfW(Rela) & relocation) {
  const auto type = ELF64_R_TYPE(relocation.r_info);
  return relocation.r_addend == 0 &&
         (type == call_slot || type == address_slot || type == data_word);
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
    : path_(info.dlpi_name), base_(info.dlpi_addr), segments_(info.dlpi_phdr, info.dlpi_phnum) {
  for (const auto& segment : segments_) {
    if (segment.p_type == PT_DYNAMIC) {
      dynamic_ = reinterpret_cast<const ElfW(Dyn)*>(base_ + segment.p_vaddr);
    }
  }
  symbols_ = table<const ElfW(Sym)>(DT_SYMTAB);
  names_ = table<const char>(DT_STRTAB);
  hashes_ = table<const std::uint32_t>(DT_GNU_HASH);
  if (const std::uintptr_t offset = entry(DT_SONAME); offset != 0) soname_ = names_ + offset;
}

std::optional<LoadedObject> LoadedObject::find(FunctionRef<bool(const LoadedObject&)> visit) {
  struct Search {
    FunctionRef<bool(const LoadedObject&)> accepts;
    std::optional<LoadedObject> found;
  } search{visit, std::nullopt};
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* state) {
        auto& [accepts, found] = *static_cast<Search*>(state);
        if (const LoadedObject object(*info); accepts(object)) found = object;
        return found ? 1 : 0;
      },
      &search);
  return search.found;
}

std::optional<LoadedObject> LoadedObject::containing(std::uintptr_t address) {
  struct Search {
    std::uintptr_t address;
    std::optional<LoadedObject> found;
  } search{address, std::nullopt};
  // Unlike find(), this reads no tables of the objects that it passes.
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* state) {
        auto& [sought, found] = *static_cast<Search*>(state);
        for (const auto& segment : std::span(info->dlpi_phdr, info->dlpi_phnum)) {
          if (holds(segment, sought - info->dlpi_addr)) found = LoadedObject(*info);
        }
        return found ? 1 : 0;
      },
      &search);
  return search.found;
}

std::uint64_t LoadedObject::loads_so_far() {
  std::uint64_t loads = 0;
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* count) {
        *static_cast<std::uint64_t*>(count) = info->dlpi_adds;
        return 1;
      },
      &loads);
  return loads;
}

bool LoadedObject::is_program() const { return contains(getauxval(AT_PHDR)); }

bool LoadedObject::answers_to(std::string_view dependency) const {
  const std::string_view path = path_;
  return dependency == soname_ || dependency == path ||
         dependency == path.substr(path.rfind('/') + 1);
}

void LoadedObject::for_each_dependency(FunctionRef<void(std::string_view)> visit) const {
  for (const auto* next = dynamic_; next != nullptr && next->d_tag != DT_NULL; ++next) {
    if (next->d_tag == DT_NEEDED) visit(names_ + next->d_un.d_val);
  }
}

const ElfW(Phdr) * LoadedObject::segment_at(std::uintptr_t address) const {
  const auto segment =
      std::ranges::find_if(segments_, [&](const auto& one) { return holds(one, address - base_); });
  return segment == segments_.end() ? nullptr : &*segment;
}

const ElfW(Sym) * LoadedObject::defined_symbol(std::string_view symbol) const {
  std::pair<std::uint32_t, std::uint32_t> candidates;
  if (hashes_ != nullptr) {
    candidates = gnu_bucket(hashes_, symbol);
  } else if (const auto* const old_hashes = table<const std::uint32_t>(DT_HASH)) {
    candidates.second = old_hashes[1];  // The number of symbols.
  }
  for (const auto& one : std::span(symbols_ + candidates.first, symbols_ + candidates.second)) {
    if (one.st_shndx != SHN_UNDEF && names_ + one.st_name == symbol) return &one;
  }
  return nullptr;
}

std::uintptr_t LoadedObject::definition(std::string_view symbol) const {
  const auto* const found = defined_symbol(symbol);
  if (found == nullptr) return 0;
  if (ELF64_ST_TYPE(found->st_info) != STT_GNU_IFUNC) return base_ + found->st_value;
  // The symbol is a function that chooses among versions, which only the loader knows how to call.
  void* const handle = dlopen(is_program() ? nullptr : path_, RTLD_LAZY | RTLD_NOLOAD);
  if (handle == nullptr) return 0;
  void* const chosen = dlsym(handle, names_ + found->st_name);
  dlclose(handle);
  return reinterpret_cast<std::uintptr_t>(chosen);
}

void LoadedObject::for_each_import(FunctionRef<void(const Import&)> visit) const {
  for (const auto& [list, bytes] : {std::pair{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}}) {
    const std::span relocations(table<ElfW(Rela)>(list), entry(bytes) / sizeof(ElfW(Rela)));
    // Those that name no symbol come first, and are most of a large library's.
    const std::size_t nameless = list == DT_RELA ? entry(DT_RELACOUNT) : 0;
    for (auto& relocation : relocations.subspan(std::min(nameless, relocations.size()))) {
      if (!stores_an_address(relocation)) continue;
      const auto& symbol = symbols_[ELF64_R_SYM(relocation.r_info)];
      const std::uintptr_t slot = base_ + relocation.r_offset;
      if (slot % sizeof slot != 0 || !contains(slot)) continue;
      visit({names_ + symbol.st_name, reinterpret_cast<std::uintptr_t*>(slot), &relocation,
             symbol.st_shndx != SHN_UNDEF});
    }
  }
}

bool LoadedObject::is_unbound(const Import& import) const {
  return ELF64_R_TYPE(import.relocation->r_info) == call_slot && contains(*import.slot) &&
         (!import.is_own || *import.slot != definition(import.symbol));
}

bool LoadedObject::divert_binding(const Import& import, const void* word) const {
  if (!can_divert) return false;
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
  while (is_overwriting.test_and_set()) sched_yield();
  const bool is_writable =
      !is_guarded || mprotect(page, getpagesize(), protection | PROT_WRITE) == 0;
  if (is_writable) std::atomic_ref(*word).store(value);
  if (is_writable && is_guarded) mprotect(page, getpagesize(), protection);
  is_overwriting.clear();
  return is_writable;
}

}  // namespace lapwing::binding
