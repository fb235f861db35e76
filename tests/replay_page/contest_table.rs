//! What the contest's page must show, worked out from the text of a log without the library's game.

use serde_json::{Value, json};
use suitwise::{Hand, Tile, dp};

#[derive(Default)]
struct Place {
    tiles: Vec<usize>,
    melds: Vec<Vec<usize>>,
    discards: Vec<usize>,
    taken: Vec<usize>,
    passed: bool,
}

/// A table kept from the text of a log, with distances from the DP baseline.
#[derive(Default)]
pub struct Table {
    places: [Place; 4],
    /// Every tile that has been face up.
    seen: Vec<usize>,
    drawn: usize,
    backward: bool,
    discarder: usize,
    /// Who is next, before any lost turn.
    due: usize,
    /// The seats that lost a turn just before the last line.
    skipped: Vec<usize>,
    /// Whether the last line was a special that changed nobody's turns.
    idle: bool,
}

impl Table {
    pub fn read(&mut self, line: &str) {
        let tile = |name: &str| name.parse::<Tile>().unwrap().index();
        let seat_of = |name: &str| usize::from(name.as_bytes()[0] - b'A');
        let words: Vec<_> = line.split([' ', ',']).collect();
        let seat = seat_of(words[0]);
        (self.skipped, self.idle) = (Vec::new(), false);
        match words[1..] {
            ["IN", name] => {
                while std::mem::take(&mut self.places[self.due].passed) {
                    self.skipped.push(self.due);
                    self.due = self.after(self.due);
                }
                self.drawn += 1;
                self.places[seat].tiles.push(tile(name));
            }
            ["OUT", name, ref target @ ..] => {
                let passed = |seat: usize| self.places[seat].passed;
                self.idle = match name {
                    "PASS" | "REVERSE" | "DOUBLE" if self.drawn == 148 => true,
                    "PASS" => passed(seat_of(target[0])),
                    _ => name == "DOUBLE" && passed(seat),
                };
                self.show(seat, tile(name));
                self.places[seat].discards.push(tile(name));
                target.iter().for_each(|target| self.places[seat_of(target)].passed = true);
                self.backward ^= name == "REVERSE";
                (self.discarder, self.due) = (seat, if name == "DOUBLE" { seat } else { self.after(seat) });
            }
            ["PONG" | "CHOW", ref names @ ..] => {
                let (mut meld, taken) =
                    (names.iter().map(|name| tile(name)).collect::<Vec<_>>(), self.take());
                self.places[seat].melds.push(meld.clone());
                meld.remove(meld.iter().position(|&tile| tile == taken).unwrap());
                meld.into_iter().for_each(|tile| self.show(seat, tile));
            }
            ["RON", ..] => {
                let taken = self.take();
                self.places[seat].tiles.push(taken);
            }
            _ => {}
        }
    }

    fn after(&self, seat: usize) -> usize {
        (seat + if self.backward { 3 } else { 1 }) % 4
    }

    fn show(&mut self, seat: usize, tile: usize) {
        let tiles = &mut self.places[seat].tiles;
        tiles.remove(tiles.iter().position(|&held| held == tile).unwrap());
        self.seen.push(tile);
    }

    fn take(&mut self) -> usize {
        let Place { discards, taken, .. } = &mut self.places[self.discarder];
        taken.extend(discards.last());
        *discards.last().unwrap()
    }

    pub fn expected(&self, step: usize, line: &str, ended: bool) -> Value {
        let seats = self.places.each_ref().map(|Place { tiles, melds, discards, taken, passed }| {
            let copies = |tiles: &[usize], kind| tiles.iter().filter(|&&tile| tile == kind).count();
            let distance = baseline(tiles);
            let useful_to = |kept: &[usize]| -> Vec<usize> {
                let helps = |kind| copies(kept, kind) < 4 && baseline(&[kept, &[kind]].concat()) < distance;
                (0..34).filter(|&kind| helps(kind)).collect()
            };
            let unseen_of = |useful: &[usize]| -> Vec<usize> {
                useful.iter().map(|&kind| 4 - copies(tiles, kind) - copies(&self.seen, kind)).collect()
            };
            let useful = if tiles.len() % 3 == 1 {
                useful_to(tiles)
            } else {
                // Of equally good discards, the contest's strategy takes the last.
                let kept = (0..tiles.len()).map(|out| (tiles[out], [&tiles[..out], &tiles[out + 1..]].concat()));
                let options = kept.filter(|(_, kept)| baseline(kept) == distance).map(|(out, kept)| (out, useful_to(&kept)));
                let best = options.max_by_key(|(out, useful)| (unseen_of(useful).iter().sum::<usize>(), *out));
                best.map_or(Vec::new(), |(_, useful)| useful)
            };
            let unseen = unseen_of(&useful);
            let passed = *passed && !ended && self.drawn < 148;
            let mut tiles = tiles.clone();
            tiles.sort_unstable();
            json!({
                "tiles": tiles, "melds": melds, "discards": discards, "taken": taken, "passed": passed,
                "distance": distance, "useful": useful, "unseen": unseen, "total": unseen.iter().sum::<usize>(),
            })
        });
        let skipped: Vec<_> = (0..4).filter(|seat| self.skipped.contains(seat)).collect();
        json!({
            "step": step, "slider": step, "charted": ([step + 1; 4]), "line": line, "left": 148 - self.drawn,
            "forward": !self.backward, "skipped": skipped, "idle": self.idle, "seats": seats,
        })
    }
}

fn baseline(tiles: &[usize]) -> u8 {
    let hand = Hand::new(tiles.iter().map(|&kind| Tile::from_index(kind).unwrap()), &[]);
    dp::distance(&hand.unwrap()).get()
}
