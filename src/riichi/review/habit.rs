//! What a decision is about, and which way a player errs in it.

use super::gaps::Gaps;
use super::language::say;
use super::line::Line;
use crate::names::named;
use crate::riichi::Action;
use crate::riichi::policy::Appraisal;
use crate::scoring::Language;

/// Risks that differ by this much make a decision one about safety.
const RISKIER: f32 = 0.01;
/// A win is dearer than another from this factor on.
const DEARER: f32 = 1.15;

named! {
    /// What a decision is about.
    #[non_exhaustive]
    pub enum DecisionKind {
        /// Which discard brings the hand on fastest.
        Efficiency = "efficiency",
        /// Dora and yaku, against speed.
        Value = "value",
        /// Whether the hand is worth a dangerous tile.
        PushFold = "push_fold",
        /// Which tile is safest.
        Defence = "defence",
        /// Riichi, or a silent ready hand.
        Riichi = "riichi",
        /// Whether and how to call chi or pon.
        Call = "call",
        /// Whether to make a kong.
        Kan = "kan",
        /// Whether to end the round, by a win or by nine terminals.
        Win = "win",
    }
}

named! {
    /// Which way a move errs from the advice.
    #[non_exhaustive]
    pub enum Habit {
        /// It moves away from ready.
        StepsBack = "steps_back",
        /// It leaves a poorer shape at the same shanten.
        PoorerShape = "poorer_shape",
        /// It stays nearer to ready, where a step back is better.
        Hurries = "hurries",
        /// It gives up a dora or a yaku.
        GivesUpValue = "gives_up_value",
        /// It gives up too much speed for one.
        ChasesValue = "chases_value",
        /// It takes a risk that the hand is not worth.
        Pushes = "pushes_too_much",
        /// It gives up a hand that is worth the risk.
        Folds = "folds_too_much",
        /// It takes a risk that gains the hand nothing.
        UnsafeTile = "unsafe_tile",
        /// It declares riichi where silence is better.
        RiichiTooMuch = "riichi_too_much",
        /// It stays silent where riichi is better.
        RiichiTooLittle = "riichi_too_little",
        /// It calls where passing is better.
        CallsTooMuch = "calls_too_much",
        /// It passes where calling is better.
        CallsTooLittle = "calls_too_little",
        /// It calls with the wrong tiles.
        WrongCall = "wrong_call",
        /// It makes a kong that is not worth it.
        KansTooMuch = "kans_too_much",
        /// It leaves out a kong that is.
        KansTooLittle = "kans_too_little",
        /// It ends the round where playing on is better.
        EndsTooSoon = "ends_too_soon",
        /// It plays on where ending the round is better.
        PlaysOn = "plays_on",
    }
}

impl Habit {
    pub(super) fn of(advised: &Line<'_>, actual: &Line<'_>, nearest: i8) -> Self {
        let both_ready = advised.shanten() == 0 && actual.shanten() == 0;
        match (advised.action, actual.action) {
            _ if advised.ends_round() => Self::PlaysOn,
            _ if actual.ends_round() => Self::EndsTooSoon,
            _ if actual.is_kong() => Self::KansTooMuch,
            _ if advised.is_kong() => Self::KansTooLittle,
            (Action::Kita, _) => Self::GivesUpValue,
            (_, Action::Pass) => Self::CallsTooLittle,
            (Action::Pass, _) => Self::CallsTooMuch,
            (Action::Chow(_) | Action::Pong(_), _) => Self::WrongCall,
            (Action::Riichi, _) if both_ready => Self::RiichiTooLittle,
            (_, Action::Riichi) if both_ready => Self::RiichiTooMuch,
            _ => Self::of_discard(advised, actual, nearest),
        }
    }

    fn of_discard(advised: &Line<'_>, actual: &Line<'_>, nearest: i8) -> Self {
        let gaps = Gaps::between(advised, actual);
        let (safety, attack) = (gaps.risk + gaps.liability, gaps.speed + gaps.worth + gaps.ready_at_draw);
        let is_riskier = actual.risk >= advised.risk + RISKIER || gaps.liability > gaps.risk.max(0.0);
        if is_riskier && safety > attack {
            let gains = actual.distance < advised.distance
                || actual.unseen > advised.unseen
                || actual.dora() > advised.dora();
            return if gains && actual.shanten() == nearest { Self::Pushes } else { Self::UnsafeTile };
        }
        let is_dearer = |a: &Line<'_>, b: &Line<'_>| a.dora() > b.dora() || a.worth() > DEARER * b.worth();
        match actual.distance.cmp(&advised.distance) {
            _ if advised.risk >= actual.risk + RISKIER && attack > 0.0 => Self::Folds,
            _ if actual.action == Action::Riichi => Self::RiichiTooMuch,
            _ if is_dearer(advised, actual) && gaps.worth > gaps.speed => Self::GivesUpValue,
            _ if is_dearer(actual, advised) => Self::ChasesValue,
            std::cmp::Ordering::Greater => Self::StepsBack,
            std::cmp::Ordering::Equal => Self::PoorerShape,
            std::cmp::Ordering::Less => Self::Hurries,
        }
    }

