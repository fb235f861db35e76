//! The yaku, their names and their values.

use crate::names::named;
use core::fmt;

macro_rules! yaku {
    ($($value:ident = $name:tt, $english:literal, $closed:literal, $open:literal;)*) => {
        named! {
            /// A source of han: a yaku, a yakuman, or one of the four sorts of dora, which make no win alone.
            ///
            /// `Kokushi13`, `SuuankouTanki` and `JunseiChuuren` appear only under
            /// [`Rule::DoubleYakuman`](super::Rule::DoubleYakuman), each in place of its plain form.
            #[non_exhaustive]
            pub enum Yaku { $(#[doc = concat!($english, ".")] $value = $name,)* }
        }

        impl Yaku {
            /// The name in English.
            pub const fn english(self) -> &'static str {
                match self { $(Self::$value => $english,)* }
            }
        }

        const HAN: &[[u8; 2]] = &[$([$closed, $open]),*];
    };
}

// The numbers are the han of a closed and of an open hand. The order is that of a score's list, and the
// ranges below rely on it.
yaku! {
    Riichi = "riichi", "Riichi", 1, 0;
    DoubleRiichi = "double_riichi", "Double riichi", 2, 0;
    Ippatsu = "ippatsu", "Win within one turn", 1, 0;
    MenzenTsumo = "menzen_tsumo", "Closed self-draw", 1, 0;
    Haitei = "haitei", "Last draw", 1, 1;
    Houtei = "houtei", "Last discard", 1, 1;
    Rinshan = "rinshan", "After a kong", 1, 1;
    Chankan = "chankan", "Robbing a kong", 1, 1;
    Pinfu = "pinfu", "All runs, no fu", 1, 0;
    Tanyao = "tanyao", "All simples", 1, 1;
    Iipeikou = "iipeikou", "Two equal runs", 1, 0;
    SeatWind = "seat_wind", "Seat wind", 1, 1;
    RoundWind = "round_wind", "Round wind", 1, 1;
    Haku = "haku", "White dragon", 1, 1;
    Hatsu = "hatsu", "Green dragon", 1, 1;
    Chun = "chun", "Red dragon", 1, 1;
    Chiitoitsu = "chiitoitsu", "Seven pairs", 2, 0;
    Chanta = "chanta", "Half outside hand", 2, 1;
    Ittsu = "ittsu", "Pure straight", 2, 1;
    Sanshoku = "sanshoku", "One run in three suits", 2, 1;
    SanshokuDoukou = "sanshoku_doukou", "One triplet in three suits", 2, 2;
    Toitoi = "toitoi", "All triplets", 2, 2;
    Sanankou = "sanankou", "Three concealed triplets", 2, 2;
    Sankantsu = "sankantsu", "Three kongs", 2, 2;
    Shousangen = "shousangen", "Little three dragons", 2, 2;
    Honroutou = "honroutou", "All terminals and honours", 2, 2;
    Ryanpeikou = "ryanpeikou", "Twice two equal runs", 3, 0;
    Junchan = "junchan", "Full outside hand", 3, 2;
    Honitsu = "honitsu", "Half flush", 3, 2;
    Renhou = "renhou", "Blessing of man", 5, 0;
    Chinitsu = "chinitsu", "Full flush", 6, 5;
    Tenhou = "tenhou", "Blessing of heaven", 0, 0;
    Chiihou = "chiihou", "Blessing of earth", 0, 0;
    Kokushi = "kokushi", "Thirteen orphans", 0, 0;
    Suuankou = "suuankou", "Four concealed triplets", 0, 0;
    Chuuren = "chuuren", "Nine gates", 0, 0;
    Daisangen = "daisangen", "Big three dragons", 0, 0;
    Shousuushii = "shousuushii", "Little four winds", 0, 0;
    Tsuuiisou = "tsuuiisou", "All honours", 0, 0;
    Chinroutou = "chinroutou", "All terminals", 0, 0;
    Ryuuiisou = "ryuuiisou", "All green", 0, 0;
    Suukantsu = "suukantsu", "Four kongs", 0, 0;
    Daisuushii = "daisuushii", "Big four winds", 0, 0;
    Kokushi13 = "kokushi_13", "Thirteen orphans, 13-sided wait", 0, 0;
    SuuankouTanki = "suuankou_tanki", "Four concealed triplets, pair wait", 0, 0;
    JunseiChuuren = "junsei_chuuren", "Nine gates, 9-sided wait", 0, 0;
    Dora = "dora", "Dora", 0, 0;
    UraDora = "ura_dora", "Hidden dora", 0, 0;
    AkaDora = "aka_dora", "Red fives", 0, 0;
    NukiDora = "nuki_dora", "Extracted norths", 0, 0;
}

/// What one yaku adds to a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// So many han.
    Han(u8),
    /// One yakuman, or two.
    Yakuman(u8),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Han(han) => write!(f, "{han} han"),
            Self::Yakuman(count) => write!(f, "{count} yakuman"),
        }
    }
}

impl Yaku {
    /// The han of an ordinary yaku.
    #[inline]
    pub(super) const fn han(self, open: bool) -> u8 {
        HAN[self as usize][open as usize]
    }

    /// How many times a yakuman counts.
    #[inline]
    pub(super) const fn yakuman(self, doubles: bool) -> u8 {
        1 + (doubles && self as u8 >= Self::Daisuushii as u8) as u8
    }
}

/// A set of yaku, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct YakuSet(u64);

impl YakuSet {
    /// Adds the yaku if it applies, without a branch.
    #[inline]
    pub(super) fn add(&mut self, yaku: Yaku, applies: bool) {
        self.0 |= u64::from(applies) << yaku as u8;
    }

    #[inline]
    pub(super) const fn only(yaku: Yaku) -> Self {
        Self(1 << yaku as u8)
    }

    #[inline]
    pub(super) const fn has(self, yaku: Yaku) -> bool {
        self.0 >> yaku as u8 & 1 == 1
    }

    #[inline]
    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) const fn yakuman(self) -> Self {
        Self(self.0 & ((1 << Yaku::Dora as u8) - (1 << Yaku::Tenhou as u8)))
    }

    /// The han of its ordinary yaku, summed a byte of the set at a time.
    #[inline]
    pub(super) fn han(self, open: bool) -> u8 {
        const _: () = assert!(Yaku::Tenhou as u32 <= u32::BITS);
        static BY_BYTE: [[[u8; 256]; 4]; 2] = {
            let (mut han, mut at) = ([[[0; 256]; 4]; 2], 0_usize);
            while at < 2 * 4 * 256 {
                let (open, byte, bits) = (at / 1024, at / 256 % 4, at % 256);
                if bits != 0 {
                    let first = HAN[8 * byte + bits.trailing_zeros() as usize][open];
                    han[open][byte][bits] = first + han[open][byte][bits & (bits - 1)];
                }
                at += 1;
            }
            han
        };
        BY_BYTE[usize::from(open)]
            .iter()
            .zip(self.0.to_le_bytes())
            .map(|(han, bits)| han[usize::from(bits)])
            .sum()
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Yaku> + Clone {
        core::iter::from_fn(move || {
            let yaku = *Yaku::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(yaku)
        })
    }
}
