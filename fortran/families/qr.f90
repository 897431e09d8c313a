! Generated from src/api/tables by src/api/generate.py. Do not edit.
! QR factorization and least squares. Programs use `lapwing`.
module lapwing_family_qr
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_sgeqrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqrf
    end function
    function lapwing_device_sgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqrf
    end function
    function lapwing_dgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_dgeqrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqrf
    end function
    function lapwing_device_dgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqrf
    end function
    function lapwing_cgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_cgeqrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqrf
    end function
    function lapwing_device_cgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqrf
    end function
    function lapwing_zgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_zgeqrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqrf
    end function
    function lapwing_device_zgeqrf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqrf
    end function
    function lapwing_sorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgqr
    end function
    function lapwing_device_sorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgqr
    end function
    function lapwing_dorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgqr
    end function
    function lapwing_device_dorgqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgqr
    end function
    function lapwing_cungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_cungqr")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungqr
    end function
    function lapwing_device_cungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungqr
    end function
    function lapwing_zungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_zungqr")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungqr
    end function
    function lapwing_device_zungqr(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungqr")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungqr
    end function
    function c_lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormqr
    end function
    function c_lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormqr
    end function
    function c_lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormqr
    end function
    function c_lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormqr
    end function
    function c_lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmqr
    end function
    function c_lapwing_device_cunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmqr
    end function
    function c_lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmqr
    end function
    function c_lapwing_device_zunmqr(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmqr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmqr
    end function
    function c_lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_sgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_sgels
    end function
    function c_lapwing_device_sgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_sgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_sgels
    end function
    function c_lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dgels
    end function
    function c_lapwing_device_dgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dgels
    end function
    function c_lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cgels
    end function
    function c_lapwing_device_cgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cgels
    end function
    function c_lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zgels
    end function
    function c_lapwing_device_zgels(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zgels")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zgels
    end function
    function c_lapwing_sgelst(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_sgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_sgelst
    end function
    function c_lapwing_device_sgelst(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_sgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_sgelst
    end function
    function c_lapwing_dgelst(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dgelst
    end function
    function c_lapwing_device_dgelst(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dgelst
    end function
    function c_lapwing_cgelst(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cgelst
    end function
    function c_lapwing_device_cgelst(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cgelst
    end function
    function c_lapwing_zgelst(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zgelst
    end function
    function c_lapwing_device_zgelst(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zgelst")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zgelst
    end function
    function c_lapwing_sgetsls(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_sgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_sgetsls
    end function
    function c_lapwing_device_sgetsls(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_sgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_sgetsls
    end function
    function c_lapwing_dgetsls(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_dgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dgetsls
    end function
    function c_lapwing_device_dgetsls(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dgetsls
    end function
    function c_lapwing_cgetsls(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_cgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cgetsls
    end function
    function c_lapwing_device_cgetsls(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_cgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_cgetsls
    end function
    function c_lapwing_zgetsls(trans, m, n, nrhs, a, lda, b, ldb) bind(c, name="lapwing_zgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zgetsls
    end function
    function c_lapwing_device_zgetsls(trans, m, n, nrhs, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zgetsls")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zgetsls
    end function
  end interface

  public :: lapwing_sgeqrf, lapwing_dgeqrf, lapwing_cgeqrf, lapwing_zgeqrf, lapwing_device_sgeqrf, &
      lapwing_device_dgeqrf, lapwing_device_cgeqrf, lapwing_device_zgeqrf
  public :: lapwing_geqrf
  interface lapwing_geqrf
    module procedure sgeqrf_explicit, dgeqrf_explicit, cgeqrf_explicit, zgeqrf_explicit, &
        sgeqrf_matrix, dgeqrf_matrix, cgeqrf_matrix, zgeqrf_matrix
  end interface
  public :: lapwing_sorgqr, lapwing_dorgqr, lapwing_cungqr, lapwing_zungqr, lapwing_device_sorgqr, &
      lapwing_device_dorgqr, lapwing_device_cungqr, lapwing_device_zungqr
  public :: lapwing_orgqr
  interface lapwing_orgqr
    module procedure sorgqr_explicit, dorgqr_explicit
  end interface
  public :: lapwing_ungqr
  interface lapwing_ungqr
    module procedure sorgqr_explicit, dorgqr_explicit, cungqr_explicit, zungqr_explicit
  end interface
  public :: lapwing_sormqr, lapwing_dormqr, lapwing_cunmqr, lapwing_zunmqr, lapwing_device_sormqr, &
      lapwing_device_dormqr, lapwing_device_cunmqr, lapwing_device_zunmqr
  public :: lapwing_ormqr
  interface lapwing_ormqr
    module procedure sormqr_explicit, dormqr_explicit
  end interface
  public :: lapwing_unmqr
  interface lapwing_unmqr
    module procedure sormqr_explicit, dormqr_explicit, cunmqr_explicit, zunmqr_explicit
  end interface
  public :: lapwing_sgels, lapwing_dgels, lapwing_cgels, lapwing_zgels, lapwing_device_sgels, &
      lapwing_device_dgels, lapwing_device_cgels, lapwing_device_zgels
  public :: lapwing_gels
  interface lapwing_gels
    module procedure sgels_explicit, dgels_explicit, cgels_explicit, zgels_explicit, sgels_matrix, &
        sgels_vector, dgels_matrix, dgels_vector, cgels_matrix, cgels_vector, zgels_matrix, &
        zgels_vector
  end interface
  public :: lapwing_sgelst, lapwing_dgelst, lapwing_cgelst, lapwing_zgelst, lapwing_device_sgelst, &
      lapwing_device_dgelst, lapwing_device_cgelst, lapwing_device_zgelst
  public :: lapwing_gelst
  interface lapwing_gelst
    module procedure sgelst_explicit, dgelst_explicit, cgelst_explicit, zgelst_explicit
  end interface
  public :: lapwing_sgetsls, lapwing_dgetsls, lapwing_cgetsls, lapwing_zgetsls, &
      lapwing_device_sgetsls, lapwing_device_dgetsls, lapwing_device_cgetsls, &
      lapwing_device_zgetsls
  public :: lapwing_getsls
  interface lapwing_getsls
    module procedure sgetsls_explicit, dgetsls_explicit, cgetsls_explicit, zgetsls_explicit
  end interface

contains

  integer(c_int) function lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormqr = c_lapwing_sormqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormqr = c_lapwing_device_sormqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormqr = c_lapwing_dormqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormqr = c_lapwing_device_dormqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmqr = c_lapwing_cunmqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmqr = c_lapwing_device_cunmqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmqr = c_lapwing_zunmqr(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmqr = c_lapwing_device_zunmqr(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_sgels = c_lapwing_sgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_sgels = c_lapwing_device_sgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_dgels = c_lapwing_dgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dgels = c_lapwing_device_dgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_cgels = c_lapwing_cgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cgels = c_lapwing_device_cgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_zgels = c_lapwing_zgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgels(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zgels = c_lapwing_device_zgels(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_sgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_sgelst = c_lapwing_sgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_sgelst = c_lapwing_device_sgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_dgelst = c_lapwing_dgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dgelst = c_lapwing_device_dgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_cgelst = c_lapwing_cgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cgelst = c_lapwing_device_cgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_zgelst = c_lapwing_zgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgelst(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zgelst = c_lapwing_device_zgelst(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_sgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_sgetsls = c_lapwing_sgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_sgetsls = c_lapwing_device_sgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_dgetsls = c_lapwing_dgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dgetsls = c_lapwing_device_dgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_cgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_cgetsls = c_lapwing_cgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_cgetsls = c_lapwing_device_cgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    lapwing_zgetsls = c_lapwing_zgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgetsls(trans, m, n, nrhs, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zgetsls = c_lapwing_device_zgetsls(code(trans), m, n, nrhs, a, lda, b, ldb)
  end function
  subroutine sgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sgeqrf_matrix(a, tau, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_sgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine dgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqrf_matrix(a, tau, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_dgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine cgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqrf_matrix(a, tau, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    complex(c_float_complex), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_cgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine zgeqrf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqrf_matrix(a, tau, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    complex(c_double_complex), intent(out) :: tau(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_geqrf(a, tau)"
    if (.not. fits(form, "tau", shape(tau), [minval(shape(a))], info)) return
    call finish(form, lapwing_zgeqrf(size(a, 1), size(a, 2), a, stride(shape(a)), tau), info)
  end subroutine
  subroutine sorgqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungqr_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungqr(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmqr_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine sgels_matrix(a, b, trans, info)
    real(c_float), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_sgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine sgels_vector(a, b, trans, info)
    real(c_float), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_sgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine dgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dgels_matrix(a, b, trans, info)
    real(c_double), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_dgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine dgels_vector(a, b, trans, info)
    real(c_double), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_dgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine cgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cgels_matrix(a, b, trans, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_cgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine cgels_vector(a, b, trans, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_cgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine zgels_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zgels_matrix(a, b, trans, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_zgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine zgels_vector(a, b, trans, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gels(a, b, trans)"
    if (.not. fits(form, "b", shape(b), [maxval(shape(a)), columns(shape(b))], info)) return
    call finish(form, lapwing_zgels(letter(trans, "N"), size(a, 1), size(a, 2), columns(shape(b)), &
                a, stride(shape(a)), b, stride(shape(b))), info)
  end subroutine
  subroutine sgelst_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgelst(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dgelst_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgelst(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cgelst_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgelst(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zgelst_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgelst(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine sgetsls_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgetsls(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine dgetsls_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgetsls(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine cgetsls_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgetsls(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
  subroutine zgetsls_explicit(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    character, intent(in) :: trans
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgetsls(trans, m, n, nrhs, a, lda, b, ldb), info)
  end subroutine
end module