    /// The kind of decision in which it shows.
    pub const fn kind(self) -> DecisionKind {
        match self {
            Self::StepsBack | Self::PoorerShape | Self::Hurries => DecisionKind::Efficiency,
            Self::GivesUpValue | Self::ChasesValue => DecisionKind::Value,
            Self::Pushes | Self::Folds => DecisionKind::PushFold,
            Self::UnsafeTile => DecisionKind::Defence,
            Self::RiichiTooMuch | Self::RiichiTooLittle => DecisionKind::Riichi,
            Self::CallsTooMuch | Self::CallsTooLittle | Self::WrongCall => DecisionKind::Call,
            Self::KansTooMuch | Self::KansTooLittle => DecisionKind::Kan,
            Self::EndsTooSoon | Self::PlaysOn => DecisionKind::Win,
        }
    }

    /// What it says of a player.
    pub fn name_in(self, language: Language) -> String {
        match self {
            Self::StepsBack => say!(language, "steps back from ready", "向聴数を戻しすぎ", "退向过多"),
            Self::PoorerShape => {
                say!(language, "keeps the poorer shape", "悪い形を残しがち", "常留下较差的牌形")
            }
            Self::Hurries => {
                say!(language, "hurries on with a poor hand", "悪い形のまま急ぎすぎ", "牌形不好仍急于求成")
            }
            Self::GivesUpValue => {
                say!(language, "gives up dora or yaku", "ドラや役を手放しがち", "常放弃宝牌或役")
            }
            Self::ChasesValue => say!(language, "chases value too far", "打点を追いすぎ", "过于追求打点"),
            Self::Pushes => say!(language, "pushes too much", "押しすぎ", "进攻过多"),
            Self::Folds => say!(language, "folds too much", "降りすぎ", "弃和过多"),
            Self::UnsafeTile => {
                say!(language, "misses the safer tile", "より安全な牌を見落としがち", "常漏看更安全的牌")
            }
            Self::RiichiTooMuch => say!(language, "declares riichi too much", "リーチしすぎ", "立直过多"),
            Self::RiichiTooLittle => {
                say!(language, "declares riichi too little", "リーチが少なすぎ", "立直过少")
            }
            Self::CallsTooMuch => say!(language, "calls too much", "鳴きすぎ", "鸣牌过多"),
            Self::CallsTooLittle => say!(language, "calls too little", "鳴きが少なすぎ", "鸣牌过少"),
            Self::WrongCall => {
                say!(language, "calls with the wrong tiles", "鳴き方を間違えがち", "常选错鸣牌方式")
            }
            Self::KansTooMuch => say!(language, "makes too many kans", "カンしすぎ", "开杠过多"),
            Self::KansTooLittle => say!(language, "makes too few kans", "カンが少なすぎ", "开杠过少"),
            Self::EndsTooSoon => {
                say!(language, "ends the round too soon", "局を終わらせるのが早すぎ", "过早结束本局")
            }
            Self::PlaysOn => say!(
                language,
                "lets a win or a redeal go",
                "和了や途中流局を見送りすぎ",
                "常放过和牌或途中流局"
            ),
        }
    }
}

impl DecisionKind {
    /// Of a decision in which the player took the best of these moves.
    pub(super) fn of_agreed(moves: &[Appraisal], best: &Line<'_>, nearest: i8) -> Self {
        let offers = |sort: fn(Action) -> bool| moves.iter().any(|play| sort(play.action));
        let nearest_moves = || moves.iter().filter(|play| play.distance.shanten() == nearest);
        let is_safest = moves.iter().all(|play| play.risk + RISKIER > best.risk);
        if offers(|it| matches!(it, Action::Tsumo | Action::Ron | Action::NineTerminals)) {
            Self::Win
        } else if offers(|it| matches!(it, Action::ClosedKong(_) | Action::AddedKong(_))) || best.is_kong() {
            Self::Kan
        } else if offers(|it| it == Action::Pass) {
            Self::Call
        } else if offers(|it| it == Action::Riichi) && best.shanten() == 0 {
            Self::Riichi
        } else if !is_safest || best.shanten() > nearest && nearest_moves().all(|it| it.risk >= RISKIER) {
            Self::PushFold
        } else if nearest_moves().any(|play| play.risk >= best.risk + RISKIER) {
            Self::Defence
        } else if nearest_moves().any(|play| play.win > best.win && play.score < best.score) {
            Self::Value
        } else {
            Self::Efficiency
        }
    }

    /// The words that players use.
    pub fn name_in(self, language: Language) -> String {
        match self {
            Self::Efficiency => say!(language, "Tile efficiency", "牌効率", "牌效率"),
            Self::Value => say!(language, "Hand value", "打点", "打点"),
            Self::PushFold => say!(language, "Push or fold", "押し引き", "攻守判断"),
            Self::Defence => say!(language, "Defence", "守備", "防守"),
            Self::Riichi => say!(language, "Riichi", "リーチ判断", "立直判断"),
            Self::Call => say!(language, "Calls", "鳴き判断", "鸣牌判断"),
            Self::Kan => say!(language, "Kans", "カン判断", "开杠判断"),
            Self::Win => say!(language, "Taking a win", "和了判断", "和牌判断"),
        }
    }
}
