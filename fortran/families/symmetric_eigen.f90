! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Symmetric and Hermitian eigenproblems. Programs use `lapwing`.
module lapwing_family_symmetric_eigen
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_ssyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyev
    end function
    function c_lapwing_device_ssyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_ssyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyev
    end function
    function c_lapwing_dsyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_dsyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyev
    end function
    function c_lapwing_device_dsyev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_dsyev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyev
    end function
    function c_lapwing_cheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_cheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheev
    end function
    function c_lapwing_device_cheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_cheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheev
    end function
    function c_lapwing_zheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_zheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheev
    end function
    function c_lapwing_device_zheev(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_device_zheev")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheev
    end function
    function c_lapwing_ssyevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_ssyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_ssyevd
    end function
    function c_lapwing_device_ssyevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_ssyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_ssyevd
    end function
    function c_lapwing_dsyevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_dsyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*)
      integer(c_int) :: c_lapwing_dsyevd
    end function
    function c_lapwing_device_dsyevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_dsyevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_dsyevd
    end function
    function c_lapwing_cheevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_cheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevd
    end function
    function c_lapwing_device_cheevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_cheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_cheevd
    end function
    function c_lapwing_zheevd(jobz, uplo, n, a, lda, w) bind(c, name="lapwing_zheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevd
    end function
    function c_lapwing_device_zheevd(jobz, uplo, n, a, lda, &
        w) bind(c, name="lapwing_device_zheevd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, w
      integer(c_int) :: c_lapwing_device_zheevd
    end function
    function c_lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_ssyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssyevx
    end function
    function c_lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_ssyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevx
    end function
    function c_lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_dsyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsyevx
    end function
    function c_lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_dsyevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevx
    end function
    function c_lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_cheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevx
    end function
    function c_lapwing_device_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_cheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevx
    end function
    function c_lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_zheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevx
    end function
    function c_lapwing_device_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_device_zheevx")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevx
    end function
    function c_lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_ssyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_ssyevr
    end function
    function c_lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_ssyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssyevr
    end function
    function c_lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_dsyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_dsyevr
    end function
    function c_lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_dsyevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsyevr
    end function
    function c_lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_cheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_cheevr
    end function
    function c_lapwing_device_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_cheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_cheevr
    end function
    function c_lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_zheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zheevr
    end function
    function c_lapwing_device_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, &
        z, ldz, isuppz) bind(c, name="lapwing_device_zheevr")
      import
      integer(c_int), value :: n, lda, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zheevr
    end function
    function c_lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_ssygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_ssygv
    end function
    function c_lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_ssygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_ssygv
    end function
    function c_lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_dsygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_dsygv
    end function
    function c_lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_dsygv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_dsygv
    end function
    function c_lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_chegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegv
    end function
    function c_lapwing_device_chegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_chegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_chegv
    end function
    function c_lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_zhegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegv
    end function
    function c_lapwing_device_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_zhegv")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_zhegv
    end function
    function c_lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_ssygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_ssygvd
    end function
    function c_lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_ssygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_ssygvd
    end function
    function c_lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_dsygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
      integer(c_int) :: c_lapwing_dsygvd
    end function
    function c_lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_dsygvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_dsygvd
    end function
    function c_lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_chegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegvd
    end function
    function c_lapwing_device_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_chegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_chegvd
    end function
    function c_lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_zhegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegvd
    end function
    function c_lapwing_device_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, &
        w) bind(c, name="lapwing_device_zhegvd")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, b, w
      integer(c_int) :: c_lapwing_device_zhegvd
    end function
    function c_lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_ssygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssygvx
    end function
    function c_lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_ssygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssygvx
    end function
    function c_lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_dsygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsygvx
    end function
    function c_lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_dsygvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsygvx
    end function
    function c_lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_chegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chegvx
    end function
    function c_lapwing_device_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_chegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chegvx
    end function
    function c_lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_zhegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhegvx
    end function
    function c_lapwing_device_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_zhegvx")
      import
      integer(c_int), value :: itype, n, lda, ldb, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: a, b, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhegvx
    end function
    function c_lapwing_ssygst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_ssygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_ssygst
    end function
    function c_lapwing_device_ssygst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_ssygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_ssygst
    end function
    function c_lapwing_dsygst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_dsygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dsygst
    end function
    function c_lapwing_device_dsygst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dsygst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dsygst
    end function
    function c_lapwing_chegst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_chegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_chegst
    end function
    function c_lapwing_device_chegst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_chegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_chegst
    end function
    function c_lapwing_zhegst(itype, uplo, n, a, lda, b, ldb) bind(c, name="lapwing_zhegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zhegst
    end function
    function c_lapwing_device_zhegst(itype, uplo, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zhegst")
      import
      integer(c_int), value :: itype, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zhegst
    end function
  end interface

  public :: lapwing_ssyev, lapwing_dsyev, lapwing_cheev, lapwing_zheev, lapwing_device_ssyev, &
      lapwing_device_dsyev, lapwing_device_cheev, lapwing_device_zheev
  public :: lapwing_syev
  interface lapwing_syev
    module procedure ssyev_explicit, dsyev_explicit, ssyev_matrix, dsyev_matrix
  end interface
  public :: lapwing_heev
  interface lapwing_heev
    module procedure ssyev_explicit, dsyev_explicit, cheev_explicit, zheev_explicit, ssyev_matrix, &
        dsyev_matrix, cheev_matrix, zheev_matrix
  end interface
  public :: lapwing_ssyevd, lapwing_dsyevd, lapwing_cheevd, lapwing_zheevd, lapwing_device_ssyevd, &
      lapwing_device_dsyevd, lapwing_device_cheevd, lapwing_device_zheevd
  public :: lapwing_syevd
  interface lapwing_syevd
    module procedure ssyevd_explicit, dsyevd_explicit
  end interface
  public :: lapwing_heevd
  interface lapwing_heevd
    module procedure ssyevd_explicit, dsyevd_explicit, cheevd_explicit, zheevd_explicit
  end interface
  public :: lapwing_ssyevx, lapwing_dsyevx, lapwing_cheevx, lapwing_zheevx, lapwing_device_ssyevx, &
      lapwing_device_dsyevx, lapwing_device_cheevx, lapwing_device_zheevx
  public :: lapwing_syevx
  interface lapwing_syevx
    module procedure ssyevx_explicit, dsyevx_explicit
  end interface
  public :: lapwing_heevx
  interface lapwing_heevx
    module procedure ssyevx_explicit, dsyevx_explicit, cheevx_explicit, zheevx_explicit
  end interface
  public :: lapwing_ssyevr, lapwing_dsyevr, lapwing_cheevr, lapwing_zheevr, lapwing_device_ssyevr, &
      lapwing_device_dsyevr, lapwing_device_cheevr, lapwing_device_zheevr
  public :: lapwing_syevr
  interface lapwing_syevr
    module procedure ssyevr_explicit, dsyevr_explicit
  end interface
  public :: lapwing_heevr
  interface lapwing_heevr
    module procedure ssyevr_explicit, dsyevr_explicit, cheevr_explicit, zheevr_explicit
  end interface
  public :: lapwing_ssygv, lapwing_dsygv, lapwing_chegv, lapwing_zhegv, lapwing_device_ssygv, &
      lapwing_device_dsygv, lapwing_device_chegv, lapwing_device_zhegv
  public :: lapwing_sygv
  interface lapwing_sygv
    module procedure ssygv_explicit, dsygv_explicit
  end interface
  public :: lapwing_hegv
  interface lapwing_hegv
    module procedure ssygv_explicit, dsygv_explicit, chegv_explicit, zhegv_explicit
  end interface
  public :: lapwing_ssygvd, lapwing_dsygvd, lapwing_chegvd, lapwing_zhegvd, lapwing_device_ssygvd, &
      lapwing_device_dsygvd, lapwing_device_chegvd, lapwing_device_zhegvd
  public :: lapwing_sygvd
  interface lapwing_sygvd
    module procedure ssygvd_explicit, dsygvd_explicit
  end interface
  public :: lapwing_hegvd
  interface lapwing_hegvd
    module procedure ssygvd_explicit, dsygvd_explicit, chegvd_explicit, zhegvd_explicit
  end interface
  public :: lapwing_ssygvx, lapwing_dsygvx, lapwing_chegvx, lapwing_zhegvx, lapwing_device_ssygvx, &
      lapwing_device_dsygvx, lapwing_device_chegvx, lapwing_device_zhegvx
  public :: lapwing_sygvx
  interface lapwing_sygvx
    module procedure ssygvx_explicit, dsygvx_explicit
  end interface
  public :: lapwing_hegvx
  interface lapwing_hegvx
    module procedure ssygvx_explicit, dsygvx_explicit, chegvx_explicit, zhegvx_explicit
  end interface
  public :: lapwing_ssygst, lapwing_dsygst, lapwing_chegst, lapwing_zhegst, lapwing_device_ssygst, &
      lapwing_device_dsygst, lapwing_device_chegst, lapwing_device_zhegst
  public :: lapwing_sygst
  interface lapwing_sygst
    module procedure ssygst_explicit, dsygst_explicit
  end interface
  public :: lapwing_hegst
  interface lapwing_hegst
    module procedure ssygst_explicit, dsygst_explicit, chegst_explicit, zhegst_explicit
  end interface

contains

  integer(c_int) function lapwing_ssyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyev = c_lapwing_ssyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyev = c_lapwing_device_ssyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_dsyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyev = c_lapwing_dsyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyev = c_lapwing_device_dsyev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_cheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheev = c_lapwing_cheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheev = c_lapwing_device_cheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_zheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheev = c_lapwing_zheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheev(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheev = c_lapwing_device_zheev(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_ssyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    lapwing_ssyevd = c_lapwing_ssyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_ssyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_ssyevd = c_lapwing_device_ssyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_dsyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    lapwing_dsyevd = c_lapwing_dsyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_dsyevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_dsyevd = c_lapwing_device_dsyevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_cheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevd = c_lapwing_cheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_cheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_cheevd = c_lapwing_device_cheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_zheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevd = c_lapwing_zheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_device_zheevd(jobz, uplo, n, a, lda, w)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, w
    lapwing_device_zheevd = c_lapwing_device_zheevd(code(jobz), code(uplo), n, a, lda, w)
  end function
  integer(c_int) function lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssyevx = c_lapwing_ssyevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevx = c_lapwing_device_ssyevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsyevx = c_lapwing_dsyevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevx = c_lapwing_device_dsyevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevx = c_lapwing_cheevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevx = c_lapwing_device_cheevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevx = c_lapwing_zheevx(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevx = c_lapwing_device_zheevx(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_ssyevr = c_lapwing_ssyevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssyevr = c_lapwing_device_ssyevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_dsyevr = c_lapwing_dsyevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsyevr = c_lapwing_device_dsyevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_cheevr = c_lapwing_cheevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_cheevr = c_lapwing_device_cheevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zheevr = c_lapwing_zheevr(code(jobz), code(range), code(uplo), n, a, lda, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, &
      abstol, m, w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zheevr = c_lapwing_device_zheevr(code(jobz), code(range), code(uplo), n, a, &
        lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_ssygv = c_lapwing_ssygv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_ssygv = c_lapwing_device_ssygv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_dsygv = c_lapwing_dsygv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_dsygv = c_lapwing_device_dsygv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegv = c_lapwing_chegv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_chegv = c_lapwing_device_chegv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegv = c_lapwing_zhegv(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_zhegv = c_lapwing_device_zhegv(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_ssygvd = c_lapwing_ssygvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_ssygvd = c_lapwing_device_ssygvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    lapwing_dsygvd = c_lapwing_dsygvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_dsygvd = c_lapwing_device_dsygvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegvd = c_lapwing_chegvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_chegvd = c_lapwing_device_chegvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegvd = c_lapwing_zhegvd(itype, code(jobz), code(uplo), n, a, lda, b, ldb, w)
  end function
  integer(c_int) function lapwing_device_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, b, w
    lapwing_device_zhegvd = c_lapwing_device_zhegvd(itype, code(jobz), code(uplo), n, a, lda, b, &
        ldb, w)
  end function
  integer(c_int) function lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssygvx = c_lapwing_ssygvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssygvx = c_lapwing_device_ssygvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsygvx = c_lapwing_dsygvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsygvx = c_lapwing_device_dsygvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chegvx = c_lapwing_chegvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chegvx = c_lapwing_device_chegvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhegvx = c_lapwing_zhegvx(itype, code(jobz), code(range), code(uplo), n, a, lda, b, &
        ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: a, b, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhegvx = c_lapwing_device_zhegvx(itype, code(jobz), code(range), code(uplo), n, &
        a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: b(ldb, *)
    lapwing_ssygst = c_lapwing_ssygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_ssygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_ssygst = c_lapwing_device_ssygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dsygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: b(ldb, *)
    lapwing_dsygst = c_lapwing_dsygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dsygst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dsygst = c_lapwing_device_dsygst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_chegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: b(ldb, *)
    lapwing_chegst = c_lapwing_chegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_chegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_chegst = c_lapwing_device_chegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zhegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: b(ldb, *)
    lapwing_zhegst = c_lapwing_zhegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zhegst(itype, uplo, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zhegst = c_lapwing_device_zhegst(itype, code(uplo), n, a, lda, b, ldb)
  end function
  subroutine ssyev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyev_matrix(a, w, jobz, uplo, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_syev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_ssyev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine dsyev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyev_matrix(a, w, jobz, uplo, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_syev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_dsyev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine cheev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheev_matrix(a, w, jobz, uplo, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_heev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_cheev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine zheev_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheev(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheev_matrix(a, w, jobz, uplo, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: w(:)
    character, intent(in), optional :: jobz, uplo
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_heev(a, w, jobz, uplo)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "w", shape(w), [n], info)) return
    call finish(form, lapwing_zheev(letter(jobz, "N"), letter(uplo, "U"), n, a, max(n, 1), w), info)
  end subroutine
  subroutine ssyevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine dsyevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine cheevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine zheevd_explicit(jobz, uplo, n, a, lda, w, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevd(jobz, uplo, n, a, lda, w), info)
  end subroutine
  subroutine ssyevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine dsyevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine cheevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine zheevx_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine ssyevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine dsyevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine cheevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine zheevr_explicit(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
      isuppz, info)
    integer(c_int), intent(in) :: n, lda, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine ssygv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine dsygv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine chegv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine zhegv_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine ssygvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine dsygvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine chegvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine zhegvd_explicit(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w), info)
  end subroutine
  subroutine ssygvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine dsygvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine chegvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine zhegvx_explicit(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail), info)
  end subroutine
  subroutine ssygst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssygst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine dsygst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsygst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine chegst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_chegst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
  subroutine zhegst_explicit(itype, uplo, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: itype, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zhegst(itype, uplo, n, a, lda, b, ldb), info)
  end subroutine
end module
