! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Plane rotations. Programs use `lapwing`.
module lapwing_family_plane_rotations
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_slargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_slargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_float), intent(inout) :: x(*), y(*), c(*)
      integer(c_int) :: lapwing_slargv
    end function
    function lapwing_device_slargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_slargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_slargv
    end function
    function lapwing_dlargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_dlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_double), intent(inout) :: x(*), y(*), c(*)
      integer(c_int) :: lapwing_dlargv
    end function
    function lapwing_device_dlargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_dlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_dlargv
    end function
    function lapwing_clargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_clargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*)
      real(c_float), intent(inout) :: c(*)
      integer(c_int) :: lapwing_clargv
    end function
    function lapwing_device_clargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_clargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_clargv
    end function
    function lapwing_zlargv(n, x, incx, y, incy, c, incc) bind(c, name="lapwing_zlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*)
      real(c_double), intent(inout) :: c(*)
      integer(c_int) :: lapwing_zlargv
    end function
    function lapwing_device_zlargv(n, x, incx, y, incy, c, &
        incc) bind(c, name="lapwing_device_zlargv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c
      integer(c_int) :: lapwing_device_zlargv
    end function
    function lapwing_slartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_slartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_float), intent(inout) :: x(*), y(*)
      real(c_float), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_slartv
    end function
    function lapwing_device_slartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_slartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_slartv
    end function
    function lapwing_dlartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_dlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      real(c_double), intent(inout) :: x(*), y(*)
      real(c_double), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_dlartv
    end function
    function lapwing_device_dlartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_dlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_dlartv
    end function
    function lapwing_clartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_clartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*)
      real(c_float), intent(in) :: c(*)
      complex(c_float_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_clartv
    end function
    function lapwing_device_clartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_clartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_clartv
    end function
    function lapwing_zlartv(n, x, incx, y, incy, c, s, incc) bind(c, name="lapwing_zlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*)
      real(c_double), intent(in) :: c(*)
      complex(c_double_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_zlartv
    end function
    function lapwing_device_zlartv(n, x, incx, y, incy, c, s, &
        incc) bind(c, name="lapwing_device_zlartv")
      import
      integer(c_int), value :: n, incx, incy, incc
      type(c_ptr), value :: x, y, c, s
      integer(c_int) :: lapwing_device_zlartv
    end function
    function lapwing_slar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_slar2v")
      import
      integer(c_int), value :: n, incx, incc
      real(c_float), intent(inout) :: x(*), y(*), z(*)
      real(c_float), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_slar2v
    end function
    function lapwing_device_slar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_slar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_slar2v
    end function
    function lapwing_dlar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_dlar2v")
      import
      integer(c_int), value :: n, incx, incc
      real(c_double), intent(inout) :: x(*), y(*), z(*)
      real(c_double), intent(in) :: c(*), s(*)
      integer(c_int) :: lapwing_dlar2v
    end function
    function lapwing_device_dlar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_dlar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_dlar2v
    end function
    function lapwing_clar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_clar2v")
      import
      integer(c_int), value :: n, incx, incc
      complex(c_float_complex), intent(inout) :: x(*), y(*), z(*)
      real(c_float), intent(in) :: c(*)
      complex(c_float_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_clar2v
    end function
    function lapwing_device_clar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_clar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_clar2v
    end function
    function lapwing_zlar2v(n, x, y, z, incx, c, s, incc) bind(c, name="lapwing_zlar2v")
      import
      integer(c_int), value :: n, incx, incc
      complex(c_double_complex), intent(inout) :: x(*), y(*), z(*)
      real(c_double), intent(in) :: c(*)
      complex(c_double_complex), intent(in) :: s(*)
      integer(c_int) :: lapwing_zlar2v
    end function
    function lapwing_device_zlar2v(n, x, y, z, incx, c, s, &
        incc) bind(c, name="lapwing_device_zlar2v")
      import
      integer(c_int), value :: n, incx, incc
      type(c_ptr), value :: x, y, z, c, s
      integer(c_int) :: lapwing_device_zlar2v
    end function
    function c_lapwing_slasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_slasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_float), intent(in) :: c(*), s(*)
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slasr
    end function
    function c_lapwing_device_slasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_slasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_slasr
    end function
    function c_lapwing_dlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_dlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_double), intent(in) :: c(*), s(*)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlasr
    end function
    function c_lapwing_device_dlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_dlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_dlasr
    end function
    function c_lapwing_clasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_clasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_float), intent(in) :: c(*), s(*)
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clasr
    end function
    function c_lapwing_device_clasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_clasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_clasr
    end function
    function c_lapwing_zlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_zlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      real(c_double), intent(in) :: c(*), s(*)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlasr
    end function
    function c_lapwing_device_zlasr(side, pivot, direct, m, n, c, s, a, &
        lda) bind(c, name="lapwing_device_zlasr")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: side, pivot, direct
      type(c_ptr), value :: c, s, a
      integer(c_int) :: c_lapwing_device_zlasr
    end function
  end interface

  public :: lapwing_slargv, lapwing_dlargv, lapwing_clargv, lapwing_zlargv, lapwing_device_slargv, &
      lapwing_device_dlargv, lapwing_device_clargv, lapwing_device_zlargv
  public :: lapwing_largv
  interface lapwing_largv
    module procedure slargv_explicit, dlargv_explicit, clargv_explicit, zlargv_explicit
  end interface
  public :: lapwing_slartv, lapwing_dlartv, lapwing_clartv, lapwing_zlartv, lapwing_device_slartv, &
      lapwing_device_dlartv, lapwing_device_clartv, lapwing_device_zlartv
  public :: lapwing_lartv
  interface lapwing_lartv
    module procedure slartv_explicit, dlartv_explicit, clartv_explicit, zlartv_explicit
  end interface
  public :: lapwing_slar2v, lapwing_dlar2v, lapwing_clar2v, lapwing_zlar2v, lapwing_device_slar2v, &
      lapwing_device_dlar2v, lapwing_device_clar2v, lapwing_device_zlar2v
  public :: lapwing_lar2v
  interface lapwing_lar2v
    module procedure slar2v_explicit, dlar2v_explicit, clar2v_explicit, zlar2v_explicit
  end interface
  public :: lapwing_slasr, lapwing_dlasr, lapwing_clasr, lapwing_zlasr, lapwing_device_slasr, &
      lapwing_device_dlasr, lapwing_device_clasr, lapwing_device_zlasr
  public :: lapwing_lasr
  interface lapwing_lasr
    module procedure slasr_explicit, dlasr_explicit, clasr_explicit, zlasr_explicit
  end interface

contains

  integer(c_int) function lapwing_slasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slasr = c_lapwing_slasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_slasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_slasr = c_lapwing_device_slasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_dlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlasr = c_lapwing_dlasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_dlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_dlasr = c_lapwing_device_dlasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_clasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_clasr = c_lapwing_clasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_clasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_clasr = c_lapwing_device_clasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  integer(c_int) function lapwing_zlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlasr = c_lapwing_zlasr(code(side), code(pivot), code(direct), m, n, c, s, a, lda)
  end function
  integer(c_int) function lapwing_device_zlasr(side, pivot, direct, m, n, c, s, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    type(c_ptr), intent(in) :: c, s, a
    lapwing_device_zlasr = c_lapwing_device_zlasr(code(side), code(pivot), code(direct), m, n, c, &
        s, a, lda)
  end function
  subroutine slargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_float), intent(inout) :: x(*), y(*), c(*)
    integer, intent(out), optional :: info
    call report(lapwing_slargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine dlargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_double), intent(inout) :: x(*), y(*), c(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine clargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*)
    real(c_float), intent(inout) :: c(*)
    integer, intent(out), optional :: info
    call report(lapwing_clargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine zlargv_explicit(n, x, incx, y, incy, c, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*)
    real(c_double), intent(inout) :: c(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlargv(n, x, incx, y, incy, c, incc), info)
  end subroutine
  subroutine slartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_float), intent(inout) :: x(*), y(*)
    real(c_float), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_slartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine dlartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    real(c_double), intent(inout) :: x(*), y(*)
    real(c_double), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine clartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*)
    real(c_float), intent(in) :: c(*)
    complex(c_float_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_clartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine zlartv_explicit(n, x, incx, y, incy, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incy, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*)
    real(c_double), intent(in) :: c(*)
    complex(c_double_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlartv(n, x, incx, y, incy, c, s, incc), info)
  end subroutine
  subroutine slar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    real(c_float), intent(inout) :: x(*), y(*), z(*)
    real(c_float), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_slar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine dlar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    real(c_double), intent(inout) :: x(*), y(*), z(*)
    real(c_double), intent(in) :: c(*), s(*)
    integer, intent(out), optional :: info
    call report(lapwing_dlar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine clar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    complex(c_float_complex), intent(inout) :: x(*), y(*), z(*)
    real(c_float), intent(in) :: c(*)
    complex(c_float_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_clar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine zlar2v_explicit(n, x, y, z, incx, c, s, incc, info)
    integer(c_int), intent(in) :: n, incx, incc
    complex(c_double_complex), intent(inout) :: x(*), y(*), z(*)
    real(c_double), intent(in) :: c(*)
    complex(c_double_complex), intent(in) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zlar2v(n, x, y, z, incx, c, s, incc), info)
  end subroutine
  subroutine slasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine dlasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine clasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_float), intent(in) :: c(*), s(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
  subroutine zlasr_explicit(side, pivot, direct, m, n, c, s, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: side, pivot, direct
    real(c_double), intent(in) :: c(*), s(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlasr(side, pivot, direct, m, n, c, s, a, lda), info)
  end subroutine
end module
