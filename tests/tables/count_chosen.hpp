// What the entry of that name in unreleased.toml calls.
#pragma once

#include "core/view.hpp"
#include "host/table_words.hpp"

namespace lapwing::test {

// Writes whether none, some or all of the eigenvalues are chosen.
template <class T>
void count_chosen(host::table_words::PencilSelector<T> chooses, HostInput<T> alpha,
                  HostInput<T> beta, char* which) {
  Index count = 0;
  for (Index i = 0; i < alpha.rows; ++i) count += chooses(&alpha[i], &beta[i]) != 0 ? 1 : 0;
  *which = count == 0 ? 'N' : count < alpha.rows ? 'S' : 'A';
}

}  // namespace lapwing::test
