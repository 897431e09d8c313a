! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Batches. Programs use `lapwing`.
module lapwing_family_batch
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
        batch) bind(c, name="lapwing_sgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgemm_batched
    end function
    function c_lapwing_device_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch) bind(c, name="lapwing_device_sgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_sgemm_batched
    end function
    function c_lapwing_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
        batch) bind(c, name="lapwing_dgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgemm_batched
    end function
    function c_lapwing_device_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch) bind(c, name="lapwing_device_dgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_dgemm_batched
    end function
    function c_lapwing_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
        batch) bind(c, name="lapwing_cgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemm_batched
    end function
    function c_lapwing_device_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch) bind(c, name="lapwing_device_cgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_cgemm_batched
    end function
    function c_lapwing_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
        batch) bind(c, name="lapwing_zgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemm_batched
    end function
    function c_lapwing_device_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch) bind(c, name="lapwing_device_zgemm_batched")
      import
      integer(c_int), value :: m, n, k, lda, ldb, ldc, batch
      integer(c_signed_char), value :: transa, transb
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a, b, c
      integer(c_int) :: c_lapwing_device_zgemm_batched
    end function
    function lapwing_sgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_sgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_sgetrf_batched
    end function
    function lapwing_device_sgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_device_sgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      type(c_ptr), value :: a, ipiv, infos
      integer(c_int) :: lapwing_device_sgetrf_batched
    end function
    function lapwing_dgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_dgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_dgetrf_batched
    end function
    function lapwing_device_dgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_device_dgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      type(c_ptr), value :: a, ipiv, infos
      integer(c_int) :: lapwing_device_dgetrf_batched
    end function
    function lapwing_cgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_cgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_cgetrf_batched
    end function
    function lapwing_device_cgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_device_cgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      type(c_ptr), value :: a, ipiv, infos
      integer(c_int) :: lapwing_device_cgetrf_batched
    end function
    function lapwing_zgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_zgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_zgetrf_batched
    end function
    function lapwing_device_zgetrf_batched(m, n, a, lda, ipiv, infos, &
        batch) bind(c, name="lapwing_device_zgetrf_batched")
      import
      integer(c_int), value :: m, n, lda, batch
      type(c_ptr), value :: a, ipiv, infos
      integer(c_int) :: lapwing_device_zgetrf_batched
    end function
    function lapwing_sgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_sgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_sgesv_batched
    end function
    function lapwing_device_sgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_sgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      type(c_ptr), value :: a, ipiv, b, infos
      integer(c_int) :: lapwing_device_sgesv_batched
    end function
    function lapwing_dgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_dgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_dgesv_batched
    end function
    function lapwing_device_dgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_dgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      type(c_ptr), value :: a, ipiv, b, infos
      integer(c_int) :: lapwing_device_dgesv_batched
    end function
    function lapwing_cgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_cgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_cgesv_batched
    end function
    function lapwing_device_cgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_cgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      type(c_ptr), value :: a, ipiv, b, infos
      integer(c_int) :: lapwing_device_cgesv_batched
    end function
    function lapwing_zgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_zgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*), infos(*)
      integer(c_int) :: lapwing_zgesv_batched
    end function
    function lapwing_device_zgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_zgesv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      type(c_ptr), value :: a, ipiv, b, infos
      integer(c_int) :: lapwing_device_zgesv_batched
    end function
    function c_lapwing_spotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_spotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_spotrf_batched
    end function
    function c_lapwing_device_spotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_device_spotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, infos
      integer(c_int) :: c_lapwing_device_spotrf_batched
    end function
    function c_lapwing_dpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_dpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_dpotrf_batched
    end function
    function c_lapwing_device_dpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_device_dpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, infos
      integer(c_int) :: c_lapwing_device_dpotrf_batched
    end function
    function c_lapwing_cpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_cpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_cpotrf_batched
    end function
    function c_lapwing_device_cpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_device_cpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, infos
      integer(c_int) :: c_lapwing_device_cpotrf_batched
    end function
    function c_lapwing_zpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_zpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_zpotrf_batched
    end function
    function c_lapwing_device_zpotrf_batched(uplo, n, a, lda, infos, &
        batch) bind(c, name="lapwing_device_zpotrf_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, infos
      integer(c_int) :: c_lapwing_device_zpotrf_batched
    end function
    function c_lapwing_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_sposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_sposv_batched
    end function
    function c_lapwing_device_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_sposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, infos
      integer(c_int) :: c_lapwing_device_sposv_batched
    end function
    function c_lapwing_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_dposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_dposv_batched
    end function
    function c_lapwing_device_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_dposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, infos
      integer(c_int) :: c_lapwing_device_dposv_batched
    end function
    function c_lapwing_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_cposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_cposv_batched
    end function
    function c_lapwing_device_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_cposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, infos
      integer(c_int) :: c_lapwing_device_cposv_batched
    end function
    function c_lapwing_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_zposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_zposv_batched
    end function
    function c_lapwing_device_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
        batch) bind(c, name="lapwing_device_zposv_batched")
      import
      integer(c_int), value :: n, nrhs, lda, ldb, batch
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b, infos
      integer(c_int) :: c_lapwing_device_zposv_batched
    end function
    function c_lapwing_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_ssyevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_ssyevd_batched
    end function
    function c_lapwing_device_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_device_ssyevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w, infos
      integer(c_int) :: c_lapwing_device_ssyevd_batched
    end function
    function c_lapwing_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_dsyevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_dsyevd_batched
    end function
    function c_lapwing_device_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_device_dsyevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w, infos
      integer(c_int) :: c_lapwing_device_dsyevd_batched
    end function
    function c_lapwing_cheevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_cheevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_cheevd_batched
    end function
    function c_lapwing_device_cheevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_device_cheevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w, infos
      integer(c_int) :: c_lapwing_device_cheevd_batched
    end function
    function c_lapwing_zheevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_zheevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_zheevd_batched
    end function
    function c_lapwing_device_zheevd_batched(jobz, uplo, n, a, lda, w, infos, &
        batch) bind(c, name="lapwing_device_zheevd_batched")
      import
      integer(c_int), value :: n, lda, batch
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w, infos
      integer(c_int) :: c_lapwing_device_zheevd_batched
    end function
    function c_lapwing_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_sgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_sgesdd_batched
    end function
    function c_lapwing_device_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_device_sgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt, infos
      integer(c_int) :: c_lapwing_device_sgesdd_batched
    end function
    function c_lapwing_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_dgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_dgesdd_batched
    end function
    function c_lapwing_device_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_device_dgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt, infos
      integer(c_int) :: c_lapwing_device_dgesdd_batched
    end function
    function c_lapwing_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_cgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), intent(inout) :: s(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_cgesdd_batched
    end function
    function c_lapwing_device_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_device_cgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt, infos
      integer(c_int) :: c_lapwing_device_cgesdd_batched
    end function
    function c_lapwing_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_zgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), intent(inout) :: s(*)
      integer(c_int), intent(inout) :: infos(*)
      integer(c_int) :: c_lapwing_zgesdd_batched
    end function
    function c_lapwing_device_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch) bind(c, name="lapwing_device_zgesdd_batched")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt, batch
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt, infos
      integer(c_int) :: c_lapwing_device_zgesdd_batched
    end function
  end interface

  public :: lapwing_sgemm_batched, lapwing_dgemm_batched, lapwing_cgemm_batched, &
      lapwing_zgemm_batched, lapwing_device_sgemm_batched, lapwing_device_dgemm_batched, &
      lapwing_device_cgemm_batched, lapwing_device_zgemm_batched
  public :: lapwing_gemm_batched
  interface lapwing_gemm_batched
    module procedure sgemm_batched_explicit, dgemm_batched_explicit, cgemm_batched_explicit, &
        zgemm_batched_explicit
  end interface
  public :: lapwing_sgetrf_batched, lapwing_dgetrf_batched, lapwing_cgetrf_batched, &
      lapwing_zgetrf_batched, lapwing_device_sgetrf_batched, lapwing_device_dgetrf_batched, &
      lapwing_device_cgetrf_batched, lapwing_device_zgetrf_batched
  public :: lapwing_getrf_batched
  interface lapwing_getrf_batched
    module procedure sgetrf_batched_explicit, dgetrf_batched_explicit, cgetrf_batched_explicit, &
        zgetrf_batched_explicit
  end interface
  public :: lapwing_sgesv_batched, lapwing_dgesv_batched, lapwing_cgesv_batched, &
      lapwing_zgesv_batched, lapwing_device_sgesv_batched, lapwing_device_dgesv_batched, &
      lapwing_device_cgesv_batched, lapwing_device_zgesv_batched
  public :: lapwing_gesv_batched
  interface lapwing_gesv_batched
    module procedure sgesv_batched_explicit, dgesv_batched_explicit, cgesv_batched_explicit, &
        zgesv_batched_explicit
  end interface
  public :: lapwing_spotrf_batched, lapwing_dpotrf_batched, lapwing_cpotrf_batched, &
      lapwing_zpotrf_batched, lapwing_device_spotrf_batched, lapwing_device_dpotrf_batched, &
      lapwing_device_cpotrf_batched, lapwing_device_zpotrf_batched
  public :: lapwing_potrf_batched
  interface lapwing_potrf_batched
    module procedure spotrf_batched_explicit, dpotrf_batched_explicit, cpotrf_batched_explicit, &
        zpotrf_batched_explicit
  end interface
  public :: lapwing_sposv_batched, lapwing_dposv_batched, lapwing_cposv_batched, &
      lapwing_zposv_batched, lapwing_device_sposv_batched, lapwing_device_dposv_batched, &
      lapwing_device_cposv_batched, lapwing_device_zposv_batched
  public :: lapwing_posv_batched
  interface lapwing_posv_batched
    module procedure sposv_batched_explicit, dposv_batched_explicit, cposv_batched_explicit, &
        zposv_batched_explicit
  end interface
  public :: lapwing_ssyevd_batched, lapwing_dsyevd_batched, lapwing_cheevd_batched, &
      lapwing_zheevd_batched, lapwing_device_ssyevd_batched, lapwing_device_dsyevd_batched, &
      lapwing_device_cheevd_batched, lapwing_device_zheevd_batched
  public :: lapwing_syevd_batched
  interface lapwing_syevd_batched
    module procedure ssyevd_batched_explicit, dsyevd_batched_explicit
  end interface
  public :: lapwing_heevd_batched
  interface lapwing_heevd_batched
    module procedure ssyevd_batched_explicit, dsyevd_batched_explicit, cheevd_batched_explicit, &
        zheevd_batched_explicit
  end interface
  public :: lapwing_sgesdd_batched, lapwing_dgesdd_batched, lapwing_cgesdd_batched, &
      lapwing_zgesdd_batched, lapwing_device_sgesdd_batched, lapwing_device_dgesdd_batched, &
      lapwing_device_cgesdd_batched, lapwing_device_zgesdd_batched
  public :: lapwing_gesdd_batched
  interface lapwing_gesdd_batched
    module procedure sgesdd_batched_explicit, dgesdd_batched_explicit, cgesdd_batched_explicit, &
        zgesdd_batched_explicit
  end interface

