//! Every entry of the embedded tables, against the definitions.
//!
//! The generator marks the sub-patterns of complete shapes. The answers here come from a walk over the
//! ranks that never lists a shape, and the tile sets from adding and removing one tile at a time.

#[allow(dead_code, reason = "the library reads more of it")]
#[path = "../src/lookup/data.rs"]
mod data;
#[allow(dead_code, reason = "the library reads more of it")]
#[path = "../tables/layout.rs"]
mod layout;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use suitwise::{Distance, Form, Hand, Set, Suit, Tile, Variant};

/// One suit's counts.
type Pattern = [u8; 9];
/// The tiles missing for each target: twice its sets, plus one with the pair.
type Profile = [u8; 10];

const NEVER: u8 = 100;

/// What the tables say of one pattern. This is all that the tests know of the layout of an entry.
struct Stored {
    index: usize,
    class: u8,
    /// For each target, the useful ranks and the spare ones.
    cells: [(u16, u16); 10],
}

fn stored(suit: Suit, pattern: &Pattern) -> Stored {
    let empty = if suit == Suit::Honours { layout::EMPTY_HONOURS } else { layout::EMPTY_SUIT };
    let key = pattern.iter().zip(layout::STEP).fold(empty, |key, (&n, step)| key + u32::from(n) * step);
    let entry = data::half(key as usize & 0xffff) + data::half(key as usize >> 16);
    let index = (entry >> layout::INDEX_SHIFT) as usize;
    let cells = std::array::from_fn(|target| {
        let (word, shift) = layout::cell(target);
        let bits = data::words(data::row_bytes(index))[word] >> shift;
        ((bits >> layout::USEFUL_SHIFT) as u16 & 0x1ff, bits as u16 & 0x1ff)
    });
    Stored { index, class: data::class(index), cells }
}

/// The patterns of one suit, with their profiles worked out afresh.
struct Family {
    suit: Suit,
    ranks: usize,
    /// Those of at most 14 tiles.
    patterns: Vec<Pattern>,
    /// By [`place`], up to 15 tiles, so that any pattern can draw.
    profiles: Vec<Profile>,
}

static FAMILIES: LazyLock<[Family; 2]> =
    LazyLock::new(|| [Family::new(Suit::Circles, 9), Family::new(Suit::Honours, 7)]);

fn place(pattern: &Pattern) -> usize {
    pattern.iter().fold(0, |place, &count| 5 * place + usize::from(count))
}

impl Family {
    fn new(suit: Suit, ranks: usize) -> Self {
        let mut family =
            Self { suit, ranks, patterns: Vec::new(), profiles: vec![[NEVER; 10]; 5_usize.pow(9)] };
        let mut start = [[[NEVER; 10]; 5]; 5];
        start[0][0][0] = 0;
        family.walk([0; 9], 0, &start);
        family
    }

    /// `open[a][b]` is the profile of the ranks so far, when `a` runs end at this rank and `b` at the next.
    fn walk(&mut self, mut pattern: Pattern, rank: usize, open: &[[Profile; 5]; 5]) {
        let tiles: u8 = pattern.iter().sum();
        if rank == self.ranks {
            self.profiles[place(&pattern)] = open[0][0];
            self.patterns.extend((tiles <= 14).then_some(pattern));
            return;
        }
        let most_runs = if self.suit != Suit::Honours && rank < 7 { 4 } else { 0 };
        for held in 0..=4.min(15 - tiles) {
            let mut next = [[[NEVER; 10]; 5]; 5];
            for (ending, open) in open.iter().enumerate() {
                for (going_on, before) in open.iter().enumerate().filter(|(_, it)| **it != [NEVER; 10]) {
                    for (runs, after) in next[going_on].iter_mut().enumerate().take(most_runs + 1) {
                        for (triplets, pairs) in [(0, 0), (1, 0), (0, 1)] {
                            let used = (ending + going_on + runs + 3 * triplets + 2 * pairs) as u8;
                            if used <= 4 {
                                let step = 2 * (runs + triplets) + pairs;
                                extend(before, step, used.saturating_sub(held), after);
                            }
                        }
                    }
                }
            }
            pattern[rank] = held;
            self.walk(pattern, rank + 1, &next);
        }
    }

