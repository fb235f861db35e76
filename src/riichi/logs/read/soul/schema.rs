//! The parts of Mahjong Soul's `liqi` schema that a game needs, under its own names for the fields.
//!
//! Scripts that save JSON keep those names, in snake case or in camel case.

use prost::Message;
use serde::Deserialize;

/// `RecordGame`: all that is known before and after the play.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Head {
    #[prost(message, optional, tag = "5")]
    pub(super) config: Option<Config>,
    #[prost(message, repeated, tag = "11")]
    pub(super) accounts: Vec<Account>,
    #[prost(message, optional, tag = "12")]
    pub(super) result: Option<GameResult>,
}

/// `GameConfig`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Config {
    /// 2 is a ranked game.
    #[prost(uint32, tag = "1")]
    pub(super) category: u32,
    #[prost(message, optional, tag = "2")]
    pub(super) mode: Option<Mode>,
}

/// `GameMode`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Mode {
    /// 1 is an east game, 2 a hanchan and 4 one round; ten more for three players.
    #[prost(uint32, tag = "1")]
    pub(super) mode: u32,
    #[prost(message, optional, tag = "6")]
    #[serde(alias = "detailRule")]
    pub(super) detail_rule: Option<DetailRule>,
}

/// `GameDetailRule`. A room among friends sets only the first few, and a tournament all.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct DetailRule {
    /// The red fives.
    #[prost(uint32, tag = "3")]
    #[serde(alias = "doraCount")]
    pub(super) dora_count: u32,
    /// Open tanyao.
    #[prost(uint32, tag = "4")]
    pub(super) shiduan: u32,
    #[prost(uint32, tag = "5")]
    #[serde(alias = "initPoint")]
    pub(super) init_point: u32,
    /// The target points.
    #[prost(uint32, tag = "6")]
    pub(super) fandian: u32,
    /// Bankruptcy.
    #[prost(bool, tag = "7")]
    #[serde(alias = "canJifei")]
    pub(super) can_jifei: bool,
    /// What a stick is worth.
    #[prost(uint32, tag = "9")]
    #[serde(alias = "liqibangValue")]
    pub(super) liqibang_value: u32,
    #[prost(bool, tag = "14")]
    #[serde(alias = "haveLiujumanguan")]
    pub(super) have_liujumanguan: bool,
    #[prost(bool, tag = "15")]
    #[serde(alias = "haveQieshangmanguan")]
    pub(super) have_qieshangmanguan: bool,
    #[prost(bool, tag = "17")]
    #[serde(alias = "haveGangBiaoDora")]
    pub(super) have_gang_biao_dora: bool,
    #[prost(bool, tag = "18")]
    #[serde(alias = "mingDoraImmediatelyOpen")]
    pub(super) ming_dora_immediately_open: bool,
    #[prost(bool, tag = "19")]
    #[serde(alias = "haveLiDora")]
    pub(super) have_li_dora: bool,
    #[prost(bool, tag = "21")]
    #[serde(alias = "haveSifenglianda")]
    pub(super) have_sifenglianda: bool,
    #[prost(bool, tag = "22")]
    #[serde(alias = "haveSigangsanle")]
    pub(super) have_sigangsanle: bool,
    #[prost(bool, tag = "23")]
    #[serde(alias = "haveSijializhi")]
    pub(super) have_sijializhi: bool,
    #[prost(bool, tag = "24")]
    #[serde(alias = "haveJiuzhongjiupai")]
    pub(super) have_jiuzhongjiupai: bool,
    #[prost(bool, tag = "25")]
    #[serde(alias = "haveSanjiahele")]
    pub(super) have_sanjiahele: bool,
    #[prost(bool, tag = "26")]
    #[serde(alias = "haveToutiao")]
    pub(super) have_toutiao: bool,
    #[prost(bool, tag = "28")]
    #[serde(alias = "haveHelezhongju")]
    pub(super) have_helezhongju: bool,
    #[prost(bool, tag = "31")]
    #[serde(alias = "haveYifa")]
    pub(super) have_yifa: bool,
    #[prost(bool, tag = "32")]
    #[serde(alias = "haveNanruxiru")]
    pub(super) have_nanruxiru: bool,
}

/// `AccountInfo`. A computer player has none.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Account {
    #[prost(uint32, tag = "2")]
    pub(super) seat: u32,
    #[prost(string, tag = "3")]
    pub(super) nickname: String,
}

/// `GameEndResult`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct GameResult {
    #[prost(message, repeated, tag = "1")]
    pub(super) players: Vec<FinalScore>,
}

/// `PlayerItem`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct FinalScore {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    #[prost(int32, tag = "3")]
    #[serde(alias = "partPoint1")]
    pub(super) part_point_1: i32,
}

/// `RecordNewRound`. The dealer has 14 tiles.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct NewRound {
    /// The round's wind, its dealer and its honba.
    #[prost(uint32, tag = "1")]
    pub(super) chang: u32,
    #[prost(uint32, tag = "2")]
    pub(super) ju: u32,
    #[prost(uint32, tag = "3")]
    pub(super) ben: u32,
    /// The indicator, in the oldest records.
    #[prost(string, tag = "4")]
    pub(super) dora: String,
    #[prost(int32, repeated, tag = "5")]
    pub(super) scores: Vec<i32>,
    /// The sticks.
    #[prost(uint32, tag = "6")]
    pub(super) liqibang: u32,
    #[prost(string, repeated, tag = "7")]
    pub(super) tiles0: Vec<String>,
    #[prost(string, repeated, tag = "8")]
    pub(super) tiles1: Vec<String>,
    #[prost(string, repeated, tag = "9")]
    pub(super) tiles2: Vec<String>,
    #[prost(string, repeated, tag = "10")]
    pub(super) tiles3: Vec<String>,
    #[prost(string, repeated, tag = "16")]
    pub(super) doras: Vec<String>,
}

