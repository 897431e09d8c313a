! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Pivoted and generalized QR, and reflectors. Programs use `lapwing`.
module lapwing_family_qr_variants
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_sgeqp3")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_sgeqp3
    end function
    function lapwing_device_sgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_sgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_sgeqp3
    end function
    function lapwing_dgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_dgeqp3")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_dgeqp3
    end function
    function lapwing_device_dgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_dgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_dgeqp3
    end function
    function lapwing_cgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_cgeqp3")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_cgeqp3
    end function
    function lapwing_device_cgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_cgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_cgeqp3
    end function
    function lapwing_zgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_zgeqp3")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int), intent(inout) :: jpvt(*)
      integer(c_int) :: lapwing_zgeqp3
    end function
    function lapwing_device_zgeqp3(m, n, a, lda, jpvt, tau) bind(c, name="lapwing_device_zgeqp3")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, jpvt, tau
      integer(c_int) :: lapwing_device_zgeqp3
    end function
    function lapwing_sgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_sgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqrfp
    end function
    function lapwing_device_sgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqrfp
    end function
    function lapwing_dgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_dgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqrfp
    end function
    function lapwing_device_dgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqrfp
    end function
    function lapwing_cgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_cgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqrfp
    end function
    function lapwing_device_cgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqrfp
    end function
    function lapwing_zgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_zgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqrfp
    end function
    function lapwing_device_zgeqrfp(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqrfp")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqrfp
    end function
    function lapwing_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_sgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_sgeqrs
    end function
    function lapwing_device_sgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_sgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_sgeqrs
    end function
    function lapwing_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_dgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_dgeqrs
    end function
    function lapwing_device_dgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_dgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_dgeqrs
    end function
    function lapwing_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_cgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_cgeqrs
    end function
    function lapwing_device_cgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_cgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_cgeqrs
    end function
    function lapwing_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb) bind(c, name="lapwing_zgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: lapwing_zgeqrs
    end function
    function lapwing_device_zgeqrs(m, n, nrhs, a, lda, tau, b, &
        ldb) bind(c, name="lapwing_device_zgeqrs")
      import
      integer(c_int), value :: m, n, nrhs, lda, ldb
      type(c_ptr), value :: a, tau, b
      integer(c_int) :: lapwing_device_zgeqrs
    end function
    function lapwing_sggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_sggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_sggrqf
    end function
    function lapwing_device_sggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_sggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_sggrqf
    end function
    function lapwing_dggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_dggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_dggrqf
    end function
    function lapwing_device_dggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_dggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_dggrqf
    end function
    function lapwing_cggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_cggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_cggrqf
    end function
    function lapwing_device_cggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_cggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_cggrqf
    end function
    function lapwing_zggrqf(m, p, n, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_zggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_zggrqf
    end function
    function lapwing_device_zggrqf(m, p, n, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_zggrqf")
      import
      integer(c_int), value :: m, p, n, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_zggrqf
    end function
    function lapwing_sgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_sgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_sgglse
    end function
    function lapwing_device_sgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_sgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_sgglse
    end function
    function lapwing_dgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_dgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_dgglse
    end function
    function lapwing_device_dgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_dgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_dgglse
    end function
    function lapwing_cgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_cgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_cgglse
    end function
    function lapwing_device_cgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_cgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_cgglse
    end function
    function lapwing_zgglse(m, n, p, a, lda, b, ldb, c, d, x) bind(c, name="lapwing_zgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
      integer(c_int) :: lapwing_zgglse
    end function
    function lapwing_device_zgglse(m, n, p, a, lda, b, ldb, c, d, &
        x) bind(c, name="lapwing_device_zgglse")
      import
      integer(c_int), value :: m, n, p, lda, ldb
      type(c_ptr), value :: a, b, c, d, x
      integer(c_int) :: lapwing_device_zgglse
    end function
    function lapwing_sggqrf(n, m, p, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_sggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_sggqrf
    end function
    function lapwing_device_sggqrf(n, m, p, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_sggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_sggqrf
    end function
    function lapwing_dggqrf(n, m, p, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_dggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_dggqrf
    end function
    function lapwing_device_dggqrf(n, m, p, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_dggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_dggqrf
    end function
    function lapwing_cggqrf(n, m, p, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_cggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_cggqrf
    end function
    function lapwing_device_cggqrf(n, m, p, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_cggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_cggqrf
    end function
    function lapwing_zggqrf(n, m, p, a, lda, taua, b, ldb, taub) bind(c, name="lapwing_zggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
      integer(c_int) :: lapwing_zggqrf
    end function
    function lapwing_device_zggqrf(n, m, p, a, lda, taua, b, ldb, &
        taub) bind(c, name="lapwing_device_zggqrf")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, taua, b, taub
      integer(c_int) :: lapwing_device_zggqrf
    end function
    function lapwing_sggglm(n, m, p, a, lda, b, ldb, d, x, y) bind(c, name="lapwing_sggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      real(c_float), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
      integer(c_int) :: lapwing_sggglm
    end function
    function lapwing_device_sggglm(n, m, p, a, lda, b, ldb, d, x, &
        y) bind(c, name="lapwing_device_sggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, b, d, x, y
      integer(c_int) :: lapwing_device_sggglm
    end function
    function lapwing_dggglm(n, m, p, a, lda, b, ldb, d, x, y) bind(c, name="lapwing_dggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      real(c_double), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
      integer(c_int) :: lapwing_dggglm
    end function
    function lapwing_device_dggglm(n, m, p, a, lda, b, ldb, d, x, &
        y) bind(c, name="lapwing_device_dggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, b, d, x, y
      integer(c_int) :: lapwing_device_dggglm
    end function
    function lapwing_cggglm(n, m, p, a, lda, b, ldb, d, x, y) bind(c, name="lapwing_cggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
      integer(c_int) :: lapwing_cggglm
    end function
    function lapwing_device_cggglm(n, m, p, a, lda, b, ldb, d, x, &
        y) bind(c, name="lapwing_device_cggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, b, d, x, y
      integer(c_int) :: lapwing_device_cggglm
    end function
    function lapwing_zggglm(n, m, p, a, lda, b, ldb, d, x, y) bind(c, name="lapwing_zggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
      integer(c_int) :: lapwing_zggglm
    end function
    function lapwing_device_zggglm(n, m, p, a, lda, b, ldb, d, x, &
        y) bind(c, name="lapwing_device_zggglm")
      import
      integer(c_int), value :: n, m, p, lda, ldb
      type(c_ptr), value :: a, b, d, x, y
      integer(c_int) :: lapwing_device_zggglm
    end function
    function lapwing_sgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_sgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      real(c_float), intent(inout) :: a(lda, *), t(ldt, *)
      integer(c_int) :: lapwing_sgeqrt
    end function
    function lapwing_device_sgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_device_sgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      type(c_ptr), value :: a, t
      integer(c_int) :: lapwing_device_sgeqrt
    end function
    function lapwing_dgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_dgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      real(c_double), intent(inout) :: a(lda, *), t(ldt, *)
      integer(c_int) :: lapwing_dgeqrt
    end function
    function lapwing_device_dgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_device_dgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      type(c_ptr), value :: a, t
      integer(c_int) :: lapwing_device_dgeqrt
    end function
    function lapwing_cgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_cgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      complex(c_float_complex), intent(inout) :: a(lda, *), t(ldt, *)
      integer(c_int) :: lapwing_cgeqrt
    end function
    function lapwing_device_cgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_device_cgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      type(c_ptr), value :: a, t
      integer(c_int) :: lapwing_device_cgeqrt
    end function
    function lapwing_zgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_zgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      complex(c_double_complex), intent(inout) :: a(lda, *), t(ldt, *)
      integer(c_int) :: lapwing_zgeqrt
    end function
    function lapwing_device_zgeqrt(m, n, nb, a, lda, t, ldt) bind(c, name="lapwing_device_zgeqrt")
      import
      integer(c_int), value :: m, n, nb, lda, ldt
      type(c_ptr), value :: a, t
      integer(c_int) :: lapwing_device_zgeqrt
    end function
    function c_lapwing_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_sgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sgemqrt
    end function
    function c_lapwing_device_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_sgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_sgemqrt
    end function
    function c_lapwing_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_dgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dgemqrt
    end function
    function c_lapwing_device_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_dgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_dgemqrt
    end function
    function c_lapwing_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_cgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cgemqrt
    end function
    function c_lapwing_device_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_cgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_cgemqrt
    end function
    function c_lapwing_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_zgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zgemqrt
    end function
    function c_lapwing_device_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_zgemqrt")
      import
      integer(c_int), value :: m, n, k, nb, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_zgemqrt
    end function
    function c_lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_slarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_slarfb
    end function
    function c_lapwing_device_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_slarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_slarfb
    end function
    function c_lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_dlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dlarfb
    end function
    function c_lapwing_device_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_dlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_dlarfb
    end function
    function c_lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_clarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_clarfb
    end function
    function c_lapwing_device_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_clarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_clarfb
    end function
    function c_lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_zlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zlarfb
    end function
    function c_lapwing_device_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc) bind(c, name="lapwing_device_zlarfb")
      import
      integer(c_int), value :: m, n, k, ldv, ldt, ldc
      integer(c_signed_char), value :: side, trans, direct, storev
      type(c_ptr), value :: v, t, c
      integer(c_int) :: c_lapwing_device_zlarfb
    end function
    function lapwing_slarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_slarfg")
      import
      integer(c_int), value :: n, incx
      real(c_float), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_slarfg
    end function
    function lapwing_device_slarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_slarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_slarfg
    end function
    function lapwing_dlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_dlarfg")
      import
      integer(c_int), value :: n, incx
      real(c_double), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_dlarfg
    end function
    function lapwing_device_dlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_dlarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_dlarfg
    end function
    function lapwing_clarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_clarfg")
      import
      integer(c_int), value :: n, incx
      complex(c_float_complex), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_clarfg
    end function
    function lapwing_device_clarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_clarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_clarfg
    end function
    function lapwing_zlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_zlarfg")
      import
      integer(c_int), value :: n, incx
      complex(c_double_complex), intent(inout) :: alpha, x(*), tau
      integer(c_int) :: lapwing_zlarfg
    end function
    function lapwing_device_zlarfg(n, alpha, x, incx, tau) bind(c, name="lapwing_device_zlarfg")
      import
      integer(c_int), value :: n, incx
      type(c_ptr), value :: alpha, x, tau
      integer(c_int) :: lapwing_device_zlarfg
    end function
  end interface

  public :: lapwing_sgeqp3, lapwing_dgeqp3, lapwing_cgeqp3, lapwing_zgeqp3, lapwing_device_sgeqp3, &
      lapwing_device_dgeqp3, lapwing_device_cgeqp3, lapwing_device_zgeqp3
  public :: lapwing_geqp3
  interface lapwing_geqp3
    module procedure sgeqp3_explicit, dgeqp3_explicit, cgeqp3_explicit, zgeqp3_explicit
  end interface
  public :: lapwing_sgeqrfp, lapwing_dgeqrfp, lapwing_cgeqrfp, lapwing_zgeqrfp, &
      lapwing_device_sgeqrfp, lapwing_device_dgeqrfp, lapwing_device_cgeqrfp, &
      lapwing_device_zgeqrfp
  public :: lapwing_geqrfp
  interface lapwing_geqrfp
    module procedure sgeqrfp_explicit, dgeqrfp_explicit, cgeqrfp_explicit, zgeqrfp_explicit
  end interface
  public :: lapwing_sgeqrs, lapwing_dgeqrs, lapwing_cgeqrs, lapwing_zgeqrs, lapwing_device_sgeqrs, &
      lapwing_device_dgeqrs, lapwing_device_cgeqrs, lapwing_device_zgeqrs
  public :: lapwing_geqrs
  interface lapwing_geqrs
    module procedure sgeqrs_explicit, dgeqrs_explicit, cgeqrs_explicit, zgeqrs_explicit
  end interface
  public :: lapwing_sggrqf, lapwing_dggrqf, lapwing_cggrqf, lapwing_zggrqf, lapwing_device_sggrqf, &
      lapwing_device_dggrqf, lapwing_device_cggrqf, lapwing_device_zggrqf
  public :: lapwing_ggrqf
  interface lapwing_ggrqf
    module procedure sggrqf_explicit, dggrqf_explicit, cggrqf_explicit, zggrqf_explicit
  end interface
  public :: lapwing_sgglse, lapwing_dgglse, lapwing_cgglse, lapwing_zgglse, lapwing_device_sgglse, &
      lapwing_device_dgglse, lapwing_device_cgglse, lapwing_device_zgglse
  public :: lapwing_gglse
  interface lapwing_gglse
    module procedure sgglse_explicit, dgglse_explicit, cgglse_explicit, zgglse_explicit
  end interface
  public :: lapwing_sggqrf, lapwing_dggqrf, lapwing_cggqrf, lapwing_zggqrf, lapwing_device_sggqrf, &
      lapwing_device_dggqrf, lapwing_device_cggqrf, lapwing_device_zggqrf
  public :: lapwing_ggqrf
  interface lapwing_ggqrf
    module procedure sggqrf_explicit, dggqrf_explicit, cggqrf_explicit, zggqrf_explicit
  end interface
  public :: lapwing_sggglm, lapwing_dggglm, lapwing_cggglm, lapwing_zggglm, lapwing_device_sggglm, &
      lapwing_device_dggglm, lapwing_device_cggglm, lapwing_device_zggglm
  public :: lapwing_ggglm
  interface lapwing_ggglm
    module procedure sggglm_explicit, dggglm_explicit, cggglm_explicit, zggglm_explicit
  end interface
  public :: lapwing_sgeqrt, lapwing_dgeqrt, lapwing_cgeqrt, lapwing_zgeqrt, lapwing_device_sgeqrt, &
      lapwing_device_dgeqrt, lapwing_device_cgeqrt, lapwing_device_zgeqrt
  public :: lapwing_geqrt
  interface lapwing_geqrt
    module procedure sgeqrt_explicit, dgeqrt_explicit, cgeqrt_explicit, zgeqrt_explicit
  end interface
  public :: lapwing_sgemqrt, lapwing_dgemqrt, lapwing_cgemqrt, lapwing_zgemqrt, &
      lapwing_device_sgemqrt, lapwing_device_dgemqrt, lapwing_device_cgemqrt, &
      lapwing_device_zgemqrt
  public :: lapwing_gemqrt
  interface lapwing_gemqrt
    module procedure sgemqrt_explicit, dgemqrt_explicit, cgemqrt_explicit, zgemqrt_explicit
  end interface
  public :: lapwing_slarfb, lapwing_dlarfb, lapwing_clarfb, lapwing_zlarfb, lapwing_device_slarfb, &
      lapwing_device_dlarfb, lapwing_device_clarfb, lapwing_device_zlarfb
  public :: lapwing_larfb
  interface lapwing_larfb
    module procedure slarfb_explicit, dlarfb_explicit, clarfb_explicit, zlarfb_explicit
  end interface
  public :: lapwing_slarfg, lapwing_dlarfg, lapwing_clarfg, lapwing_zlarfg, lapwing_device_slarfg, &
      lapwing_device_dlarfg, lapwing_device_clarfg, lapwing_device_zlarfg
  public :: lapwing_larfg
  interface lapwing_larfg
    module procedure slarfg_explicit, dlarfg_explicit, clarfg_explicit, zlarfg_explicit
  end interface

contains

  integer(c_int) function lapwing_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sgemqrt = c_lapwing_sgemqrt(code(side), code(trans), m, n, k, nb, v, ldv, t, ldt, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_sgemqrt = c_lapwing_device_sgemqrt(code(side), code(trans), m, n, k, nb, v, &
        ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dgemqrt = c_lapwing_dgemqrt(code(side), code(trans), m, n, k, nb, v, ldv, t, ldt, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_dgemqrt = c_lapwing_device_dgemqrt(code(side), code(trans), m, n, k, nb, v, &
        ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cgemqrt = c_lapwing_cgemqrt(code(side), code(trans), m, n, k, nb, v, ldv, t, ldt, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_cgemqrt = c_lapwing_device_cgemqrt(code(side), code(trans), m, n, k, nb, v, &
        ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zgemqrt = c_lapwing_zgemqrt(code(side), code(trans), m, n, k, nb, v, ldv, t, ldt, c, &
        ldc)
  end function
  integer(c_int) function lapwing_device_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_zgemqrt = c_lapwing_device_zgemqrt(code(side), code(trans), m, n, k, nb, v, &
        ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_slarfb = c_lapwing_slarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_slarfb = c_lapwing_device_slarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dlarfb = c_lapwing_dlarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_dlarfb = c_lapwing_device_dlarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_clarfb = c_lapwing_clarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_clarfb = c_lapwing_device_clarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
      ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zlarfb = c_lapwing_zlarfb(code(side), code(trans), code(direct), code(storev), m, n, &
        k, v, ldv, t, ldt, c, ldc)
  end function
  integer(c_int) function lapwing_device_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, &
      ldt, c, ldc)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    type(c_ptr), intent(in) :: v, t, c
    lapwing_device_zlarfb = c_lapwing_device_zlarfb(code(side), code(trans), code(direct), &
        code(storev), m, n, k, v, ldv, t, ldt, c, ldc)
  end function
  subroutine sgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine dgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine cgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine zgeqp3_explicit(m, n, a, lda, jpvt, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer(c_int), intent(inout) :: jpvt(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqp3(m, n, a, lda, jpvt, tau), info)
  end subroutine
  subroutine sgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqrfp_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrfp(m, n, a, lda, tau), info)
  end subroutine
  subroutine sgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine dgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine cgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine zgeqrs_explicit(m, n, nrhs, a, lda, tau, b, ldb, info)
    integer(c_int), intent(in) :: m, n, nrhs, lda, ldb
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb), info)
  end subroutine
  subroutine sggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_sggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine dggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_dggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine cggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine zggrqf_explicit(m, p, n, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: m, p, n, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggrqf(m, p, n, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine sgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine dgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine cgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine zgglse_explicit(m, n, p, a, lda, b, ldb, c, d, x, info)
    integer(c_int), intent(in) :: m, n, p, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), c(*), d(*), x(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgglse(m, n, p, a, lda, b, ldb, c, d, x), info)
  end subroutine
  subroutine sggqrf_explicit(n, m, p, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_sggqrf(n, m, p, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine dggqrf_explicit(n, m, p, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_dggqrf(n, m, p, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine cggqrf_explicit(n, m, p, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggqrf(n, m, p, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine zggqrf_explicit(n, m, p, a, lda, taua, b, ldb, taub, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), taua(*), b(ldb, *), taub(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggqrf(n, m, p, a, lda, taua, b, ldb, taub), info)
  end subroutine
  subroutine sggglm_explicit(n, m, p, a, lda, b, ldb, d, x, y, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    real(c_float), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
    integer, intent(out), optional :: info
    call report(lapwing_sggglm(n, m, p, a, lda, b, ldb, d, x, y), info)
  end subroutine
  subroutine dggglm_explicit(n, m, p, a, lda, b, ldb, d, x, y, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    real(c_double), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
    integer, intent(out), optional :: info
    call report(lapwing_dggglm(n, m, p, a, lda, b, ldb, d, x, y), info)
  end subroutine
  subroutine cggglm_explicit(n, m, p, a, lda, b, ldb, d, x, y, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    complex(c_float_complex), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
    integer, intent(out), optional :: info
    call report(lapwing_cggglm(n, m, p, a, lda, b, ldb, d, x, y), info)
  end subroutine
  subroutine zggglm_explicit(n, m, p, a, lda, b, ldb, d, x, y, info)
    integer(c_int), intent(in) :: n, m, p, lda, ldb
    complex(c_double_complex), intent(inout) :: a(lda, *), b(ldb, *), d(*), x(*), y(*)
    integer, intent(out), optional :: info
    call report(lapwing_zggglm(n, m, p, a, lda, b, ldb, d, x, y), info)
  end subroutine
  subroutine sgeqrt_explicit(m, n, nb, a, lda, t, ldt, info)
    integer(c_int), intent(in) :: m, n, nb, lda, ldt
    real(c_float), intent(inout) :: a(lda, *), t(ldt, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqrt(m, n, nb, a, lda, t, ldt), info)
  end subroutine
  subroutine dgeqrt_explicit(m, n, nb, a, lda, t, ldt, info)
    integer(c_int), intent(in) :: m, n, nb, lda, ldt
    real(c_double), intent(inout) :: a(lda, *), t(ldt, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqrt(m, n, nb, a, lda, t, ldt), info)
  end subroutine
  subroutine cgeqrt_explicit(m, n, nb, a, lda, t, ldt, info)
    integer(c_int), intent(in) :: m, n, nb, lda, ldt
    complex(c_float_complex), intent(inout) :: a(lda, *), t(ldt, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqrt(m, n, nb, a, lda, t, ldt), info)
  end subroutine
  subroutine zgeqrt_explicit(m, n, nb, a, lda, t, ldt, info)
    integer(c_int), intent(in) :: m, n, nb, lda, ldt
    complex(c_double_complex), intent(inout) :: a(lda, *), t(ldt, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqrt(m, n, nb, a, lda, t, ldt), info)
  end subroutine
  subroutine sgemqrt_explicit(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc), info)
  end subroutine
  subroutine dgemqrt_explicit(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc), info)
  end subroutine
  subroutine cgemqrt_explicit(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc), info)
  end subroutine
  subroutine zgemqrt_explicit(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, nb, ldv, ldt, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc), info)
  end subroutine
  subroutine slarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_float), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine dlarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    real(c_double), intent(in) :: v(ldv, *), t(ldt, *)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine clarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_float_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine zlarfb_explicit(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, ldv, ldt, ldc
    character, intent(in) :: side, trans, direct, storev
    complex(c_double_complex), intent(in) :: v(ldv, *), t(ldt, *)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, &
        ldc), info)
  end subroutine
  subroutine slarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    real(c_float), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_slarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine dlarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    real(c_double), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_dlarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine clarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    complex(c_float_complex), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_clarfg(n, alpha, x, incx, tau), info)
  end subroutine
  subroutine zlarfg_explicit(n, alpha, x, incx, tau, info)
    integer(c_int), intent(in) :: n, incx
    complex(c_double_complex), intent(inout) :: alpha, x(*), tau
    integer, intent(out), optional :: info
    call report(lapwing_zlarfg(n, alpha, x, incx, tau), info)
  end subroutine
end module
