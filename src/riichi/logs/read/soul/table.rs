//! The players, the rules and the final scores of a record.

use super::schema::{DetailRule, Head};
use crate::riichi::logs::Unsupported;
use crate::riichi::logs::log::{Format, Log, RulesSource};
use crate::riichi::{BySeat, Event, Length, RuleChanges, Rules, Seats, Start};
use crate::scoring::Preset;

const RANKED: u32 = 2;

/// A log with no round yet.
pub(super) fn log_of(head: &Head) -> Log {
    let mut log = Log::empty(Format::MahjongSoul);
    for account in &head.accounts {
        log.names
            .get_mut(account.seat as usize)
            .into_iter()
            .for_each(|name| name.clone_from(&account.nickname));
    }
    let mode = head.config.as_ref().and_then(|config| config.mode.as_ref());
    let length = match mode.map(|mode| mode.mode % 10) {
        Some(1) => Some(Length::East),
        Some(2) => Some(Length::Hanchan),
        Some(4) => Some(Length::Round),
        _ => None,
    };
    log.rules = Rules::new(Preset::MahjongSoul).with_length(length.unwrap_or(Length::Hanchan));
    log.rules = log.rules.with_seats(Seats::three_if(mode.is_some_and(|mode| mode.mode >= 10)));
    (log.rules_source, log.names_length, log.own_ending) = (RulesSource::Room, length.is_some(), true);
    if head.config.as_ref().is_some_and(|config| config.category != RANKED) {
        let custom = mode.and_then(|mode| mode.detail_rule.as_ref()).filter(|rule| rule.init_point > 0);
        log.rules = custom.and_then(|rule| changes(rule).apply_to(log.rules).ok()).unwrap_or(log.rules);
        let has_more_reds = custom.is_some_and(|rule| rule.dora_count as usize >= log.seats().count());
        log.unsupported =
            Some(if has_more_reds { Unsupported::ExtraRedFives } else { Unsupported::CustomLobby });
    }
    log
}

fn changes(rule: &DetailRule) -> RuleChanges {
    let among_friends = RuleChanges::default()
        .with("starting_points", rule.init_point)
        .with("target_points", rule.fandian)
        .with("red_fives", rule.dora_count > 0)
        .with("open_tanyao", rule.shiduan > 0)
        .with("bankruptcy", rule.can_jifei)
        .with("riichi_needs_points", rule.can_jifei);
    if rule.liqibang_value == 0 {
        return among_friends;
    }
    let three_winners = if rule.have_toutiao { "nearest" } else { "all" };
    among_friends
        .with("nagashi_mangan", rule.have_liujumanguan)
        .with("round_up_mangan", rule.have_qieshangmanguan)
        .with("kong_dora", rule.have_gang_biao_dora)
        .with("kong_dora_at_once", rule.ming_dora_immediately_open)
        .with("ura_dora", rule.have_li_dora)
        .with("four_winds", rule.have_sifenglianda)
        .with("four_kongs", rule.have_sigangsanle)
        .with("four_riichi", rule.have_sijializhi)
        .with("nine_terminals", rule.have_jiuzhongjiupai)
        .with("triple_ron", if rule.have_sanjiahele { "draw" } else { three_winners })
        .with("double_ron", !rule.have_toutiao)
        .with("dealer_stop", rule.have_helezhongju)
        .with("ippatsu", rule.have_yifa)
        .with("extra_rounds", rule.have_nanruxiru)
}

pub(super) fn finish(mut log: Log, head: &Head) -> Log {
    let players = head.result.as_ref().map_or(&[][..], |result| &result.players);
    let score = |seat: u32| Some(players.iter().find(|player| player.seat == seat)?.part_point_1);
    let scores =
        (0..log.seats().count() as u32).map(score).collect::<Option<Vec<_>>>().and_then(BySeat::collect);
    if let Some(scores) =
        scores.filter(|scores| Start::takes(**scores) && log.events.last() == Some(&Event::EndRound))
    {
        log.events.push(Event::EndGame { scores: Some(scores) });
    }
    log.survey_tiles();
    log.infer_table(None);
    log
}
