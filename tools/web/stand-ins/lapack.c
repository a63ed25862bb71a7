/* Stand-ins for the three routines of LAPACK that the weights and the step size need. */
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include <lapacke.h>
#include <math.h>
#include <gsl/gsl_sort.h>

static void rotate(int n, double angle, double *x, double *y)
{
    const double cosine = cos(angle), sine = sin(angle);
    for (int i = 0; i < n; i++) {
        const double turned = cosine * x[i] + sine * y[i];
        y[i] = cosine * y[i] - sine * x[i];
        x[i] = turned;
    }
}

static bool make_orthogonal(int m, int n, double *A, double *V, int p, int q)
{
    double *x = A + p * m, *y = A + q * m;
    const double xx = fb_dot(m, x, x), yy = fb_dot(m, y, y), xy = fb_dot(m, x, y);
    if (fabs(xy) <= 1e-14 * sqrt(xx * yy)) {
        return false;
    }
    const double angle = atan2(2 * xy, xx - yy) / 2; /* which leaves x the longer */
    rotate(m, angle, x, y);
    rotate(n, angle, V + p * n, V + q * n);
    return true;
}

/* One-sided Jacobi, for a tall matrix stored by columns: turn pairs of columns until all are
   orthogonal, and the identity with them. Their lengths are then the singular values. */
int LAPACKE_dgesdd(FB_UNUSED int layout, FB_UNUSED char job, int m, int n, double *A,
                   FB_UNUSED int lda, double *sigma, double *U, int ldu, double *Vt, int ldvt)
{
    enum { MOST_SWEEPS = 60 };
    double *V = fb_array(n, n), *length = fb_array(n, 1);
    for (int j = 0; j < n; j++) {
        V[j * n + j] = 1;
    }
    bool turned = true;
    for (int sweep = 0; turned && sweep < MOST_SWEEPS; sweep++) {
        turned = false;
        for (int p = 0; p < n; p++) {
            for (int q = p + 1; q < n; q++) {
                turned |= make_orthogonal(m, n, A, V, p, q);
            }
            length[p] = fb_norm(m, A + p * m);
        }
    }
    size_t *rising = FB_NEW(size_t, n);
    gsl_sort_index(rising, length, 1, (size_t)n);
    for (int k = 0; k < n; k++) {
        const int j = (int)rising[n - 1 - k];
        sigma[k] = length[j];
        for (int i = 0; i < m; i++) {
            U[k * ldu + i] = A[j * m + i] / length[j];
        }
        for (int i = 0; i < n; i++) {
            Vt[i * ldvt + k] = V[j * n + i];
        }
    }
    return turned;
}

/* Cholesky's factor takes the place of the lower triangle. */
int LAPACKE_dposv_work(FB_UNUSED int layout, FB_UNUSED char triangle, int n, int sides,
                       double *A, int lda, double *B, int ldb)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j <= i; j++) {
            const double rest = A[i * lda + j] - fb_dot(j, A + i * lda, A + j * lda);
            if (j == i && !(rest > 0)) {
                return i + 1;
            }
            A[i * lda + j] = j == i ? sqrt(rest) : rest / A[j * lda + j];
        }
    }
    for (double *b = B; b < B + sides * ldb; b += ldb) {
        for (int i = 0; i < n; i++) {
            b[i] = (b[i] - fb_dot(i, A + i * lda, b)) / A[i * lda + i];
        }
        for (int i = n - 1; i >= 0; i--) {
            b[i] /= A[i * lda + i];
            fb_add(i, -b[i], A + i * lda, b);
        }
    }
    return 0;
}

/* Finds only the largest eigenvalue, by bisection: a number lies above them all just when
   every pivot of the matrix less that number is negative. */
int LAPACKE_dsterf(int n, double *diagonal, double *beside)
{
    enum { HALVINGS = 64 };
    double high = fb_largest(n, diagonal) + 2 * fb_largest(n - 1, beside), low = -high;
    for (int halving = 0; halving < HALVINGS; halving++) {
        const double middle = (low + high) / 2;
        double pivot = diagonal[0] - middle;
        for (int i = 1; i < n && pivot < 0; i++) {
            pivot = diagonal[i] - middle - beside[i - 1] * beside[i - 1] / pivot;
        }
        if (pivot < 0) {
            high = middle;
        } else {
            low = middle;
        }
    }
    diagonal[n - 1] = high;
    return 0;
}
