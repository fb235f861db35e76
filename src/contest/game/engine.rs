//! The two ways to know a hand's distance during a game.

/// What finds the wins, and the distances of `contest` players. Both give the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The lookup tables.
    #[default]
    Table,
    /// The baseline in [`dp`](crate::dp), which is hundreds of times slower.
    Dp,
}

impl Engine {
    /// Every engine.
    pub const ALL: &'static [Self] = &[Self::Table, Self::Dp];

    /// `table` or `dp`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Dp => "dp",
        }
    }

    /// The engine with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|engine| engine.name().eq_ignore_ascii_case(name))
    }
}
