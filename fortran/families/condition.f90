! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Condition numbers. Programs use `lapwing`.
module lapwing_family_condition
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_sgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_sgecon
    end function
    function c_lapwing_device_sgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_sgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_sgecon
    end function
    function c_lapwing_dgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_dgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dgecon
    end function
    function c_lapwing_device_dgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_dgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_dgecon
    end function
    function c_lapwing_cgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_cgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_cgecon
    end function
    function c_lapwing_device_cgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_cgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_cgecon
    end function
    function c_lapwing_zgecon(norm, n, a, lda, anorm, rcond) bind(c, name="lapwing_zgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zgecon
    end function
    function c_lapwing_device_zgecon(norm, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_zgecon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zgecon
    end function
    function c_lapwing_spocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_spocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_spocon
    end function
    function c_lapwing_device_spocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_spocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_spocon
    end function
    function c_lapwing_dpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_dpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dpocon
    end function
    function c_lapwing_device_dpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_dpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_dpocon
    end function
    function c_lapwing_cpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_cpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), value :: anorm
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_cpocon
    end function
    function c_lapwing_device_cpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_cpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_float), value :: anorm
      integer(c_int) :: c_lapwing_device_cpocon
    end function
    function c_lapwing_zpocon(uplo, n, a, lda, anorm, rcond) bind(c, name="lapwing_zpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), value :: anorm
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_zpocon
    end function
    function c_lapwing_device_zpocon(uplo, n, a, lda, anorm, &
        rcond) bind(c, name="lapwing_device_zpocon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, rcond
      real(c_double), value :: anorm
      integer(c_int) :: c_lapwing_device_zpocon
    end function
    function c_lapwing_strcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_strcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_strcon
    end function
    function c_lapwing_device_strcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_strcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_strcon
    end function
    function c_lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_dtrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_dtrcon
    end function
    function c_lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_dtrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_dtrcon
    end function
    function c_lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_ctrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_ctrcon
    end function
    function c_lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_ctrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_ctrcon
    end function
    function c_lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond) bind(c, name="lapwing_ztrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: rcond
      integer(c_int) :: c_lapwing_ztrcon
    end function
    function c_lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, &
        rcond) bind(c, name="lapwing_device_ztrcon")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo, diag
      type(c_ptr), value :: a, rcond
      integer(c_int) :: c_lapwing_device_ztrcon
    end function
  end interface

  public :: lapwing_sgecon, lapwing_dgecon, lapwing_cgecon, lapwing_zgecon, lapwing_device_sgecon, &
      lapwing_device_dgecon, lapwing_device_cgecon, lapwing_device_zgecon
  public :: lapwing_gecon
  interface lapwing_gecon
    module procedure sgecon_explicit, dgecon_explicit, cgecon_explicit, zgecon_explicit
  end interface
  public :: lapwing_spocon, lapwing_dpocon, lapwing_cpocon, lapwing_zpocon, lapwing_device_spocon, &
      lapwing_device_dpocon, lapwing_device_cpocon, lapwing_device_zpocon
  public :: lapwing_pocon
  interface lapwing_pocon
    module procedure spocon_explicit, dpocon_explicit, cpocon_explicit, zpocon_explicit
  end interface
  public :: lapwing_strcon, lapwing_dtrcon, lapwing_ctrcon, lapwing_ztrcon, lapwing_device_strcon, &
      lapwing_device_dtrcon, lapwing_device_ctrcon, lapwing_device_ztrcon
  public :: lapwing_trcon
  interface lapwing_trcon
    module procedure strcon_explicit, dtrcon_explicit, ctrcon_explicit, ztrcon_explicit
  end interface

contains

  integer(c_int) function lapwing_sgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    lapwing_sgecon = c_lapwing_sgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_sgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_sgecon = c_lapwing_device_sgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_dgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    lapwing_dgecon = c_lapwing_dgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_dgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_dgecon = c_lapwing_device_dgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_cgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_cgecon = c_lapwing_cgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_cgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_cgecon = c_lapwing_device_cgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_zgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zgecon = c_lapwing_zgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zgecon(norm, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zgecon = c_lapwing_device_zgecon(code(norm), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_spocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    lapwing_spocon = c_lapwing_spocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_spocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_spocon = c_lapwing_device_spocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_dpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    lapwing_dpocon = c_lapwing_dpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_dpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_dpocon = c_lapwing_device_dpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_cpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    lapwing_cpocon = c_lapwing_cpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_cpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_float), intent(in) :: anorm
    lapwing_device_cpocon = c_lapwing_device_cpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_zpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    lapwing_zpocon = c_lapwing_zpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_device_zpocon(uplo, n, a, lda, anorm, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, rcond
    real(c_double), intent(in) :: anorm
    lapwing_device_zpocon = c_lapwing_device_zpocon(code(uplo), n, a, lda, anorm, rcond)
  end function
  integer(c_int) function lapwing_strcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    lapwing_strcon = c_lapwing_strcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_strcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_strcon = c_lapwing_device_strcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    lapwing_dtrcon = c_lapwing_dtrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_dtrcon = c_lapwing_device_dtrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    lapwing_ctrcon = c_lapwing_ctrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_ctrcon = c_lapwing_device_ctrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  integer(c_int) function lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    lapwing_ztrcon = c_lapwing_ztrcon(code(norm), code(uplo), code(diag), n, a, lda, rcond)
  end function
  integer(c_int) function lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, rcond)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    type(c_ptr), intent(in) :: a, rcond
    lapwing_device_ztrcon = c_lapwing_device_ztrcon(code(norm), code(uplo), code(diag), n, a, lda, &
        rcond)
  end function
  subroutine sgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_sgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine dgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine cgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine zgecon_explicit(norm, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zgecon(norm, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine spocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *), anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_spocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine dpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *), anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine cpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(in) :: anorm
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine zpocon_explicit(uplo, n, a, lda, anorm, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(in) :: anorm
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zpocon(uplo, n, a, lda, anorm, rcond), info)
  end subroutine
  subroutine strcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_strcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine dtrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine ctrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
  subroutine ztrcon_explicit(norm, uplo, diag, n, a, lda, rcond, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo, diag
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond), info)
  end subroutine
end module
