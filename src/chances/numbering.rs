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
    /// By number. Place 0 holds the key being looked for, so that an empty slot matches it.
    keys: Vec<u64>,
    shift: u32,
    room: usize,
}

impl Numbering {
    /// Forgets every key, and keeps the memory. It comes before any other use.
    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.keys.push(0);
        self.resize(FEWEST_SLOTS);
    }

    /// One more than the last number.
    #[inline]
    pub(super) fn end(&self) -> usize {
        self.keys.len()
    }

    #[inline]
    pub(super) fn key(&self, number: usize) -> u64 {
        self.keys[number]
    }

    #[inline]
    fn home(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    /// The key's number, which is new if the key is.
    #[inline]
    pub(super) fn number(&mut self, key: u64) -> u32 {
        let end = self.keys.len();
        if end > self.room {
            self.grow();
        }
        self.keys[0] = key;
        let mut slot = self.home(key);
        while self.keys[self.slots[slot] as usize] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        let new = self.slots[slot] == 0;
        let number = select_unpredictable(new, end as u32, self.slots[slot]);
        self.slots[slot] = number;
        self.keys.push(key);
        self.keys.truncate(end + usize::from(new));
        number
    }

    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let slots = (self.home(key)..).map(|slot| self.slots[slot & (self.slots.len() - 1)] as usize);
        slots.take_while(|&number| number != 0).find(|&number| self.keys[number] == key)
    }

    #[cold]
    fn grow(&mut self) {
        self.resize(self.slots.len() * if self.slots.len() < ROOMY_SLOTS { 4 } else { 2 });
    }

    fn resize(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, 0);
        self.shift = u64::BITS - slots.ilog2();
        self.room = if slots < ROOMY_SLOTS { slots / 4 } else { slots / 2 };
        for number in 1..self.keys.len() {
            let mut slot = self.home(self.keys[number]);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = number as u32;
        }
    }
}
