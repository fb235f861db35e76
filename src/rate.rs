//! Shares of games, with their 95 % intervals.

/// The normal quantile of a two-sided 95 % interval.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// A fraction of games or a mean, and where the true one lies with 95 % confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// The observed value; 0 without any game.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Rate {
    /// Wilson's interval for `count` among independent `games`.
    pub(crate) fn of_games(count: u64, games: u64) -> Self {
        let rate = Self::wilson([count as f64; 2], games as f64, 1.0);
        Self { high: rate.high.min(1.0), ..rate }
    }

    /// From the sum of the results and of their squares. It is Wilson's interval for results of 0 or `unit`. Others keep
    /// their own variance, so it tends to the normal interval, and a few results of 0 still do not look certain.
    pub(crate) fn wilson([sum, squares]: [f64; 2], games: f64, unit: f64) -> Self {
        let value = sum / games.max(1.0);
        let centre = (sum + unit * Z * Z / 2.0) / (games + Z * Z);
        let spread = (squares - sum * value).max(0.0) + unit * unit * Z * Z / 4.0;
        let reach = Z * libm::sqrt(spread) / (games + Z * Z);
        Self { value, low: (centre - reach).clamp(0.0, value), high: (centre + reach).max(value) }
    }

    /// The normal interval for the mean of one figure a wall, given as `(figure, walls with it)`.
    ///
    /// Its variance counts two imagined walls at each end of the figure's range, as Agresti and Coull's
    /// interval does, so that a few walls that happen to agree do not look certain.
    #[cfg(feature = "std")]
    pub(crate) fn of_walls(figures: impl Iterator<Item = (f64, u64)> + Clone, least: f64, most: f64) -> Self {
        let figures = figures.map(|(figure, walls)| (figure, walls as f64));
        let walls: f64 = figures.clone().map(|(_, walls)| walls).sum();
        if walls == 0.0 {
            return Self { value: 0.0, low: least, high: most };
        }
        let value = figures.clone().map(|(figure, walls)| figure * walls).sum::<f64>() / walls;
        let padded = figures.chain([(least, 2.0), (most, 2.0)]);
        let squares: f64 = padded.map(|(figure, walls)| (figure - value) * (figure - value) * walls).sum();
        let reach = Z * (squares / (walls + 3.0) / walls).sqrt();
        Self { value, low: (value - reach).max(least), high: (value + reach).min(most) }
    }
}
