! Generated from src/api/tables by src/api/generate.py. Do not edit.
! Copying, scaling and norms. Programs use `lapwing`.
module lapwing_family_auxiliary
  use, intrinsic :: iso_c_binding
  use lapwing_common
  implicit none
  private

  interface
    function c_lapwing_slacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_slacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_slacpy
    end function
    function c_lapwing_device_slacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_slacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_slacpy
    end function
    function c_lapwing_dlacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_dlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_dlacpy
    end function
    function c_lapwing_device_dlacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_dlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_dlacpy
    end function
    function c_lapwing_clacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_clacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_clacpy
    end function
    function c_lapwing_device_clacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_clacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_clacpy
    end function
    function c_lapwing_zlacpy(uplo, m, n, a, lda, b, ldb) bind(c, name="lapwing_zlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_double_complex), intent(inout) :: b(ldb, *)
      integer(c_int) :: c_lapwing_zlacpy
    end function
    function c_lapwing_device_zlacpy(uplo, m, n, a, lda, b, &
        ldb) bind(c, name="lapwing_device_zlacpy")
      import
      integer(c_int), value :: m, n, lda, ldb
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, b
      integer(c_int) :: c_lapwing_device_zlacpy
    end function
    function c_lapwing_slaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_slaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slaset
    end function
    function c_lapwing_device_slaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_slaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_float), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_slaset
    end function
    function c_lapwing_dlaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_dlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlaset
    end function
    function c_lapwing_device_dlaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_dlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      real(c_double), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dlaset
    end function
    function c_lapwing_claset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_claset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_claset
    end function
    function c_lapwing_device_claset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_claset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_claset
    end function
    function c_lapwing_zlaset(uplo, m, n, alpha, beta, a, lda) bind(c, name="lapwing_zlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlaset
    end function
    function c_lapwing_device_zlaset(uplo, m, n, alpha, beta, a, &
        lda) bind(c, name="lapwing_device_zlaset")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), value :: alpha, beta
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zlaset
    end function
    function lapwing_dlag2s(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_dlag2s")
      import
      integer(c_int), value :: m, n, lda, ldsa
      real(c_double), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: lapwing_dlag2s
    end function
    function lapwing_device_dlag2s(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_device_dlag2s")
      import
      integer(c_int), value :: m, n, lda, ldsa
      type(c_ptr), value :: a, sa
      integer(c_int) :: lapwing_device_dlag2s
    end function
    function lapwing_zlag2c(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_zlag2c")
      import
      integer(c_int), value :: m, n, lda, ldsa
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: lapwing_zlag2c
    end function
    function lapwing_device_zlag2c(m, n, a, lda, sa, ldsa) bind(c, name="lapwing_device_zlag2c")
      import
      integer(c_int), value :: m, n, lda, ldsa
      type(c_ptr), value :: a, sa
      integer(c_int) :: lapwing_device_zlag2c
    end function
    function lapwing_slag2d(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_slag2d")
      import
      integer(c_int), value :: m, n, ldsa, lda
      real(c_float), intent(in) :: sa(ldsa, *)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_slag2d
    end function
    function lapwing_device_slag2d(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_device_slag2d")
      import
      integer(c_int), value :: m, n, ldsa, lda
      type(c_ptr), value :: sa, a
      integer(c_int) :: lapwing_device_slag2d
    end function
    function lapwing_clag2z(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_clag2z")
      import
      integer(c_int), value :: m, n, ldsa, lda
      complex(c_float_complex), intent(in) :: sa(ldsa, *)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: lapwing_clag2z
    end function
    function lapwing_device_clag2z(m, n, sa, ldsa, a, lda) bind(c, name="lapwing_device_clag2z")
      import
      integer(c_int), value :: m, n, ldsa, lda
      type(c_ptr), value :: sa, a
      integer(c_int) :: lapwing_device_clag2z
    end function
    function c_lapwing_dlat2s(uplo, n, a, lda, sa, ldsa) bind(c, name="lapwing_dlat2s")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: c_lapwing_dlat2s
    end function
    function c_lapwing_device_dlat2s(uplo, n, a, lda, sa, &
        ldsa) bind(c, name="lapwing_device_dlat2s")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, sa
      integer(c_int) :: c_lapwing_device_dlat2s
    end function
    function c_lapwing_zlat2c(uplo, n, a, lda, sa, ldsa) bind(c, name="lapwing_zlat2c")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      complex(c_float_complex), intent(inout) :: sa(ldsa, *)
      integer(c_int) :: c_lapwing_zlat2c
    end function
    function c_lapwing_device_zlat2c(uplo, n, a, lda, sa, &
        ldsa) bind(c, name="lapwing_device_zlat2c")
      import
      integer(c_int), value :: n, lda, ldsa
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: a, sa
      integer(c_int) :: c_lapwing_device_zlat2c
    end function
    function c_lapwing_slat2d(uplo, n, sa, ldsa, a, lda) bind(c, name="lapwing_slat2d")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      real(c_float), intent(in) :: sa(ldsa, *)
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slat2d
    end function
    function c_lapwing_device_slat2d(uplo, n, sa, ldsa, a, &
        lda) bind(c, name="lapwing_device_slat2d")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: sa, a
      integer(c_int) :: c_lapwing_device_slat2d
    end function
    function c_lapwing_clat2z(uplo, n, sa, ldsa, a, lda) bind(c, name="lapwing_clat2z")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      complex(c_float_complex), intent(in) :: sa(ldsa, *)
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clat2z
    end function
    function c_lapwing_device_clat2z(uplo, n, sa, ldsa, a, &
        lda) bind(c, name="lapwing_device_clat2z")
      import
      integer(c_int), value :: n, ldsa, lda
      integer(c_signed_char), value :: uplo
      type(c_ptr), value :: sa, a
      integer(c_int) :: c_lapwing_device_clat2z
    end function
    function c_lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_slascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_slascl
    end function
    function c_lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_slascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_slascl
    end function
    function c_lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_dlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_dlascl
    end function
    function c_lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_dlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_dlascl
    end function
    function c_lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_clascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_clascl
    end function
    function c_lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_clascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_float), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_clascl
    end function
    function c_lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_zlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int) :: c_lapwing_zlascl
    end function
    function c_lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, &
        lda) bind(c, name="lapwing_device_zlascl")
      import
      integer(c_int), value :: kl, ku, m, n, lda
      integer(c_signed_char), value :: type
      real(c_double), value :: cfrom, cto
      type(c_ptr), value :: a
      integer(c_int) :: c_lapwing_device_zlascl
    end function
    function lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_slaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      real(c_float), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_slaswp
    end function
    function lapwing_device_slaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_slaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_slaswp
    end function
    function lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_dlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      real(c_double), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_dlaswp
    end function
    function lapwing_device_dlaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_dlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_dlaswp
    end function
    function lapwing_claswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_claswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      complex(c_float_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_claswp
    end function
    function lapwing_device_claswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_claswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_claswp
    end function
    function lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx) bind(c, name="lapwing_zlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      complex(c_double_complex), intent(inout) :: a(lda, *)
      integer(c_int), intent(in) :: ipiv(*)
      integer(c_int) :: lapwing_zlaswp
    end function
    function lapwing_device_zlaswp(n, a, lda, k1, k2, ipiv, &
        incx) bind(c, name="lapwing_device_zlaswp")
      import
      integer(c_int), value :: n, lda, k1, k2, incx
      type(c_ptr), value :: a, ipiv
      integer(c_int) :: lapwing_device_zlaswp
    end function
    function c_lapwing_slange(norm, m, n, a, lda, result) bind(c, name="lapwing_slange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_slange
    end function
    function c_lapwing_device_slange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_slange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_slange
    end function
    function c_lapwing_dlange(norm, m, n, a, lda, result) bind(c, name="lapwing_dlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_dlange
    end function
    function c_lapwing_device_dlange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_dlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_dlange
    end function
    function c_lapwing_clange(norm, m, n, a, lda, result) bind(c, name="lapwing_clange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clange
    end function
    function c_lapwing_device_clange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_clange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clange
    end function
    function c_lapwing_zlange(norm, m, n, a, lda, result) bind(c, name="lapwing_zlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlange
    end function
    function c_lapwing_device_zlange(norm, m, n, a, lda, &
        result) bind(c, name="lapwing_device_zlange")
      import
      integer(c_int), value :: m, n, lda
      integer(c_signed_char), value :: norm
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlange
    end function
    function c_lapwing_slansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_slansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      real(c_float), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_slansy
    end function
    function c_lapwing_device_slansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_slansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_slansy
    end function
    function c_lapwing_dlansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_dlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      real(c_double), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_dlansy
    end function
    function c_lapwing_device_dlansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_dlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_dlansy
    end function
    function c_lapwing_clansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_clansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clansy
    end function
    function c_lapwing_device_clansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_clansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clansy
    end function
    function c_lapwing_zlansy(norm, uplo, n, a, lda, result) bind(c, name="lapwing_zlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlansy
    end function
    function c_lapwing_device_zlansy(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_zlansy")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlansy
    end function
    function c_lapwing_clanhe(norm, uplo, n, a, lda, result) bind(c, name="lapwing_clanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_float_complex), intent(in) :: a(lda, *)
      real(c_float), intent(inout) :: result
      integer(c_int) :: c_lapwing_clanhe
    end function
    function c_lapwing_device_clanhe(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_clanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_clanhe
    end function
    function c_lapwing_zlanhe(norm, uplo, n, a, lda, result) bind(c, name="lapwing_zlanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      complex(c_double_complex), intent(in) :: a(lda, *)
      real(c_double), intent(inout) :: result
      integer(c_int) :: c_lapwing_zlanhe
    end function
    function c_lapwing_device_zlanhe(norm, uplo, n, a, lda, &
        result) bind(c, name="lapwing_device_zlanhe")
      import
      integer(c_int), value :: n, lda
      integer(c_signed_char), value :: norm, uplo
      type(c_ptr), value :: a, result
      integer(c_int) :: c_lapwing_device_zlanhe
    end function
  end interface

  public :: lapwing_slacpy, lapwing_dlacpy, lapwing_clacpy, lapwing_zlacpy, lapwing_device_slacpy, &
      lapwing_device_dlacpy, lapwing_device_clacpy, lapwing_device_zlacpy
  public :: lapwing_lacpy
  interface lapwing_lacpy
    module procedure slacpy_explicit, dlacpy_explicit, clacpy_explicit, zlacpy_explicit
  end interface
  public :: lapwing_slaset, lapwing_dlaset, lapwing_claset, lapwing_zlaset, lapwing_device_slaset, &
      lapwing_device_dlaset, lapwing_device_claset, lapwing_device_zlaset
  public :: lapwing_laset
  interface lapwing_laset
    module procedure slaset_explicit, dlaset_explicit, claset_explicit, zlaset_explicit
  end interface
  public :: lapwing_dlag2s, lapwing_zlag2c, lapwing_device_dlag2s, lapwing_device_zlag2c
  public :: lapwing_lag2s
  interface lapwing_lag2s
    module procedure dlag2s_explicit
  end interface
  public :: lapwing_lag2c
  interface lapwing_lag2c
    module procedure dlag2s_explicit, zlag2c_explicit
  end interface
  public :: lapwing_slag2d, lapwing_clag2z, lapwing_device_slag2d, lapwing_device_clag2z
  public :: lapwing_lag2d
  interface lapwing_lag2d
    module procedure slag2d_explicit
  end interface
  public :: lapwing_lag2z
  interface lapwing_lag2z
    module procedure slag2d_explicit, clag2z_explicit
  end interface
  public :: lapwing_dlat2s, lapwing_zlat2c, lapwing_device_dlat2s, lapwing_device_zlat2c
  public :: lapwing_lat2s
  interface lapwing_lat2s
    module procedure dlat2s_explicit
  end interface
  public :: lapwing_lat2c
  interface lapwing_lat2c
    module procedure dlat2s_explicit, zlat2c_explicit
  end interface
  public :: lapwing_slat2d, lapwing_clat2z, lapwing_device_slat2d, lapwing_device_clat2z
  public :: lapwing_lat2d
  interface lapwing_lat2d
    module procedure slat2d_explicit
  end interface
  public :: lapwing_lat2z
  interface lapwing_lat2z
    module procedure slat2d_explicit, clat2z_explicit
  end interface
  public :: lapwing_slascl, lapwing_dlascl, lapwing_clascl, lapwing_zlascl, lapwing_device_slascl, &
      lapwing_device_dlascl, lapwing_device_clascl, lapwing_device_zlascl
  public :: lapwing_lascl
  interface lapwing_lascl
    module procedure slascl_explicit, dlascl_explicit, clascl_explicit, zlascl_explicit
  end interface
  public :: lapwing_slaswp, lapwing_dlaswp, lapwing_claswp, lapwing_zlaswp, lapwing_device_slaswp, &
      lapwing_device_dlaswp, lapwing_device_claswp, lapwing_device_zlaswp
  public :: lapwing_laswp
  interface lapwing_laswp
    module procedure slaswp_explicit, dlaswp_explicit, claswp_explicit, zlaswp_explicit
  end interface
  public :: lapwing_slange, lapwing_dlange, lapwing_clange, lapwing_zlange, lapwing_device_slange, &
      lapwing_device_dlange, lapwing_device_clange, lapwing_device_zlange
  public :: lapwing_lange
  interface lapwing_lange
    module procedure slange_explicit, dlange_explicit, clange_explicit, zlange_explicit
  end interface
  public :: lapwing_slansy, lapwing_dlansy, lapwing_clansy, lapwing_zlansy, lapwing_device_slansy, &
      lapwing_device_dlansy, lapwing_device_clansy, lapwing_device_zlansy
  public :: lapwing_lansy
  interface lapwing_lansy
    module procedure slansy_explicit, dlansy_explicit, clansy_explicit, zlansy_explicit
  end interface
  public :: lapwing_clanhe, lapwing_zlanhe, lapwing_device_clanhe, lapwing_device_zlanhe
  public :: lapwing_lanhe
  interface lapwing_lanhe
    module procedure clanhe_explicit, zlanhe_explicit
  end interface

contains

  integer(c_int) function lapwing_slacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    lapwing_slacpy = c_lapwing_slacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_slacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_slacpy = c_lapwing_device_slacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_dlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    lapwing_dlacpy = c_lapwing_dlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_dlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_dlacpy = c_lapwing_device_dlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_clacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    lapwing_clacpy = c_lapwing_clacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_clacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_clacpy = c_lapwing_device_clacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_zlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    lapwing_zlacpy = c_lapwing_zlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_device_zlacpy(uplo, m, n, a, lda, b, ldb)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, b
    lapwing_device_zlacpy = c_lapwing_device_zlacpy(code(uplo), m, n, a, lda, b, ldb)
  end function
  integer(c_int) function lapwing_slaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slaset = c_lapwing_slaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_slaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_slaset = c_lapwing_device_slaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_dlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlaset = c_lapwing_dlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_dlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_dlaset = c_lapwing_device_dlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_claset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_claset = c_lapwing_claset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_claset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_claset = c_lapwing_device_claset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_zlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlaset = c_lapwing_zlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_device_zlaset(uplo, m, n, alpha, beta, a, lda)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    type(c_ptr), intent(in) :: a
    lapwing_device_zlaset = c_lapwing_device_zlaset(code(uplo), m, n, alpha, beta, a, lda)
  end function
  integer(c_int) function lapwing_dlat2s(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    lapwing_dlat2s = c_lapwing_dlat2s(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, sa
    lapwing_device_dlat2s = c_lapwing_device_dlat2s(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_zlat2c(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    lapwing_zlat2c = c_lapwing_zlat2c(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_device_zlat2c(uplo, n, a, lda, sa, ldsa)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: a, sa
    lapwing_device_zlat2c = c_lapwing_device_zlat2c(code(uplo), n, a, lda, sa, ldsa)
  end function
  integer(c_int) function lapwing_slat2d(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_slat2d = c_lapwing_slat2d(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: sa, a
    lapwing_device_slat2d = c_lapwing_device_slat2d(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_clat2z(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_clat2z = c_lapwing_clat2z(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_device_clat2z(uplo, n, sa, ldsa, a, lda)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    type(c_ptr), intent(in) :: sa, a
    lapwing_device_clat2z = c_lapwing_device_clat2z(code(uplo), n, sa, ldsa, a, lda)
  end function
  integer(c_int) function lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    real(c_float), intent(inout) :: a(lda, *)
    lapwing_slascl = c_lapwing_slascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_slascl = c_lapwing_device_slascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    real(c_double), intent(inout) :: a(lda, *)
    lapwing_dlascl = c_lapwing_dlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_dlascl = c_lapwing_device_dlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    complex(c_float_complex), intent(inout) :: a(lda, *)
    lapwing_clascl = c_lapwing_clascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_clascl = c_lapwing_device_clascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    complex(c_double_complex), intent(inout) :: a(lda, *)
    lapwing_zlascl = c_lapwing_zlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    type(c_ptr), intent(in) :: a
    lapwing_device_zlascl = c_lapwing_device_zlascl(code(type), kl, ku, cfrom, cto, m, n, a, lda)
  end function
  integer(c_int) function lapwing_slange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_slange = c_lapwing_slange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_slange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_slange = c_lapwing_device_slange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_dlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_dlange = c_lapwing_dlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_dlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_dlange = c_lapwing_device_dlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_clange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clange = c_lapwing_clange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clange = c_lapwing_device_clange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlange = c_lapwing_zlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlange(norm, m, n, a, lda, result)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlange = c_lapwing_device_zlange(code(norm), m, n, a, lda, result)
  end function
  integer(c_int) function lapwing_slansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_slansy = c_lapwing_slansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_slansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_slansy = c_lapwing_device_slansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_dlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_dlansy = c_lapwing_dlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_dlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_dlansy = c_lapwing_device_dlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_clansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clansy = c_lapwing_clansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clansy = c_lapwing_device_clansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlansy = c_lapwing_zlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlansy(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlansy = c_lapwing_device_zlansy(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_clanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    lapwing_clanhe = c_lapwing_clanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_clanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_clanhe = c_lapwing_device_clanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_zlanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    lapwing_zlanhe = c_lapwing_zlanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  integer(c_int) function lapwing_device_zlanhe(norm, uplo, n, a, lda, result)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    type(c_ptr), intent(in) :: a, result
    lapwing_device_zlanhe = c_lapwing_device_zlanhe(code(norm), code(uplo), n, a, lda, result)
  end function
  subroutine slacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_slacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine dlacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine clacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_clacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine zlacpy_explicit(uplo, m, n, a, lda, b, ldb, info)
    integer(c_int), intent(in) :: m, n, lda, ldb
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_double_complex), intent(inout) :: b(ldb, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlacpy(uplo, m, n, a, lda, b, ldb), info)
  end subroutine
  subroutine slaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine dlaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine claset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_claset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine zlaset_explicit(uplo, m, n, alpha, beta, a, lda, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlaset(uplo, m, n, alpha, beta, a, lda), info)
  end subroutine
  subroutine dlag2s_explicit(m, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: m, n, lda, ldsa
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlag2s(m, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine zlag2c_explicit(m, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: m, n, lda, ldsa
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlag2c(m, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine slag2d_explicit(m, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: m, n, ldsa, lda
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slag2d(m, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine clag2z_explicit(m, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: m, n, ldsa, lda
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clag2z(m, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine dlat2s_explicit(uplo, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlat2s(uplo, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine zlat2c_explicit(uplo, n, a, lda, sa, ldsa, info)
    integer(c_int), intent(in) :: n, lda, ldsa
    character, intent(in) :: uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    complex(c_float_complex), intent(inout) :: sa(ldsa, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlat2c(uplo, n, a, lda, sa, ldsa), info)
  end subroutine
  subroutine slat2d_explicit(uplo, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    real(c_float), intent(in) :: sa(ldsa, *)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slat2d(uplo, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine clat2z_explicit(uplo, n, sa, ldsa, a, lda, info)
    integer(c_int), intent(in) :: n, ldsa, lda
    character, intent(in) :: uplo
    complex(c_float_complex), intent(in) :: sa(ldsa, *)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clat2z(uplo, n, sa, ldsa, a, lda), info)
  end subroutine
  subroutine slascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine dlascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine clascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_float), intent(in) :: cfrom, cto
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine zlascl_explicit(type, kl, ku, cfrom, cto, m, n, a, lda, info)
    integer(c_int), intent(in) :: kl, ku, m, n, lda
    character, intent(in) :: type
    real(c_double), intent(in) :: cfrom, cto
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda), info)
  end subroutine
  subroutine slaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    real(c_float), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine dlaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    real(c_double), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine claswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    complex(c_float_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_claswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine zlaswp_explicit(n, a, lda, k1, k2, ipiv, incx, info)
    integer(c_int), intent(in) :: n, lda, k1, k2, incx, ipiv(*)
    complex(c_double_complex), intent(inout) :: a(lda, *)
    integer, intent(out), optional :: info
    call report(lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx), info)
  end subroutine
  subroutine slange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_slange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine dlange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_dlange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine clange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine zlange_explicit(norm, m, n, a, lda, result, info)
    integer(c_int), intent(in) :: m, n, lda
    character, intent(in) :: norm
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlange(norm, m, n, a, lda, result), info)
  end subroutine
  subroutine slansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_float), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_slansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine dlansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    real(c_double), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_dlansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine clansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine zlansy_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlansy(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine clanhe_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_float_complex), intent(in) :: a(lda, *)
    real(c_float), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_clanhe(norm, uplo, n, a, lda, result), info)
  end subroutine
  subroutine zlanhe_explicit(norm, uplo, n, a, lda, result, info)
    integer(c_int), intent(in) :: n, lda
    character, intent(in) :: norm, uplo
    complex(c_double_complex), intent(in) :: a(lda, *)
    real(c_double), intent(inout) :: result
    integer, intent(out), optional :: info
    call report(lapwing_zlanhe(norm, uplo, n, a, lda, result), info)
  end subroutine
end module
