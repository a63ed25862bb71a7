/* Debian has no BLAS, LAPACK or GSL for WebAssembly. The circle needs little of them, and at
   a few hundred points plain loops will do. Each stand-in has the library's own prototype,
   but serves only the way in which the document calls it. Here, matrices are stored by
   rows. */
#include "support/error.h"
#include <math.h>
#include <gsl/gsl_cblas.h>

double cblas_ddot(int n, const double *x, int incX, const double *y, int incY)
{
    double sum = 0;
    for (int i = 0; i < n; i++) {
        sum += x[i * incX] * y[i * incY];
    }
    return sum;
}

double cblas_dnrm2(int n, const double *x, int incX)
{
    return sqrt(cblas_ddot(n, x, incX, x, incX));
}

void cblas_daxpy(int n, double alpha, const double *x, int incX, double *y, int incY)
{
    for (int i = 0; i < n; i++) {
        y[i * incY] += alpha * x[i * incX];
    }
}

void cblas_dscal(int n, double alpha, double *x, int incX)
{
    for (int i = 0; i < n; i++) {
        x[i * incX] *= alpha;
    }
}

void cblas_dgemm(FB_UNUSED enum CBLAS_ORDER order, enum CBLAS_TRANSPOSE a,
                 enum CBLAS_TRANSPOSE b, int m, int n, int k, double alpha, const double *A,
                 int lda, const double *B, int ldb, double beta, double *C, int ldc)
{
    const int a_next = a == CblasTrans ? 1 : lda, a_step = a == CblasTrans ? lda : 1;
    const int b_next = b == CblasTrans ? ldb : 1, b_step = b == CblasTrans ? 1 : ldb;
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            const double *row = A + i * a_next, *column = B + j * b_next;
            const double dot = cblas_ddot(k, row, a_step, column, b_step);
            C[i * ldc + j] = alpha * dot + (beta == 0 ? 0 : beta * C[i * ldc + j]);
        }
    }
}

void cblas_dgemv(enum CBLAS_ORDER order, enum CBLAS_TRANSPOSE a, int m, int n, double alpha,
                 const double *A, int lda, const double *x, int incX, double beta,
                 double *y, int incY)
{
    const int rows = a == CblasTrans ? n : m, inner = a == CblasTrans ? m : n;
    cblas_dgemm(order, a, CblasNoTrans, rows, 1, inner, alpha, A, lda, x, incX, beta, y,
                incY);
}
