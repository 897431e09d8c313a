using LinearAlgebra

n = 40
a = [sin(i * j + j) + 8 * (i == j) for i in 1:n, j in 1:n]
s = a * a'
@assert a * (a \ s) ≈ s
u = cholesky(s).U
@assert u' * u ≈ s
f = svd(a)
@assert f.U * Diagonal(f.S) * f.Vt ≈ a
e = eigen(Symmetric(s))
@assert s * e.vectors ≈ e.vectors * Diagonal(e.values)
