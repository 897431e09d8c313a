! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Singular values to high relative accuracy. Programs use `lapwing`.
module lapwing_family_jacobi
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_sgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      real(c_float), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
      integer(c_int) :: c_lapwing_sgesvj
    end function
    function c_lapwing_device_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_device_sgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      type(c_ptr), value :: a, sva, v, stat
      integer(c_int) :: c_lapwing_device_sgesvj
    end function
    function c_lapwing_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_dgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      real(c_double), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
      integer(c_int) :: c_lapwing_dgesvj
    end function
    function c_lapwing_device_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_device_dgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      type(c_ptr), value :: a, sva, v, stat
      integer(c_int) :: c_lapwing_device_dgesvj
    end function
    function c_lapwing_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_cgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      complex(c_float_complex), intent(inout) :: a(lda, *), v(ldv, *)
      real(c_float), intent(inout) :: sva(*), stat(*)
      integer(c_int) :: c_lapwing_cgesvj
    end function
    function c_lapwing_device_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_device_cgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      type(c_ptr), value :: a, sva, v, stat
      integer(c_int) :: c_lapwing_device_cgesvj
    end function
    function c_lapwing_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_zgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      complex(c_double_complex), intent(inout) :: a(lda, *), v(ldv, *)
      real(c_double), intent(inout) :: sva(*), stat(*)
      integer(c_int) :: c_lapwing_zgesvj
    end function
    function c_lapwing_device_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
        stat) bind(c, name="lapwing_device_zgesvj")
      import
      integer(c_int), value :: m, n, lda, mv, ldv
      integer(c_signed_char), value :: joba, jobu, jobv
      type(c_ptr), value :: a, sva, v, stat
      integer(c_int) :: c_lapwing_device_zgesvj
    end function
    function c_lapwing_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat) bind(c, name="lapwing_sgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      real(c_float), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
      integer(c_int), intent(inout) :: istat(*)
      integer(c_int) :: c_lapwing_sgejsv
    end function
    function c_lapwing_device_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
        ldu, v, ldv, stat, istat) bind(c, name="lapwing_device_sgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      type(c_ptr), value :: a, sva, u, v, stat, istat
      integer(c_int) :: c_lapwing_device_sgejsv
    end function
    function c_lapwing_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat) bind(c, name="lapwing_dgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      real(c_double), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
      integer(c_int), intent(inout) :: istat(*)
      integer(c_int) :: c_lapwing_dgejsv
    end function
    function c_lapwing_device_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
        ldu, v, ldv, stat, istat) bind(c, name="lapwing_device_dgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      type(c_ptr), value :: a, sva, u, v, stat, istat
      integer(c_int) :: c_lapwing_device_dgejsv
    end function
    function c_lapwing_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat) bind(c, name="lapwing_cgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
      real(c_float), intent(inout) :: sva(*), stat(*)
      integer(c_int), intent(inout) :: istat(*)
      integer(c_int) :: c_lapwing_cgejsv
    end function
    function c_lapwing_device_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
        ldu, v, ldv, stat, istat) bind(c, name="lapwing_device_cgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      type(c_ptr), value :: a, sva, u, v, stat, istat
      integer(c_int) :: c_lapwing_device_cgejsv
    end function
    function c_lapwing_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat) bind(c, name="lapwing_zgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
      real(c_double), intent(inout) :: sva(*), stat(*)
      integer(c_int), intent(inout) :: istat(*)
      integer(c_int) :: c_lapwing_zgejsv
    end function
    function c_lapwing_device_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
        ldu, v, ldv, stat, istat) bind(c, name="lapwing_device_zgejsv")
      import
      integer(c_int), value :: m, n, lda, ldu, ldv
      integer(c_signed_char), value :: joba, jobu, jobv, jobr, jobt, jobp
      type(c_ptr), value :: a, sva, u, v, stat, istat
      integer(c_int) :: c_lapwing_device_zgejsv
    end function
  end interface

  public :: lapwing_sgesvj, lapwing_dgesvj, lapwing_cgesvj, lapwing_zgesvj, lapwing_device_sgesvj, &
      lapwing_device_dgesvj, lapwing_device_cgesvj, lapwing_device_zgesvj
  public :: lapwing_gesvj
  interface lapwing_gesvj
    module procedure sgesvj_explicit, dgesvj_explicit, cgesvj_explicit, zgesvj_explicit
  end interface
  public :: lapwing_sgejsv, lapwing_dgejsv, lapwing_cgejsv, lapwing_zgejsv, lapwing_device_sgejsv, &
      lapwing_device_dgejsv, lapwing_device_cgejsv, lapwing_device_zgejsv
  public :: lapwing_gejsv
  interface lapwing_gejsv
    module procedure sgejsv_explicit, dgejsv_explicit, cgejsv_explicit, zgejsv_explicit
  end interface

