// Calls through CBLAS and LAPACKE, whose arguments are put in Fortran's form.
#include <algorithm>
#include <array>
#include <string_view>

#include "api/surfaces/drop_in/drop_in_offer.hpp"
#include "api/surfaces/drop_in/row_major.hpp"

namespace lapwing::api {
namespace {

using binding::Interface;

constexpr int row_major_layout = 101;
constexpr int column_major_layout = 102;

bool is_passed_as_real(const Parameter& parameter, Precision precision) {
  const bool is_real_call = precision == Precision::s || precision == Precision::d;
  return parameter.role == Role::scalar && (is_real_call || parameter.element == Element::real);
}

bool is_passed(const Parameter& parameter, Interface interface) {
  return parameter.role != Role::info &&
         (interface != Interface::lapacke || !parameter.is_hidden());
}

// Fortran's letter for a value of a CBLAS enumeration. Each begins at 111, 121, 131 or 141.
const char* cblas_letter(int value, std::string_view parameter) {
  using Enumeration = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Enumeration, 4> enumerations{
      {{"trans", "NTC"}, {"uplo", "UL"}, {"diag", "NU"}, {"side", "LR"}}};
  for (int first = 111; const auto& [name, letters] : enumerations) {
    const bool is_known = value >= first && value < first + std::ssize(letters);
    if (is_known && parameter.starts_with(name)) return &letters[value - first];
    first += 10;
  }
  return "?";
}

// An illegal letter stays illegal. So does the adjoint of a complex matrix, whose opposite would be
// its conjugate.
const char* opposite_letter(char letter, std::string_view letters, Precision precision) {
  const bool is_complex_call = precision == Precision::c || precision == Precision::z;
  if (letters.find(letter) >= (is_complex_call ? 2 : letters.size())) return "?";
  return &letters[letter == letters[0] ? 1 : 0];
}

// The processor is little-endian, so a word's address is also that of a narrower value in it.
class CForm {
 public:
  CForm(Export& symbol, std::span<const Word> words, const Reals& reals)
      : symbol_(symbol), routine_(*symbol.routine), words_(words), reals_(reals) {
    std::size_t next_word = 1;
    std::size_t next_real = 0;
    for (std::size_t i = 0; const Parameter& parameter : routine_.signature.parameters) {
      const void*& address = addresses_[i++];
      if (parameter.role == Role::info) address = static_cast<const void*>(&result_);
      if (!is_passed(parameter, symbol.interface)) continue;
      if (is_passed_as_real(parameter, routine_.precision)) {
        address = &reals[next_real++];
        continue;
      }
      if (parameter.role == Role::size || parameter.role == Role::count)
        size_words_ |= 1U << next_word;
      address = address_of(parameter, words[next_word++]);
    }
  }

  Word run() {
    const bool stays_aside = stands_aside(symbol_);
    if (symbol_.size_words == 0 && size_words_ < 1U << 8 && symbol_.original != nullptr) {
      symbol_.size_words = size_words_;
    }
    const int layout = low_half(words_[0]);
    const auto forward = [this] { pass_on(); };
    if (settings::forwards_at_once(routine_.signature.flops(arguments()))) {
      pass_on();
    } else if (stays_aside || (layout != row_major_layout && layout != column_major_layout)) {
      forward_aside(symbol_, arguments(), forward);
    } else if (layout == column_major_layout) {
      offer(symbol_, arguments(), forward);
    } else if (symbol_.interface == Interface::cblas) {
      offer_transpose();
    } else {
      offer_row_major(symbol_, arguments(), forward);
    }
    return result_;
  }

 private:
  static int low_half(Word word) { return static_cast<int>(reinterpret_cast<std::intptr_t>(word)); }

  const void* address_of(const Parameter& parameter, const Word& word) const {
    if (parameter.role == Role::option && symbol_.interface == Interface::cblas) {
      return cblas_letter(low_half(word), parameter.name);
    }
    const bool is_pointer = parameter.is_operand() || parameter.role == Role::scalar ||
                            parameter.role == Role::callback || parameter.role == Role::work ||
                            parameter.is_written_option();
    return is_pointer ? word : static_cast<const void*>(&word);
  }

  Arguments arguments() const { return {addresses_.data(), symbol_.integer_width}; }

  void pass_on() {
    static constexpr auto callers = []<std::size_t... Count>(std::index_sequence<Count...>) {
      return std::array{&EntryPoints<Count>::pass_list...};
    }(std::make_index_sequence<max_arguments + 1>());
    result_ = callers.at(words_.size())(original_of(symbol_), words_.data(), reals_);
  }

  // A row-major matrix is its own transpose in column-major order.
  void offer_transpose() {
    using Change = RowMajorSource::Change;
    const Signature& signature = routine_.signature;
    std::array<const void*, max_arguments> transposed{};
    for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
      const auto [source, change] = signature.row_major[i];
      transposed[i] = change == Change::none ? addresses_[source] : "?";
      if (change != Change::opposite) continue;
      transposed[i] = opposite_letter(arguments().option(source),
                                      signature.parameters[source].letters, routine_.precision);
    }
    offer(symbol_, {transposed.data(), symbol_.integer_width}, [this] { pass_on(); });
  }

  Export& symbol_;
  const Routine& routine_;
  std::span<const Word> words_;
  const Reals& reals_;
  std::array<const void*, max_arguments> addresses_{};
  std::uint32_t size_words_ = 0;
  Word result_ = nullptr;  // LAPACKE's info.
};

// LAPACKE's has no matrix, and so no layout.
bool lacks_layout(const Routine& routine) {
  return std::string_view(routine.name).ends_with("stebz");
}

}  // namespace

int word_count(const Routine& routine, Interface interface) {
  const auto parameters = routine.signature.parameters;
  const bool is_blas = routine.signature.row_major != nullptr;
  if (interface == Interface::fortran) return static_cast<int>(parameters.size());
  if (interface != Interface::cblas) {
    // Some of LAPACKE's end in an argument that Fortran's lack.
    const int words = std::min(static_cast<int>(parameters.size()) + 2, max_arguments);
    return is_blas || lacks_layout(routine) ? 0 : words;
  }
  const auto is_word = [&](const Parameter& one) {
    return !is_passed_as_real(one, routine.precision);
  };
  return is_blas ? 1 + static_cast<int>(std::ranges::count_if(parameters, is_word)) : 0;
}

Word enter_c_form(Export& symbol, std::span<const Word> words, const Reals& reals) {
  return CForm(symbol, words, reals).run();
}

}  // namespace lapwing::api