/// `RecordDealTile`: a draw. Here and below, `doras` are all the indicators so far, or none if there is no new one.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct DealTile {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    #[prost(string, tag = "2")]
    pub(super) tile: String,
    #[prost(string, repeated, tag = "6")]
    pub(super) doras: Vec<String>,
}

/// `RecordDiscardTile`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct DiscardTile {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    #[prost(string, tag = "2")]
    pub(super) tile: String,
    /// Riichi, tsumogiri, and double riichi.
    #[prost(bool, tag = "3")]
    #[serde(alias = "isLiqi")]
    pub(super) is_liqi: bool,
    #[prost(bool, tag = "5")]
    pub(super) moqie: bool,
    #[prost(bool, tag = "9")]
    #[serde(alias = "isWliqi")]
    pub(super) is_wliqi: bool,
    #[prost(string, repeated, tag = "8")]
    pub(super) doras: Vec<String>,
}

/// `RecordChiPengGang`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Call {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    /// 0 is a chow, 1 a pong and 2 a kong.
    #[prost(uint32, tag = "2")]
    #[serde(rename = "type")]
    pub(super) kind: u32,
    #[prost(string, repeated, tag = "3")]
    pub(super) tiles: Vec<String>,
    /// Whose each tile was.
    #[prost(uint32, repeated, tag = "4")]
    pub(super) froms: Vec<u32>,
}

/// `RecordAnGangAddGang`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct OwnKong {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    /// 2 is an added kong, and 3 a closed one.
    #[prost(uint32, tag = "2")]
    #[serde(rename = "type")]
    pub(super) kind: u32,
    /// One tile.
    #[prost(string, tag = "3")]
    pub(super) tiles: String,
    #[prost(string, repeated, tag = "6")]
    pub(super) doras: Vec<String>,
}

/// `RecordBaBei`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct North {
    #[prost(uint32, tag = "1")]
    pub(super) seat: u32,
    #[prost(string, repeated, tag = "6")]
    pub(super) doras: Vec<String>,
}

/// `RecordHule`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Wins {
    #[prost(message, repeated, tag = "1")]
    pub(super) hules: Vec<Winner>,
    /// Of all the wins together.
    #[prost(int32, repeated, tag = "3")]
    #[serde(alias = "deltaScores")]
    pub(super) delta_scores: Vec<i32>,
    #[prost(int32, repeated, tag = "5")]
    pub(super) scores: Vec<i32>,
}

/// `HuleInfo`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Winner {
    #[prost(string, repeated, tag = "1")]
    pub(super) hand: Vec<String>,
    #[prost(string, tag = "3")]
    #[serde(alias = "huTile")]
    pub(super) hu_tile: String,
    #[prost(uint32, tag = "4")]
    pub(super) seat: u32,
    /// Tsumo.
    #[prost(bool, tag = "5")]
    pub(super) zimo: bool,
    /// The ura indicators.
    #[prost(string, repeated, tag = "9")]
    #[serde(alias = "liDoras")]
    pub(super) li_doras: Vec<String>,
    /// A yakuman. Otherwise `count` is the han.
    #[prost(bool, tag = "10")]
    pub(super) yiman: bool,
    #[prost(uint32, tag = "11")]
    pub(super) count: u32,
    #[prost(uint32, tag = "13")]
    pub(super) fu: u32,
}

/// `RecordNoTile`: the wall has run out.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct NoTile {
    /// Nagashi mangan.
    #[prost(bool, tag = "1")]
    pub(super) liujumanguan: bool,
    #[prost(message, repeated, tag = "2")]
    pub(super) players: Vec<Readiness>,
    #[prost(message, repeated, tag = "3")]
    pub(super) scores: Vec<Payment>,
}

/// `NoTilePlayerInfo`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Readiness {
    #[prost(bool, tag = "3")]
    pub(super) tingpai: bool,
}

/// `NoTileScoreInfo`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Payment {
    #[prost(int32, repeated, tag = "3")]
    #[serde(alias = "deltaScores")]
    pub(super) delta_scores: Vec<i32>,
}

/// `RecordLiuJu`.
#[derive(Message, Deserialize)]
#[serde(default)]
pub(super) struct Abort {
    /// 1 is nine terminals, 2 four winds, 3 four kongs, 4 four riichi and 5 a triple ron.
    #[prost(uint32, tag = "1")]
    #[serde(rename = "type")]
    pub(super) kind: u32,
}

/// `ResGameRecord`: the server's answer to a request for a game.
#[derive(Message)]
pub(super) struct Response {
    #[prost(message, optional, tag = "3")]
    pub(super) head: Option<Head>,
    #[prost(bytes = "vec", tag = "4")]
    pub(super) data: Vec<u8>,
}

/// `Wrapper`: a message, with the name of its type.
#[derive(Message)]
pub(super) struct Wrapper {
    #[prost(string, tag = "1")]
    pub(super) name: String,
    #[prost(bytes = "vec", tag = "2")]
    pub(super) data: Vec<u8>,
}

/// `GameDetailRecords`. It has `records` until July 2021, and `actions` since.
#[derive(Message)]
pub(super) struct Records {
    #[prost(message, repeated, tag = "1")]
    pub(super) records: Vec<Wrapper>,
    #[prost(message, repeated, tag = "3")]
    pub(super) actions: Vec<GameAction>,
}

/// `GameAction`. Clicks and chat have no result.
#[derive(Message)]
pub(super) struct GameAction {
    #[prost(message, optional, tag = "3")]
    pub(super) result: Option<Wrapper>,
}
