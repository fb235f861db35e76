//! A hand's three numbers side by side, which compilers turn into one vector.
//!
//! Each operation is exactly rounded, and none is fused or reordered, so every platform gets the same bits.

use core::ops::{Add, Mul, Sub};

/// The expected score, the chance of winning, the chance of being ready, and padding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(16))]
pub(super) struct Lanes(pub(super) [f32; 4]);

pub(super) const SCORE: usize = 0;
pub(super) const WIN: usize = 1;
pub(super) const READY: usize = 2;

impl Lanes {
    pub(super) const ZERO: Self = Self([0.0; 4]);
    /// A ready hand with no draw to come.
    pub(super) const READY: Self = Self([0.0, 0.0, 1.0, 0.0]);

    #[inline(always)]
    pub(super) const fn splat(value: f32) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    pub(super) const fn won(pay: f32) -> Self {
        Self([pay, 1.0, 1.0, 0.0])
    }

    /// Unlike `f32::max`, this is one instruction. No lane is ever NaN.
    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    fn zip(self, Self([w, x, y, z]): Self, f: impl Fn(f32, f32) -> f32) -> Self {
        let [a, b, c, d] = self.0;
        Self([f(a, w), f(b, x), f(c, y), f(d, z)])
    }
}

impl Add for Lanes {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for Lanes {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul for Lanes {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}
