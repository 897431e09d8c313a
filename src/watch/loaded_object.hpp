// A program or shared library in memory, read from its own ELF tables. Unlike dlsym, this runs no
// initialiser, allocates nothing and leaves dlerror alone, so it is safe while the loader is at
// work.
#pragma once

#include <link.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/function_ref.hpp"

namespace lapwing::watch {

// A word in which the loader keeps, or will keep, the address of another object's symbol.
struct Import {
  std::string_view symbol;
  std::uintptr_t* slot;
  ElfW(Rela) * relocation;
};

class LoadedObject {
 public:
  static std::optional<LoadedObject> containing(std::uintptr_t address);

  bool contains(std::uintptr_t address) const { return segment_at(address) != nullptr; }
  bool defines(std::string_view symbol) const;
  void for_each_import(FunctionRef<void(const Import&)> visit) const;

  // Whether the slot still leads to the loader, which binds it at its first call.
  bool is_unbound(const Import& import) const;
  // Has the loader put the address that it will find in `word`, and not in the import's slot.
  bool divert_binding(const Import& import, const void* word) const;
  // Writes even to a read-only page. Returns false if the system refuses.
  bool overwrite(std::uintptr_t* word, std::uintptr_t value) const;

 private:
  explicit LoadedObject(const dl_phdr_info& info);

  const ElfW(Phdr) * segment_at(std::uintptr_t address) const;
  int protection_at(std::uintptr_t address) const;
  std::uintptr_t entry(ElfW(Sxword) tag) const;  // 0 if the dynamic section has none.
  template <class Item>
  Item* table(ElfW(Sxword) tag) const;

  std::uintptr_t base_;
  std::span<const ElfW(Phdr)> segments_;
  const ElfW(Dyn) * dynamic_ = nullptr;
  const ElfW(Sym) * symbols_ = nullptr;
  const char* names_ = nullptr;
};

}  // namespace lapwing::watch
