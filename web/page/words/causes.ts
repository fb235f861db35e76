/** Why the engine refuses, in a player's words. Each row has the engine's names for a cause, then English, Japanese and Chinese. */

import type { Language } from "../../package/generated.js";

const ROWS: [codes: string, en: string, ja: string, zh: string][] = [
  [
    "too_many_copies fifth_copy too_many_norths",
    "A tile is there more than four times.",
    "同じ牌が5枚以上あります。",
    "同一种牌超过了四张。",
  ],
  [
    "wrong_size full_before_plus",
    "A hand has 13 or 14 tiles, with each meld counted as three.",
    "手牌は副露を3枚と数えて13枚か14枚です。",
    "手牌应为 13 或 14 张，每组副露按三张算。",
  ],
  [
    "no_such_honour",
    "There is no such honour: they are 1z to 7z.",
    "字牌は 1z から 7z までです。",
    "字牌只有 1z 到 7z。",
  ],
  [
    "missing_suit bare_numbers suit_first",
    "Put m, p, s or z after the digits.",
    "数字の後に m、p、s、z のどれかを付けてください。",
    "请在数字后面加上 m、p、s 或 z。",
  ],
  [
    "not_a_meld not_a_kong unmatched_bracket",
    "Write a meld as [555z], and a closed kan as (4444p).",
    "副露は [555z]、暗槓は (4444p) のように書きます。",
    "副露写作 [555z]，暗杠写作 (4444p)。",
  ],
  [
    "unknown_name not_a_five misplaced_plus ambiguous_letter ambiguous_mark ambiguous_winds ambiguous_red ambiguous_kong",
    "Write tiles as 123m406p789s11z, with 0 for a red five.",
    "123m406p789s11z のように書きます。赤五は 0 です。",
    "请写成 123m406p789s11z 的形式，红五写作 0。",
  ],
  ["no_hand_in_link", "The link holds no hand.", "このリンクには手牌がありません。", "这个链接里没有手牌。"],
  ["special", "Japanese mahjong has no such tile.", "リーチ麻雀にはない牌です。", "立直麻将没有这种牌。"],
  [
    "not_in_three_player three_player_chow three_player_north_seat",
    "Three players have no 2m to 8m, no chi and no north seat.",
    "三人麻雀には二萬から八萬、チー、北家がありません。",
    "三人麻将没有二万到八万，不能吃，也没有北家。",
  ],
  [
    "too_many_ura",
    "There are more ura indicators than dora indicators.",
    "裏ドラ表示牌がドラ表示牌より多くなっています。",
    "里宝牌指示牌比宝牌指示牌多。",
  ],
  [
    "rinshan_without_kong",
    "A win after a kan needs a kan in the hand.",
    "嶺上開花には槓子が必要です。",
    "岭上开花需要手牌里有杠。",
  ],
  [
    "robbed_copy",
    "A robbed kan has all four of that tile, so no other can be in sight.",
    "槍槓の牌は4枚とも槓子にあるため、ほかには見えません。",
    "被抢杠的牌四张都在杠里，不会再有一张。",
  ],
  [
    "first_draw_dealer_on_discard first_draw_with_north",
    "This win cannot come on the first turn.",
    "この和了は第一巡にはありえません。",
    "这样的和牌不可能发生在第一巡。",
  ],
  [
    "conflict",
    "Two of the chosen circumstances exclude each other.",
    "同時には成立しない条件が選ばれています。",
    "所选的两个条件不能同时成立。",
  ],
  [
    "liable_winner",
    "The winner cannot be the liable player.",
    "和了者自身は責任払いになりません。",
    "和牌者不能是包牌者。",
  ],
  [
    "no_liability",
    "Nobody is liable without melds of all three dragons or all four winds, or under some rules four kans.",
    "責任払いには三元牌3種か風牌4種の副露（ルールによっては四槓子）が必要です。",
    "包牌需要副露全部三元牌或四种风牌（部分规则包括四杠子）。",
  ],
  [
    "too_few_tiles",
    "Too few tiles are unseen for the draws to come. Choose a later turn.",
    "残りのツモに足りる牌がありません。巡目を進めてください。",
    "剩余的牌不够之后的摸牌，请选择更晚的巡目。",
  ],
  [
    "too_many_hands",
    "There are too many ways to play on. Try a shorter detour, or go by the useful tiles.",
    "変化が多すぎます。手替わりを浅くするか、受け入れを参考にしてください。",
    "变化太多。请减小改良深度，或参考进张数。",
  ],
  [
    "unreadable",
    "It is damaged, or in no format that suitwise knows.",
    "壊れているか、対応していない形式です。",
    "文件已损坏，或格式不受支持。",
  ],
  ["no_choice", "There is nothing to decide here.", "この局面には選択肢がありません。", "此时没有可选的操作。"],
  ["river_too_long early_riichi", "The rivers do not fit this turn.", "捨て牌と巡目が合いません。", "牌河与巡目不符。"],
  [
    "wall_ran_out too_many_shown",
    "More tiles are shown than the wall allows by then.",
    "捨て牌が山の枚数を超えています。",
    "舍牌超过了牌山的张数。",
  ],
  [
    "open_riichi",
    "A player who has called cannot be in riichi.",
    "鳴いている人はリーチできません。",
    "副露后不能立直。",
  ],
  [
    "indicators_without_kongs",
    "Each further dora indicator needs a kan.",
    "槓ドラには槓が必要です。",
    "杠宝牌需要有杠。",
  ],
  ["limit", "It is larger than suitwise can take.", "扱える大きさを超えています。", "超出了可处理的大小。"],
  [
    "hidden_hands",
    "It is the stream of Tenhou’s client. Download the game’s log.",
    "天鳳の通信記録です。牌譜をダウンロードしてください。",
    "这是天凤客户端的通信记录，请下载牌谱。",
  ],
  [
    "fault parlour custom_lobby extra_red_fives",
    "The log does not fit the rules. It may have been played under others.",
    "ルールと合わない箇所があります。別のルールの対局かもしれません。",
    "牌谱与规则不符，可能使用了别的规则。",
  ],
];

export function causes(language: Language): Record<string, string> {
  const rows = ROWS.flatMap(([codes, en, ja, zh]) => codes.split(" ").map((code) => [code, { en, ja, zh }[language]]));
  return Object.fromEntries(rows);
}
