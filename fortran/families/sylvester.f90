! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Sylvester equations. Programs use `lapwing`.
module lapwing_family_sylvester
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_strsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *), scale
      integer(c_int) :: c_lapwing_strsyl
    end function
    function c_lapwing_device_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_strsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_strsyl
    end function
    function c_lapwing_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_dtrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *), scale
      integer(c_int) :: c_lapwing_dtrsyl
    end function
    function c_lapwing_device_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_dtrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_dtrsyl
    end function
    function c_lapwing_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_ctrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      real(c_float), intent(inout) :: scale
      integer(c_int) :: c_lapwing_ctrsyl
    end function
    function c_lapwing_device_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_ctrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_ctrsyl
    end function
    function c_lapwing_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_ztrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      real(c_double), intent(inout) :: scale
      integer(c_int) :: c_lapwing_ztrsyl
    end function
    function c_lapwing_device_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_ztrsyl")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_ztrsyl
    end function
    function c_lapwing_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_strsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      real(c_float), intent(in) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: c(ldc, *), scale
      integer(c_int) :: c_lapwing_strsyl3
    end function
    function c_lapwing_device_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_strsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_strsyl3
    end function
    function c_lapwing_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_dtrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      real(c_double), intent(in) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: c(ldc, *), scale
      integer(c_int) :: c_lapwing_dtrsyl3
    end function
    function c_lapwing_device_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_dtrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_dtrsyl3
    end function
    function c_lapwing_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_ctrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      real(c_float), intent(inout) :: scale
      integer(c_int) :: c_lapwing_ctrsyl3
    end function
    function c_lapwing_device_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_ctrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_ctrsyl3
    end function
    function c_lapwing_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_ztrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      real(c_double), intent(inout) :: scale
      integer(c_int) :: c_lapwing_ztrsyl3
    end function
    function c_lapwing_device_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
        scale) bind(c, name="lapwing_device_ztrsyl3")
      import
      integer(c_int), value :: isgn, m, n, lda, ldb, ldc
      integer(c_signed_char), value :: trana, tranb
      type(c_ptr), value :: a, b, c, scale
      integer(c_int) :: c_lapwing_device_ztrsyl3
    end function
    function c_lapwing_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif) bind(c, name="lapwing_stgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
      real(c_float), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
      integer(c_int) :: c_lapwing_stgsyl
    end function
    function c_lapwing_device_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, &
        ldf, scale, dif) bind(c, name="lapwing_device_stgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b, c, d, e, f, scale, dif
      integer(c_int) :: c_lapwing_device_stgsyl
    end function
    function c_lapwing_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif) bind(c, name="lapwing_dtgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
      real(c_double), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
      integer(c_int) :: c_lapwing_dtgsyl
    end function
    function c_lapwing_device_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, &
        ldf, scale, dif) bind(c, name="lapwing_device_dtgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b, c, d, e, f, scale, dif
      integer(c_int) :: c_lapwing_device_dtgsyl
    end function
    function c_lapwing_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif) bind(c, name="lapwing_ctgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *), f(ldf, *)
      real(c_float), intent(inout) :: scale, dif
      integer(c_int) :: c_lapwing_ctgsyl
    end function
    function c_lapwing_device_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, &
        ldf, scale, dif) bind(c, name="lapwing_device_ctgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b, c, d, e, f, scale, dif
      integer(c_int) :: c_lapwing_device_ctgsyl
    end function
    function c_lapwing_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif) bind(c, name="lapwing_ztgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *), f(ldf, *)
      real(c_double), intent(inout) :: scale, dif
      integer(c_int) :: c_lapwing_ztgsyl
    end function
    function c_lapwing_device_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, &
        ldf, scale, dif) bind(c, name="lapwing_device_ztgsyl")
      import
      integer(c_int), value :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, b, c, d, e, f, scale, dif
      integer(c_int) :: c_lapwing_device_ztgsyl
    end function
  end interface

  public :: lapwing_strsyl, lapwing_dtrsyl, lapwing_ctrsyl, lapwing_ztrsyl, lapwing_device_strsyl, &
      lapwing_device_dtrsyl, lapwing_device_ctrsyl, lapwing_device_ztrsyl
  public :: lapwing_trsyl
  interface lapwing_trsyl
    module procedure strsyl_explicit, dtrsyl_explicit, ctrsyl_explicit, ztrsyl_explicit
  end interface
  public :: lapwing_strsyl3, lapwing_dtrsyl3, lapwing_ctrsyl3, lapwing_ztrsyl3, &
      lapwing_device_strsyl3, lapwing_device_dtrsyl3, lapwing_device_ctrsyl3, &
      lapwing_device_ztrsyl3
  public :: lapwing_trsyl3
  interface lapwing_trsyl3
    module procedure strsyl3_explicit, dtrsyl3_explicit, ctrsyl3_explicit, ztrsyl3_explicit
  end interface
  public :: lapwing_stgsyl, lapwing_dtgsyl, lapwing_ctgsyl, lapwing_ztgsyl, lapwing_device_stgsyl, &
      lapwing_device_dtgsyl, lapwing_device_ctgsyl, lapwing_device_ztgsyl
  public :: lapwing_tgsyl
  interface lapwing_tgsyl
    module procedure stgsyl_explicit, dtgsyl_explicit, ctgsyl_explicit, ztgsyl_explicit
  end interface

