! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Band and packed matrices. Programs use `lapwing`.
module lapwing_family_band
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_sgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      real(c_float), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgbtrf
    end function
    function lapwing_device_sgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_sgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_sgbtrf
    end function
    function lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_dgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      real(c_double), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgbtrf
    end function
    function lapwing_device_dgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_dgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_dgbtrf
    end function
    function lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_cgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      complex(c_float_complex), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgbtrf
    end function
    function lapwing_device_cgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_cgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_cgbtrf
    end function
    function lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv) bind(c, name="lapwing_zgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      complex(c_double_complex), intent(inout) :: ab(ldab, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgbtrf
    end function
    function lapwing_device_zgbtrf(m, n, kl, ku, ab, ldab, &
        ipiv) bind(c, name="lapwing_device_zgbtrf")
      import
      integer(c_int), value :: m, n, kl, ku, ldab
      type(c_ptr), value :: ab, ipiv
      integer(c_int) :: lapwing_device_zgbtrf
    end function
    function c_lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_sgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      real(c_float), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_sgbtrs
    end function
    function c_lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_sgbtrs
    end function
    function c_lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_dgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      real(c_double), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dgbtrs
    end function
    function c_lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_dgbtrs
    end function
    function c_lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_cgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      complex(c_float_complex), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cgbtrs
    end function
    function c_lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_cgbtrs
    end function
    function c_lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_zgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      complex(c_double_complex), intent(in) :: ab(ldab, *)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zgbtrs
    end function
    function c_lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgbtrs")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      integer(c_signed_char), value :: trans
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: c_lapwing_device_zgbtrs
    end function
    function lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_sgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_sgbsv
    end function
    function lapwing_device_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_sgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_sgbsv
    end function
    function lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_dgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_dgbsv
    end function
    function lapwing_device_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_dgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_dgbsv
    end function
    function lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_cgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_cgbsv
    end function
    function lapwing_device_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_cgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_cgbsv
    end function
    function lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb) bind(c, name="lapwing_zgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int), intent(inout) :: ipiv(*)
      integer(c_int) :: lapwing_zgbsv
    end function
    function lapwing_device_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, &
        ldb) bind(c, name="lapwing_device_zgbsv")
      import
      integer(c_int), value :: n, kl, ku, nrhs, ldab, ldb
      type(c_ptr), value :: ab, ipiv, b
      integer(c_int) :: lapwing_device_zgbsv
    end function
    function c_lapwing_spbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_spbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_spbtrf
    end function
    function c_lapwing_device_spbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_spbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_spbtrf
    end function
    function c_lapwing_dpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_dpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_dpbtrf
    end function
    function c_lapwing_device_dpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_dpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_dpbtrf
    end function
    function c_lapwing_cpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_cpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_cpbtrf
    end function
    function c_lapwing_device_cpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_cpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_cpbtrf
    end function
    function c_lapwing_zpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_zpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *)
      integer(c_int) :: c_lapwing_zpbtrf
    end function
    function c_lapwing_device_zpbtrf(uplo, n, kd, ab, ldab) bind(c, name="lapwing_device_zpbtrf")
      import
      integer(c_int), value :: n, kd, ldab
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab
      integer(c_int) :: c_lapwing_device_zpbtrf
    end function
    function c_lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_spbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: ab(ldab, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_spbtrs
    end function
    function c_lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_spbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_spbtrs
    end function
    function c_lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_dpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: ab(ldab, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dpbtrs
    end function
    function c_lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_dpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_dpbtrs
    end function
    function c_lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_cpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: ab(ldab, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cpbtrs
    end function
    function c_lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_cpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_cpbtrs
    end function
    function c_lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_zpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: ab(ldab, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zpbtrs
    end function
    function c_lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_zpbtrs")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_zpbtrs
    end function
    function c_lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_spbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_spbsv
    end function
    function c_lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_spbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_spbsv
    end function
    function c_lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_dpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_dpbsv
    end function
    function c_lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_dpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_dpbsv
    end function
    function c_lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_cpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_cpbsv
    end function
    function c_lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_cpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_cpbsv
    end function
    function c_lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb) bind(c, name="lapwing_zpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
      integer(c_int) :: c_lapwing_zpbsv
    end function
    function c_lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, &
        ldb) bind(c, name="lapwing_device_zpbsv")
      import
      integer(c_int), value :: n, kd, nrhs, ldab, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ab, b
      integer(c_int) :: c_lapwing_device_zpbsv
    end function
    function c_lapwing_spptrf(uplo, n, ap) bind(c, name="lapwing_spptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_spptrf
    end function
    function c_lapwing_device_spptrf(uplo, n, ap) bind(c, name="lapwing_device_spptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_spptrf
    end function
    function c_lapwing_dpptrf(uplo, n, ap) bind(c, name="lapwing_dpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_dpptrf
    end function
    function c_lapwing_device_dpptrf(uplo, n, ap) bind(c, name="lapwing_device_dpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_dpptrf
    end function
    function c_lapwing_cpptrf(uplo, n, ap) bind(c, name="lapwing_cpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_cpptrf
    end function
    function c_lapwing_device_cpptrf(uplo, n, ap) bind(c, name="lapwing_device_cpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_cpptrf
    end function
    function c_lapwing_zpptrf(uplo, n, ap) bind(c, name="lapwing_zpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_zpptrf
    end function
    function c_lapwing_device_zpptrf(uplo, n, ap) bind(c, name="lapwing_device_zpptrf")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_zpptrf
    end function
    function c_lapwing_spptrs(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_spptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: ap(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_spptrs
    end function
    function c_lapwing_device_spptrs(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_spptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_spptrs
    end function
    function c_lapwing_dpptrs(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_dpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: ap(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dpptrs
    end function
    function c_lapwing_device_dpptrs(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_dpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_dpptrs
    end function
    function c_lapwing_cpptrs(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_cpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: ap(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_cpptrs
    end function
    function c_lapwing_device_cpptrs(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_cpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_cpptrs
    end function
    function c_lapwing_zpptrs(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_zpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: ap(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zpptrs
    end function
    function c_lapwing_device_zpptrs(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_zpptrs")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_zpptrs
    end function
    function c_lapwing_sppsv(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_sppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int) :: c_lapwing_sppsv
    end function
    function c_lapwing_device_sppsv(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_sppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_sppsv
    end function
    function c_lapwing_dppsv(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_dppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int) :: c_lapwing_dppsv
    end function
    function c_lapwing_device_dppsv(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_dppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_dppsv
    end function
    function c_lapwing_cppsv(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_cppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int) :: c_lapwing_cppsv
    end function
    function c_lapwing_device_cppsv(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_cppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_cppsv
    end function
    function c_lapwing_zppsv(uplo, n, nrhs, ap, b, ldb) bind(c, name="lapwing_zppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
      integer(c_int) :: c_lapwing_zppsv
    end function
    function c_lapwing_device_zppsv(uplo, n, nrhs, ap, b, &
        ldb) bind(c, name="lapwing_device_zppsv")
      import
      integer(c_int), value :: n, nrhs, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap, b
      integer(c_int) :: c_lapwing_device_zppsv
    end function
    function c_lapwing_spptri(uplo, n, ap) bind(c, name="lapwing_spptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_float), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_spptri
    end function
    function c_lapwing_device_spptri(uplo, n, ap) bind(c, name="lapwing_device_spptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_spptri
    end function
    function c_lapwing_dpptri(uplo, n, ap) bind(c, name="lapwing_dpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      real(c_double), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_dpptri
    end function
    function c_lapwing_device_dpptri(uplo, n, ap) bind(c, name="lapwing_device_dpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_dpptri
    end function
    function c_lapwing_cpptri(uplo, n, ap) bind(c, name="lapwing_cpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_cpptri
    end function
    function c_lapwing_device_cpptri(uplo, n, ap) bind(c, name="lapwing_device_cpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_cpptri
    end function
    function c_lapwing_zpptri(uplo, n, ap) bind(c, name="lapwing_zpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(inout) :: ap(*)
      integer(c_int) :: c_lapwing_zpptri
    end function
    function c_lapwing_device_zpptri(uplo, n, ap) bind(c, name="lapwing_device_zpptri")
      import
      integer(c_int), value :: n
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: ap
      integer(c_int) :: c_lapwing_device_zpptri
    end function
  end interface

  public :: lapwing_sgbtrf, lapwing_dgbtrf, lapwing_cgbtrf, lapwing_zgbtrf, lapwing_device_sgbtrf, &
      lapwing_device_dgbtrf, lapwing_device_cgbtrf, lapwing_device_zgbtrf
  public :: lapwing_gbtrf
  interface lapwing_gbtrf
    module procedure sgbtrf_explicit, dgbtrf_explicit, cgbtrf_explicit, zgbtrf_explicit
  end interface
  public :: lapwing_sgbtrs, lapwing_dgbtrs, lapwing_cgbtrs, lapwing_zgbtrs, lapwing_device_sgbtrs, &
      lapwing_device_dgbtrs, lapwing_device_cgbtrs, lapwing_device_zgbtrs
  public :: lapwing_gbtrs
  interface lapwing_gbtrs
    module procedure sgbtrs_explicit, dgbtrs_explicit, cgbtrs_explicit, zgbtrs_explicit
  end interface
  public :: lapwing_sgbsv, lapwing_dgbsv, lapwing_cgbsv, lapwing_zgbsv, lapwing_device_sgbsv, &
      lapwing_device_dgbsv, lapwing_device_cgbsv, lapwing_device_zgbsv
  public :: lapwing_gbsv
  interface lapwing_gbsv
    module procedure sgbsv_explicit, dgbsv_explicit, cgbsv_explicit, zgbsv_explicit
  end interface
  public :: lapwing_spbtrf, lapwing_dpbtrf, lapwing_cpbtrf, lapwing_zpbtrf, lapwing_device_spbtrf, &
      lapwing_device_dpbtrf, lapwing_device_cpbtrf, lapwing_device_zpbtrf
  public :: lapwing_pbtrf
  interface lapwing_pbtrf
    module procedure spbtrf_explicit, dpbtrf_explicit, cpbtrf_explicit, zpbtrf_explicit
  end interface
  public :: lapwing_spbtrs, lapwing_dpbtrs, lapwing_cpbtrs, lapwing_zpbtrs, lapwing_device_spbtrs, &
      lapwing_device_dpbtrs, lapwing_device_cpbtrs, lapwing_device_zpbtrs
  public :: lapwing_pbtrs
  interface lapwing_pbtrs
    module procedure spbtrs_explicit, dpbtrs_explicit, cpbtrs_explicit, zpbtrs_explicit
  end interface
  public :: lapwing_spbsv, lapwing_dpbsv, lapwing_cpbsv, lapwing_zpbsv, lapwing_device_spbsv, &
      lapwing_device_dpbsv, lapwing_device_cpbsv, lapwing_device_zpbsv
  public :: lapwing_pbsv
  interface lapwing_pbsv
    module procedure spbsv_explicit, dpbsv_explicit, cpbsv_explicit, zpbsv_explicit
  end interface
  public :: lapwing_spptrf, lapwing_dpptrf, lapwing_cpptrf, lapwing_zpptrf, lapwing_device_spptrf, &
      lapwing_device_dpptrf, lapwing_device_cpptrf, lapwing_device_zpptrf
  public :: lapwing_pptrf
  interface lapwing_pptrf
    module procedure spptrf_explicit, dpptrf_explicit, cpptrf_explicit, zpptrf_explicit
  end interface
  public :: lapwing_spptrs, lapwing_dpptrs, lapwing_cpptrs, lapwing_zpptrs, lapwing_device_spptrs, &
      lapwing_device_dpptrs, lapwing_device_cpptrs, lapwing_device_zpptrs
  public :: lapwing_pptrs
  interface lapwing_pptrs
    module procedure spptrs_explicit, dpptrs_explicit, cpptrs_explicit, zpptrs_explicit
  end interface
  public :: lapwing_sppsv, lapwing_dppsv, lapwing_cppsv, lapwing_zppsv, lapwing_device_sppsv, &
      lapwing_device_dppsv, lapwing_device_cppsv, lapwing_device_zppsv
  public :: lapwing_ppsv
  interface lapwing_ppsv
    module procedure sppsv_explicit, dppsv_explicit, cppsv_explicit, zppsv_explicit
  end interface
  public :: lapwing_spptri, lapwing_dpptri, lapwing_cpptri, lapwing_zpptri, lapwing_device_spptri, &
      lapwing_device_dpptri, lapwing_device_cpptri, lapwing_device_zpptri
  public :: lapwing_pptri
  interface lapwing_pptri
    module procedure spptri_explicit, dpptri_explicit, cpptri_explicit, zpptri_explicit
  end interface

contains

  integer(c_int) function lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_sgbtrs = c_lapwing_sgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_sgbtrs = c_lapwing_device_sgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dgbtrs = c_lapwing_dgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_dgbtrs = c_lapwing_device_dgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cgbtrs = c_lapwing_cgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_cgbtrs = c_lapwing_device_cgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zgbtrs = c_lapwing_zgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
  end function
  integer(c_int) function lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    character, intent(in) :: trans
    type(c_ptr), intent(in) :: ab, ipiv, b
    lapwing_device_zgbtrs = c_lapwing_device_zgbtrs(code(trans), n, kl, ku, nrhs, ab, ldab, ipiv, &
        b, ldb)
  end function
  integer(c_int) function lapwing_spbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *)
    lapwing_spbtrf = c_lapwing_spbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_spbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_spbtrf = c_lapwing_device_spbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_dpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *)
    lapwing_dpbtrf = c_lapwing_dpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_dpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_dpbtrf = c_lapwing_device_dpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_cpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    lapwing_cpbtrf = c_lapwing_cpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_cpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_cpbtrf = c_lapwing_device_cpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_zpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    lapwing_zpbtrf = c_lapwing_zpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_device_zpbtrf(uplo, n, kd, ab, ldab)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab
    lapwing_device_zpbtrf = c_lapwing_device_zpbtrf(code(uplo), n, kd, ab, ldab)
  end function
  integer(c_int) function lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_spbtrs = c_lapwing_spbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_spbtrs = c_lapwing_device_spbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dpbtrs = c_lapwing_dpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_dpbtrs = c_lapwing_device_dpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cpbtrs = c_lapwing_cpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_cpbtrs = c_lapwing_device_cpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zpbtrs = c_lapwing_zpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_zpbtrs = c_lapwing_device_zpbtrs(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_spbsv = c_lapwing_spbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_spbsv = c_lapwing_device_spbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_dpbsv = c_lapwing_dpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_dpbsv = c_lapwing_device_dpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_cpbsv = c_lapwing_cpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_cpbsv = c_lapwing_device_cpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    lapwing_zpbsv = c_lapwing_zpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ab, b
    lapwing_device_zpbsv = c_lapwing_device_zpbsv(code(uplo), n, kd, nrhs, ab, ldab, b, ldb)
  end function
  integer(c_int) function lapwing_spptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    lapwing_spptrf = c_lapwing_spptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_spptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_spptrf = c_lapwing_device_spptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_dpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    lapwing_dpptrf = c_lapwing_dpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_dpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_dpptrf = c_lapwing_device_dpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_cpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    lapwing_cpptrf = c_lapwing_cpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_cpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_cpptrf = c_lapwing_device_cpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_zpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    lapwing_zpptrf = c_lapwing_zpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_zpptrf(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_zpptrf = c_lapwing_device_zpptrf(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_spptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ap(*)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_spptrs = c_lapwing_spptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_spptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_spptrs = c_lapwing_device_spptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_dpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ap(*)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dpptrs = c_lapwing_dpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_dpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_dpptrs = c_lapwing_device_dpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_cpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_cpptrs = c_lapwing_cpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_cpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_cpptrs = c_lapwing_device_cpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_zpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zpptrs = c_lapwing_zpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_zpptrs(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_zpptrs = c_lapwing_device_zpptrs(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_sppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*), b(ldb, *)
    lapwing_sppsv = c_lapwing_sppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_sppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_sppsv = c_lapwing_device_sppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_dppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*), b(ldb, *)
    lapwing_dppsv = c_lapwing_dppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_dppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_dppsv = c_lapwing_device_dppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_cppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    lapwing_cppsv = c_lapwing_cppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_cppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_cppsv = c_lapwing_device_cppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_zppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    lapwing_zppsv = c_lapwing_zppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_device_zppsv(uplo, n, nrhs, ap, b, ldb)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap, b
    lapwing_device_zppsv = c_lapwing_device_zppsv(code(uplo), n, nrhs, ap, b, ldb)
  end function
  integer(c_int) function lapwing_spptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    lapwing_spptri = c_lapwing_spptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_spptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_spptri = c_lapwing_device_spptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_dpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    lapwing_dpptri = c_lapwing_dpptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_dpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_dpptri = c_lapwing_device_dpptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_cpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    lapwing_cpptri = c_lapwing_cpptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_cpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_cpptri = c_lapwing_device_cpptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_zpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    lapwing_zpptri = c_lapwing_zpptri(code(uplo), n, ap)
  end function
  integer(c_int) function lapwing_device_zpptri(uplo, n, ap)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: ap
    lapwing_device_zpptri = c_lapwing_device_zpptri(code(uplo), n, ap)
  end function
  subroutine sgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    real(c_float), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine dgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    real(c_double), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine cgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine zgbtrf_explicit(m, n, kl, ku, ab, ldab, ipiv, info)
    integer(c_int), intent(in) :: m, n, kl, ku, ldab
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv), info)
  end subroutine
  subroutine sgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine dgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine cgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine zgbtrs_explicit(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb, ipiv(*)
    character, intent(in) :: trans
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine sgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine dgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine cgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine zgbsv_explicit(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb, info)
    integer(c_int), intent(in) :: n, kl, ku, nrhs, ldab, ldb
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer(c_int), intent(inout) :: ipiv(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb), info)
  end subroutine
  subroutine spbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine dpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine cpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine zpbtrf_explicit(uplo, n, kd, ab, ldab, info)
    integer(c_int), intent(in) :: n, kd, ldab
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbtrf(uplo, n, kd, ab, ldab), info)
  end subroutine
  subroutine spbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ab(ldab, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine dpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ab(ldab, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine cpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ab(ldab, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine zpbtrs_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ab(ldab, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine spbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine dpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine cpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine zpbsv_explicit(uplo, n, kd, nrhs, ab, ldab, b, ldb, info)
    integer(c_int), intent(in) :: n, kd, nrhs, ldab, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ab(ldab, *), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb), info)
  end subroutine
  subroutine spptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_spptrf(uplo, n, ap), info)
  end subroutine
  subroutine dpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_dpptrf(uplo, n, ap), info)
  end subroutine
  subroutine cpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_cpptrf(uplo, n, ap), info)
  end subroutine
  subroutine zpptrf_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_zpptrf(uplo, n, ap), info)
  end subroutine
  subroutine spptrs_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: ap(*)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_spptrs(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine dpptrs_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: ap(*)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dpptrs(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine cpptrs_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: ap(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cpptrs(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine zpptrs_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: ap(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zpptrs(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine sppsv_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sppsv(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine dppsv_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dppsv(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine cppsv_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cppsv(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine zppsv_explicit(uplo, n, nrhs, ap, b, ldb, info)
    integer(c_int), intent(in) :: n, nrhs, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*), b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zppsv(uplo, n, nrhs, ap, b, ldb), info)
  end subroutine
  subroutine spptri_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_float), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_spptri(uplo, n, ap), info)
  end subroutine
  subroutine dpptri_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    real(c_double), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_dpptri(uplo, n, ap), info)
  end subroutine
  subroutine cpptri_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_float_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_cpptri(uplo, n, ap), info)
  end subroutine
  subroutine zpptri_explicit(uplo, n, ap, info)
    integer(c_int), intent(in) :: n
    character, intent(in) :: uplo
    complex(c_double_complex), intent(inout) :: ap(*)
    integer, intent(out), optional :: info
    call report(lapwing_zpptri(uplo, n, ap), info)
  end subroutine
end module
