//! What the riichi page must show, worked out from the text of an MJAI log without the library. Tiles have
//! MJAI's names, and marks follow them as in `riichi.js`.

use serde_json::{Value, json};
use xiangting::{PlayerCount, calculate_replacement_number};

#[derive(Default)]
struct Place {
    tiles: Vec<String>,
    newest: Option<String>,
    melds: Vec<Vec<String>>,
    river: Vec<String>,
    score: i64,
    declares: bool,
    stick: bool,
    missed_a_win: bool,
}

#[derive(Default)]
pub struct Table {
    places: [Place; 4],
    indicators: Vec<String>,
    round: String,
    left: i64,
    honba: i64,
    sticks: i64,
    /// The seat that last discarded or added a tile, and that tile, while it can be won on.
    offered: Option<(usize, String)>,
}

const HONOURS: &str = "ESWNPFC";

fn kind(name: &str) -> usize {
    let name = name.as_bytes();
    let numbered = || 9 * "mps".find(char::from(name[1])).unwrap() + usize::from(name[0] - b'1');
    HONOURS.find(char::from(name[0])).map_or_else(numbered, |honour| 27 + honour)
}

fn name(kind: usize) -> String {
    if kind < 27 {
        format!("{}{}", kind % 9 + 1, &"mps"[kind / 9..][..1])
    } else {
        HONOURS[kind - 27..][..1].into()
    }
}

fn names(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

impl Place {
    fn take(&mut self, name: &str) {
        self.tiles.extend(self.newest.take());
        self.tiles.remove(self.tiles.iter().position(|held| held == name).unwrap());
    }

    fn waits(&self) -> Vec<usize> {
        let completes = |&wait: &usize| {
            let mut counts = [0; 34];
            self.tiles.iter().map(|name| kind(name)).chain([wait]).for_each(|kind| counts[kind] += 1);
            calculate_replacement_number(&counts, PlayerCount::Four).is_ok_and(|distance| distance == 0)
        };
        (0..34).filter(|_| self.tiles.len() % 3 == 1).filter(completes).collect()
    }
}

impl Table {
    /// Says whether the page has a step for the event.
    pub fn read(&mut self, event: &Value) -> bool {
        let number = |key: &str| event[key].as_i64().unwrap_or(0);
        let (seat, target) = (number("actor") as usize, number("target") as usize);
        let (what, tile) = (event["type"].as_str().unwrap(), event["pai"].as_str().unwrap_or("").to_owned());
        if matches!(what, "tsumo" | "chi" | "pon" | "daiminkan") {
            self.let_pass();
        }
        let place = &mut self.places[seat];
        match what {
            "start_kyoku" => self.deal(event),
            "tsumo" => (place.newest, self.left) = (Some(tile), self.left - 1),
            "reach" => place.declares = true,
            "reach_accepted" => {
                (place.stick, place.score, self.sticks) = (true, place.score - 1000, self.sticks + 1)
            }
            "dahai" => {
                place.take(&tile);
                let drawn = if event["tsumogiri"] == true { " drawn" } else { "" };
                let turned = if std::mem::take(&mut place.declares) { " turned" } else { "" };
                place.river.push(format!("{tile}{turned}{drawn}"));
                place.missed_a_win &= place.stick;
                self.offered = Some((seat, tile));
            }
            "chi" | "pon" | "daiminkan" => {
                let mut meld = names(&event["consumed"]);
                meld.iter().for_each(|name| place.take(name));
                let at = [0, meld.len(), 1, 0][(target + 4 - seat) % 4];
                meld.insert(at, format!("{tile} turned"));
                place.melds.push(meld);
                self.places[target].river.last_mut().unwrap().push_str(" taken");
            }
            "kakan" => {
                place.take(&tile);
                let is_pong = |meld: &&mut Vec<String>| {
                    meld.iter().all(|name| name != "?" && kind(name) == kind(&tile))
                };
                let pong = place.melds.iter_mut().find(is_pong).unwrap();
                let called = pong.iter().position(|name| name.ends_with("turned")).unwrap();
                pong.insert(called + 1, format!("{tile} turned"));
                self.offered = Some((seat, tile));
            }
            "ankan" => {
                let mut kong = names(&event["consumed"]);
                kong.iter().for_each(|name| place.take(name));
                kong.sort_by_key(|name| !name.ends_with('r'));
                place.melds.push(["?", &kong[0], &kong[1], "?"].map(String::from).into());
            }
            "dora" => self.indicators.push(event["dora_marker"].as_str().unwrap().into()),
            "hora" if seat != target => {
                (place.newest, self.sticks) = (Some(self.offered.clone().unwrap().1), 0)
            }
            "hora" => self.sticks = 0,
            _ => {}
        }
        if matches!(what, "hora" | "ryukyoku") {
            (0..4).for_each(|seat| self.places[seat].score += event["deltas"][seat].as_i64().unwrap());
        }
        !matches!(what, "start_game" | "reach_accepted" | "end_kyoku" | "end_game")
    }

    fn deal(&mut self, event: &Value) {
        let wind = ["East", "South", "West"][kind(event["bakaze"].as_str().unwrap()) - 27];
        *self = Self {
            places: std::array::from_fn(|seat| Place {
                tiles: names(&event["tehais"][seat]),
                score: event["scores"][seat].as_i64().unwrap(),
                ..Place::default()
            }),
            indicators: vec![event["dora_marker"].as_str().unwrap().into()],
            round: format!("{wind} {}", event["kyoku"]),
            left: 70,
            honba: event["honba"].as_i64().unwrap(),
            sticks: event["kyotaku"].as_i64().unwrap(),
            offered: None,
        };
    }

    fn let_pass(&mut self) {
        let Some((owner, tile)) = self.offered.take() else { return };
        for (_, place) in self.places.iter_mut().enumerate().filter(|&(seat, _)| seat != owner) {
            place.missed_a_win |= place.waits().contains(&kind(&tile));
        }
    }

    pub fn expected(&self) -> Value {
        let seats = self.places.each_ref().map(|place| {
            let (waits, mut tiles) = (place.waits(), place.tiles.clone());
            tiles.sort_by_key(|name| (kind(name), !name.ends_with('r')));
            let furiten = place.missed_a_win || place.river.iter().any(|name| waits.contains(&kind(name)));
            json!({
                "tiles": tiles, "newest": place.newest, "melds": place.melds, "river": place.river.chunks(6).collect::<Vec<_>>(),
                "score": place.score, "stick": place.stick, "furiten": furiten && !waits.is_empty(),
                "waits": waits.into_iter().map(name).collect::<Vec<_>>(),
            })
        });
        let Self { indicators, round, left, honba, sticks, .. } = self;
        json!({"round": round, "indicators": indicators, "counts": [left, honba, sticks], "seats": seats})
    }
}
