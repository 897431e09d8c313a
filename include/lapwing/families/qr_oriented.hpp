/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// LQ, QL and RQ factorizations.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// LQ factorization by Householder reflectors.
inline int gelqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgelqf(m, n, a, lda, tau);
}

// Forms the first m rows of the Q of an LQ factorization.
inline int orglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorglq(m, n, k, a, lda, tau);
}
inline int orglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cunglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zunglq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an LQ factorization, or by its adjoint.
inline int ormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// QL factorization by Householder reflectors.
inline int geqlf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgeqlf(m, n, a, lda, tau);
}

// Forms the last n columns of the Q of a QL factorization.
inline int orgql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgql(m, n, k, a, lda, tau);
}
inline int orgql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungql(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QL factorization, or by its adjoint.
inline int ormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// RQ factorization by Householder reflectors.
inline int gerqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgerqf(m, n, a, lda, tau);
}

// Forms the last m rows of the Q of an RQ factorization.
inline int orgrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgrq(m, n, k, a, lda, tau);
}
inline int orgrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungrq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an RQ factorization, or by its adjoint.
inline int ormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

namespace device {

// LQ factorization by Householder reflectors.
inline int gelqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgelqf(m, n, a, lda, tau);
}

// Forms the first m rows of the Q of an LQ factorization.
inline int orglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorglq(m, n, k, a, lda, tau);
}
inline int orglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cunglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zunglq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an LQ factorization, or by its adjoint.
inline int ormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// QL factorization by Householder reflectors.
inline int geqlf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgeqlf(m, n, a, lda, tau);
}

// Forms the last n columns of the Q of a QL factorization.
inline int orgql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgql(m, n, k, a, lda, tau);
}
inline int orgql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungql(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QL factorization, or by its adjoint.
inline int ormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// RQ factorization by Householder reflectors.
inline int gerqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgerqf(m, n, a, lda, tau);
}

// Forms the last m rows of the Q of an RQ factorization.
inline int orgrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgrq(m, n, k, a, lda, tau);
}
inline int orgrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungrq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an RQ factorization, or by its adjoint.
inline int ormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

}  // namespace device
}  // namespace lapwing
