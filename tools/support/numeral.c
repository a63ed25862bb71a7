/* Numbers as text that reads back exactly. Seventeen digits always do, but they turn 0.1 into
   0.10000000000000001, so fifteen and sixteen are tried first.

   by_trial says what is meant. Its calls to printf and strtod would be nearly all the time
   that `freqbias loss` takes, so numbers of ordinary size get the same bytes from exact
   arithmetic in 128 bits, where the compiler has that. */
#include "support/table.h"
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { FEWEST_DIGITS = 15, MOST_DIGITS = 17 };

static fb_numeral by_trial(double x)
{
    fb_numeral numeral = {"nan"};
    for (int digits = FEWEST_DIGITS; digits <= MOST_DIGITS && !isnan(x); digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, x);
        if (digits == MOST_DIGITS || strtod(numeral.text, NULL) == x) {
            break;
        }
    }
    return numeral;
}

#ifdef __SIZEOF_INT128__
typedef __uint128_t wide;

/* Lay out as %g does the number whose 17 digits are given, the first being worth 10^power. */
static void lay_out(uint64_t digits, int power, char *text)
{
    char digit[MOST_DIGITS];
    for (int t = MOST_DIGITS - 1; t >= 0; t--) {
        digit[t] = (char)('0' + digits % 10);
        digits /= 10;
    }
    int count = MOST_DIGITS;
    while (digit[count - 1] == '0') {
        count--;
    }
    const bool scientific = power < -4;
    const int units = scientific ? 0 : power; /* the digit that stands before the point */
    for (int t = units < 0 ? units : 0; t < count || t <= units; t++) {
        if (t == units + 1) {
            *text++ = '.';
        }
        *text++ = t < 0 ? '0' : digit[t];
    }
    if (scientific) {
        const char tail[] = {'e', '-', (char)('0' - power / 10), (char)('0' - power % 10)};
        memcpy(text, tail, sizeof tail);
    }
}

/* Write x > 0 into zeroed text, or return false. For x = m / 2^s with a whole m, x 10^k is
   m 5^k / 2^(s - k). In units of 1 / 2^(s - k) the neighbours of x are then 5^k away, and a
   decimal reads back as x if it is nearer than half of that. */
static bool by_integers(double x, char *text)
{
    const uint64_t least = 10000000000000000; /* of the numbers with 17 digits */
    int exponent = 0;
    const double fraction = frexp(x, &exponent);
    if (!(x >= 1e-10 && x < 1e15) || fraction == 0.5) {
        return false; /* it would not fit, or its lower neighbour is the nearer */
    }
    const int power = (int)floor(log10(x)), k = MOST_DIGITS - 1 - power;
    const int shift = DBL_MANT_DIG - exponent - k;
    uint64_t gap = 1;
    for (int t = 0; t < k; t++) {
        gap *= 5;
    }
    const wide exact = (wide)(uint64_t)ldexp(fraction, DBL_MANT_DIG) * gap;
    if (shift < 0 || exact >> shift < least || exact >> shift >= 10 * least - 100) {
        return false; /* next to a power of ten, where the logarithm or a carry misleads */
    }
    for (uint64_t unit = 100;; unit /= 10) { /* of the last digit that is kept */
        const uint64_t kept = (uint64_t)(exact >> shift) / unit;
        const wide down = exact - ((wide)(kept * unit) << shift);
        const wide up = ((wide)unit << shift) - down;
        const bool round_up = up < down || (up == down && kept % 2 == 1);
        if (unit == 1 || 2 * (round_up ? up : down) < gap) {
            lay_out((kept + round_up) * unit, power, text);
            return true;
        }
    }
}
#endif

fb_numeral fb_format_number(double x)
{
    if (x == 0 && !signbit(x)) {
        return (fb_numeral){"0"};
    }
#ifdef __SIZEOF_INT128__
    fb_numeral numeral = {"-"};
    if (by_integers(fabs(x), numeral.text + (x < 0))) {
        return numeral;
    }
#endif
    return by_trial(x);
}
