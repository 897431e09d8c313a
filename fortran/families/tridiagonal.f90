! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Tridiagonal form. Programs use `lapwing`.
module lapwing_family_tridiagonal
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_ssytrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_ssytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
      integer(c_int) :: c_lapwing_ssytrd
    end function
    function c_lapwing_device_ssytrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_ssytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_ssytrd
    end function
    function c_lapwing_dsytrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_dsytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
      integer(c_int) :: c_lapwing_dsytrd
    end function
    function c_lapwing_device_dsytrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_dsytrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_dsytrd
    end function
    function c_lapwing_chetrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_chetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_chetrd
    end function
    function c_lapwing_device_chetrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_chetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_chetrd
    end function
    function c_lapwing_zhetrd(uplo, n, a, lda, d, e, tau) bind(c, name="lapwing_zhetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_zhetrd
    end function
    function c_lapwing_device_zhetrd(uplo, n, a, lda, d, e, &
        tau) bind(c, name="lapwing_device_zhetrd")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, d, e, tau
      integer(c_int) :: c_lapwing_device_zhetrd
    end function
    function c_lapwing_sorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_sorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_sorgtr
    end function
    function c_lapwing_device_sorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_sorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_sorgtr
    end function
    function c_lapwing_dorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_dorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_dorgtr
    end function
    function c_lapwing_device_dorgtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_dorgtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_dorgtr
    end function
    function c_lapwing_cungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_cungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_cungtr
    end function
    function c_lapwing_device_cungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_cungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_cungtr
    end function
    function c_lapwing_zungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_zungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_zungtr
    end function
    function c_lapwing_device_zungtr(uplo, n, a, lda, tau) bind(c, name="lapwing_device_zungtr")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_zungtr
    end function
    function c_lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormtr
    end function
    function c_lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormtr
    end function
    function c_lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormtr
    end function
    function c_lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormtr
    end function
    function c_lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmtr
    end function
    function c_lapwing_device_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmtr
    end function
    function c_lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmtr
    end function
    function c_lapwing_device_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmtr")
      import
      integer(c_int), value :: m, n, lda, ldc
      integer(c_signed_char), value :: side, uplo, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmtr
    end function
    function c_lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_ssyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssyrdb
    end function
    function c_lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_ssyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_ssyrdb
    end function
    function c_lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_dsyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsyrdb
    end function
    function c_lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_dsyrdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_dsyrdb
    end function
    function c_lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_cherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_cherdb
    end function
    function c_lapwing_device_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_cherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_cherdb
    end function
    function c_lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_zherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: c_lapwing_zherdb
    end function
    function c_lapwing_device_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, &
        ldz) bind(c, name="lapwing_device_zherdb")
      import
      integer(c_int), value :: n, kd, lda, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: a, d, e, tau, z
      integer(c_int) :: c_lapwing_device_zherdb
    end function
    function c_lapwing_ssteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_ssteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssteqr
    end function
    function c_lapwing_device_ssteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_ssteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_ssteqr
    end function
    function c_lapwing_dsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_dsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsteqr
    end function
    function c_lapwing_device_dsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_dsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dsteqr
    end function
    function c_lapwing_csteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_csteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_csteqr
    end function
    function c_lapwing_device_csteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_csteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_csteqr
    end function
    function c_lapwing_zsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_zsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_zsteqr
    end function
    function c_lapwing_device_zsteqr(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_zsteqr")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_zsteqr
    end function
    function c_lapwing_sstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_sstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sstedc
    end function
    function c_lapwing_device_sstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_sstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_sstedc
    end function
    function c_lapwing_dstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_dstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dstedc
    end function
    function c_lapwing_device_dstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_dstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dstedc
    end function
    function c_lapwing_cstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_cstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_cstedc
    end function
    function c_lapwing_device_cstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_cstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_cstedc
    end function
    function c_lapwing_zstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_zstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_zstedc
    end function
    function c_lapwing_device_zstedc(compz, n, d, e, z, ldz) bind(c, name="lapwing_device_zstedc")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: compz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_zstedc
    end function
    function c_lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
        isplit) bind(c, name="lapwing_sstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_float), value :: vl, vu, abstol
      real(c_float), intent(in) :: d(*), e(*)
      integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_sstebz
    end function
    function c_lapwing_device_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit) bind(c, name="lapwing_device_sstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_float), value :: vl, vu, abstol
      type(c_ptr), value :: d, e, m, nsplit, w, iblock, isplit
      integer(c_int) :: c_lapwing_device_sstebz
    end function
    function c_lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
        isplit) bind(c, name="lapwing_dstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_double), value :: vl, vu, abstol
      real(c_double), intent(in) :: d(*), e(*)
      integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_dstebz
    end function
    function c_lapwing_device_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit) bind(c, name="lapwing_device_dstebz")
      import
      integer(c_int), value :: n, il, iu
      integer(c_signed_char), value :: range, order
      real(c_double), value :: vl, vu, abstol
      type(c_ptr), value :: d, e, m, nsplit, w, iblock, isplit
      integer(c_int) :: c_lapwing_device_dstebz
    end function
    function c_lapwing_sstev(jobz, n, d, e, z, ldz) bind(c, name="lapwing_sstev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sstev
    end function
    function c_lapwing_device_sstev(jobz, n, d, e, z, ldz) bind(c, name="lapwing_device_sstev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_sstev
    end function
    function c_lapwing_dstev(jobz, n, d, e, z, ldz) bind(c, name="lapwing_dstev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dstev
    end function
    function c_lapwing_device_dstev(jobz, n, d, e, z, ldz) bind(c, name="lapwing_device_dstev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dstev
    end function
    function c_lapwing_sstevd(jobz, n, d, e, z, ldz) bind(c, name="lapwing_sstevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sstevd
    end function
    function c_lapwing_device_sstevd(jobz, n, d, e, z, ldz) bind(c, name="lapwing_device_sstevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_sstevd
    end function
    function c_lapwing_dstevd(jobz, n, d, e, z, ldz) bind(c, name="lapwing_dstevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dstevd
    end function
    function c_lapwing_device_dstevd(jobz, n, d, e, z, ldz) bind(c, name="lapwing_device_dstevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: d, e, z
      integer(c_int) :: c_lapwing_device_dstevd
    end function
    function c_lapwing_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_sstevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_sstevx
    end function
    function c_lapwing_device_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_device_sstevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_sstevx
    end function
    function c_lapwing_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_dstevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dstevx
    end function
    function c_lapwing_device_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_device_dstevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dstevx
    end function
    function c_lapwing_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_sstevr")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_sstevr
    end function
    function c_lapwing_device_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_device_sstevr")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_sstevr
    end function
    function c_lapwing_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_dstevr")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, isuppz(*)
      integer(c_int) :: c_lapwing_dstevr
    end function
    function c_lapwing_device_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz) bind(c, name="lapwing_device_dstevr")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dstevr
    end function
    function c_lapwing_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac) bind(c, name="lapwing_sstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_float), value :: vl, vu
      integer(c_int), intent(inout) :: m, isuppz(*), tryrac
      integer(c_int) :: c_lapwing_sstemr
    end function
    function c_lapwing_device_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
        isuppz, tryrac) bind(c, name="lapwing_device_sstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz, tryrac
      real(c_float), value :: vl, vu
      integer(c_int) :: c_lapwing_device_sstemr
    end function
    function c_lapwing_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac) bind(c, name="lapwing_dstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
      real(c_double), value :: vl, vu
      integer(c_int), intent(inout) :: m, isuppz(*), tryrac
      integer(c_int) :: c_lapwing_dstemr
    end function
    function c_lapwing_device_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
        isuppz, tryrac) bind(c, name="lapwing_device_dstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz, tryrac
      real(c_double), value :: vl, vu
      integer(c_int) :: c_lapwing_device_dstemr
    end function
    function c_lapwing_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac) bind(c, name="lapwing_cstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      real(c_float), intent(inout) :: d(*), e(*), w(*)
      real(c_float), value :: vl, vu
      integer(c_int), intent(inout) :: m, isuppz(*), tryrac
      complex(c_float_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_cstemr
    end function
    function c_lapwing_device_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
        isuppz, tryrac) bind(c, name="lapwing_device_cstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz, tryrac
      real(c_float), value :: vl, vu
      integer(c_int) :: c_lapwing_device_cstemr
    end function
    function c_lapwing_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac) bind(c, name="lapwing_zstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      real(c_double), intent(inout) :: d(*), e(*), w(*)
      real(c_double), value :: vl, vu
      integer(c_int), intent(inout) :: m, isuppz(*), tryrac
      complex(c_double_complex), intent(inout) :: z(ldz, *)
      integer(c_int) :: c_lapwing_zstemr
    end function
    function c_lapwing_device_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
        isuppz, tryrac) bind(c, name="lapwing_device_zstemr")
      import
      integer(c_int), value :: n, il, iu, ldz, nzc
      integer(c_signed_char), value :: jobz, range
      type(c_ptr), value :: d, e, m, w, z, isuppz, tryrac
      real(c_double), value :: vl, vu
      integer(c_int) :: c_lapwing_device_zstemr
    end function
  end interface

  public :: lapwing_ssytrd, lapwing_dsytrd, lapwing_chetrd, lapwing_zhetrd, lapwing_device_ssytrd, &
      lapwing_device_dsytrd, lapwing_device_chetrd, lapwing_device_zhetrd
  public :: lapwing_sytrd
  interface lapwing_sytrd
    module procedure ssytrd_explicit, dsytrd_explicit
  end interface
  public :: lapwing_hetrd
  interface lapwing_hetrd
    module procedure ssytrd_explicit, dsytrd_explicit, chetrd_explicit, zhetrd_explicit
  end interface
  public :: lapwing_sorgtr, lapwing_dorgtr, lapwing_cungtr, lapwing_zungtr, lapwing_device_sorgtr, &
      lapwing_device_dorgtr, lapwing_device_cungtr, lapwing_device_zungtr
  public :: lapwing_orgtr
  interface lapwing_orgtr
    module procedure sorgtr_explicit, dorgtr_explicit
  end interface
  public :: lapwing_ungtr
  interface lapwing_ungtr
    module procedure sorgtr_explicit, dorgtr_explicit, cungtr_explicit, zungtr_explicit
  end interface
  public :: lapwing_sormtr, lapwing_dormtr, lapwing_cunmtr, lapwing_zunmtr, lapwing_device_sormtr, &
      lapwing_device_dormtr, lapwing_device_cunmtr, lapwing_device_zunmtr
  public :: lapwing_ormtr
  interface lapwing_ormtr
    module procedure sormtr_explicit, dormtr_explicit
  end interface
  public :: lapwing_unmtr
  interface lapwing_unmtr
    module procedure sormtr_explicit, dormtr_explicit, cunmtr_explicit, zunmtr_explicit
  end interface
  public :: lapwing_ssyrdb, lapwing_dsyrdb, lapwing_cherdb, lapwing_zherdb, lapwing_device_ssyrdb, &
      lapwing_device_dsyrdb, lapwing_device_cherdb, lapwing_device_zherdb
  public :: lapwing_syrdb
  interface lapwing_syrdb
    module procedure ssyrdb_explicit, dsyrdb_explicit
  end interface
  public :: lapwing_herdb
  interface lapwing_herdb
    module procedure ssyrdb_explicit, dsyrdb_explicit, cherdb_explicit, zherdb_explicit
  end interface
  public :: lapwing_ssteqr, lapwing_dsteqr, lapwing_csteqr, lapwing_zsteqr, lapwing_device_ssteqr, &
      lapwing_device_dsteqr, lapwing_device_csteqr, lapwing_device_zsteqr
  public :: lapwing_steqr
  interface lapwing_steqr
    module procedure ssteqr_explicit, dsteqr_explicit, csteqr_explicit, zsteqr_explicit
  end interface
  public :: lapwing_sstedc, lapwing_dstedc, lapwing_cstedc, lapwing_zstedc, lapwing_device_sstedc, &
      lapwing_device_dstedc, lapwing_device_cstedc, lapwing_device_zstedc
  public :: lapwing_stedc
  interface lapwing_stedc
    module procedure sstedc_explicit, dstedc_explicit, cstedc_explicit, zstedc_explicit
  end interface
  public :: lapwing_sstebz, lapwing_dstebz, lapwing_device_sstebz, lapwing_device_dstebz
  public :: lapwing_stebz
  interface lapwing_stebz
    module procedure sstebz_explicit, dstebz_explicit
  end interface
  public :: lapwing_sstev, lapwing_dstev, lapwing_device_sstev, lapwing_device_dstev
  public :: lapwing_stev
  interface lapwing_stev
    module procedure sstev_explicit, dstev_explicit
  end interface
  public :: lapwing_sstevd, lapwing_dstevd, lapwing_device_sstevd, lapwing_device_dstevd
  public :: lapwing_stevd
  interface lapwing_stevd
    module procedure sstevd_explicit, dstevd_explicit
  end interface
  public :: lapwing_sstevx, lapwing_dstevx, lapwing_device_sstevx, lapwing_device_dstevx
  public :: lapwing_stevx
  interface lapwing_stevx
    module procedure sstevx_explicit, dstevx_explicit
  end interface
  public :: lapwing_sstevr, lapwing_dstevr, lapwing_device_sstevr, lapwing_device_dstevr
  public :: lapwing_stevr
  interface lapwing_stevr
    module procedure sstevr_explicit, dstevr_explicit
  end interface
  public :: lapwing_sstemr, lapwing_dstemr, lapwing_cstemr, lapwing_zstemr, lapwing_device_sstemr, &
      lapwing_device_dstemr, lapwing_device_cstemr, lapwing_device_zstemr
  public :: lapwing_stemr
  interface lapwing_stemr
    module procedure sstemr_explicit, dstemr_explicit, cstemr_explicit, zstemr_explicit
  end interface

contains

  integer(c_int) function lapwing_ssytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    lapwing_ssytrd = c_lapwing_ssytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_ssytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_ssytrd = c_lapwing_device_ssytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_dsytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    lapwing_dsytrd = c_lapwing_dsytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_dsytrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_dsytrd = c_lapwing_device_dsytrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_chetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: d(*), e(*)
    lapwing_chetrd = c_lapwing_chetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_chetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_chetrd = c_lapwing_device_chetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_zhetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: d(*), e(*)
    lapwing_zhetrd = c_lapwing_zhetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_device_zhetrd(uplo, n, a, lda, d, e, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, d, e, tau
    lapwing_device_zhetrd = c_lapwing_device_zhetrd(code(uplo), n, a, lda, d, e, tau)
  end function
  integer(c_int) function lapwing_sorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    lapwing_sorgtr = c_lapwing_sorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_sorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_sorgtr = c_lapwing_device_sorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_dorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    lapwing_dorgtr = c_lapwing_dorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_dorgtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_dorgtr = c_lapwing_device_dorgtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_cungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    lapwing_cungtr = c_lapwing_cungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_cungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_cungtr = c_lapwing_device_cungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_zungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    lapwing_zungtr = c_lapwing_zungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_zungtr(uplo, n, a, lda, tau)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_zungtr = c_lapwing_device_zungtr(code(uplo), n, a, lda, tau)
  end function
  integer(c_int) function lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormtr = c_lapwing_sormtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormtr = c_lapwing_device_sormtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormtr = c_lapwing_dormtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormtr = c_lapwing_device_dormtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmtr = c_lapwing_cunmtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmtr = c_lapwing_device_cunmtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmtr = c_lapwing_zunmtr(code(side), code(uplo), code(trans), m, n, a, lda, tau, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmtr = c_lapwing_device_zunmtr(code(side), code(uplo), code(trans), m, n, a, &
        lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    lapwing_ssyrdb = c_lapwing_ssyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_ssyrdb = c_lapwing_device_ssyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    lapwing_dsyrdb = c_lapwing_dsyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_dsyrdb = c_lapwing_device_dsyrdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_float), intent(inout) :: d(*), e(*)
    lapwing_cherdb = c_lapwing_cherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_cherdb = c_lapwing_device_cherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_double), intent(inout) :: d(*), e(*)
    lapwing_zherdb = c_lapwing_zherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, tau, z, ldz)
  end function
  integer(c_int) function lapwing_device_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: a, d, e, tau, z
    lapwing_device_zherdb = c_lapwing_device_zherdb(code(jobz), code(uplo), n, kd, a, lda, d, e, &
        tau, z, ldz)
  end function
  integer(c_int) function lapwing_ssteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_ssteqr = c_lapwing_ssteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_ssteqr = c_lapwing_device_ssteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dsteqr = c_lapwing_dsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dsteqr = c_lapwing_device_dsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_csteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    lapwing_csteqr = c_lapwing_csteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_csteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_csteqr = c_lapwing_device_csteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_zsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    lapwing_zsteqr = c_lapwing_zsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_zsteqr(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_zsteqr = c_lapwing_device_zsteqr(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_sstedc = c_lapwing_sstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_sstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_sstedc = c_lapwing_device_sstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dstedc = c_lapwing_dstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dstedc = c_lapwing_device_dstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_cstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    lapwing_cstedc = c_lapwing_cstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_cstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_cstedc = c_lapwing_device_cstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_zstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    lapwing_zstedc = c_lapwing_zstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_zstedc(compz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_zstedc = c_lapwing_device_zstedc(code(compz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, &
      w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_sstebz = c_lapwing_sstebz(code(range), code(order), n, vl, vu, il, iu, abstol, d, e, &
        m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_device_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, &
      nsplit, w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol
    type(c_ptr), intent(in) :: d, e, m, nsplit, w, iblock, isplit
    lapwing_device_sstebz = c_lapwing_device_sstebz(code(range), code(order), n, vl, vu, il, iu, &
        abstol, d, e, m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, &
      w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_dstebz = c_lapwing_dstebz(code(range), code(order), n, vl, vu, il, iu, abstol, d, e, &
        m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_device_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, &
      nsplit, w, iblock, isplit)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol
    type(c_ptr), intent(in) :: d, e, m, nsplit, w, iblock, isplit
    lapwing_device_dstebz = c_lapwing_device_dstebz(code(range), code(order), n, vl, vu, il, iu, &
        abstol, d, e, m, nsplit, w, iblock, isplit)
  end function
  integer(c_int) function lapwing_sstev(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_sstev = c_lapwing_sstev(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_sstev(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_sstev = c_lapwing_device_sstev(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dstev(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dstev = c_lapwing_dstev(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dstev(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dstev = c_lapwing_device_dstev(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstevd(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_sstevd = c_lapwing_sstevd(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_sstevd(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_sstevd = c_lapwing_device_sstevd(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_dstevd(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    lapwing_dstevd = c_lapwing_dstevd(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_device_dstevd(jobz, n, d, e, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: d, e, z
    lapwing_device_dstevd = c_lapwing_device_dstevd(code(jobz), n, d, e, z, ldz)
  end function
  integer(c_int) function lapwing_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_sstevx = c_lapwing_sstevx(code(jobz), code(range), n, d, e, vl, vu, il, iu, abstol, m, &
        w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_sstevx = c_lapwing_device_sstevx(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dstevx = c_lapwing_dstevx(code(jobz), code(range), n, d, e, vl, vu, il, iu, abstol, m, &
        w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, &
      w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dstevx = c_lapwing_device_dstevx(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_sstevr = c_lapwing_sstevr(code(jobz), code(range), n, d, e, vl, vu, il, iu, abstol, m, &
        w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_sstevr = c_lapwing_device_sstevr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, &
      ldz, isuppz)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    lapwing_dstevr = c_lapwing_dstevr(code(jobz), code(range), n, d, e, vl, vu, il, iu, abstol, m, &
        w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_device_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, &
      w, z, ldz, isuppz)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dstevr = c_lapwing_device_dstevr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, abstol, m, w, z, ldz, isuppz)
  end function
  integer(c_int) function lapwing_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
      isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    lapwing_sstemr = c_lapwing_sstemr(code(jobz), code(range), n, d, e, vl, vu, il, iu, m, w, z, &
        ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_device_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, &
      ldz, nzc, isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz, tryrac
    real(c_float), intent(in) :: vl, vu
    lapwing_device_sstemr = c_lapwing_device_sstemr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, m, w, z, ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
      isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    lapwing_dstemr = c_lapwing_dstemr(code(jobz), code(range), n, d, e, vl, vu, il, iu, m, w, z, &
        ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_device_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, &
      ldz, nzc, isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz, tryrac
    real(c_double), intent(in) :: vl, vu
    lapwing_device_dstemr = c_lapwing_device_dstemr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, m, w, z, ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
      isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    lapwing_cstemr = c_lapwing_cstemr(code(jobz), code(range), n, d, e, vl, vu, il, iu, m, w, z, &
        ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_device_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, &
      ldz, nzc, isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz, tryrac
    real(c_float), intent(in) :: vl, vu
    lapwing_device_cstemr = c_lapwing_device_cstemr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, m, w, z, ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, &
      isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    lapwing_zstemr = c_lapwing_zstemr(code(jobz), code(range), n, d, e, vl, vu, il, iu, m, w, z, &
        ldz, nzc, isuppz, tryrac)
  end function
  integer(c_int) function lapwing_device_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, &
      ldz, nzc, isuppz, tryrac)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    type(c_ptr), intent(in) :: d, e, m, w, z, isuppz, tryrac
    real(c_double), intent(in) :: vl, vu
    lapwing_device_zstemr = c_lapwing_device_zstemr(code(jobz), code(range), n, d, e, vl, vu, il, &
        iu, m, w, z, ldz, nzc, isuppz, tryrac)
  end function
  subroutine ssytrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssytrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine dsytrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsytrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine chetrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_chetrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine zhetrd_explicit(uplo, n, a, lda, d, e, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhetrd(uplo, n, a, lda, d, e, tau), info)
  end subroutine
  subroutine sorgtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine dorgtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine cungtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine zungtr_explicit(uplo, n, a, lda, tau, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungtr(uplo, n, a, lda, tau), info)
  end subroutine
  subroutine sormtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmtr_explicit(side, uplo, trans, m, n, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, lda, ldc
    character, intent(in) :: side, uplo, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine ssyrdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine dsyrdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tau(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine cherdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine zherdb_explicit(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, lda, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*), z(ldz, *)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz), info)
  end subroutine
  subroutine ssteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dsteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine csteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_csteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine zsteqr_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zsteqr(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine cstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_cstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine zstedc_explicit(compz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: compz
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zstedc(compz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstebz_explicit(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
      isplit, info)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_float), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit), info)
  end subroutine
  subroutine dstebz_explicit(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock, &
      isplit, info)
    integer(c_int), intent(in) :: n, il, iu
    character, intent(in) :: range, order
    real(c_double), intent(in) :: vl, vu, abstol, d(*), e(*)
    integer(c_int), intent(inout) :: m, nsplit, iblock(*), isplit(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, &
        iblock, isplit), info)
  end subroutine
  subroutine sstev_explicit(jobz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sstev(jobz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dstev_explicit(jobz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dstev(jobz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstevd_explicit(jobz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sstevd(jobz, n, d, e, z, ldz), info)
  end subroutine
  subroutine dstevd_explicit(jobz, n, d, e, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: d(*), e(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dstevd(jobz, n, d, e, z, ldz), info)
  end subroutine
  subroutine sstevx_explicit(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail, &
      info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine dstevx_explicit(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail, &
      info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine sstevr_explicit(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, &
      info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine dstevr_explicit(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, &
      info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, isuppz(*)
    integer, intent(out), optional :: info
    call report(lapwing_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, &
        isuppz), info)
  end subroutine
  subroutine sstemr_explicit(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
      tryrac, info)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    integer, intent(out), optional :: info
    call report(lapwing_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac), info)
  end subroutine
  subroutine dstemr_explicit(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
      tryrac, info)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    integer, intent(out), optional :: info
    call report(lapwing_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac), info)
  end subroutine
  subroutine cstemr_explicit(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
      tryrac, info)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_float), intent(inout) :: d(*), e(*), w(*)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    complex(c_float_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac), info)
  end subroutine
  subroutine zstemr_explicit(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
      tryrac, info)
    integer(c_int), intent(in) :: n, il, iu, ldz, nzc
    character, intent(in) :: jobz, range
    real(c_double), intent(inout) :: d(*), e(*), w(*)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: m, isuppz(*), tryrac
    complex(c_double_complex), intent(inout) :: z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, &
        tryrac), info)
  end subroutine
end module
