//! A reason in English, Japanese or Chinese. Tiles are in mpsz, which a page draws.

use super::{Cover, Fact, Reason, Sign};
use crate::analysis::Mark;
use crate::riichi::review::choice::{Choice, MoveKind};
use crate::riichi::review::language::{percent, place_name, player_name, say, shanten_name};
use crate::scoring::{Language, Yaku};

impl Reason {
    /// Its sentences, for the move that it favours and the other.
    pub fn in_words(&self, language: Language, better: &Choice, worse: &Choice) -> String {
        let capital = |text: String| match text.split_at_checked(1) {
            Some((first, rest)) => first.to_uppercase() + rest,
            None => text,
        };
        let against = self.despite.iter().map(|fact| {
            let text = fact.in_words(language, worse, better);
            say!(language, "On the other hand, {text}", "一方、{text}", "不过，{text}")
        });
        let sentences = self.facts.iter().map(|fact| capital(fact.in_words(language, better, worse)));
        let ended = sentences.chain(against).map(|text| say!(language, "{text}. ", "{text}。", "{text}。"));
        ended.collect::<String>().trim_end().into()
    }
}

/// A move as the subject of a sentence. Its tiles are left out unless the `other` is of the same sort.
fn subject(language: Language, choice: &Choice, other: &Choice) -> String {
    let discard = choice.discard.as_deref().unwrap_or_default();
    let is_one_call = choice.kind == other.kind && choice.tiles == other.tiles;
    let tiles: String = choice.tiles.iter().map(ToString::to_string).collect();
    let call = match choice.kind {
        MoveKind::Discard if other.kind == MoveKind::Riichi && choice.discard == other.discard => {
            return say!(language, "staying silent", "ダマ", "默听");
        }
        MoveKind::Chi => say!(language, "the chi", "チー", "吃"),
        MoveKind::Pon => say!(language, "the pon", "ポン", "碰"),
        MoveKind::Discard => return say!(language, "discarding {discard}", "打{discard}", "打{discard}"),
        MoveKind::Riichi => return choice.name_in(language),
        MoveKind::Pass => return say!(language, "passing", "見送り", "跳过"),
        _ => {
            let name = choice.name_in(language);
            return say!(language, "the {name}", "{name}", "{name}");
        }
    };
    match () {
        _ if is_one_call => {
            say!(language, "{call} with {discard} out", "{call}して打{discard}", "{call}后打{discard}")
        }
        _ if choice.kind == other.kind => {
            say!(language, "{call} with {tiles}", "{tiles}での{call}", "用{tiles}{call}")
        }
        _ => call,
    }
}

/// English has the names that players say, and not their meanings.
fn yaku_name(language: Language, yaku: Yaku) -> String {
    match language {
        Language::English => yaku.name().replace('_', " "),
        _ => yaku.name_in(language).into(),
    }
}

fn tile_count(language: Language, count: impl Into<u32>) -> String {
    let count = count.into();
    let plural = if count == 1 { "" } else { "s" };
    say!(language, "{count} tile{plural}", "{count}枚", "{count}张")
}