contains

  integer(c_int) function lapwing_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    real(c_float), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
    lapwing_sgesvj = c_lapwing_sgesvj(code(joba), code(jobu), code(jobv), m, n, a, lda, sva, mv, &
        v, ldv, stat)
  end function
  integer(c_int) function lapwing_device_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
      stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    type(c_ptr), intent(in) :: a, sva, v, stat
    lapwing_device_sgesvj = c_lapwing_device_sgesvj(code(joba), code(jobu), code(jobv), m, n, a, &
        lda, sva, mv, v, ldv, stat)
  end function
  integer(c_int) function lapwing_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    real(c_double), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
    lapwing_dgesvj = c_lapwing_dgesvj(code(joba), code(jobu), code(jobv), m, n, a, lda, sva, mv, &
        v, ldv, stat)
  end function
  integer(c_int) function lapwing_device_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
      stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    type(c_ptr), intent(in) :: a, sva, v, stat
    lapwing_device_dgesvj = c_lapwing_device_dgesvj(code(joba), code(jobu), code(jobv), m, n, a, &
        lda, sva, mv, v, ldv, stat)
  end function
  integer(c_int) function lapwing_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    complex(c_float_complex), intent(inout) :: a(lda, *), v(ldv, *)
    real(c_float), intent(inout) :: sva(*), stat(*)
    lapwing_cgesvj = c_lapwing_cgesvj(code(joba), code(jobu), code(jobv), m, n, a, lda, sva, mv, &
        v, ldv, stat)
  end function
  integer(c_int) function lapwing_device_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
      stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    type(c_ptr), intent(in) :: a, sva, v, stat
    lapwing_device_cgesvj = c_lapwing_device_cgesvj(code(joba), code(jobu), code(jobv), m, n, a, &
        lda, sva, mv, v, ldv, stat)
  end function
  integer(c_int) function lapwing_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    complex(c_double_complex), intent(inout) :: a(lda, *), v(ldv, *)
    real(c_double), intent(inout) :: sva(*), stat(*)
    lapwing_zgesvj = c_lapwing_zgesvj(code(joba), code(jobu), code(jobv), m, n, a, lda, sva, mv, &
        v, ldv, stat)
  end function
  integer(c_int) function lapwing_device_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, &
      stat)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    type(c_ptr), intent(in) :: a, sva, v, stat
    lapwing_device_zgesvj = c_lapwing_device_zgesvj(code(joba), code(jobu), code(jobv), m, n, a, &
        lda, sva, mv, v, ldv, stat)
  end function
  integer(c_int) function lapwing_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
      ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    real(c_float), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    lapwing_sgejsv = c_lapwing_sgejsv(code(joba), code(jobu), code(jobv), code(jobr), code(jobt), &
        code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_device_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, &
      sva, u, ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    type(c_ptr), intent(in) :: a, sva, u, v, stat, istat
    lapwing_device_sgejsv = c_lapwing_device_sgejsv(code(joba), code(jobu), code(jobv), &
        code(jobr), code(jobt), code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
      ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    real(c_double), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    lapwing_dgejsv = c_lapwing_dgejsv(code(joba), code(jobu), code(jobv), code(jobr), code(jobt), &
        code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_device_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, &
      sva, u, ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    type(c_ptr), intent(in) :: a, sva, u, v, stat, istat
    lapwing_device_dgejsv = c_lapwing_device_dgejsv(code(joba), code(jobu), code(jobv), &
        code(jobr), code(jobt), code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
      ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
    real(c_float), intent(inout) :: sva(*), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    lapwing_cgejsv = c_lapwing_cgejsv(code(joba), code(jobu), code(jobv), code(jobr), code(jobt), &
        code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_device_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, &
      sva, u, ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    type(c_ptr), intent(in) :: a, sva, u, v, stat, istat
    lapwing_device_cgejsv = c_lapwing_device_cgejsv(code(joba), code(jobu), code(jobv), &
        code(jobr), code(jobt), code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, &
      ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
    real(c_double), intent(inout) :: sva(*), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    lapwing_zgejsv = c_lapwing_zgejsv(code(joba), code(jobu), code(jobv), code(jobr), code(jobt), &
        code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  integer(c_int) function lapwing_device_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, &
      sva, u, ldu, v, ldv, stat, istat)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    type(c_ptr), intent(in) :: a, sva, u, v, stat, istat
    lapwing_device_zgejsv = c_lapwing_device_zgejsv(code(joba), code(jobu), code(jobv), &
        code(jobr), code(jobt), code(jobp), m, n, a, lda, sva, u, ldu, v, ldv, stat, istat)
  end function
  subroutine sgesvj_explicit(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat, info)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    real(c_float), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat), info)
  end subroutine
  subroutine dgesvj_explicit(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat, info)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    real(c_double), intent(inout) :: a(lda, *), sva(*), v(ldv, *), stat(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat), info)
  end subroutine
  subroutine cgesvj_explicit(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat, info)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    complex(c_float_complex), intent(inout) :: a(lda, *), v(ldv, *)
    real(c_float), intent(inout) :: sva(*), stat(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat), info)
  end subroutine
  subroutine zgesvj_explicit(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat, info)
    integer(c_int), intent(in) :: m, n, lda, mv, ldv
    character, intent(in) :: joba, jobu, jobv
    complex(c_double_complex), intent(inout) :: a(lda, *), v(ldv, *)
    real(c_double), intent(inout) :: sva(*), stat(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat), info)
  end subroutine
  subroutine sgejsv_explicit(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
      ldv, stat, istat, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    real(c_float), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat), info)
  end subroutine
  subroutine dgejsv_explicit(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
      ldv, stat, istat, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    real(c_double), intent(inout) :: a(lda, *), sva(*), u(ldu, *), v(ldv, *), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat), info)
  end subroutine
  subroutine cgejsv_explicit(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
      ldv, stat, istat, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
    real(c_float), intent(inout) :: sva(*), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat), info)
  end subroutine
  subroutine zgejsv_explicit(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
      ldv, stat, istat, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldv
    character, intent(in) :: joba, jobu, jobv, jobr, jobt, jobp
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), v(ldv, *)
    real(c_double), intent(inout) :: sva(*), stat(*)
    integer(c_int), intent(inout) :: istat(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, &
        ldv, stat, istat), info)
  end subroutine
end module