    /// For each target, the ranks of which one more copy helps, and those of which one fewer does no harm.
    fn cells(&self, pattern: &Pattern) -> [(u16, u16); 10] {
        let (now, mut cells) = (self.profiles[place(pattern)], [(0, 0); 10]);
        for rank in 0..self.ranks {
            let with = |count: Option<u8>| {
                let mut changed = *pattern;
                changed[rank] = count.filter(|&count| count <= 4)?;
                Some(self.profiles[place(&changed)])
            };
            let (more, fewer) = (with(pattern[rank].checked_add(1)), with(pattern[rank].checked_sub(1)));
            for (target, (useful, spare)) in cells.iter_mut().enumerate() {
                *useful |= u16::from(more.is_some_and(|more| more[target] < now[target])) << rank;
                *spare |= u16::from(fewer.is_some_and(|fewer| fewer[target] == now[target])) << rank;
            }
        }
        cells
    }

    fn tiles(&self, pattern: &Pattern) -> Vec<Tile> {
        let copies = |(rank, &count)| std::iter::repeat_n(Tile::new(self.suit, rank), usize::from(count));
        (1..).zip(pattern).flat_map(copies).flatten().collect()
    }
}

/// Lowers `after` wherever `before` reaches it by adding the target `step` for `missing` more tiles.
fn extend(before: &Profile, step: usize, missing: u8, after: &mut Profile) {
    let mut target = 0;
    while target + step < 10 {
        after[target + step] = after[target + step].min(before[target] + missing);
        // There is only one pair.
        target += 1 + step % 2;
    }
}

#[test]
fn every_pattern_has_its_own_entry() {
    assert_eq!(FAMILIES.each_ref().map(|family| family.patterns.len()), [405_350, 43_130]);
    let entries = FAMILIES.iter().flat_map(|it| it.patterns.iter().map(|pattern| stored(it.suit, pattern)));
    let mut indices: Vec<usize> = entries.map(|entry| entry.index).collect();
    indices.sort_unstable();
    assert!(indices.into_iter().eq(0..layout::PATTERNS));
}

#[test]
fn every_pattern_has_its_distance_and_tile_sets_for_every_target() {
    for family in &*FAMILIES {
        for pattern in &family.patterns {
            let (entry, context) = (stored(family.suit, pattern), (family.suit, pattern));
            assert_eq!(data::profile(entry.class), family.profiles[place(pattern)], "{context:?}");
            assert_eq!(entry.cells, family.cells(pattern), "{context:?}");
        }
    }
}

#[test]
fn every_two_classes_have_their_merge_and_their_verdicts() {
    let entries = FAMILIES.iter().flat_map(|it| it.patterns.iter().map(|pattern| stored(it.suit, pattern)));
    let mut classes = Vec::from_iter(entries.map(|entry| entry.class).collect::<BTreeSet<_>>());
    assert_eq!(classes.len(), 130);
    let mut done = 0;
    while let Some(&newest) = classes.get(done) {
        done += 1;
        let pairs = Vec::from_iter(classes[..done].iter().flat_map(|&old| [(newest, old), (old, newest)]));
        for (a, b) in pairs {
            let (own, rest) = (data::profile(a), data::profile(b));
            let mut merged = [NEVER; 10];
            (0..10).for_each(|part| extend(&rest, part, own[part], &mut merged));
            let class = data::merge(a, b);
            assert_eq!(data::profile(class), merged, "classes {a} and {b}");
            classes.extend((!classes.contains(&class)).then_some(class));

            for (sets, whole) in (0..5).map(|sets| (sets, 2 * sets + 1)) {
                let optimal = (0..=whole).filter(|&part| own[part] + rest[whole - part] == merged[whole]);
                let optimal: u16 = optimal.map(|part| 1 << part).sum();
                let expected = u16::from(merged[whole]) | optimal << layout::OPTIMAL_SHIFT;
                assert_eq!(data::verdict(sets, a, b), expected, "classes {a} and {b}, {sets} sets");
            }
        }
    }
    assert_eq!(classes.len(), 180);
}