contains

  integer(c_int) function lapwing_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *), scale
    lapwing_strsyl = c_lapwing_strsyl(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_strsyl = c_lapwing_device_strsyl(code(trana), code(tranb), isgn, m, n, a, lda, &
        b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *), scale
    lapwing_dtrsyl = c_lapwing_dtrsyl(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_dtrsyl = c_lapwing_device_dtrsyl(code(trana), code(tranb), isgn, m, n, a, lda, &
        b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    real(c_float), intent(inout) :: scale
    lapwing_ctrsyl = c_lapwing_ctrsyl(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_ctrsyl = c_lapwing_device_ctrsyl(code(trana), code(tranb), isgn, m, n, a, lda, &
        b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    real(c_double), intent(inout) :: scale
    lapwing_ztrsyl = c_lapwing_ztrsyl(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_ztrsyl = c_lapwing_device_ztrsyl(code(trana), code(tranb), isgn, m, n, a, lda, &
        b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *), scale
    lapwing_strsyl3 = c_lapwing_strsyl3(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_strsyl3 = c_lapwing_device_strsyl3(code(trana), code(tranb), isgn, m, n, a, &
        lda, b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *), scale
    lapwing_dtrsyl3 = c_lapwing_dtrsyl3(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_dtrsyl3 = c_lapwing_device_dtrsyl3(code(trana), code(tranb), isgn, m, n, a, &
        lda, b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    real(c_float), intent(inout) :: scale
    lapwing_ctrsyl3 = c_lapwing_ctrsyl3(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_ctrsyl3 = c_lapwing_device_ctrsyl3(code(trana), code(tranb), isgn, m, n, a, &
        lda, b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    real(c_double), intent(inout) :: scale
    lapwing_ztrsyl3 = c_lapwing_ztrsyl3(code(trana), code(tranb), isgn, m, n, a, lda, b, ldb, c, &
        ldc, scale)
  end function
  integer(c_int) function lapwing_device_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, &
      scale)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    type(c_ptr), intent(in) :: a, b, c, scale
    lapwing_device_ztrsyl3 = c_lapwing_device_ztrsyl3(code(trana), code(tranb), isgn, m, n, a, &
        lda, b, ldb, c, ldc, scale)
  end function
  integer(c_int) function lapwing_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
      lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    real(c_float), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
    lapwing_stgsyl = c_lapwing_stgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
        lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_device_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, &
      e, lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b, c, d, e, f, scale, dif
    lapwing_device_stgsyl = c_lapwing_device_stgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, &
        ldc, d, ldd, e, lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
      lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    real(c_double), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
    lapwing_dtgsyl = c_lapwing_dtgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
        lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_device_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, &
      e, lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b, c, d, e, f, scale, dif
    lapwing_device_dtgsyl = c_lapwing_device_dtgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, &
        ldc, d, ldd, e, lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
      lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *), f(ldf, *)
    real(c_float), intent(inout) :: scale, dif
    lapwing_ctgsyl = c_lapwing_ctgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
        lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_device_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, &
      e, lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b, c, d, e, f, scale, dif
    lapwing_device_ctgsyl = c_lapwing_device_ctgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, &
        ldc, d, ldd, e, lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
      lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *), f(ldf, *)
    real(c_double), intent(inout) :: scale, dif
    lapwing_ztgsyl = c_lapwing_ztgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, &
        lde, f, ldf, scale, dif)
  end function
  integer(c_int) function lapwing_device_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, &
      e, lde, f, ldf, scale, dif)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, b, c, d, e, f, scale, dif
    lapwing_device_ztgsyl = c_lapwing_device_ztgsyl(code(trans), ijob, m, n, a, lda, b, ldb, c, &
        ldc, d, ldd, e, lde, f, ldf, scale, dif)
  end function
  subroutine strsyl_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *), scale
    integer, intent(out), optional :: info
    call report(lapwing_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine dtrsyl_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *), scale
    integer, intent(out), optional :: info
    call report(lapwing_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine ctrsyl_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    real(c_float), intent(inout) :: scale
    integer, intent(out), optional :: info
    call report(lapwing_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine ztrsyl_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    real(c_double), intent(inout) :: scale
    integer, intent(out), optional :: info
    call report(lapwing_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine strsyl3_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_float), intent(in) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: c(ldc, *), scale
    integer, intent(out), optional :: info
    call report(lapwing_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine dtrsyl3_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    real(c_double), intent(in) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: c(ldc, *), scale
    integer, intent(out), optional :: info
    call report(lapwing_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine ctrsyl3_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    real(c_float), intent(inout) :: scale
    integer, intent(out), optional :: info
    call report(lapwing_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine ztrsyl3_explicit(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale, info)
    integer(c_int), intent(in) :: isgn, m, n, lda, ldb, ldc
    character, intent(in) :: trana, tranb
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    real(c_double), intent(inout) :: scale
    integer, intent(out), optional :: info
    call report(lapwing_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale), info)
  end subroutine
  subroutine stgsyl_explicit(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
      scale, dif, info)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    real(c_float), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
    integer, intent(out), optional :: info
    call report(lapwing_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif), info)
  end subroutine
  subroutine dtgsyl_explicit(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
      scale, dif, info)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    real(c_double), intent(inout) :: c(ldc, *), f(ldf, *), scale, dif
    integer, intent(out), optional :: info
    call report(lapwing_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif), info)
  end subroutine
  subroutine ctgsyl_explicit(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
      scale, dif, info)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *), f(ldf, *)
    real(c_float), intent(inout) :: scale, dif
    integer, intent(out), optional :: info
    call report(lapwing_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif), info)
  end subroutine
  subroutine ztgsyl_explicit(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
      scale, dif, info)
    integer(c_int), intent(in) :: ijob, m, n, lda, ldb, ldc, ldd, lde, ldf
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *), b(ldb, *), d(ldd, *), e(lde, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *), f(ldf, *)
    real(c_double), intent(inout) :: scale, dif
    integer, intent(out), optional :: info
    call report(lapwing_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, &
        scale, dif), info)
  end subroutine
end module
