! Generated from src/api/tables by src/api/generate.py. Do not edit.
! LU factorization. Programs use `lapwing`.
module lapwing_family_lu
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_sgetrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgetrf
    end function
    function lapwing_device_sgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_sgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_sgetrf
    end function
    function lapwing_dgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_dgetrf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgetrf
    end function
    function lapwing_device_dgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_dgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_dgetrf
    end function
    function lapwing_cgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_cgetrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgetrf
    end function
    function lapwing_device_cgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_cgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_cgetrf
    end function
    function lapwing_zgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_zgetrf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgetrf
    end function
    function lapwing_device_zgetrf(m, n, a, lda, ipiv) bind(c, name="lapwing_device_zgetrf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_zgetrf
    end function
    function c_lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_sgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_sgetrs
    end function
    function c_lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_sgetrs
    end function
    function c_lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dgetrs
    end function
    function c_lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_dgetrs
    end function
    function c_lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_cgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cgetrs
    end function
    function c_lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_cgetrs
    end function
    function c_lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zgetrs
    end function
    function c_lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgetrs")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: c_lapwing_device_zgetrs
    end function
    function lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_sgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgesv
    end function
    function lapwing_device_sgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_sgesv
    end function
    function lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_dgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgesv
    end function
    function lapwing_device_dgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_dgesv
    end function
    function lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_cgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgesv
    end function
    function lapwing_device_cgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_cgesv
    end function
    function lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb) bind(c, name="lapwing_zgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgesv
    end function
    function lapwing_device_zgesv(n, nrhs, a, lda, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgesv")
      import
      integer(c_int), value :: n, nrhs, lda, ldb
      type(c_ptr), value :: a, ipiv, b
      integer(c_int) :: lapwing_device_zgesv
    end function
  end interface

  public :: lapwing_sgetrf, lapwing_dgetrf, lapwing_cgetrf, lapwing_zgetrf, lapwing_device_sgetrf, &
      lapwing_device_dgetrf, lapwing_device_cgetrf, lapwing_device_zgetrf
  public :: lapwing_getrf
  interface lapwing_getrf
    module procedure sgetrf_explicit, dgetrf_explicit, cgetrf_explicit, zgetrf_explicit, &
        sgetrf_matrix, dgetrf_matrix, cgetrf_matrix, zgetrf_matrix
  end interface
  public :: lapwing_sgetrs, lapwing_dgetrs, lapwing_cgetrs, lapwing_zgetrs, lapwing_device_sgetrs, &
      lapwing_device_dgetrs, lapwing_device_cgetrs, lapwing_device_zgetrs
  public :: lapwing_getrs
  interface lapwing_getrs
    module procedure sgetrs_explicit, dgetrs_explicit, cgetrs_explicit, zgetrs_explicit, &
        sgetrs_matrix, sgetrs_vector, dgetrs_matrix, dgetrs_vector, cgetrs_matrix, cgetrs_vector, &
        zgetrs_matrix, zgetrs_vector
  end interface
  public :: lapwing_sgesv, lapwing_dgesv, lapwing_cgesv, lapwing_zgesv, lapwing_device_sgesv, &
      lapwing_device_dgesv, lapwing_device_cgesv, lapwing_device_zgesv
  public :: lapwing_gesv
  interface lapwing_gesv
    module procedure sgesv_explicit, dgesv_explicit, cgesv_explicit, zgesv_explicit, sgesv_matrix, &
        sgesv_vector, dgesv_matrix, dgesv_vector, cgesv_matrix, cgesv_vector, zgesv_matrix, &
        zgesv_vector
  end interface

contains

  integer(c_int) function lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_sgetrs = c_lapwing_sgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_sgetrs = c_lapwing_device_sgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dgetrs = c_lapwing_dgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_dgetrs = c_lapwing_device_dgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cgetrs = c_lapwing_cgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_cgetrs = c_lapwing_device_cgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zgetrs = c_lapwing_zgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: a, ipiv, b
    lapwing_device_zgetrs = c_lapwing_device_zgetrs(code(trans), n, nrhs, a, lda, ipiv, b, ldb)
  end function
  subroutine sgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine sgetrf_matrix(a, ipiv, info)
    real(c_float), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_sgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine dgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine dgetrf_matrix(a, ipiv, info)
    real(c_double), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_dgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine cgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine cgetrf_matrix(a, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_cgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine zgetrf_explicit(m, n, a, lda, ipiv, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgetrf(m, n, a, lda, ipiv), info)
  end subroutine
  subroutine zgetrf_matrix(a, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    integer(c_int), intent(out) :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrf(a, ipiv)"
    if (.not. fits(form, "ipiv", shape(ipiv), [minval(shape(a))], info)) return
    call finish(form, lapwing_zgetrf(size(a, 1), size(a, 2), a, stride(shape(a)), ipiv), info)
  end subroutine
  subroutine sgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine sgetrs_matrix(a, ipiv, b, trans, info)
    real(c_float), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_float), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine sgetrs_vector(a, ipiv, b, trans, info)
    real(c_float), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_float), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_sgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine dgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dgetrs_matrix(a, ipiv, b, trans, info)
    real(c_double), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_double), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine dgetrs_vector(a, ipiv, b, trans, info)
    real(c_double), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    real(c_double), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_dgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine cgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine cgetrs_matrix(a, ipiv, b, trans, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_float_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine cgetrs_vector(a, ipiv, b, trans, info)
    complex(c_float_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_float_complex), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_cgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine zgetrs_explicit(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zgetrs_matrix(a, ipiv, b, trans, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_double_complex), intent(inout) :: b(:, :)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine zgetrs_vector(a, ipiv, b, trans, info)
    complex(c_double_complex), intent(in) :: a(:, :)
    integer(c_int), intent(in) :: ipiv(:)
    complex(c_double_complex), intent(inout) :: b(:)
    character, intent(in), optional :: trans
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_getrs(a, ipiv, b, trans)"
    integer(c_int) :: n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    call finish(form, lapwing_zgetrs(letter(trans, "N"), n, columns(shape(b)), a, max(n, 1), ipiv, &
                b, max(n, 1)), info)
  end subroutine
  subroutine sgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine sgesv_matrix(a, b, ipiv, info)
    real(c_float), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_sgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine sgesv_vector(a, b, ipiv, info)
    real(c_float), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_sgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine dgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine dgesv_matrix(a, b, ipiv, info)
    real(c_double), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_dgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine dgesv_vector(a, b, ipiv, info)
    real(c_double), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_dgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine cgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine cgesv_matrix(a, b, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_cgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine cgesv_vector(a, b, ipiv, info)
    complex(c_float_complex), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_cgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine zgesv_explicit(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb), info)
  end subroutine
  subroutine zgesv_matrix(a, b, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:, :)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_zgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
  subroutine zgesv_vector(a, b, ipiv, info)
    complex(c_double_complex), intent(inout) :: a(:, :), b(:)
    integer(c_int), intent(out), optional :: ipiv(:)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesv(a, b, ipiv)"
    integer(c_int) :: pivots(size(a, 1)), n
    n = size(a, 1)
    if (.not. fits(form, "a", shape(a), [n, n], info)) return
    if (.not. fits(form, "b", shape(b), [n, columns(shape(b))], info)) return
    if (present(ipiv)) then
      if (.not. fits(form, "ipiv", shape(ipiv), [n], info)) return
    end if
    call finish(form, lapwing_zgesv(n, columns(shape(b)), a, max(n, 1), pivots, b, max(n, 1)), info)
    if (present(ipiv)) ipiv = pivots
  end subroutine
end module
