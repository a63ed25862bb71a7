/* Stand-ins for GSL. Its lists are short and nearly in order, which suits insertion. */
#include <math.h>
#include <gsl/gsl_sf_gamma.h>
#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics_double.h>

double gsl_sf_lngamma(double x)
{
    return lgamma(x);
}

double gsl_sf_lnchoose(unsigned n, unsigned m)
{
    return lgamma(n + 1.0) - lgamma(m + 1.0) - lgamma(n - m + 1.0);
}

double gsl_sf_choose(unsigned n, unsigned m)
{
    return round(exp(gsl_sf_lnchoose(n, m)));
}

double gsl_stats_max(const double data[], size_t stride, size_t n)
{
    double most = data[0];
    for (size_t i = 1; i < n; i++) {
        most = fmax(most, data[i * stride]);
    }
    return most;
}

void gsl_sort_index(size_t *p, const double *data, size_t stride, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        size_t place = i;
        for (; place > 0 && data[p[place - 1] * stride] > data[i * stride]; place--) {
            p[place] = p[place - 1];
        }
        p[place] = i;
    }
}
