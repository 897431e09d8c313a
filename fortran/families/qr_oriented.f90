! Generated from src/api/tables by src/api/generate.py. Do not edit.
! LQ, QL and RQ factorizations. Programs use `lapwing`.
module lapwing_family_qr_oriented
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function lapwing_sgelqf(m, n, a, lda, tau) bind(c, name="lapwing_sgelqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgelqf
    end function
    function lapwing_device_sgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgelqf
    end function
    function lapwing_dgelqf(m, n, a, lda, tau) bind(c, name="lapwing_dgelqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgelqf
    end function
    function lapwing_device_dgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgelqf
    end function
    function lapwing_cgelqf(m, n, a, lda, tau) bind(c, name="lapwing_cgelqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgelqf
    end function
    function lapwing_device_cgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgelqf
    end function
    function lapwing_zgelqf(m, n, a, lda, tau) bind(c, name="lapwing_zgelqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgelqf
    end function
    function lapwing_device_zgelqf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgelqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgelqf
    end function
    function lapwing_sorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_sorglq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorglq
    end function
    function lapwing_device_sorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorglq
    end function
    function lapwing_dorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_dorglq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorglq
    end function
    function lapwing_device_dorglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorglq
    end function
    function lapwing_cunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_cunglq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cunglq
    end function
    function lapwing_device_cunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cunglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cunglq
    end function
    function lapwing_zunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_zunglq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zunglq
    end function
    function lapwing_device_zunglq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zunglq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zunglq
    end function
    function c_lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormlq
    end function
    function c_lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormlq
    end function
    function c_lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormlq
    end function
    function c_lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormlq
    end function
    function c_lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmlq
    end function
    function c_lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmlq
    end function
    function c_lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmlq
    end function
    function c_lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmlq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmlq
    end function
    function lapwing_sgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_sgeqlf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgeqlf
    end function
    function lapwing_device_sgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgeqlf
    end function
    function lapwing_dgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_dgeqlf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgeqlf
    end function
    function lapwing_device_dgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgeqlf
    end function
    function lapwing_cgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_cgeqlf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgeqlf
    end function
    function lapwing_device_cgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgeqlf
    end function
    function lapwing_zgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_zgeqlf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgeqlf
    end function
    function lapwing_device_zgeqlf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgeqlf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgeqlf
    end function
    function lapwing_sorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgql")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgql
    end function
    function lapwing_device_sorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgql
    end function
    function lapwing_dorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgql")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgql
    end function
    function lapwing_device_dorgql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgql
    end function
    function lapwing_cungql(m, n, k, a, lda, tau) bind(c, name="lapwing_cungql")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungql
    end function
    function lapwing_device_cungql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungql
    end function
    function lapwing_zungql(m, n, k, a, lda, tau) bind(c, name="lapwing_zungql")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungql
    end function
    function lapwing_device_zungql(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungql")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungql
    end function
    function c_lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormql
    end function
    function c_lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormql
    end function
    function c_lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormql
    end function
    function c_lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormql
    end function
    function c_lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmql
    end function
    function c_lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmql
    end function
    function c_lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmql
    end function
    function c_lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmql")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmql
    end function
    function lapwing_sgerqf(m, n, a, lda, tau) bind(c, name="lapwing_sgerqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_float), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_sgerqf
    end function
    function lapwing_device_sgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_sgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sgerqf
    end function
    function lapwing_dgerqf(m, n, a, lda, tau) bind(c, name="lapwing_dgerqf")
      import
      integer(c_int), value :: m, n, lda
      real(c_double), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_dgerqf
    end function
    function lapwing_device_dgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_dgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dgerqf
    end function
    function lapwing_cgerqf(m, n, a, lda, tau) bind(c, name="lapwing_cgerqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_cgerqf
    end function
    function lapwing_device_cgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_cgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cgerqf
    end function
    function lapwing_zgerqf(m, n, a, lda, tau) bind(c, name="lapwing_zgerqf")
      import
      integer(c_int), value :: m, n, lda
      complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
      integer(c_int) :: lapwing_zgerqf
    end function
    function lapwing_device_zgerqf(m, n, a, lda, tau) bind(c, name="lapwing_device_zgerqf")
      import
      integer(c_int), value :: m, n, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zgerqf
    end function
    function lapwing_sorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_sorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_float), intent(inout) :: a(lda, *)
      real(c_float), intent(in) :: tau(*)
      integer(c_int) :: lapwing_sorgrq
    end function
    function lapwing_device_sorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_sorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_sorgrq
    end function
    function lapwing_dorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_dorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      real(c_double), intent(inout) :: a(lda, *)
      real(c_double), intent(in) :: tau(*)
      integer(c_int) :: lapwing_dorgrq
    end function
    function lapwing_device_dorgrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_dorgrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_dorgrq
    end function
    function lapwing_cungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_cungrq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_float_complex), intent(inout) :: a(lda, *)
      complex(c_float_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_cungrq
    end function
    function lapwing_device_cungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_cungrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_cungrq
    end function
    function lapwing_zungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_zungrq")
      import
      integer(c_int), value :: m, n, k, lda
      complex(c_double_complex), intent(inout) :: a(lda, *)
      complex(c_double_complex), intent(in) :: tau(*)
      integer(c_int) :: lapwing_zungrq
    end function
    function lapwing_device_zungrq(m, n, k, a, lda, tau) bind(c, name="lapwing_device_zungrq")
      import
      integer(c_int), value :: m, n, k, lda
      type(c_ptr), value :: a, tau
      integer(c_int) :: lapwing_device_zungrq
    end function
    function c_lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_sormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_float), intent(in) :: a(lda, *), tau(*)
      real(c_float), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_sormrq
    end function
    function c_lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_sormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_sormrq
    end function
    function c_lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_dormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      real(c_double), intent(in) :: a(lda, *), tau(*)
      real(c_double), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_dormrq
    end function
    function c_lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_dormrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_dormrq
    end function
    function c_lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_cunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_float_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_cunmrq
    end function
    function c_lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_cunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_cunmrq
    end function
    function c_lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_zunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
      complex(c_double_complex), intent(inout) :: c(ldc, *)
      integer(c_int) :: c_lapwing_zunmrq
    end function
    function c_lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, &
        ldc) bind(c, name="lapwing_device_zunmrq")
      import
      integer(c_int), value :: m, n, k, lda, ldc
      integer(c_signed_char), value :: side, trans
      type(c_ptr), value :: a, tau, c
      integer(c_int) :: c_lapwing_device_zunmrq
    end function
  end interface

  public :: lapwing_sgelqf, lapwing_dgelqf, lapwing_cgelqf, lapwing_zgelqf, lapwing_device_sgelqf, &
      lapwing_device_dgelqf, lapwing_device_cgelqf, lapwing_device_zgelqf
  public :: lapwing_gelqf
  interface lapwing_gelqf
    module procedure sgelqf_explicit, dgelqf_explicit, cgelqf_explicit, zgelqf_explicit
  end interface
  public :: lapwing_sorglq, lapwing_dorglq, lapwing_cunglq, lapwing_zunglq, lapwing_device_sorglq, &
      lapwing_device_dorglq, lapwing_device_cunglq, lapwing_device_zunglq
  public :: lapwing_orglq
  interface lapwing_orglq
    module procedure sorglq_explicit, dorglq_explicit
  end interface
  public :: lapwing_unglq
  interface lapwing_unglq
    module procedure sorglq_explicit, dorglq_explicit, cunglq_explicit, zunglq_explicit
  end interface
  public :: lapwing_sormlq, lapwing_dormlq, lapwing_cunmlq, lapwing_zunmlq, lapwing_device_sormlq, &
      lapwing_device_dormlq, lapwing_device_cunmlq, lapwing_device_zunmlq
  public :: lapwing_ormlq
  interface lapwing_ormlq
    module procedure sormlq_explicit, dormlq_explicit
  end interface
  public :: lapwing_unmlq
  interface lapwing_unmlq
    module procedure sormlq_explicit, dormlq_explicit, cunmlq_explicit, zunmlq_explicit
  end interface
  public :: lapwing_sgeqlf, lapwing_dgeqlf, lapwing_cgeqlf, lapwing_zgeqlf, lapwing_device_sgeqlf, &
      lapwing_device_dgeqlf, lapwing_device_cgeqlf, lapwing_device_zgeqlf
  public :: lapwing_geqlf
  interface lapwing_geqlf
    module procedure sgeqlf_explicit, dgeqlf_explicit, cgeqlf_explicit, zgeqlf_explicit
  end interface
  public :: lapwing_sorgql, lapwing_dorgql, lapwing_cungql, lapwing_zungql, lapwing_device_sorgql, &
      lapwing_device_dorgql, lapwing_device_cungql, lapwing_device_zungql
  public :: lapwing_orgql
  interface lapwing_orgql
    module procedure sorgql_explicit, dorgql_explicit
  end interface
  public :: lapwing_ungql
  interface lapwing_ungql
    module procedure sorgql_explicit, dorgql_explicit, cungql_explicit, zungql_explicit
  end interface
  public :: lapwing_sormql, lapwing_dormql, lapwing_cunmql, lapwing_zunmql, lapwing_device_sormql, &
      lapwing_device_dormql, lapwing_device_cunmql, lapwing_device_zunmql
  public :: lapwing_ormql
  interface lapwing_ormql
    module procedure sormql_explicit, dormql_explicit
  end interface
  public :: lapwing_unmql
  interface lapwing_unmql
    module procedure sormql_explicit, dormql_explicit, cunmql_explicit, zunmql_explicit
  end interface
  public :: lapwing_sgerqf, lapwing_dgerqf, lapwing_cgerqf, lapwing_zgerqf, lapwing_device_sgerqf, &
      lapwing_device_dgerqf, lapwing_device_cgerqf, lapwing_device_zgerqf
  public :: lapwing_gerqf
  interface lapwing_gerqf
    module procedure sgerqf_explicit, dgerqf_explicit, cgerqf_explicit, zgerqf_explicit
  end interface
  public :: lapwing_sorgrq, lapwing_dorgrq, lapwing_cungrq, lapwing_zungrq, lapwing_device_sorgrq, &
      lapwing_device_dorgrq, lapwing_device_cungrq, lapwing_device_zungrq
  public :: lapwing_orgrq
  interface lapwing_orgrq
    module procedure sorgrq_explicit, dorgrq_explicit
  end interface
  public :: lapwing_ungrq
  interface lapwing_ungrq
    module procedure sorgrq_explicit, dorgrq_explicit, cungrq_explicit, zungrq_explicit
  end interface
  public :: lapwing_sormrq, lapwing_dormrq, lapwing_cunmrq, lapwing_zunmrq, lapwing_device_sormrq, &
      lapwing_device_dormrq, lapwing_device_cunmrq, lapwing_device_zunmrq
  public :: lapwing_ormrq
  interface lapwing_ormrq
    module procedure sormrq_explicit, dormrq_explicit
  end interface
  public :: lapwing_unmrq
  interface lapwing_unmrq
    module procedure sormrq_explicit, dormrq_explicit, cunmrq_explicit, zunmrq_explicit
  end interface

contains

  integer(c_int) function lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormlq = c_lapwing_sormlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormlq = c_lapwing_device_sormlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormlq = c_lapwing_dormlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormlq = c_lapwing_device_dormlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmlq = c_lapwing_cunmlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmlq = c_lapwing_device_cunmlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmlq = c_lapwing_zunmlq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmlq = c_lapwing_device_zunmlq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormql = c_lapwing_sormql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormql = c_lapwing_device_sormql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormql = c_lapwing_dormql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormql = c_lapwing_device_dormql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmql = c_lapwing_cunmql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmql = c_lapwing_device_cunmql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmql = c_lapwing_zunmql(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmql = c_lapwing_device_zunmql(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    lapwing_sormrq = c_lapwing_sormrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_sormrq = c_lapwing_device_sormrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    lapwing_dormrq = c_lapwing_dormrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_dormrq = c_lapwing_device_dormrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    lapwing_cunmrq = c_lapwing_cunmrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_cunmrq = c_lapwing_device_cunmrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  integer(c_int) function lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    lapwing_zunmrq = c_lapwing_zunmrq(code(side), code(trans), m, n, k, a, lda, tau, c, ldc)
  end function
  integer(c_int) function lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    type(c_ptr), intent(in) :: a, tau, c
    lapwing_device_zunmrq = c_lapwing_device_zunmrq(code(side), code(trans), m, n, k, a, lda, tau, &
        c, ldc)
  end function
  subroutine sgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgelqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgelqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cunglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cunglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zunglq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zunglq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmlq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgeqlf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgeqlf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorgql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungql_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungql(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmql_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine sgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_float), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine dgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    real(c_double), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine cgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_float_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine zgerqf_explicit(m, n, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, lda
    complex(c_double_complex), intent(inout) :: a(lda, *), tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zgerqf(m, n, a, lda, tau), info)
  end subroutine
  subroutine sorgrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_float), intent(inout) :: a(lda, *)
    real(c_float), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_sorgrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine dorgrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    real(c_double), intent(inout) :: a(lda, *)
    real(c_double), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_dorgrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine cungrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_float_complex), intent(inout) :: a(lda, *)
    complex(c_float_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_cungrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine zungrq_explicit(m, n, k, a, lda, tau, info)
    integer(c_int), intent(in) :: m, n, k, lda
    complex(c_double_complex), intent(inout) :: a(lda, *)
    complex(c_double_complex), intent(in) :: tau(*)
    integer, intent(out), optional :: info
    call report(lapwing_zungrq(m, n, k, a, lda, tau), info)
  end subroutine
  subroutine sormrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_float), intent(in) :: a(lda, *), tau(*)
    real(c_float), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine dormrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    real(c_double), intent(in) :: a(lda, *), tau(*)
    real(c_double), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine cunmrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_float_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_float_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
  subroutine zunmrq_explicit(side, trans, m, n, k, a, lda, tau, c, ldc, info)
    integer(c_int), intent(in) :: m, n, k, lda, ldc
    character, intent(in) :: side, trans
    complex(c_double_complex), intent(in) :: a(lda, *), tau(*)
    complex(c_double_complex), intent(inout) :: c(ldc, *)
    integer, intent(out), optional :: info
    call report(lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc), info)
  end subroutine
end module