impl Fact {
    fn in_words(&self, l: Language, better: &Choice, worse: &Choice) -> String {
        let (a, b) = (subject(l, better, worse), subject(l, worse, better));
        let (who, count) =
            (self.against().map(|wind| player_name(l, wind)).unwrap_or_default(), |n: u32| tile_count(l, n));
        match *self {
            Self::Shanten { shanten } => {
                let ([x, y], waits) = (shanten.map(|it| shanten_name(l, it)), &better.useful);
                match shanten[0] {
                    0 => say!(
                        l,
                        "{a} leaves the hand ready on {waits}, and {b} leaves it {y}",
                        "{a}なら{waits}待ちの聴牌、{b}では{y}です",
                        "{a}可听{waits}，{b}则是{y}"
                    ),
                    _ => say!(
                        l,
                        "{a} leaves the hand {x}, and {b} leaves it {y}",
                        "{a}なら{x}、{b}では{y}です",
                        "{a}是{x}，{b}则是{y}"
                    ),
                }
            }
            Self::Ukeire { tiles: [x, y], gained } => say!(
                l,
                "{a} leaves an ukeire of {x} tiles against {y}, as it also accepts {gained}",
                "{a}は{gained}の受け入れが残り、受け入れは{x}枚対{y}枚です",
                "{a}多出{gained}的进张，进张为{x}张对{y}张"
            ),
            Self::Wait { waits: [own, other], tiles } => {
                let [x, y] = tiles.map(count);
                say!(
                    l,
                    "{a} waits on {own} ({x}), and {b} on {other} ({y})",
                    "{a}は{own}待ち（{x}）、{b}は{other}待ち（{y}）です",
                    "{a}听{own}（{x}），{b}听{other}（{y}）"
                )
            }
            Self::EasierWait { tiles } => say!(
                l,
                "{a} waits on {tiles}, and others readily discard honours, terminals and suji",
                "{a}の{tiles}待ちは、他家から出やすい字牌・端牌・スジの待ちです",
                "{a}听{tiles}，字牌、幺九和筋牌更容易被打出"
            ),
            Self::NextUkeire { tiles: [x, y] } if better.distance == 2 => say!(
                l,
                "{a} leads to a better wait: {x:.1} tiles on average against {y:.1}",
                "{a}の方が最終形が良く、待ちは平均{x:.1}枚対{y:.1}枚です",
                "{a}的听牌形更好，平均听{x:.1}张对{y:.1}张"
            ),
            Self::NextUkeire { tiles: [x, y] } => say!(
                l,
                "{a} leaves a wider hand after the next useful draw: {x:.1} tiles on average against {y:.1}",
                "{a}の方が一手進んだ後の受け入れが広く、平均{x:.1}枚対{y:.1}枚です",
                "{a}在进一步之后进张更多，平均{x:.1}张对{y:.1}张"
            ),
            Self::Upgrades { tiles } => {
                let [x, y] = tiles.map(count);
                say!(
                    l,
                    "{a} leaves {x} that would improve the shape, against {y} after {b}",
                    "{a}は形が良くなる変化が{x}、{b}は{y}です",
                    "{a}有{x}改良牌，{b}有{y}"
                )
            }
            Self::StepBack { shanten, tiles } => {
                let ([own, other], [x, y]) = (shanten.map(|it| shanten_name(l, it)), tiles.map(count));
                say!(
                    l,
                    "{b} leaves the hand {other} with only {y} to draw, and {a} {own} with {x}",
                    "{b}は{other}でも受け入れが{y}しかなく、{a}なら{own}で{x}あります",
                    "{b}虽是{other}，进张却只有{y}；{a}是{own}，有{x}"
                )
            }
            Self::Furiten { tiles } => say!(
                l,
                "{b} is furiten, with {tiles} in your own river, and cannot ron",
                "{b}は{tiles}が自分の河にあるためフリテンで、ロンできません",
                "{b}因自己的牌河里有{tiles}而振听，不能荣和"
            ),
            Self::FuritenAhead { tiles } => say!(
                l,
                "{b} still needs {tiles} from your own river, which risks furiten",
                "{b}は自分の河にある{tiles}の受け入れが残り、フリテンになるおそれがあります",
                "{b}仍需要自己打过的{tiles}，有振听的风险"
            ),
            Self::NoYaku { tiles } if better.kind == MoveKind::Riichi => say!(
                l,
                "without riichi the hand has no yaku for a ron on {tiles}",
                "ダマでは{tiles}に役がなく、ロンできません",
                "默听时{tiles}无役，不能荣和"
            ),
            Self::NoYaku { tiles } => say!(
                l,
                "{b} leaves no yaku for a ron on {tiles}",
                "{b}では{tiles}に役がなく、ロンできません",
                "{b}时{tiles}无役，不能荣和"
            ),
            Self::NoYakuYet { yaku, away } => {
                let (yaku, x) = (yaku_name(l, yaku), count(away.into()));
                say!(
                    l,
                    "{b} opens a hand that has no yaku yet, {x} from {yaku}",
                    "{b}をするとまだ役がなく、{yaku}まで{x}かかります",
                    "{b}之后还没有役，距{yaku}还差{x}"
                )
            }
            Self::NearerYaku { yaku, away } => {
                let (yaku, [x, y]) = (yaku_name(l, yaku), away.map(|it| count(it.into())));
                match away[0] {
                    0 => say!(
                        l,
                        "{a} keeps {yaku}, and {b} leaves the hand {y} from it",
                        "{a}なら{yaku}の形が残り、{b}では{y}離れます",
                        "{a}保留{yaku}，{b}则差{y}"
                    ),
                    _ => say!(
                        l,
                        "{a} leaves the hand {x} from {yaku}, against {y} after {b}",
                        "{yaku}まで、{a}なら{x}、{b}では{y}です",
                        "距{yaku}，{a}差{x}，{b}差{y}"
                    ),
                }
            }
            Self::ValueHonour { tile, copies: [1, _] } => say!(
                l,
                "{a} keeps {tile}, which may pair up for a yaku",
                "{a}なら、重なれば役になる{tile}が残ります",
                "{a}保留{tile}，成对后可做役牌"
            ),
            Self::ValueHonour { tile, copies: [2, _] } => say!(
                l,
                "{a} keeps the pair of {tile}, whose pon is a yaku",
                "{a}なら役牌{tile}の対子が残ります",
                "{a}保留役牌{tile}的对子"
            ),
            Self::ValueHonour { tile, .. } => say!(
                l,
                "{a} secures a yaku with the triplet of {tile}",
                "{a}なら役牌{tile}の刻子で役が確定します",
                "{a}以役牌{tile}的刻子确定有役"
            ),
            Self::WinsWith { yaku: Yaku::Dora, tiles: [own, other], worth: [x, y] } => say!(
                l,
                "{a} waits on {own} dora and {b} on {other}, for about {x} points against {y}",
                "待ちのうちドラは、{a}なら{own}枚、{b}では{other}枚で、打点は約{x}点対{y}点です",
                "所听的牌中，{a}有{own}张宝牌，{b}有{other}张，打点约{x}点对{y}点"
            ),
            Self::WinsWith { yaku, tiles: [own, other], worth: [x, y] } => {
                let (yaku, [all, else_all]) = (yaku_name(l, yaku), [better.unseen, worse.unseen]);
                match other {
                    0 => say!(
                        l,
                        "only {a} can win with {yaku}, for about {x} points against {y}",
                        "{yaku}が付くのは{a}だけで、打点は約{x}点対{y}点です",
                        "只有{a}能带{yaku}，打点约{x}点对{y}点"
                    ),
                    _ => say!(
                        l,
                        "{a} gives {yaku} on {own} of {all} winning tiles and {b} on {other} of {else_all}, for about {x} points against {y}",
                        "{yaku}が付くのは、{a}なら{all}枚中{own}枚、{b}では{else_all}枚中{other}枚で、打点は約{x}点対{y}点です",
                        "能带{yaku}的，{a}是{all}张中的{own}张，{b}是{else_all}张中的{other}张，打点约{x}点对{y}点"
                    ),
                }
            }
            Self::Dora { dora: [x, y] } => say!(
                l,
                "{a} leaves {x} dora in the hand, against {y} after {b}",
                "{a}ならドラ{x}、{b}ではドラ{y}です",
                "{a}有{x}张宝牌，{b}有{y}张"
            ),
            Self::NearDora { tile, dora } => say!(
                l,
                "{a} keeps {tile}, which connects with the dora {dora}",
                "{a}なら、ドラ{dora}とつながる{tile}が残ります",
                "{a}保留{tile}，可与宝牌{dora}相连"
            ),
            Self::Closed { worth: [x, y] } => say!(
                l,
                "{a} keeps the hand closed for riichi, worth about {x} points against {y}",
                "{a}なら門前でリーチが残り、打点は約{x}点対{y}点です",
                "{a}保持门清可以立直，打点约{x}点对{y}点"
            ),
            Self::Riichi { worth: [x, y] } => say!(
                l,
                "a win is worth about {x} points with riichi, and {y} after {b}",
                "リーチなら打点は約{x}点、{b}では約{y}点です",
                "立直的打点约{x}点，{b}约{y}点"
            ),
            Self::Silent { worth, win } => {
                let [x, y] = win.map(percent);
                say!(
                    l,
                    "without riichi the hand has a yaku, is worth about {worth} points, and wins {x} of the time against {y}",
                    "ダマでも役があって約{worth}点あり、和了率は{x}対{y}です",
                    "默听也有役，约{worth}点，和牌率为{x}对{y}"
                )
            }
            Self::CannotFold { against: None } => say!(
                l,
                "riichi stakes 1000 points, and the hand can then neither change nor fold",
                "リーチすると1000点を出し、手替わりも降りもできません",
                "立直要支付1000点，之后既不能改良也不能弃和"
            ),
            Self::CannotFold { .. } => say!(
                l,
                "riichi stakes 1000 points, and leaves no way to fold against {who}'s riichi",
                "リーチすると1000点を出し、{who}のリーチに降りられなくなります",
                "立直要支付1000点，之后无法对{who}的立直弃和"
            ),
            Self::Kong { dora: true } => say!(
                l,
                "{a} draws an extra tile, adds fu and turns a new dora",
                "{a}でツモが1回増え、符とドラも増えます",
                "{a}可多摸一张，还增加符数和宝牌"
            ),
            Self::Kong { .. } => say!(
                l,
                "{a} draws an extra tile and adds fu",
                "{a}でツモが1回増え、符も増えます",
                "{a}可多摸一张，还增加符数"
            ),
            Self::Kita => say!(
                l,
                "{a} adds a han and draws an extra tile",
                "{a}で1翻増え、ツモも1回増えます",
                "{a}可加一番，还多摸一张"
            ),
            Self::KongDora { against: None } => say!(
                l,
                "{b} turns a new dora for the opponents too",
                "{b}の新ドラは他家3人にも乗ります",
                "{b}翻开的新宝牌对其他三家同样有效"
            ),
            Self::KongDora { .. } => say!(
                l,
                "{b} turns a new dora for {who}, who is in riichi",
                "{b}はリーチ中の{who}のドラを増やします",
                "{b}会给立直的{who}增加宝牌"
            ),
            Self::ReadyAtDraw { draws_left } => {
                let x = count(draws_left as u32);
                say!(
                    l,
                    "with {x} left in the wall, only {a} leaves the hand ready for the payment at a draw",
                    "残り{x}で、流局時の聴牌料に届く聴牌は{a}だけです",
                    "牌山还剩{x}，只有{a}能听牌，流局时可得听牌费"
                )
            }
            Self::Safer { threat, covers, risk, .. } => {
                let (threat, [x, y]) = (threat.in_words(l, &who), risk.map(percent));
                if let [Some(own), Some(other)] = covers
                    && [own, other].iter().all(|cover| cover.mark == Mark::Unmarked && !cover.passed)
                {
                    let (own, other) = (own.tile, other.tile);
                    return say!(
                        l,
                        "{threat}; neither {own} nor {other} is suji, and their risks are {x} and {y}",
                        "{threat}。{own}も{other}も無スジで、放銃率は{x}対{y}です",
                        "{threat}。{own}和{other}都是无筋，放铳率为{x}对{y}"
                    );
                }
                match covers.map(|cover| cover.map(|cover| cover.in_words(l))) {
                    [Some(own), Some(other)] => say!(
                        l,
                        "{threat}, and against them {own} and {other}: a risk of {x} against {y}",
                        "{threat}。{own}、{other}で、放銃率は{x}対{y}です",
                        "{threat}。{own}，{other}，放铳率为{x}对{y}"
                    ),
                    [_, other] => {
                        let other = other.unwrap_or_default();
                        say!(
                            l,
                            "{threat}, and {b} needs a discard; {other}, with a risk of {y}",
                            "{threat}。{b}の後に切る{other}で、放銃率は{y}です",
                            "{threat}。{b}之后要打的{other}，放铳率为{y}"
                        )
                    }
                }
            }
            Self::Liability { tile, .. } => say!(
                l,
                "a pon of {tile} would complete {who}'s yakuman, and make you liable for it",
                "{tile}を{who}にポンされると役満が確定し、責任払いになります",
                "{tile}若被{who}碰走，役满即告确定，你要包牌"
            ),
            Self::SafeTiles { tiles: [x, y], .. } => say!(
                l,
                "{a} keeps {x} genbutsu against {who} for later, against {y} after {b}",
                "{who}の現物が、{a}なら{x}枚、{b}では{y}枚残ります",
                "对{who}的现物，{a}还剩{x}张，{b}剩{y}张"
            ),
            Self::SafeAgain { tile, copies } => say!(
                l,
                "once {tile} has passed, you hold {copies} more to fold with",
                "{tile}が通れば、同じ牌であと{copies}巡しのげます",
                "{tile}一旦通过，还有{copies}张同样的牌可打"
            ),
            Self::SafeLater { tile, unseen } => say!(
                l,
                "{a} keeps {tile} as a safe tile for later, with {unseen} unseen",
                "{a}なら、残り{unseen}枚の{tile}を安全牌として持てます",
                "{a}可留下只剩{unseen}张的{tile}作为安全牌"
            ),
            Self::DangerFirst { tile, risk } => {
                let x = percent(risk);
                say!(
                    l,
                    "{tile} is the more dangerous tile to hold, and can still go at a risk of {x}",
                    "後で危険になる{tile}を、放銃率{x}の今のうちに切れます",
                    "{tile}留到以后更危险，现在打出的放铳率只有{x}"
                )
            }
            Self::MoreTiles { tiles: [x, y] } => say!(
                l,
                "{a} keeps {x} tiles to fold with, against {y} after {b}",
                "守備に使える手牌が、{a}なら{x}枚、{b}では{y}枚です",
                "可用于防守的手牌，{a}有{x}张，{b}有{y}张"
            ),
            Self::Feeds { tile } => say!(
                l,
                "a pon of {tile} would add han to another player's hand",
                "{tile}は、ポンされると他家の翻数が増えます",
                "{tile}若被碰，会增加别家的番数"
            ),
            Self::WinNow { points, later } => {
                let x = percent(later);
                say!(
                    l,
                    "{a} takes about {points} points now, and after {b} the hand wins only {x} of the time",
                    "{a}なら今すぐ約{points}点、{b}の後の和了率は{x}です",
                    "{a}立即得到约{points}点，{b}之后的和牌率只有{x}"
                )
            }
            Self::WinLater { points, later, worth } => {
                let x = percent(later);
                say!(
                    l,
                    "{b} takes about {points} points, and after {a} the hand still wins {x} of the time, for about {worth}",
                    "{b}は約{points}点ですが、{a}でも和了率は{x}あり、打点は約{worth}点です",
                    "{b}约{points}点，而{a}之后仍有{x}的和牌率，打点约{worth}点"
                )
            }
            Self::Finish { place } => {
                let x = place_name(l, place);
                say!(
                    l,
                    "winning now ends the game in {x}, before any ura dora",
                    "今和了すると、裏ドラがなければ{x}で終局します",
                    "现在和牌，不计里宝牌将以{x}终局"
                )
            }
            Self::Reach { place } => {
                let [x, y] = place.map(|it| place_name(l, it));
                say!(
                    l,
                    "before ura dora, a win can reach {x} after {a}, and only {y} after {b}",
                    "裏ドラなしで、{a}なら{x}に届き、{b}では{y}止まりです",
                    "不计里宝牌，{a}和牌可到{x}，{b}只能到{y}"
                )
            }
            Self::Standing { place: 1, gap } => say!(
                l,
                "you lead by {gap} in the last round",
                "オーラスで{gap}点差のトップです",
                "最后一局，你领先{gap}点"
            ),
            Self::Standing { place, gap } => {
                let [x, y] = [place, place - 1].map(|it| place_name(l, it));
                say!(
                    l,
                    "in the last round you are {x}, {gap} behind {y}",
                    "オーラスで{x}、{y}とは{gap}点差です",
                    "最后一局，你是{x}，落后{y}{gap}点"
                )
            }
            Self::Drop { place, .. } => {
                let [x, y] = place.map(|it| place_name(l, it));
                say!(
                    l,
                    "a mangan to {who} would drop you from {x} to {y}",
                    "{who}に満貫を放銃すると{x}から{y}に落ちます",
                    "若给{who}放满贯，将从{x}掉到{y}"
                )
            }
            Self::Redeal { win } => {
                let x = percent(win);
                say!(
                    l,
                    "after {b} this hand wins only {x} of the time, so a new deal is better",
                    "{b}で続けても和了率は{x}なので、配り直しが得です",
                    "{b}继续打，和牌率只有{x}，重新配牌更好"
                )
            }
            Self::WinChance { win } => {
                let [x, y] = win.map(percent);
                say!(
                    l,
                    "the hand wins {x} of the time after {a}, and {y} after {b}",
                    "和了率は、{a}なら{x}、{b}では{y}です",
                    "和牌率，{a}为{x}，{b}为{y}"
                )
            }
            Self::Worth { worth: [x, y] } => say!(
                l,
                "a win is worth about {x} points after {a}, and {y} after {b}",
                "打点は、{a}なら約{x}点、{b}では約{y}点です",
                "打点，{a}约{x}点，{b}约{y}点"
            ),
            Self::Level { value } => say!(
                l,
                "{a} is no faster, dearer or safer than {b}, and only the adviser's estimate puts it {value} points ahead",
                "{a}は{b}より速くも高くも安全でもなく、差は推定上の{value}点だけです",
                "{a}并不比{b}更快、更大或更安全，只是估值高{value}点"
            ),
        }
    }
}

