//! Means over independent samples of unequal size, with their 95 % intervals.

use crate::rate::{Rate, Z};

/// Sums over samples, such as games. In each, a figure `x` is the total of `n` cases, such as rounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moments {
    pub(crate) samples: f64,
    pub(crate) x: f64,
    pub(crate) n: f64,
    pub(crate) xx: f64,
    pub(crate) xn: f64,
    pub(crate) nn: f64,
}

impl Moments {
    /// The mean of a case, which lies in `range`, with Student's interval for a ratio.
    ///
    /// The variance counts one imagined sample more, of independent cases with the variance `usual`, so that
    /// a few samples that happen to agree do not look certain.
    pub(crate) fn mean(self, usual: f64, [least, most]: [f64; 2]) -> Rate {
        let value = if self.n > 0.0 { self.x / self.n } else { 0.0 };
        if self.samples < 2.0 {
            return Rate { value, low: least, high: most };
        }
        let squares = (self.xx - 2.0 * value * self.xn + value * value * self.nn).max(0.0);
        let variance = (squares + usual * self.n / self.samples) / (self.samples - 1.0);
        let reach = student(self.samples - 1.0) * (variance * self.samples).sqrt() / self.n;
        Rate { value, low: (value - reach).max(least), high: (value + reach).min(most) }
    }
}

/// Student's quantile for a two-sided 95 % interval: exact for one or two degrees of freedom, and then
/// Fisher's series in their inverse, which is within 0.2 %.
fn student(freedom: f64) -> f64 {
    if freedom < 3.0 {
        return if freedom < 2.0 { 12.706_204_7 } else { 4.302_652_7 };
    }
    let square = Z * Z;
    let terms = [
        1.0,
        (square + 1.0) / 4.0,
        ((5.0 * square + 16.0) * square + 3.0) / 96.0,
        (((3.0 * square + 19.0) * square + 17.0) * square - 15.0) / 384.0,
        ((((79.0 * square + 776.0) * square + 1482.0) * square - 1920.0) * square - 945.0) / 92_160.0,
    ];
    Z * terms.iter().rev().fold(0.0, |sum, term| sum / freedom + term)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_are_those_of_the_tables() {
        for (freedom, quantile) in [(1.0, 12.706), (2.0, 4.303), (3.0, 3.182), (10.0, 2.228), (120.0, 1.980)]
        {
            assert!((student(freedom) / quantile - 1.0).abs() < 0.002, "{freedom}");
        }
    }

    #[test]
    fn single_cases_give_the_textbook_interval() {
        // 1 to 5 have the mean 3 and the variance 2.5, so the interval reaches 2.776 times the root of 0.5.
        let moments = Moments { samples: 5.0, x: 15.0, n: 5.0, xx: 55.0, xn: 15.0, nn: 5.0 };
        let mean = moments.mean(0.0, [0.0, 10.0]);
        assert!(mean.value == 3.0 && (mean.high - 4.963).abs() < 0.002 && (mean.low - 1.037).abs() < 0.002);
    }
}
