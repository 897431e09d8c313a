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
end module