contains

  integer(c_int) function lapwing_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgemm_batched = c_lapwing_sgemm_batched(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_device_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_sgemm_batched = c_lapwing_device_sgemm_batched(code(transa), code(transb), m, &
        n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgemm_batched = c_lapwing_dgemm_batched(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_device_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_dgemm_batched = c_lapwing_device_dgemm_batched(code(transa), code(transb), m, &
        n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemm_batched = c_lapwing_cgemm_batched(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_device_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_cgemm_batched = c_lapwing_device_cgemm_batched(code(transa), code(transb), m, &
        n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemm_batched = c_lapwing_zgemm_batched(code(transa), code(transb), m, n, k, alpha, a, &
        lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_device_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a, b, c
    lapwing_device_zgemm_batched = c_lapwing_device_zgemm_batched(code(transa), code(transb), m, &
        n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch)
  end function
  integer(c_int) function lapwing_spotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_spotrf_batched = c_lapwing_spotrf_batched(code(uplo), n, a, lda, infos, batch)
  end function
  integer(c_int) function lapwing_device_spotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, infos
    lapwing_device_spotrf_batched = c_lapwing_device_spotrf_batched(code(uplo), n, a, lda, infos, &
        batch)
  end function
  integer(c_int) function lapwing_dpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_dpotrf_batched = c_lapwing_dpotrf_batched(code(uplo), n, a, lda, infos, batch)
  end function
  integer(c_int) function lapwing_device_dpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, infos
    lapwing_device_dpotrf_batched = c_lapwing_device_dpotrf_batched(code(uplo), n, a, lda, infos, &
        batch)
  end function
  integer(c_int) function lapwing_cpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_cpotrf_batched = c_lapwing_cpotrf_batched(code(uplo), n, a, lda, infos, batch)
  end function
  integer(c_int) function lapwing_device_cpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, infos
    lapwing_device_cpotrf_batched = c_lapwing_device_cpotrf_batched(code(uplo), n, a, lda, infos, &
        batch)
  end function
  integer(c_int) function lapwing_zpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_zpotrf_batched = c_lapwing_zpotrf_batched(code(uplo), n, a, lda, infos, batch)
  end function
  integer(c_int) function lapwing_device_zpotrf_batched(uplo, n, a, lda, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, infos
    lapwing_device_zpotrf_batched = c_lapwing_device_zpotrf_batched(code(uplo), n, a, lda, infos, &
        batch)
  end function
  integer(c_int) function lapwing_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_sposv_batched = c_lapwing_sposv_batched(code(uplo), n, nrhs, a, lda, b, ldb, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
      batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, infos
    lapwing_device_sposv_batched = c_lapwing_device_sposv_batched(code(uplo), n, nrhs, a, lda, b, &
        ldb, infos, batch)
  end function
  integer(c_int) function lapwing_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_dposv_batched = c_lapwing_dposv_batched(code(uplo), n, nrhs, a, lda, b, ldb, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
      batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, infos
    lapwing_device_dposv_batched = c_lapwing_device_dposv_batched(code(uplo), n, nrhs, a, lda, b, &
        ldb, infos, batch)
  end function
  integer(c_int) function lapwing_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_cposv_batched = c_lapwing_cposv_batched(code(uplo), n, nrhs, a, lda, b, ldb, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
      batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, infos
    lapwing_device_cposv_batched = c_lapwing_device_cposv_batched(code(uplo), n, nrhs, a, lda, b, &
        ldb, infos, batch)
  end function
  integer(c_int) function lapwing_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_zposv_batched = c_lapwing_zposv_batched(code(uplo), n, nrhs, a, lda, b, ldb, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, &
      batch)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b, infos
    lapwing_device_zposv_batched = c_lapwing_device_zposv_batched(code(uplo), n, nrhs, a, lda, b, &
        ldb, infos, batch)
  end function
  integer(c_int) function lapwing_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_ssyevd_batched = c_lapwing_ssyevd_batched(code(jobz), code(uplo), n, a, lda, w, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w, infos
    lapwing_device_ssyevd_batched = c_lapwing_device_ssyevd_batched(code(jobz), code(uplo), n, a, &
        lda, w, infos, batch)
  end function
  integer(c_int) function lapwing_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_dsyevd_batched = c_lapwing_dsyevd_batched(code(jobz), code(uplo), n, a, lda, w, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w, infos
    lapwing_device_dsyevd_batched = c_lapwing_device_dsyevd_batched(code(jobz), code(uplo), n, a, &
        lda, w, infos, batch)
  end function
  integer(c_int) function lapwing_cheevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_cheevd_batched = c_lapwing_cheevd_batched(code(jobz), code(uplo), n, a, lda, w, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_cheevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w, infos
    lapwing_device_cheevd_batched = c_lapwing_device_cheevd_batched(code(jobz), code(uplo), n, a, &
        lda, w, infos, batch)
  end function
  integer(c_int) function lapwing_zheevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_zheevd_batched = c_lapwing_zheevd_batched(code(jobz), code(uplo), n, a, lda, w, infos, &
        batch)
  end function
  integer(c_int) function lapwing_device_zheevd_batched(jobz, uplo, n, a, lda, w, infos, batch)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w, infos
    lapwing_device_zheevd_batched = c_lapwing_device_zheevd_batched(code(jobz), code(uplo), n, a, &
        lda, w, infos, batch)
  end function
  integer(c_int) function lapwing_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
      batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_sgesdd_batched = c_lapwing_sgesdd_batched(code(jobz), m, n, a, lda, s, u, ldu, vt, &
        ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_device_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, &
      infos, batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt, infos
    lapwing_device_sgesdd_batched = c_lapwing_device_sgesdd_batched(code(jobz), m, n, a, lda, s, &
        u, ldu, vt, ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
      batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_dgesdd_batched = c_lapwing_dgesdd_batched(code(jobz), m, n, a, lda, s, u, ldu, vt, &
        ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_device_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, &
      infos, batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt, infos
    lapwing_device_dgesdd_batched = c_lapwing_device_dgesdd_batched(code(jobz), m, n, a, lda, s, &
        u, ldu, vt, ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
      batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_cgesdd_batched = c_lapwing_cgesdd_batched(code(jobz), m, n, a, lda, s, u, ldu, vt, &
        ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_device_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, &
      infos, batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt, infos
    lapwing_device_cgesdd_batched = c_lapwing_device_cgesdd_batched(code(jobz), m, n, a, lda, s, &
        u, ldu, vt, ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
      batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer(c_int), intent(inout) :: infos(*)
    lapwing_zgesdd_batched = c_lapwing_zgesdd_batched(code(jobz), m, n, a, lda, s, u, ldu, vt, &
        ldvt, infos, batch)
  end function
  integer(c_int) function lapwing_device_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, &
      infos, batch)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt, infos
    lapwing_device_zgesdd_batched = c_lapwing_device_zgesdd_batched(code(jobz), m, n, a, lda, s, &
        u, ldu, vt, ldvt, infos, batch)
  end function
  subroutine sgemm_batched_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      batch, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_float), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc, batch), info)
  end subroutine
  subroutine dgemm_batched_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      batch, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    real(c_double), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc, batch), info)
  end subroutine
  subroutine cgemm_batched_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      batch, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_float_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc, batch), info)
  end subroutine
  subroutine zgemm_batched_explicit(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
      batch, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc, batch
    character, intent(in) :: transa, transb
    complex(c_double_complex), intent(in) :: alpha, a(lda, *), b(ldb, *), beta
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
        ldc, batch), info)
  end subroutine
  subroutine sgetrf_batched_explicit(m, n, a, lda, ipiv, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, batch
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgetrf_batched(m, n, a, lda, ipiv, infos, batch), info)
  end subroutine
  subroutine dgetrf_batched_explicit(m, n, a, lda, ipiv, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, batch
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgetrf_batched(m, n, a, lda, ipiv, infos, batch), info)
  end subroutine
  subroutine cgetrf_batched_explicit(m, n, a, lda, ipiv, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, batch
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgetrf_batched(m, n, a, lda, ipiv, infos, batch), info)
  end subroutine
  subroutine zgetrf_batched_explicit(m, n, a, lda, ipiv, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, batch
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgetrf_batched(m, n, a, lda, ipiv, infos, batch), info)
  end subroutine
  subroutine sgesv_batched_explicit(n, nrhs, a, lda, ipiv, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch), info)
  end subroutine
  subroutine dgesv_batched_explicit(n, nrhs, a, lda, ipiv, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch), info)
  end subroutine
  subroutine cgesv_batched_explicit(n, nrhs, a, lda, ipiv, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch), info)
  end subroutine
  subroutine zgesv_batched_explicit(n, nrhs, a, lda, ipiv, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*), infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch), info)
  end subroutine
  subroutine spotrf_batched_explicit(uplo, n, a, lda, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_spotrf_batched(uplo, n, a, lda, infos, batch), info)
  end subroutine
  subroutine dpotrf_batched_explicit(uplo, n, a, lda, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dpotrf_batched(uplo, n, a, lda, infos, batch), info)
  end subroutine
  subroutine cpotrf_batched_explicit(uplo, n, a, lda, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cpotrf_batched(uplo, n, a, lda, infos, batch), info)
  end subroutine
  subroutine zpotrf_batched_explicit(uplo, n, a, lda, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zpotrf_batched(uplo, n, a, lda, infos, batch), info)
  end subroutine
  subroutine sposv_batched_explicit(uplo, n, nrhs, a, lda, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch), info)
  end subroutine
  subroutine dposv_batched_explicit(uplo, n, nrhs, a, lda, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch), info)
  end subroutine
  subroutine cposv_batched_explicit(uplo, n, nrhs, a, lda, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch), info)
  end subroutine
  subroutine zposv_batched_explicit(uplo, n, nrhs, a, lda, b, ldb, infos, batch, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, batch
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch), info)
  end subroutine
  subroutine ssyevd_batched_explicit(jobz, uplo, n, a, lda, w, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch), info)
  end subroutine
  subroutine dsyevd_batched_explicit(jobz, uplo, n, a, lda, w, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch), info)
  end subroutine
  subroutine cheevd_batched_explicit(jobz, uplo, n, a, lda, w, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevd_batched(jobz, uplo, n, a, lda, w, infos, batch), info)
  end subroutine
  subroutine zheevd_batched_explicit(jobz, uplo, n, a, lda, w, infos, batch, info)
    integer(c_int), intent(in) :: n, lda, batch
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevd_batched(jobz, uplo, n, a, lda, w, infos, batch), info)
  end subroutine
  subroutine sgesdd_batched_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch), info)
  end subroutine
  subroutine dgesdd_batched_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch), info)
  end subroutine
  subroutine cgesdd_batched_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch), info)
  end subroutine
  subroutine zgesdd_batched_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt, batch
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer(c_int), intent(inout) :: infos(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, &
        batch), info)
  end subroutine
end module