impl Sign {
    fn in_words(self, l: Language, who: &str) -> String {
        match self {
            Self::Yakuman => say!(
                l,
                "{who}'s melds show a yakuman",
                "{who}は役満が確定しています",
                "{who}的副露已确定役满"
            ),
            Self::Riichi => say!(l, "{who} is in riichi", "{who}がリーチしています", "{who}已立直"),
            Self::Play { calls, ready } => match (calls, percent(ready)) {
                (0, x) => say!(
                    l,
                    "{who} is {x} likely to be ready in silence",
                    "{who}のダマ聴牌率は{x}です",
                    "{who}默听的概率为{x}"
                ),
                (1, x) => say!(
                    l,
                    "{who} has 1 call and is {x} likely to be ready",
                    "{who}は1副露で聴牌率{x}です",
                    "{who}有1副露，听牌率{x}"
                ),
                (_, x) => say!(
                    l,
                    "{who} has {calls} calls and is {x} likely to be ready",
                    "{who}は{calls}副露で聴牌率{x}です",
                    "{who}有{calls}副露，听牌率{x}"
                ),
            },
        }
    }
}

impl Cover {
    fn in_words(self, l: Language) -> String {
        let Self { tile, unseen, .. } = self;
        match self.mark {
            Mark::Discarded => say!(l, "{tile} is genbutsu", "{tile}は現物", "{tile}是现物"),
            _ if self.passed => say!(l, "{tile} has just passed", "{tile}は通ったばかり", "{tile}刚刚通过"),
            Mark::Suji => say!(l, "{tile} is suji", "{tile}はスジ", "{tile}是筋牌"),
            Mark::Blocked => say!(l, "{tile} is behind a wall", "{tile}はカベ", "{tile}是壁牌"),
            Mark::HalfSuji => say!(l, "{tile} is half suji", "{tile}は片スジ", "{tile}是半筋"),
            Mark::Honour => say!(
                l,
                "{tile} is an honour with {unseen} unseen",
                "{tile}は残り{unseen}枚の字牌",
                "{tile}是还剩{unseen}张的字牌"
            ),
            Mark::Unmarked => say!(l, "{tile} is not suji", "{tile}は無スジ", "{tile}是无筋"),
        }
    }
}
