! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Singular value decomposition. Programs use `lapwing`.
module lapwing_family_svd
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sgesvd
    end function
    function c_lapwing_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_sgesvd
    end function
    function c_lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dgesvd
    end function
    function c_lapwing_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_dgesvd
    end function
    function c_lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_cgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_cgesvd
    end function
    function c_lapwing_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_cgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_cgesvd
    end function
    function c_lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_zgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_zgesvd
    end function
    function c_lapwing_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_zgesvd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_zgesvd
    end function
    function c_lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sgesdd
    end function
    function c_lapwing_device_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_sgesdd
    end function
    function c_lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dgesdd
    end function
    function c_lapwing_device_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_dgesdd
    end function
    function c_lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_cgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_cgesdd
    end function
    function c_lapwing_device_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_cgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_cgesdd
    end function
    function c_lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_zgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_zgesdd
    end function
    function c_lapwing_device_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_zgesdd")
      import
      integer(c_int), value :: m, n, lda, ldu, ldvt
      integer(c_signed_char), value :: jobz
      type(c_ptr), value :: a, s, u, vt
      integer(c_int) :: c_lapwing_device_zgesdd
    end function
    function c_lapwing_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork) bind(c, name="lapwing_sgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      real(c_float), value :: vl, vu
      integer(c_int), intent(inout) :: ns, iwork(*)
      integer(c_int) :: c_lapwing_sgesvdx
    end function
    function c_lapwing_device_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, &
        ldu, vt, ldvt, iwork) bind(c, name="lapwing_device_sgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      type(c_ptr), value :: a, ns, s, u, vt, iwork
      real(c_float), value :: vl, vu
      integer(c_int) :: c_lapwing_device_sgesvdx
    end function
    function c_lapwing_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork) bind(c, name="lapwing_dgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
      real(c_double), value :: vl, vu
      integer(c_int), intent(inout) :: ns, iwork(*)
      integer(c_int) :: c_lapwing_dgesvdx
    end function
    function c_lapwing_device_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, &
        ldu, vt, ldvt, iwork) bind(c, name="lapwing_device_dgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      type(c_ptr), value :: a, ns, s, u, vt, iwork
      real(c_double), value :: vl, vu
      integer(c_int) :: c_lapwing_device_dgesvdx
    end function
    function c_lapwing_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork) bind(c, name="lapwing_cgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_float), value :: vl, vu
      integer(c_int), intent(inout) :: ns, iwork(*)
      real(c_float), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_cgesvdx
    end function
    function c_lapwing_device_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, &
        ldu, vt, ldvt, iwork) bind(c, name="lapwing_device_cgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      type(c_ptr), value :: a, ns, s, u, vt, iwork
      real(c_float), value :: vl, vu
      integer(c_int) :: c_lapwing_device_cgesvdx
    end function
    function c_lapwing_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork) bind(c, name="lapwing_zgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
      real(c_double), value :: vl, vu
      integer(c_int), intent(inout) :: ns, iwork(*)
      real(c_double), intent(inout) :: s(*)
      integer(c_int) :: c_lapwing_zgesvdx
    end function
    function c_lapwing_device_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, &
        ldu, vt, ldvt, iwork) bind(c, name="lapwing_device_zgesvdx")
      import
      integer(c_int), value :: m, n, lda, il, iu, ldu, ldvt
      integer(c_signed_char), value :: jobu, jobvt, range
      type(c_ptr), value :: a, ns, s, u, vt, iwork
      real(c_double), value :: vl, vu
      integer(c_int) :: c_lapwing_device_zgesvdx
    end function
    function lapwing_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_sgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_sgelsd
    end function
    function lapwing_device_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_sgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelsd
    end function
    function lapwing_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_dgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_dgelsd
    end function
    function lapwing_device_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_dgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelsd
    end function
    function lapwing_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_cgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_cgelsd
    end function
    function lapwing_device_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_cgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelsd
    end function
    function lapwing_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_zgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_zgelsd
    end function
    function lapwing_device_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_zgelsd")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelsd
    end function
    function lapwing_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_sgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_sgelss
    end function
    function lapwing_device_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_sgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelss
    end function
    function lapwing_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_dgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_dgelss
    end function
    function lapwing_device_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_dgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelss
    end function
    function lapwing_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_cgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_float), intent(inout) :: s(*)
      real(c_float), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_cgelss
    end function
    function lapwing_device_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_cgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelss
    end function
    function lapwing_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_zgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      real(c_double), intent(inout) :: s(*)
      real(c_double), value :: rcond
      integer(c_int), intent(inout) :: rank
      integer(c_int) :: lapwing_zgelss
    end function
    function lapwing_device_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, &
        rank) bind(c, name="lapwing_device_zgelss")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, s, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelss
    end function
    function lapwing_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_sgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_sgelsy
    end function
    function lapwing_device_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_sgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_sgelsy
    end function
    function lapwing_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_dgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_dgelsy
    end function
    function lapwing_device_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_dgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_dgelsy
    end function
    function lapwing_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_cgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_cgelsy
    end function
    function lapwing_device_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_cgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_float), value :: rcond
      integer(c_int) :: lapwing_device_cgelsy
    end function
    function lapwing_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_zgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
      integer(c_int), intent(inout) :: jpvt(*), rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_zgelsy
    end function
    function lapwing_device_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, &
        rank) bind(c, name="lapwing_device_zgelsy")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, b, jpvt, rank
      real(c_double), value :: rcond
      integer(c_int) :: lapwing_device_zgelsy
    end function
    function lapwing_sgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_sgebrd")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
      integer(c_int) :: lapwing_sgebrd
    end function
    function lapwing_device_sgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_sgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_sgebrd
    end function
    function lapwing_dgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_dgebrd")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
      integer(c_int) :: lapwing_dgebrd
    end function
    function lapwing_device_dgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_dgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_dgebrd
    end function
    function lapwing_cgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_cgebrd")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
      real(c_float), intent(inout) :: d(*), e(*)
      integer(c_int) :: lapwing_cgebrd
    end function
    function lapwing_device_cgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_cgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_cgebrd
    end function
    function lapwing_zgebrd(m, n, a, lda, d, e, tauq, taup) bind(c, name="lapwing_zgebrd")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
      real(c_double), intent(inout) :: d(*), e(*)
      integer(c_int) :: lapwing_zgebrd
    end function
    function lapwing_device_zgebrd(m, n, a, lda, d, e, tauq, &
        taup) bind(c, name="lapwing_device_zgebrd")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, d, e, tauq, taup
      integer(c_int) :: lapwing_device_zgebrd
    end function
    function c_lapwing_sorgbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_sorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_sorgbr
    end function
    function c_lapwing_device_sorgbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_sorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_sorgbr
    end function
    function c_lapwing_dorgbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_dorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_dorgbr
    end function
    function c_lapwing_device_dorgbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_dorgbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_dorgbr
    end function
    function c_lapwing_cungbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_cungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_cungbr
    end function
    function c_lapwing_device_cungbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_cungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_cungbr
    end function
    function c_lapwing_zungbr(vect, m, n, k, a, lda, tau) bind(c, name="lapwing_zungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: c_lapwing_zungbr
    end function
    function c_lapwing_device_zungbr(vect, m, n, k, a, lda, &
        tau) bind(c, name="lapwing_device_zungbr")
      import
      integer(c_int), value :: m, n, k, lda
      integer(c_signed_char), value :: vect
      type(c_ptr), value :: a, tau
      integer(c_int) :: c_lapwing_device_zungbr
    end function
    function c_lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormbr
    end function
    function c_lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormbr
    end function
    function c_lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormbr
    end function
    function c_lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormbr
    end function
    function c_lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmbr
    end function
    function c_lapwing_device_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmbr
    end function
    function c_lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmbr
    end function
    function c_lapwing_device_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmbr")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: vect, side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmbr
    end function
    function c_lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_sbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_sbdsqr
    end function
    function c_lapwing_device_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_sbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_sbdsqr
    end function
    function c_lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_dbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_dbdsqr
    end function
    function c_lapwing_device_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_dbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_dbdsqr
    end function
    function c_lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_cbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: d(*), e(*)
      complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_cbdsqr
    end function
    function c_lapwing_device_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_cbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_cbdsqr
    end function
    function c_lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_zbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: d(*), e(*)
      complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
      integer(c_int) :: c_lapwing_zbdsqr
    end function
    function c_lapwing_device_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc) bind(c, name="lapwing_device_zbdsqr")
      import
      integer(c_int), value :: n, ncvt, nru, ncc, ldvt, ldu, ldc
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: d, e, vt, u, c
      integer(c_int) :: c_lapwing_device_zbdsqr
    end function
    function c_lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_sbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_sbdsdc
    end function
    function c_lapwing_device_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_sbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      type(c_ptr), value :: d, e, u, vt
      integer(c_int) :: c_lapwing_device_sbdsdc
    end function
    function c_lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_dbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
      integer(c_int) :: c_lapwing_dbdsdc
    end function
    function c_lapwing_device_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, &
        ldvt) bind(c, name="lapwing_device_dbdsdc")
      import
      integer(c_int), value :: n, ldu, ldvt
      integer(c_signed_char), value :: uplo, compq
      type(c_ptr), value :: d, e, u, vt
      integer(c_int) :: c_lapwing_device_dbdsdc
    end function
  end interface

  public :: lapwing_sgesvd, lapwing_dgesvd, lapwing_cgesvd, lapwing_zgesvd, lapwing_device_sgesvd, &
      lapwing_device_dgesvd, lapwing_device_cgesvd, lapwing_device_zgesvd
  public :: lapwing_gesvd
  interface lapwing_gesvd
    module procedure sgesvd_explicit, dgesvd_explicit, cgesvd_explicit, zgesvd_explicit, &
        sgesvd_matrix, dgesvd_matrix, cgesvd_matrix, zgesvd_matrix
  end interface
  public :: lapwing_sgesdd, lapwing_dgesdd, lapwing_cgesdd, lapwing_zgesdd, lapwing_device_sgesdd, &
      lapwing_device_dgesdd, lapwing_device_cgesdd, lapwing_device_zgesdd
  public :: lapwing_gesdd
  interface lapwing_gesdd
    module procedure sgesdd_explicit, dgesdd_explicit, cgesdd_explicit, zgesdd_explicit
  end interface
  public :: lapwing_sgesvdx, lapwing_dgesvdx, lapwing_cgesvdx, lapwing_zgesvdx, &
      lapwing_device_sgesvdx, lapwing_device_dgesvdx, lapwing_device_cgesvdx, &
      lapwing_device_zgesvdx
  public :: lapwing_gesvdx
  interface lapwing_gesvdx
    module procedure sgesvdx_explicit, dgesvdx_explicit, cgesvdx_explicit, zgesvdx_explicit
  end interface
  public :: lapwing_sgelsd, lapwing_dgelsd, lapwing_cgelsd, lapwing_zgelsd, lapwing_device_sgelsd, &
      lapwing_device_dgelsd, lapwing_device_cgelsd, lapwing_device_zgelsd
  public :: lapwing_gelsd
  interface lapwing_gelsd
    module procedure sgelsd_explicit, dgelsd_explicit, cgelsd_explicit, zgelsd_explicit
  end interface
  public :: lapwing_sgelss, lapwing_dgelss, lapwing_cgelss, lapwing_zgelss, lapwing_device_sgelss, &
      lapwing_device_dgelss, lapwing_device_cgelss, lapwing_device_zgelss
  public :: lapwing_gelss
  interface lapwing_gelss
    module procedure sgelss_explicit, dgelss_explicit, cgelss_explicit, zgelss_explicit
  end interface
  public :: lapwing_sgelsy, lapwing_dgelsy, lapwing_cgelsy, lapwing_zgelsy, lapwing_device_sgelsy, &
      lapwing_device_dgelsy, lapwing_device_cgelsy, lapwing_device_zgelsy
  public :: lapwing_gelsy
  interface lapwing_gelsy
    module procedure sgelsy_explicit, dgelsy_explicit, cgelsy_explicit, zgelsy_explicit
  end interface
  public :: lapwing_sgebrd, lapwing_dgebrd, lapwing_cgebrd, lapwing_zgebrd, lapwing_device_sgebrd, &
      lapwing_device_dgebrd, lapwing_device_cgebrd, lapwing_device_zgebrd
  public :: lapwing_gebrd
  interface lapwing_gebrd
    module procedure sgebrd_explicit, dgebrd_explicit, cgebrd_explicit, zgebrd_explicit
  end interface
  public :: lapwing_sorgbr, lapwing_dorgbr, lapwing_cungbr, lapwing_zungbr, lapwing_device_sorgbr, &
      lapwing_device_dorgbr, lapwing_device_cungbr, lapwing_device_zungbr
  public :: lapwing_orgbr
  interface lapwing_orgbr
    module procedure sorgbr_explicit, dorgbr_explicit
  end interface
  public :: lapwing_ungbr
  interface lapwing_ungbr
    module procedure sorgbr_explicit, dorgbr_explicit, cungbr_explicit, zungbr_explicit
  end interface
  public :: lapwing_sormbr, lapwing_dormbr, lapwing_cunmbr, lapwing_zunmbr, lapwing_device_sormbr, &
      lapwing_device_dormbr, lapwing_device_cunmbr, lapwing_device_zunmbr
  public :: lapwing_ormbr
  interface lapwing_ormbr
    module procedure sormbr_explicit, dormbr_explicit
  end interface
  public :: lapwing_unmbr
  interface lapwing_unmbr
    module procedure sormbr_explicit, dormbr_explicit, cunmbr_explicit, zunmbr_explicit
  end interface
  public :: lapwing_sbdsqr, lapwing_dbdsqr, lapwing_cbdsqr, lapwing_zbdsqr, lapwing_device_sbdsqr, &
      lapwing_device_dbdsqr, lapwing_device_cbdsqr, lapwing_device_zbdsqr
  public :: lapwing_bdsqr
  interface lapwing_bdsqr
    module procedure sbdsqr_explicit, dbdsqr_explicit, cbdsqr_explicit, zbdsqr_explicit
  end interface
  public :: lapwing_sbdsdc, lapwing_dbdsdc, lapwing_device_sbdsdc, lapwing_device_dbdsdc
  public :: lapwing_bdsdc
  interface lapwing_bdsdc
    module procedure sbdsdc_explicit, dbdsdc_explicit
  end interface

