! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Eigenproblems in packed and band storage. Programs use `lapwing`.
module lapwing_family_compact_eigen
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_sspev(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_sspev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sspev
    end function
    function c_lapwing_device_sspev(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_sspev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_sspev
    end function
    function c_lapwing_dspev(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_dspev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dspev
    end function
    function c_lapwing_device_dspev(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_dspev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_dspev
    end function
    function c_lapwing_chpev(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_chpev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpev
    end function
    function c_lapwing_device_chpev(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_chpev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_chpev
    end function
    function c_lapwing_zhpev(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_zhpev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpev
    end function
    function c_lapwing_device_zhpev(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_zhpev")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_zhpev
    end function
    function c_lapwing_sspevd(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_sspevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sspevd
    end function
    function c_lapwing_device_sspevd(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_sspevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_sspevd
    end function
    function c_lapwing_dspevd(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_dspevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dspevd
    end function
    function c_lapwing_device_dspevd(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_dspevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_dspevd
    end function
    function c_lapwing_chpevd(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_chpevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpevd
    end function
    function c_lapwing_device_chpevd(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_chpevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_chpevd
    end function
    function c_lapwing_zhpevd(jobz, uplo, n, ap, w, z, ldz) bind(c, name="lapwing_zhpevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpevd
    end function
    function c_lapwing_device_zhpevd(jobz, uplo, n, ap, w, z, &
        ldz) bind(c, name="lapwing_device_zhpevd")
      import
      integer(c_int), value :: n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, w, z
      integer(c_int) :: c_lapwing_device_zhpevd
    end function
    function c_lapwing_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_sspevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_sspevx
    end function
    function c_lapwing_device_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, &
        ldz, ifail) bind(c, name="lapwing_device_sspevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_sspevx
    end function
    function c_lapwing_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_dspevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dspevx
    end function
    function c_lapwing_device_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, &
        ldz, ifail) bind(c, name="lapwing_device_dspevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dspevx
    end function
    function c_lapwing_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_chpevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpevx
    end function
    function c_lapwing_device_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, &
        ldz, ifail) bind(c, name="lapwing_device_chpevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chpevx
    end function
    function c_lapwing_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail) bind(c, name="lapwing_zhpevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpevx
    end function
    function c_lapwing_device_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, &
        ldz, ifail) bind(c, name="lapwing_device_zhpevx")
      import
      integer(c_int), value :: n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhpevx
    end function
    function c_lapwing_sspgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_sspgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sspgv
    end function
    function c_lapwing_device_sspgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_sspgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_sspgv
    end function
    function c_lapwing_dspgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_dspgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dspgv
    end function
    function c_lapwing_device_dspgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_dspgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_dspgv
    end function
    function c_lapwing_chpgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_chpgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpgv
    end function
    function c_lapwing_device_chpgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_chpgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_chpgv
    end function
    function c_lapwing_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_zhpgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpgv
    end function
    function c_lapwing_device_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_zhpgv")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_zhpgv
    end function
    function c_lapwing_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_sspgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_sspgvd
    end function
    function c_lapwing_device_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_sspgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_sspgvd
    end function
    function c_lapwing_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_dspgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dspgvd
    end function
    function c_lapwing_device_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_dspgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_dspgvd
    end function
    function c_lapwing_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_chpgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpgvd
    end function
    function c_lapwing_device_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_chpgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_chpgvd
    end function
    function c_lapwing_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_zhpgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpgvd
    end function
    function c_lapwing_device_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, &
        ldz) bind(c, name="lapwing_device_zhpgvd")
      import
      integer(c_int), value :: itype, n, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ap, bp, w, z
      integer(c_int) :: c_lapwing_device_zhpgvd
    end function
    function c_lapwing_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_sspgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_sspgvx
    end function
    function c_lapwing_device_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_sspgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, bp, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_sspgvx
    end function
    function c_lapwing_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_dspgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dspgvx
    end function
    function c_lapwing_device_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_dspgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, bp, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dspgvx
    end function
    function c_lapwing_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_chpgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chpgvx
    end function
    function c_lapwing_device_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_chpgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, bp, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chpgvx
    end function
    function c_lapwing_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail) bind(c, name="lapwing_zhpgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhpgvx
    end function
    function c_lapwing_device_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_device_zhpgvx")
      import
      integer(c_int), value :: itype, n, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ap, bp, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhpgvx
    end function
    function c_lapwing_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz) bind(c, name="lapwing_ssbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssbev
    end function
    function c_lapwing_device_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_ssbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_ssbev
    end function
    function c_lapwing_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz) bind(c, name="lapwing_dsbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsbev
    end function
    function c_lapwing_device_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_dsbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_dsbev
    end function
    function c_lapwing_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz) bind(c, name="lapwing_chbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbev
    end function
    function c_lapwing_device_chbev(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_chbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_chbev
    end function
    function c_lapwing_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz) bind(c, name="lapwing_zhbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbev
    end function
    function c_lapwing_device_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_zhbev")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_zhbev
    end function
    function c_lapwing_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_ssbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_ssbevd
    end function
    function c_lapwing_device_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_ssbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_ssbevd
    end function
    function c_lapwing_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_dsbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
      integer(c_int) :: c_lapwing_dsbevd
    end function
    function c_lapwing_device_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_dsbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_dsbevd
    end function
    function c_lapwing_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_chbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbevd
    end function
    function c_lapwing_device_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_chbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_chbevd
    end function
    function c_lapwing_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_zhbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbevd
    end function
    function c_lapwing_device_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, &
        ldz) bind(c, name="lapwing_device_zhbevd")
      import
      integer(c_int), value :: n, kd, ldab, ldz
      integer(c_signed_char), value :: jobz, uplo
      type(c_ptr), value :: ab, w, z
      integer(c_int) :: c_lapwing_device_zhbevd
    end function
    function c_lapwing_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_ssbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_ssbevx
    end function
    function c_lapwing_device_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_ssbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_ssbevx
    end function
    function c_lapwing_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_dsbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      integer(c_int) :: c_lapwing_dsbevx
    end function
    function c_lapwing_device_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_dsbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_dsbevx
    end function
    function c_lapwing_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_chbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
      real(c_float), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_float), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_chbevx
    end function
    function c_lapwing_device_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_chbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_float), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_chbevx
    end function
    function c_lapwing_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail) bind(c, name="lapwing_zhbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
      real(c_double), value :: vl, vu, abstol
      integer(c_int), intent(inout) :: m, ifail(*)
      real(c_double), intent(inout) :: w(*)
      integer(c_int) :: c_lapwing_zhbevx
    end function
    function c_lapwing_device_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail) bind(c, name="lapwing_device_zhbevx")
      import
      integer(c_int), value :: n, kd, ldab, ldq, il, iu, ldz
      integer(c_signed_char), value :: jobz, range, uplo
      type(c_ptr), value :: ab, q, m, w, z, ifail
      real(c_double), value :: vl, vu, abstol
      integer(c_int) :: c_lapwing_device_zhbevx
    end function
  end interface

  public :: lapwing_sspev, lapwing_dspev, lapwing_chpev, lapwing_zhpev, lapwing_device_sspev, &
      lapwing_device_dspev, lapwing_device_chpev, lapwing_device_zhpev
  public :: lapwing_spev
  interface lapwing_spev
    module procedure sspev_explicit, dspev_explicit
  end interface
  public :: lapwing_hpev
  interface lapwing_hpev
    module procedure sspev_explicit, dspev_explicit, chpev_explicit, zhpev_explicit
  end interface
  public :: lapwing_sspevd, lapwing_dspevd, lapwing_chpevd, lapwing_zhpevd, lapwing_device_sspevd, &
      lapwing_device_dspevd, lapwing_device_chpevd, lapwing_device_zhpevd
  public :: lapwing_spevd
  interface lapwing_spevd
    module procedure sspevd_explicit, dspevd_explicit
  end interface
  public :: lapwing_hpevd
  interface lapwing_hpevd
    module procedure sspevd_explicit, dspevd_explicit, chpevd_explicit, zhpevd_explicit
  end interface
  public :: lapwing_sspevx, lapwing_dspevx, lapwing_chpevx, lapwing_zhpevx, lapwing_device_sspevx, &
      lapwing_device_dspevx, lapwing_device_chpevx, lapwing_device_zhpevx
  public :: lapwing_spevx
  interface lapwing_spevx
    module procedure sspevx_explicit, dspevx_explicit
  end interface
  public :: lapwing_hpevx
  interface lapwing_hpevx
    module procedure sspevx_explicit, dspevx_explicit, chpevx_explicit, zhpevx_explicit
  end interface
  public :: lapwing_sspgv, lapwing_dspgv, lapwing_chpgv, lapwing_zhpgv, lapwing_device_sspgv, &
      lapwing_device_dspgv, lapwing_device_chpgv, lapwing_device_zhpgv
  public :: lapwing_spgv
  interface lapwing_spgv
    module procedure sspgv_explicit, dspgv_explicit
  end interface
  public :: lapwing_hpgv
  interface lapwing_hpgv
    module procedure sspgv_explicit, dspgv_explicit, chpgv_explicit, zhpgv_explicit
  end interface
  public :: lapwing_sspgvd, lapwing_dspgvd, lapwing_chpgvd, lapwing_zhpgvd, lapwing_device_sspgvd, &
      lapwing_device_dspgvd, lapwing_device_chpgvd, lapwing_device_zhpgvd
  public :: lapwing_spgvd
  interface lapwing_spgvd
    module procedure sspgvd_explicit, dspgvd_explicit
  end interface
  public :: lapwing_hpgvd
  interface lapwing_hpgvd
    module procedure sspgvd_explicit, dspgvd_explicit, chpgvd_explicit, zhpgvd_explicit
  end interface
  public :: lapwing_sspgvx, lapwing_dspgvx, lapwing_chpgvx, lapwing_zhpgvx, lapwing_device_sspgvx, &
      lapwing_device_dspgvx, lapwing_device_chpgvx, lapwing_device_zhpgvx
  public :: lapwing_spgvx
  interface lapwing_spgvx
    module procedure sspgvx_explicit, dspgvx_explicit
  end interface
  public :: lapwing_hpgvx
  interface lapwing_hpgvx
    module procedure sspgvx_explicit, dspgvx_explicit, chpgvx_explicit, zhpgvx_explicit
  end interface
  public :: lapwing_ssbev, lapwing_dsbev, lapwing_chbev, lapwing_zhbev, lapwing_device_ssbev, &
      lapwing_device_dsbev, lapwing_device_chbev, lapwing_device_zhbev
  public :: lapwing_sbev
  interface lapwing_sbev
    module procedure ssbev_explicit, dsbev_explicit
  end interface
  public :: lapwing_hbev
  interface lapwing_hbev
    module procedure ssbev_explicit, dsbev_explicit, chbev_explicit, zhbev_explicit
  end interface
  public :: lapwing_ssbevd, lapwing_dsbevd, lapwing_chbevd, lapwing_zhbevd, lapwing_device_ssbevd, &
      lapwing_device_dsbevd, lapwing_device_chbevd, lapwing_device_zhbevd
  public :: lapwing_sbevd
  interface lapwing_sbevd
    module procedure ssbevd_explicit, dsbevd_explicit
  end interface
  public :: lapwing_hbevd
  interface lapwing_hbevd
    module procedure ssbevd_explicit, dsbevd_explicit, chbevd_explicit, zhbevd_explicit
  end interface
  public :: lapwing_ssbevx, lapwing_dsbevx, lapwing_chbevx, lapwing_zhbevx, lapwing_device_ssbevx, &
      lapwing_device_dsbevx, lapwing_device_chbevx, lapwing_device_zhbevx
  public :: lapwing_sbevx
  interface lapwing_sbevx
    module procedure ssbevx_explicit, dsbevx_explicit
  end interface
  public :: lapwing_hbevx
  interface lapwing_hbevx
    module procedure ssbevx_explicit, dsbevx_explicit, chbevx_explicit, zhbevx_explicit
  end interface

contains

  integer(c_int) function lapwing_sspev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    lapwing_sspev = c_lapwing_sspev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_sspev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_sspev = c_lapwing_device_sspev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_dspev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    lapwing_dspev = c_lapwing_dspev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dspev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_dspev = c_lapwing_device_dspev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_chpev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpev = c_lapwing_chpev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chpev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_chpev = c_lapwing_device_chpev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_zhpev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpev = c_lapwing_zhpev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhpev(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_zhpev = c_lapwing_device_zhpev(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_sspevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    lapwing_sspevd = c_lapwing_sspevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_sspevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_sspevd = c_lapwing_device_sspevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_dspevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    lapwing_dspevd = c_lapwing_dspevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dspevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_dspevd = c_lapwing_device_dspevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_chpevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpevd = c_lapwing_chpevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chpevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_chpevd = c_lapwing_device_chpevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_zhpevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpevd = c_lapwing_zhpevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhpevd(jobz, uplo, n, ap, w, z, ldz)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, w, z
    lapwing_device_zhpevd = c_lapwing_device_zhpevd(code(jobz), code(uplo), n, ap, w, z, ldz)
  end function
  integer(c_int) function lapwing_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, &
      z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_sspevx = c_lapwing_sspevx(code(jobz), code(range), code(uplo), n, ap, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_sspevx = c_lapwing_device_sspevx(code(jobz), code(range), code(uplo), n, ap, &
        vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, &
      z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dspevx = c_lapwing_dspevx(code(jobz), code(range), code(uplo), n, ap, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dspevx = c_lapwing_device_dspevx(code(jobz), code(range), code(uplo), n, ap, &
        vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, &
      z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpevx = c_lapwing_chpevx(code(jobz), code(range), code(uplo), n, ap, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chpevx = c_lapwing_device_chpevx(code(jobz), code(range), code(uplo), n, ap, &
        vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, &
      z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpevx = c_lapwing_zhpevx(code(jobz), code(range), code(uplo), n, ap, vl, vu, il, iu, &
        abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhpevx = c_lapwing_device_zhpevx(code(jobz), code(range), code(uplo), n, ap, &
        vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    lapwing_sspgv = c_lapwing_sspgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_sspgv = c_lapwing_device_sspgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    lapwing_dspgv = c_lapwing_dspgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_dspgv = c_lapwing_device_dspgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_chpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpgv = c_lapwing_chpgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_chpgv = c_lapwing_device_chpgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpgv = c_lapwing_zhpgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_zhpgv = c_lapwing_device_zhpgv(itype, code(jobz), code(uplo), n, ap, bp, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    lapwing_sspgvd = c_lapwing_sspgvd(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_sspgvd = c_lapwing_device_sspgvd(itype, code(jobz), code(uplo), n, ap, bp, w, &
        z, ldz)
  end function
  integer(c_int) function lapwing_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    lapwing_dspgvd = c_lapwing_dspgvd(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_dspgvd = c_lapwing_device_dspgvd(itype, code(jobz), code(uplo), n, ap, bp, w, &
        z, ldz)
  end function
  integer(c_int) function lapwing_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpgvd = c_lapwing_chpgvd(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_chpgvd = c_lapwing_device_chpgvd(itype, code(jobz), code(uplo), n, ap, bp, w, &
        z, ldz)
  end function
  integer(c_int) function lapwing_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpgvd = c_lapwing_zhpgvd(itype, code(jobz), code(uplo), n, ap, bp, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ap, bp, w, z
    lapwing_device_zhpgvd = c_lapwing_device_zhpgvd(itype, code(jobz), code(uplo), n, ap, bp, w, &
        z, ldz)
  end function
  integer(c_int) function lapwing_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_sspgvx = c_lapwing_sspgvx(itype, code(jobz), code(range), code(uplo), n, ap, bp, vl, &
        vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, bp, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_sspgvx = c_lapwing_device_sspgvx(itype, code(jobz), code(range), code(uplo), n, &
        ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dspgvx = c_lapwing_dspgvx(itype, code(jobz), code(range), code(uplo), n, ap, bp, vl, &
        vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, bp, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dspgvx = c_lapwing_device_dspgvx(itype, code(jobz), code(range), code(uplo), n, &
        ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chpgvx = c_lapwing_chpgvx(itype, code(jobz), code(range), code(uplo), n, ap, bp, vl, &
        vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, bp, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chpgvx = c_lapwing_device_chpgvx(itype, code(jobz), code(range), code(uplo), n, &
        ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, &
      abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhpgvx = c_lapwing_zhpgvx(itype, code(jobz), code(range), code(uplo), n, ap, bp, vl, &
        vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ap, bp, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhpgvx = c_lapwing_device_zhpgvx(itype, code(jobz), code(range), code(uplo), n, &
        ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_ssbev = c_lapwing_ssbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_ssbev = c_lapwing_device_ssbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_dsbev = c_lapwing_dsbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_dsbev = c_lapwing_device_dsbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbev = c_lapwing_chbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_chbev = c_lapwing_device_chbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbev = c_lapwing_zhbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_zhbev = c_lapwing_device_zhbev(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_ssbevd = c_lapwing_ssbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_ssbevd = c_lapwing_device_ssbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    lapwing_dsbevd = c_lapwing_dsbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_dsbevd = c_lapwing_device_dsbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbevd = c_lapwing_chbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_chbevd = c_lapwing_device_chbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbevd = c_lapwing_zhbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, ldz)
  end function
  integer(c_int) function lapwing_device_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    type(c_ptr), intent(in) :: ab, w, z
    lapwing_device_zhbevd = c_lapwing_device_zhbevd(code(jobz), code(uplo), n, kd, ab, ldab, w, z, &
        ldz)
  end function
  integer(c_int) function lapwing_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_ssbevx = c_lapwing_ssbevx(code(jobz), code(range), code(uplo), n, kd, ab, ldab, q, &
        ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_ssbevx = c_lapwing_device_ssbevx(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    lapwing_dsbevx = c_lapwing_dsbevx(code(jobz), code(range), code(uplo), n, kd, ab, ldab, q, &
        ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_dsbevx = c_lapwing_device_dsbevx(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    lapwing_chbevx = c_lapwing_chbevx(code(jobz), code(range), code(uplo), n, kd, ab, ldab, q, &
        ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_float), intent(in) :: vl, vu, abstol
    lapwing_device_chbevx = c_lapwing_device_chbevx(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, &
      iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    lapwing_zhbevx = c_lapwing_zhbevx(code(jobz), code(range), code(uplo), n, kd, ab, ldab, q, &
        ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  integer(c_int) function lapwing_device_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, &
      vu, il, iu, abstol, m, w, z, ldz, ifail)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    type(c_ptr), intent(in) :: ab, q, m, w, z, ifail
    real(c_double), intent(in) :: vl, vu, abstol
    lapwing_device_zhbevx = c_lapwing_device_zhbevx(code(jobz), code(range), code(uplo), n, kd, &
        ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z, ldz, ifail)
  end function
  subroutine sspev_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sspev(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine dspev_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dspev(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine chpev_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpev(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine zhpev_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpev(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine sspevd_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sspevd(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine dspevd_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dspevd(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine chpevd_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpevd(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine zhpevd_explicit(jobz, uplo, n, ap, w, z, ldz, info)
    integer(c_int), intent(in) :: n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpevd(jobz, uplo, n, ap, w, z, ldz), info)
  end subroutine
  subroutine sspevx_explicit(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ap(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine dspevx_explicit(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ap(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine chpevx_explicit(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine zhpevx_explicit(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
      ifail, info)
    integer(c_int), intent(in) :: n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ap(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, &
        ifail), info)
  end subroutine
  subroutine sspgv_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine dspgv_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine chpgv_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine zhpgv_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine sspgvd_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine dspgvd_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine chpgvd_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine zhpgvd_explicit(itype, jobz, uplo, n, ap, bp, w, z, ldz, info)
    integer(c_int), intent(in) :: itype, n, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz), info)
  end subroutine
  subroutine sspgvx_explicit(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine dspgvx_explicit(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ap(*), bp(*), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine chpgvx_explicit(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine zhpgvx_explicit(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, &
      ldz, ifail, info)
    integer(c_int), intent(in) :: itype, n, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ap(*), bp(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, &
        z, ldz, ifail), info)
  end subroutine
  subroutine ssbev_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine dsbev_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine chbev_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine zhbev_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine ssbevd_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_float), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine dsbevd_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    real(c_double), intent(inout) :: ab(ldab, *), w(*), z(ldz, *)
    integer, intent(out), optional :: info
    call report(lapwing_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine chbevd_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine zhbevd_explicit(jobz, uplo, n, kd, ab, ldab, w, z, ldz, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldz
    character, intent(in) :: jobz, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), z(ldz, *)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz), info)
  end subroutine
  subroutine ssbevx_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_float), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail), info)
  end subroutine
  subroutine dsbevx_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    real(c_double), intent(inout) :: ab(ldab, *), q(ldq, *), w(*), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    integer, intent(out), optional :: info
    call report(lapwing_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail), info)
  end subroutine
  subroutine chbevx_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_float), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_float), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail), info)
  end subroutine
  subroutine zhbevx_explicit(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
      m, w, z, ldz, ifail, info)
    integer(c_int), intent(in) :: n, kd, ldab, ldq, il, iu, ldz
    character, intent(in) :: jobz, range, uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), q(ldq, *), z(ldz, *)
    real(c_double), intent(in) :: vl, vu, abstol
    integer(c_int), intent(inout) :: m, ifail(*)
    real(c_double), intent(inout) :: w(*)
    integer, intent(out), optional :: info
    call report(lapwing_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, &
        m, w, z, ldz, ifail), info)
  end subroutine
end module