/// Dead specials fill each pattern up to 14 tiles, which opens the other two forms to it.
#[test]
fn every_pattern_has_its_pairs_and_orphans() {
    let specials = [Tile::PASS, Tile::REVERSE, Tile::DOUBLE].repeat(4);
    for family in &*FAMILIES {
        for pattern in &family.patterns {
            let tiles = family.tiles(pattern);
            // A lone tile of another suit stands in where the twelve specials are too few.
            let lone = [1, 5].map(|rank| Tile::new(Suit::Bamboo, rank + 1).unwrap());
            let filler = specials.iter().chain(&lone).take(14 - tiles.len());
            let hand = Hand::new(tiles.iter().chain(filler).copied(), &[]).unwrap();

            let mut held = hand.counts().map(|count| count.min(2));
            let orphans = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33].map(|kind| held[kind]);
            let orphans =
                orphans.iter().filter(|&&count| count > 0).count() + usize::from(orphans.contains(&2));
            held.sort_unstable();
            let expected = [14 - held[27..].iter().sum::<u8>(), 14 - orphans as u8];
            let found =
                [Form::SevenPairs, Form::ThirteenOrphans].map(|it| hand.distance_to(it).unwrap().get());
            assert_eq!(found, expected, "{hand}");
        }
    }
}

/// Adds every choice of up to four sets from `choices` to the readings of the pattern that it makes.
fn list_readings(choices: &[Set], chosen: &mut Vec<Set>, readings: &mut BTreeMap<Vec<usize>, Vec<Vec<Set>>>) {
    let mut kinds: Vec<usize> = chosen.iter().flat_map(|set| set.tiles().map(Tile::index)).collect();
    kinds.sort_unstable();
    readings.entry(kinds).or_default().push(chosen.clone());
    for (place, &set) in choices.iter().enumerate().take(if chosen.len() < 4 { usize::MAX } else { 0 }) {
        chosen.push(set);
        list_readings(&choices[place..], chosen, readings);
        chosen.pop();
    }
}

#[test]
fn every_pattern_has_its_readings() {
    let other_pair = Tile::new(Suit::Bamboo, 1).unwrap();
    for family in &*FAMILIES {
        let kinds = (1..=9).filter_map(|rank| Tile::new(family.suit, rank));
        let runs = kinds.clone().take(if family.suit == Suit::Honours { 0 } else { 7 }).map(Set::Run);
        let mut of_sets = BTreeMap::new();
        list_readings(&Vec::from_iter(runs.chain(kinds.map(Set::Triplet))), &mut Vec::new(), &mut of_sets);

        for mut tiles in family.patterns.iter().map(|pattern| family.tiles(pattern)) {
            match tiles.len() % 3 {
                0 => tiles.extend([other_pair; 2]),
                1 => continue,
                _ => {}
            }
            let mut expected = BTreeSet::new();
            for at in (1..tiles.len()).filter(|&at| tiles[at - 1] == tiles[at]) {
                let rest =
                    Vec::from_iter(tiles[..at - 1].iter().chain(&tiles[at + 1..]).map(|it| it.index()));
                expected.extend(of_sets.get(&rest).into_iter().flatten().map(|it| (tiles[at], it.clone())));
            }
            let hand = Hand::new(tiles, &[]).unwrap().with_variant(Variant::STANDARD).unwrap();
            let mut found = Vec::from_iter(hand.readings().map(|reading| {
                let mut sets = reading.sets().to_vec();
                sets.sort_unstable();
                (reading.pairs().iter().next().unwrap(), sets)
            }));
            found.sort_unstable();
            assert_eq!(hand.distance() == Distance::WIN, !expected.is_empty(), "{hand}");
            assert_eq!(found, Vec::from_iter(expected), "{hand}");
        }
    }
}