contains

  integer(c_int) function lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_sgesvd = c_lapwing_sgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_sgesvd = c_lapwing_device_sgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_dgesvd = c_lapwing_dgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_dgesvd = c_lapwing_device_dgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    lapwing_cgesvd = c_lapwing_cgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_cgesvd = c_lapwing_device_cgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    lapwing_zgesvd = c_lapwing_zgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_zgesvd = c_lapwing_device_zgesvd(code(jobu), code(jobvt), m, n, a, lda, s, u, &
        ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_sgesdd = c_lapwing_sgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_sgesdd = c_lapwing_device_sgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    lapwing_dgesdd = c_lapwing_dgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_dgesdd = c_lapwing_device_dgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    lapwing_cgesdd = c_lapwing_cgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_cgesdd = c_lapwing_device_cgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    lapwing_zgesdd = c_lapwing_zgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    type(c_ptr), intent(in) :: a, s, u, vt
    lapwing_device_zgesdd = c_lapwing_device_zgesdd(code(jobz), m, n, a, lda, s, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, &
      u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    lapwing_sgesvdx = c_lapwing_sgesvdx(code(jobu), code(jobvt), code(range), m, n, a, lda, vl, &
        vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_device_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, &
      ns, s, u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    type(c_ptr), intent(in) :: a, ns, s, u, vt, iwork
    real(c_float), intent(in) :: vl, vu
    lapwing_device_sgesvdx = c_lapwing_device_sgesvdx(code(jobu), code(jobvt), code(range), m, n, &
        a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, &
      u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    lapwing_dgesvdx = c_lapwing_dgesvdx(code(jobu), code(jobvt), code(range), m, n, a, lda, vl, &
        vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_device_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, &
      ns, s, u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    type(c_ptr), intent(in) :: a, ns, s, u, vt, iwork
    real(c_double), intent(in) :: vl, vu
    lapwing_device_dgesvdx = c_lapwing_device_dgesvdx(code(jobu), code(jobvt), code(range), m, n, &
        a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, &
      u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    real(c_float), intent(inout) :: s(*)
    lapwing_cgesvdx = c_lapwing_cgesvdx(code(jobu), code(jobvt), code(range), m, n, a, lda, vl, &
        vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_device_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, &
      ns, s, u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    type(c_ptr), intent(in) :: a, ns, s, u, vt, iwork
    real(c_float), intent(in) :: vl, vu
    lapwing_device_cgesvdx = c_lapwing_device_cgesvdx(code(jobu), code(jobvt), code(range), m, n, &
        a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, &
      u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    real(c_double), intent(inout) :: s(*)
    lapwing_zgesvdx = c_lapwing_zgesvdx(code(jobu), code(jobvt), code(range), m, n, a, lda, vl, &
        vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_device_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, &
      ns, s, u, ldu, vt, ldvt, iwork)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    type(c_ptr), intent(in) :: a, ns, s, u, vt, iwork
    real(c_double), intent(in) :: vl, vu
    lapwing_device_zgesvdx = c_lapwing_device_zgesvdx(code(jobu), code(jobvt), code(range), m, n, &
        a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt, iwork)
  end function
  integer(c_int) function lapwing_sorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    lapwing_sorgbr = c_lapwing_sorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_sorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_sorgbr = c_lapwing_device_sorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_dorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    lapwing_dorgbr = c_lapwing_dorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_dorgbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_dorgbr = c_lapwing_device_dorgbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_cungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    lapwing_cungbr = c_lapwing_cungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_cungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_cungbr = c_lapwing_device_cungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_zungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    lapwing_zungbr = c_lapwing_zungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_device_zungbr(vect, m, n, k, a, lda, tau)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    type(c_ptr), intent(in) :: a, tau
    lapwing_device_zungbr = c_lapwing_device_zungbr(code(vect), m, n, k, a, lda, tau)
  end function
  integer(c_int) function lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormbr = c_lapwing_sormbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormbr = c_lapwing_device_sormbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormbr = c_lapwing_dormbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormbr = c_lapwing_device_dormbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmbr = c_lapwing_cunmbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmbr = c_lapwing_device_cunmbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmbr = c_lapwing_zunmbr(code(vect), code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmbr = c_lapwing_device_zunmbr(code(vect), code(side), code(trans), m, n, k, &
        a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_sbdsqr = c_lapwing_sbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_sbdsqr = c_lapwing_device_sbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_dbdsqr = c_lapwing_dbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_dbdsqr = c_lapwing_device_dbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_cbdsqr = c_lapwing_cbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_cbdsqr = c_lapwing_device_cbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    lapwing_zbdsqr = c_lapwing_zbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, &
      c, ldc)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: d, e, vt, u, c
    lapwing_device_zbdsqr = c_lapwing_device_zbdsqr(code(uplo), n, ncvt, nru, ncc, d, e, vt, ldvt, &
        u, ldu, c, ldc)
  end function
  integer(c_int) function lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    lapwing_sbdsdc = c_lapwing_sbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    type(c_ptr), intent(in) :: d, e, u, vt
    lapwing_device_sbdsdc = c_lapwing_device_sbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, &
        ldvt)
  end function
  integer(c_int) function lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    lapwing_dbdsdc = c_lapwing_dbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, ldvt)
  end function
  integer(c_int) function lapwing_device_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    type(c_ptr), intent(in) :: d, e, u, vt
    lapwing_device_dbdsdc = c_lapwing_device_dbdsdc(code(uplo), code(compq), n, d, e, u, ldu, vt, &
        ldvt)
  end function
  subroutine sgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine sgesvd_matrix(a, s, u, vt, info)
    real(c_float), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: s(:)
    real(c_float), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    real(c_float), target :: unused(1, 1)
    real(c_float), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_sgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine dgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dgesvd_matrix(a, s, u, vt, info)
    real(c_double), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: s(:)
    real(c_double), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    real(c_double), target :: unused(1, 1)
    real(c_double), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_dgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine cgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine cgesvd_matrix(a, s, u, vt, info)
    complex(c_float_complex), intent(inout) :: a(:, :)
    real(c_float), intent(out) :: s(:)
    complex(c_float_complex), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    complex(c_float_complex), target :: unused(1, 1)
    complex(c_float_complex), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_cgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine zgesvd_explicit(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobu, jobvt
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine zgesvd_matrix(a, s, u, vt, info)
    complex(c_double_complex), intent(inout) :: a(:, :)
    real(c_double), intent(out) :: s(:)
    complex(c_double_complex), intent(out), optional, contiguous, target :: u(:, :), vt(:, :)
    integer, intent(out), optional :: info
    character(*), parameter :: form = "lapwing_gesvd(a, s, u, vt)"
    complex(c_double_complex), target :: unused(1, 1)
    complex(c_double_complex), pointer, contiguous :: left(:, :), right(:, :)
    character :: jobu, jobvt
    integer(c_int) :: m, n, k
    m = size(a, 1)
    n = size(a, 2)
    k = min(m, n)
    if (.not. fits(form, "s", shape(s), [k], info)) return
    jobu = "N"
    jobvt = "N"
    left => unused
    right => unused
    if (present(u)) then
      jobu = merge("A", "S", size(u, 2) == m)
      if (.not. fits(form, "u", shape(u), [m, merge(m, k, jobu == "A")], info)) return
      left => u
    end if
    if (present(vt)) then
      jobvt = merge("A", "S", size(vt, 1) == n)
      if (.not. fits(form, "vt", shape(vt), [merge(n, k, jobvt == "A"), n], info)) return
      right => vt
    end if
    call finish(form, lapwing_zgesvd(jobu, jobvt, m, n, a, max(m, 1), s, left, stride(shape(left)), &
                right, stride(shape(right))), info)
  end subroutine
  subroutine sgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine cgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine zgesdd_explicit(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
    character, intent(in) :: jobz
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine sgesvdx_explicit(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, &
      ldvt, iwork, info)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    real(c_float), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork), info)
  end subroutine
  subroutine dgesvdx_explicit(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, &
      ldvt, iwork, info)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    real(c_double), intent(inout) :: a(lda, *), s(*), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork), info)
  end subroutine
  subroutine cgesvdx_explicit(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, &
      ldvt, iwork, info)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    complex(c_float_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_float), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    real(c_float), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork), info)
  end subroutine
  subroutine zgesvdx_explicit(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, &
      ldvt, iwork, info)
    integer(c_int), intent(in) :: m, n, lda, il, iu, ldu, ldvt
    character, intent(in) :: jobu, jobvt, range
    complex(c_double_complex), intent(inout) :: a(lda, *), u(ldu, *), vt(ldvt, *)
    real(c_double), intent(in) :: vl, vu
    integer(c_int), intent(inout) :: ns, iwork(*)
    real(c_double), intent(inout) :: s(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, &
        vt, ldvt, iwork), info)
  end subroutine
  subroutine sgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine dgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine cgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine zgelsd_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine sgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine dgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine cgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_float), intent(inout) :: s(*)
    real(c_float), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine zgelss_explicit(m, n, nrhs, a, lda, b, ldb, s, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    real(c_double), intent(inout) :: s(*)
    real(c_double), intent(in) :: rcond
    integer(c_int), intent(inout) :: rank
    integer, intent(out), optional :: info
    call report(lapwing_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank), info)
  end subroutine
  subroutine sgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_float), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine dgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_double), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine cgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_float), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine zgelsy_explicit(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *)
    integer(c_int), intent(inout) :: jpvt(*), rank
    real(c_double), intent(in) :: rcond
    integer, intent(out), optional :: info
    call report(lapwing_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank), info)
  end subroutine
  subroutine sgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine dgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), d(*), e(*), tauq(*), taup(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine cgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
    real(c_float), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine zgebrd_explicit(m, n, a, lda, d, e, tauq, taup, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tauq(*), taup(*)
    real(c_double), intent(inout) :: d(*), e(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgebrd(m, n, a, lda, d, e, tauq, taup), info)
  end subroutine
  subroutine sorgbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungbr_explicit(vect, m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    character, intent(in) :: vect
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungbr(vect, m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmbr_explicit(vect, side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: vect, side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine dbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*), vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine cbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: d(*), e(*)
    complex(c_float_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine zbdsqr_explicit(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc, info)
    integer(c_int), intent(in) :: n, ncvt, nru, ncc, ldvt, ldu, ldc
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: d(*), e(*)
    complex(c_double_complex), intent(inout) :: vt(ldvt, *), u(ldu, *), c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc), info)
  end subroutine
  subroutine sbdsdc_explicit(uplo, compq, n, d, e, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_float), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt), info)
  end subroutine
  subroutine dbdsdc_explicit(uplo, compq, n, d, e, u, ldu, vt, ldvt, info)
    integer(c_int), intent(in) :: n, ldu, ldvt
    character, intent(in) :: uplo, compq
    real(c_double), intent(inout) :: d(*), e(*), u(ldu, *), vt(ldvt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt), info)
  end subroutine
end module
