//! Gives each distinct key the next number.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

const FEWEST_SLOTS: usize = 256;
/// Tables up to this size stay a quarter full at most, for speed, and larger ones half, for memory.
const ROOMY_SLOTS: usize = 1 << 20;

/// A hash table with open addressing. Numbers count from 1, so that 0 can mean none.
///
/// Whether a search has met a hand before is as good as random, so finding and adding take the same path.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbering {
    slots: Vec<u32>,
    /// By number, up to `end`; the rest is scratch space.
    keys: Vec<u64>,
    end: usize,
    shift: u32,
    room: usize,
}

impl Numbering {
    /// Forgets every key, and keeps the memory. It comes before any other use.
    pub(super) fn clear(&mut self) {
        self.end = 1;
        self.resize(FEWEST_SLOTS);
    }

    /// Forgets the keys from this number on.
    pub(super) fn truncate(&mut self, end: usize) {
        self.end = end;
        self.resize(self.slots.len());
    }

    /// One more than the last number.
    #[inline]
    pub(super) fn end(&self) -> usize {
        self.end
    }

    #[inline]
    pub(super) fn keys(&self) -> &[u64] {
        self.keys.get(..self.end).unwrap_or_default()
    }

    #[inline]
    pub(super) fn key(&self, number: usize) -> u64 {
        self.keys[number]
    }

    /// The key's number, which is new if the key is.
    #[inline]
    pub(super) fn number(&mut self, key: u64) -> u32 {
        let mut keys = [key];
        self.number_all(&mut keys, |key| key);
        keys[0] as u32
    }

    /// Replaces each item's key by its number, in one tight loop whose cache misses overlap.
    #[inline(always)]
    pub(super) fn number_all<T>(&mut self, items: &mut [T], key_of: impl Fn(&mut T) -> &mut u64) {
        let mut end = self.end;
        if end + items.len() > self.room.min(self.keys.len()) {
            self.grow(end + items.len());
        }
        let (slots, keys, shift) = (&mut self.slots[..], &mut self.keys[..], self.shift);
        for item in items {
            let key = *key_of(item);
            let mut slot = home(key, shift);
            keys[end] = key;
            let number = loop {
                // An empty slot leads to the key that was just stored.
                let number = select_unpredictable(slots[slot] == 0, end as u32, slots[slot]);
                if keys[number as usize] == key {
                    break number;
                }
                slot = (slot + 1) & (slots.len() - 1);
            };
            slots[slot] = number;
            end += usize::from(number as usize == end);
            *key_of(item) = number.into();
        }
        self.end = end;
    }

    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let slots = (home(key, self.shift)..).map(|slot| self.slots[slot & (self.slots.len() - 1)] as usize);
        slots.take_while(|&number| number != 0).find(|&number| self.keys[number] == key)
    }

    #[cold]
    fn grow(&mut self, keys: usize) {
        let mut slots = self.slots.len();
        while room(slots) < keys {
            slots *= if slots < ROOMY_SLOTS { 4 } else { 2 };
        }
        if slots > self.slots.len() {
            self.resize(slots);
        }
        if keys > self.keys.len() {
            self.keys.resize(keys + FEWEST_SLOTS, 0);
        }
    }

    fn resize(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, 0);
        self.shift = u64::BITS - slots.ilog2();
        self.room = room(slots);
        for number in 1..self.end {
            let mut slot = home(self.keys[number], self.shift);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = number as u32;
        }
    }
}

#[inline]
const fn home(key: u64, shift: u32) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize
}

const fn room(slots: usize) -> usize {
    if slots < ROOMY_SLOTS { slots / 4 } else { slots / 2 }
}
