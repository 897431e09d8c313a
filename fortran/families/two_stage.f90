! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Eigenvalues by LAPACK's two-stage names. Programs use `lapwing`.
module lapwing_family_two_stage
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssyev_2stage(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_ssyev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyev_2stage
    end function
    function c_lapwing_device_ssyev_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_ssyev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyev_2stage
    end function
    function c_lapwing_dsyev_2stage(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_dsyev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyev_2stage
    end function
    function c_lapwing_device_dsyev_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_dsyev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyev_2stage
    end function
    function c_lapwing_cheev_2stage(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_cheev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheev_2stage
    end function
    function c_lapwing_device_cheev_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_cheev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheev_2stage
    end function
    function c_lapwing_zheev_2stage(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_zheev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheev_2stage
    end function
    function c_lapwing_device_zheev_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_zheev_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheev_2stage
    end function
    function c_lapwing_ssyevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_ssyevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyevd_2stage
    end function
    function c_lapwing_device_ssyevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_ssyevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyevd_2stage
    end function
    function c_lapwing_dsyevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_dsyevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyevd_2stage
    end function
    function c_lapwing_device_dsyevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_dsyevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyevd_2stage
    end function
    function c_lapwing_cheevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_cheevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevd_2stage
    end function
    function c_lapwing_device_cheevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_cheevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheevd_2stage
    end function
    function c_lapwing_zheevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_zheevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevd_2stage
    end function
    function c_lapwing_device_zheevd_2stage(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_zheevd_2stage")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheevd_2stage
    end function
    function c_lapwing_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_ssyevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssyevx_2stage
    end function
    function c_lapwing_device_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_ssyevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevx_2stage
    end function
    function c_lapwing_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_dsyevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsyevx_2stage
    end function
    function c_lapwing_device_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_dsyevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevx_2stage
    end function
    function c_lapwing_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_cheevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevx_2stage
    end function
    function c_lapwing_device_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_cheevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevx_2stage
    end function
    function c_lapwing_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_zheevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevx_2stage
    end function
    function c_lapwing_device_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_zheevx_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevx_2stage
    end function
    function c_lapwing_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_ssyevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_ssyevr_2stage
    end function
    function c_lapwing_device_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, isuppz) bind(c, name="lapwing_device_ssyevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevr_2stage
    end function
    function c_lapwing_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_dsyevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_dsyevr_2stage
    end function
    function c_lapwing_device_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, isuppz) bind(c, name="lapwing_device_dsyevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevr_2stage
    end function
    function c_lapwing_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_cheevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevr_2stage
    end function
    function c_lapwing_device_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, isuppz) bind(c, name="lapwing_device_cheevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevr_2stage
    end function
    function c_lapwing_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_zheevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevr_2stage
    end function
    function c_lapwing_device_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, &
        m, w, z, ldz, isuppz) bind(c, name="lapwing_device_zheevr_2stage")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevr_2stage
    end function
    function c_lapwing_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_ssygv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_ssygv_2stage
    end function
    function c_lapwing_device_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_ssygv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_ssygv_2stage
    end function
    function c_lapwing_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_dsygv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_dsygv_2stage
    end function
    function c_lapwing_device_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_dsygv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_dsygv_2stage
    end function
    function c_lapwing_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_chegv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegv_2stage
    end function
    function c_lapwing_device_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_chegv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_chegv_2stage
    end function
    function c_lapwing_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_zhegv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegv_2stage
    end function
    function c_lapwing_device_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_zhegv_2stage")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_zhegv_2stage
    end function
    function c_lapwing_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_ssbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssbev_2stage
    end function
    function c_lapwing_device_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_ssbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_ssbev_2stage
    end function
    function c_lapwing_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_dsbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsbev_2stage
    end function
    function c_lapwing_device_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_dsbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_dsbev_2stage
    end function
    function c_lapwing_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_chbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbev_2stage
    end function
    function c_lapwing_device_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_chbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_chbev_2stage
    end function
    function c_lapwing_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_zhbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbev_2stage
    end function
    function c_lapwing_device_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_zhbev_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_zhbev_2stage
    end function
    function c_lapwing_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_ssbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssbevd_2stage
    end function
    function c_lapwing_device_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_ssbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_ssbevd_2stage
    end function
    function c_lapwing_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_dsbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsbevd_2stage
    end function
    function c_lapwing_device_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_dsbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_dsbevd_2stage
    end function
    function c_lapwing_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_chbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbevd_2stage
    end function
    function c_lapwing_device_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_chbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_chbevd_2stage
    end function
    function c_lapwing_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_zhbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbevd_2stage
    end function
    function c_lapwing_device_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_zhbevd_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_zhbevd_2stage
    end function
    function c_lapwing_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_ssbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssbevx_2stage
    end function
    function c_lapwing_device_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, &
        il, iu, abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_ssbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssbevx_2stage
    end function
    function c_lapwing_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_dsbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsbevx_2stage
    end function
    function c_lapwing_device_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, &
        il, iu, abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_dsbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsbevx_2stage
    end function
    function c_lapwing_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_chbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbevx_2stage
    end function
    function c_lapwing_device_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, &
        il, iu, abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_chbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chbevx_2stage
    end function
    function c_lapwing_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_zhbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbevx_2stage
    end function
    function c_lapwing_device_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, &
        il, iu, abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_zhbevx_2stage")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhbevx_2stage
    end function
  end interface

  public :: lapwing_ssyev_2stage, lapwing_dsyev_2stage, lapwing_cheev_2stage, &
      lapwing_zheev_2stage, lapwing_device_ssyev_2stage, lapwing_device_dsyev_2stage, &
      lapwing_device_cheev_2stage, lapwing_device_zheev_2stage
  public :: lapwing_syev_2stage
  interface lapwing_syev_2stage
    module procedure ssyev_2stage_explicit, dsyev_2stage_explicit
  end interface
  public :: lapwing_heev_2stage
  interface lapwing_heev_2stage
    module procedure ssyev_2stage_explicit, dsyev_2stage_explicit, cheev_2stage_explicit, &
        zheev_2stage_explicit
  end interface
  public :: lapwing_ssyevd_2stage, lapwing_dsyevd_2stage, lapwing_cheevd_2stage, &
      lapwing_zheevd_2stage, lapwing_device_ssyevd_2stage, lapwing_device_dsyevd_2stage, &
      lapwing_device_cheevd_2stage, lapwing_device_zheevd_2stage
  public :: lapwing_syevd_2stage
  interface lapwing_syevd_2stage
    module procedure ssyevd_2stage_explicit, dsyevd_2stage_explicit
  end interface
  public :: lapwing_heevd_2stage
  interface lapwing_heevd_2stage
    module procedure ssyevd_2stage_explicit, dsyevd_2stage_explicit, cheevd_2stage_explicit, &
        zheevd_2stage_explicit
  end interface
  public :: lapwing_ssyevx_2stage, lapwing_dsyevx_2stage, lapwing_cheevx_2stage, &
      lapwing_zheevx_2stage, lapwing_device_ssyevx_2stage, lapwing_device_dsyevx_2stage, &
      lapwing_device_cheevx_2stage, lapwing_device_zheevx_2stage
  public :: lapwing_syevx_2stage
  interface lapwing_syevx_2stage
    module procedure ssyevx_2stage_explicit, dsyevx_2stage_explicit
  end interface
  public :: lapwing_heevx_2stage
  interface lapwing_heevx_2stage
    module procedure ssyevx_2stage_explicit, dsyevx_2stage_explicit, cheevx_2stage_explicit, &
        zheevx_2stage_explicit
  end interface
  public :: lapwing_ssyevr_2stage, lapwing_dsyevr_2stage, lapwing_cheevr_2stage, &
      lapwing_zheevr_2stage, lapwing_device_ssyevr_2stage, lapwing_device_dsyevr_2stage, &
      lapwing_device_cheevr_2stage, lapwing_device_zheevr_2stage
  public :: lapwing_syevr_2stage
  interface lapwing_syevr_2stage
    module procedure ssyevr_2stage_explicit, dsyevr_2stage_explicit
  end interface
  public :: lapwing_heevr_2stage
  interface lapwing_heevr_2stage
    module procedure ssyevr_2stage_explicit, dsyevr_2stage_explicit, cheevr_2stage_explicit, &
        zheevr_2stage_explicit
  end interface
  public :: lapwing_ssygv_2stage, lapwing_dsygv_2stage, lapwing_chegv_2stage, &
      lapwing_zhegv_2stage, lapwing_device_ssygv_2stage, lapwing_device_dsygv_2stage, &
      lapwing_device_chegv_2stage, lapwing_device_zhegv_2stage
  public :: lapwing_sygv_2stage
  interface lapwing_sygv_2stage
    module procedure ssygv_2stage_explicit, dsygv_2stage_explicit
  end interface
  public :: lapwing_hegv_2stage
  interface lapwing_hegv_2stage
    module procedure ssygv_2stage_explicit, dsygv_2stage_explicit, chegv_2stage_explicit, &
        zhegv_2stage_explicit
  end interface
  public :: lapwing_ssbev_2stage, lapwing_dsbev_2stage, lapwing_chbev_2stage, &
      lapwing_zhbev_2stage, lapwing_device_ssbev_2stage, lapwing_device_dsbev_2stage, &
      lapwing_device_chbev_2stage, lapwing_device_zhbev_2stage
  public :: lapwing_sbev_2stage
  interface lapwing_sbev_2stage
    module procedure ssbev_2stage_explicit, dsbev_2stage_explicit
  end interface
  public :: lapwing_hbev_2stage
  interface lapwing_hbev_2stage
    module procedure ssbev_2stage_explicit, dsbev_2stage_explicit, chbev_2stage_explicit, &
        zhbev_2stage_explicit
  end interface
  public :: lapwing_ssbevd_2stage, lapwing_dsbevd_2stage, lapwing_chbevd_2stage, &
      lapwing_zhbevd_2stage, lapwing_device_ssbevd_2stage, lapwing_device_dsbevd_2stage, &
      lapwing_device_chbevd_2stage, lapwing_device_zhbevd_2stage
  public :: lapwing_sbevd_2stage
  interface lapwing_sbevd_2stage
    module procedure ssbevd_2stage_explicit, dsbevd_2stage_explicit
  end interface
  public :: lapwing_hbevd_2stage
  interface lapwing_hbevd_2stage
    module procedure ssbevd_2stage_explicit, dsbevd_2stage_explicit, chbevd_2stage_explicit, &
        zhbevd_2stage_explicit
  end interface
  public :: lapwing_ssbevx_2stage, lapwing_dsbevx_2stage, lapwing_chbevx_2stage, &
      lapwing_zhbevx_2stage, lapwing_device_ssbevx_2stage, lapwing_device_dsbevx_2stage, &
      lapwing_device_chbevx_2stage, lapwing_device_zhbevx_2stage
  public :: lapwing_sbevx_2stage
  interface lapwing_sbevx_2stage
    module procedure ssbevx_2stage_explicit, dsbevx_2stage_explicit
  end interface
  public :: lapwing_hbevx_2stage
  interface lapwing_hbevx_2stage
    module procedure ssbevx_2stage_explicit, dsbevx_2stage_explicit, chbevx_2stage_explicit, &
        zhbevx_2stage_explicit
  end interface

contains

  integer(c_int) function lapwing_ssyev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyev_2stage = c_lapwing_ssyev_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyev_2stage = c_lapwing_device_ssyev_2stage(code(jobz), code(uplo), n, a, lda, &
        w)
  end function
  integer(c_int) function lapwing_dsyev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyev_2stage = c_lapwing_dsyev_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyev_2stage = c_lapwing_device_dsyev_2stage(code(jobz), code(uplo), n, a, lda, &
        w)
  end function
  integer(c_int) function lapwing_cheev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheev_2stage = c_lapwing_cheev_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheev_2stage = c_lapwing_device_cheev_2stage(code(jobz), code(uplo), n, a, lda, &
        w)
  end function
  integer(c_int) function lapwing_zheev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheev_2stage = c_lapwing_zheev_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheev_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheev_2stage = c_lapwing_device_zheev_2stage(code(jobz), code(uplo), n, a, lda, &
        w)
  end function
  integer(c_int) function lapwing_ssyevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyevd_2stage = c_lapwing_ssyevd_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyevd_2stage = c_lapwing_device_ssyevd_2stage(code(jobz), code(uplo), n, a, &
        lda, w)
  end function
  integer(c_int) function lapwing_dsyevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyevd_2stage = c_lapwing_dsyevd_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyevd_2stage = c_lapwing_device_dsyevd_2stage(code(jobz), code(uplo), n, a, &
        lda, w)
  end function
  integer(c_int) function lapwing_cheevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevd_2stage = c_lapwing_cheevd_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheevd_2stage = c_lapwing_device_cheevd_2stage(code(jobz), code(uplo), n, a, &
        lda, w)
  end function
  integer(c_int) function lapwing_zheevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevd_2stage = c_lapwing_zheevd_2stage(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheevd_2stage(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheevd_2stage = c_lapwing_device_zheevd_2stage(code(jobz), code(uplo), n, a, &
        lda, w)
  end function
  integer(c_int) function lapwing_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssyevx_2stage = c_lapwing_ssyevx_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevx_2stage = c_lapwing_device_ssyevx_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsyevx_2stage = c_lapwing_dsyevx_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevx_2stage = c_lapwing_device_dsyevx_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevx_2stage = c_lapwing_cheevx_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevx_2stage = c_lapwing_device_cheevx_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevx_2stage = c_lapwing_zheevx_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevx_2stage = c_lapwing_device_zheevx_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_ssyevr_2stage = c_lapwing_ssyevr_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevr_2stage = c_lapwing_device_ssyevr_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_dsyevr_2stage = c_lapwing_dsyevr_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevr_2stage = c_lapwing_device_dsyevr_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevr_2stage = c_lapwing_cheevr_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevr_2stage = c_lapwing_device_cheevr_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevr_2stage = c_lapwing_zheevr_2stage(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, &
      iu, abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevr_2stage = c_lapwing_device_zheevr_2stage(code(jobz), code(range), &
        code(uplo), n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_ssygv_2stage = c_lapwing_ssygv_2stage(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_device_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_ssygv_2stage = c_lapwing_device_ssygv_2stage(itype, code(jobz), code(uplo), n, &
        a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_dsygv_2stage = c_lapwing_dsygv_2stage(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_device_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_dsygv_2stage = c_lapwing_device_dsygv_2stage(itype, code(jobz), code(uplo), n, &
        a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegv_2stage = c_lapwing_chegv_2stage(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_device_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_chegv_2stage = c_lapwing_device_chegv_2stage(itype, code(jobz), code(uplo), n, &
        a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegv_2stage = c_lapwing_zhegv_2stage(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_device_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_zhegv_2stage = c_lapwing_device_zhegv_2stage(itype, code(jobz), code(uplo), n, &
        a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_ssbev_2stage = c_lapwing_ssbev_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_ssbev_2stage = c_lapwing_device_ssbev_2stage(code(jobz), code(uplo), n, kd, ab, &
        ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_dsbev_2stage = c_lapwing_dsbev_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_dsbev_2stage = c_lapwing_device_dsbev_2stage(code(jobz), code(uplo), n, kd, ab, &
        ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbev_2stage = c_lapwing_chbev_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_chbev_2stage = c_lapwing_device_chbev_2stage(code(jobz), code(uplo), n, kd, ab, &
        ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbev_2stage = c_lapwing_zhbev_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_zhbev_2stage = c_lapwing_device_zhbev_2stage(code(jobz), code(uplo), n, kd, ab, &
        ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_ssbevd_2stage = c_lapwing_ssbevd_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_ssbevd_2stage = c_lapwing_device_ssbevd_2stage(code(jobz), code(uplo), n, kd, &
        ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_dsbevd_2stage = c_lapwing_dsbevd_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_dsbevd_2stage = c_lapwing_device_dsbevd_2stage(code(jobz), code(uplo), n, kd, &
        ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbevd_2stage = c_lapwing_chbevd_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_chbevd_2stage = c_lapwing_device_chbevd_2stage(code(jobz), code(uplo), n, kd, &
        ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbevd_2stage = c_lapwing_zhbevd_2stage(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_device_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_zhbevd_2stage = c_lapwing_device_zhbevd_2stage(code(jobz), code(uplo), n, kd, &
        ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssbevx_2stage = c_lapwing_ssbevx_2stage(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, &
      vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssbevx_2stage = c_lapwing_device_ssbevx_2stage(code(jobz), code(range), &
        code(uplo), n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsbevx_2stage = c_lapwing_dsbevx_2stage(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, &
      vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsbevx_2stage = c_lapwing_device_dsbevx_2stage(code(jobz), code(range), &
        code(uplo), n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbevx_2stage = c_lapwing_chbevx_2stage(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, &
      vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chbevx_2stage = c_lapwing_device_chbevx_2stage(code(jobz), code(range), &
        code(uplo), n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbevx_2stage = c_lapwing_zhbevx_2stage(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, &
      vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhbevx_2stage = c_lapwing_device_zhbevx_2stage(code(jobz), code(range), &
        code(uplo), n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  subroutine ssyev_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyev_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyev_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyev_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheev_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheev_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheev_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheev_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyevd_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevd_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyevd_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevd_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheevd_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevd_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheevd_2stage_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevd_2stage(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyevx_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine dsyevx_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine cheevx_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine zheevx_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine ssyevr_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz), info)
  end subroutine
  subroutine dsyevr_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz), info)
  end subroutine
  subroutine cheevr_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz), info)
  end subroutine
  subroutine zheevr_2stage_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz), info)
  end subroutine
  subroutine ssygv_2stage_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine dsygv_2stage_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine chegv_2stage_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine zhegv_2stage_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine ssbev_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine dsbev_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine chbev_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine zhbev_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine ssbevd_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine dsbevd_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine chbevd_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine zhbevd_2stage_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine ssbevx_2stage_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine dsbevx_2stage_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine chbevx_2stage_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine zhbevx_2stage_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
end module
