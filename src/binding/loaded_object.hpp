// A program or shared library in memory, read from its own ELF tables. Unlike dlsym, this runs no
// initialiser and allocates nothing, so it is safe while the loader is at work.
#pragma once

#include <link.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/function_ref.hpp"

namespace lapwing::binding {

// A word in which the loader keeps, or will keep, the address of a function.
struct Import {
  std::string_view symbol;
  std::uintptr_t* slot;
  ElfW(Rela) * relocation;
  bool is_own;  // The object defines the symbol too, but another's definition may come first.
};

class LoadedObject {
 public:
  // In the order of loading, until `visit` returns true. No object is unloaded meanwhile.
  static std::optional<LoadedObject> find(FunctionRef<bool(const LoadedObject&)> visit);
  static std::optional<LoadedObject> containing(std::uintptr_t address);
  // Grows whenever an object is loaded.
  static std::uint64_t loads_so_far();

  bool operator==(const LoadedObject& other) const { return dynamic_ == other.dynamic_; }
  const char* path() const { return path_; }  // Empty for the program itself.
  bool is_program() const;
  // Whether a dependency of that name would be met by this object.
  bool answers_to(std::string_view dependency) const;
  void for_each_dependency(FunctionRef<void(std::string_view)> visit) const;

  bool contains(std::uintptr_t address) const { return segment_at(address) != nullptr; }
  std::uintptr_t definition(std::string_view symbol) const;  // 0 if it has none.
  bool defines(std::string_view symbol) const { return defined_symbol(symbol) != nullptr; }
  void for_each_import(FunctionRef<void(const Import&)> visit) const;

  // Whether the slot still leads to the loader, which binds it at its first call.
  bool is_unbound(const Import& import) const;
  // Has the loader put the address that it will find in `word`, and not in the import's slot.
  bool divert_binding(const Import& import, const void* word) const;
  // Writes even to a read-only page. Returns false if the system refuses.
  bool overwrite(std::uintptr_t* word, std::uintptr_t value) const;

 private:
  explicit LoadedObject(const dl_phdr_info& info);

  const ElfW(Sym) * defined_symbol(std::string_view symbol) const;
  const ElfW(Phdr) * segment_at(std::uintptr_t address) const;
  int protection_at(std::uintptr_t address) const;
  std::uintptr_t entry(ElfW(Sxword) tag) const;  // 0 if the dynamic section has none.
  template <class Item>
  Item* table(ElfW(Sxword) tag) const;

  const char* path_;
  std::uintptr_t base_;
  std::span<const ElfW(Phdr)> segments_;
  const ElfW(Dyn) * dynamic_ = nullptr;
  const ElfW(Sym) * symbols_ = nullptr;
  const char* names_ = nullptr;
  const std::uint32_t* hashes_ = nullptr;
  std::string_view soname_;
};

}  // namespace lapwing::binding
