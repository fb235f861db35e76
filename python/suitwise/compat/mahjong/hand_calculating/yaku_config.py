"""The yaku of one `HandConfig`."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any, Generic, TypeVar

from . import yaku_list
from .yaku import Yaku
from .yaku_list import yakuman

_Y = TypeVar("_Y", bound=Yaku)

# fmt: off
_IN_TENHOU_ORDER = (
    0, 1, 3, 4, 5, 6, 7, 12, 13, 14, 18, 19, 20, 21, 22, 23, 24, 25, 15, 16, 17, 8, 34, 28, 27, 26, 33,
    32, 30, 31, 35, 29, 38, 37, 36, 39, 11, 115, 116, 103, 102, 113, 107, 105, 108, 101, 114, 100, 112,
    111, 104, 106, 120, 122, 121,
)
# fmt: on

YAKU_ID_TO_TENHOU_ID = {yaku_id: number for number, yaku_id in enumerate(_IN_TENHOU_ORDER)}
"""The number that Tenhou's logs give each yaku, by its `yaku_id`."""


def _add_module(name: str, kind: type[Yaku]) -> None:
    """The original has a module for each yaku, named as in `YakuConfig`, which programs may import."""
    home = sys.modules[kind.__module__]
    module = sys.modules[f"{home.__name__}.{name}"] = ModuleType(f"{home.__name__}.{name}")
    setattr(module, kind.__name__, kind)
    setattr(home, name, module)


class _OnFirstUse(Generic[_Y]):
    """Making all 63 yaku for each `HandConfig` would take longer than scoring its hand."""

    def __init__(self, kind: type[_Y]) -> None:
        self._kind = kind

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        _add_module(name, self._kind)

    def __get__(self, config: object, owner: type | None = None) -> _Y:
        yaku = self._kind()
        if config is not None:
            setattr(config, self._name, yaku)
        return yaku


class _Catalogue:
    tsumo = _OnFirstUse(yaku_list.Tsumo)
    riichi = _OnFirstUse(yaku_list.Riichi)
    open_riichi = _OnFirstUse(yaku_list.OpenRiichi)
    ippatsu = _OnFirstUse(yaku_list.Ippatsu)
    chankan = _OnFirstUse(yaku_list.Chankan)
    rinshan = _OnFirstUse(yaku_list.Rinshan)
    haitei = _OnFirstUse(yaku_list.Haitei)
    houtei = _OnFirstUse(yaku_list.Houtei)
    daburu_riichi = _OnFirstUse(yaku_list.DaburuRiichi)
    daburu_open_riichi = _OnFirstUse(yaku_list.DaburuOpenRiichi)
    nagashi_mangan = _OnFirstUse(yaku_list.NagashiMangan)
    renhou = _OnFirstUse(yaku_list.Renhou)
    pinfu = _OnFirstUse(yaku_list.Pinfu)
    tanyao = _OnFirstUse(yaku_list.Tanyao)
    iipeiko = _OnFirstUse(yaku_list.Iipeiko)
    haku = _OnFirstUse(yaku_list.Haku)
    hatsu = _OnFirstUse(yaku_list.Hatsu)
    chun = _OnFirstUse(yaku_list.Chun)
    seat_wind_east = _OnFirstUse(yaku_list.SeatWindEast)
    seat_wind_south = _OnFirstUse(yaku_list.SeatWindSouth)
    seat_wind_west = _OnFirstUse(yaku_list.SeatWindWest)
    seat_wind_north = _OnFirstUse(yaku_list.SeatWindNorth)
    round_wind_east = _OnFirstUse(yaku_list.RoundWindEast)
    round_wind_south = _OnFirstUse(yaku_list.RoundWindSouth)
    round_wind_west = _OnFirstUse(yaku_list.RoundWindWest)
    round_wind_north = _OnFirstUse(yaku_list.RoundWindNorth)
    sanshoku = _OnFirstUse(yaku_list.Sanshoku)
    ittsu = _OnFirstUse(yaku_list.Ittsu)
    chantai = _OnFirstUse(yaku_list.Chantai)
    honroto = _OnFirstUse(yaku_list.Honroto)
    toitoi = _OnFirstUse(yaku_list.Toitoi)
    sanankou = _OnFirstUse(yaku_list.Sanankou)
    sankantsu = _OnFirstUse(yaku_list.SanKantsu)
    sanshoku_douko = _OnFirstUse(yaku_list.SanshokuDoukou)
    chiitoitsu = _OnFirstUse(yaku_list.Chiitoitsu)
    shosangen = _OnFirstUse(yaku_list.Shosangen)
    honitsu = _OnFirstUse(yaku_list.Honitsu)
    junchan = _OnFirstUse(yaku_list.Junchan)
    ryanpeiko = _OnFirstUse(yaku_list.Ryanpeikou)
    chinitsu = _OnFirstUse(yaku_list.Chinitsu)
    kokushi = _OnFirstUse(yakuman.KokushiMusou)
    chuuren_poutou = _OnFirstUse(yakuman.ChuurenPoutou)
    suuankou = _OnFirstUse(yakuman.Suuankou)
    daisangen = _OnFirstUse(yakuman.Daisangen)
    shosuushi = _OnFirstUse(yakuman.Shousuushii)
    ryuisou = _OnFirstUse(yakuman.Ryuuiisou)
    suukantsu = _OnFirstUse(yakuman.Suukantsu)
    tsuisou = _OnFirstUse(yakuman.Tsuuiisou)
    chinroto = _OnFirstUse(yakuman.Chinroutou)
    daisharin = _OnFirstUse(yakuman.Daisharin)
    daichisei = _OnFirstUse(yakuman.Daichisei)
    daisuushi = _OnFirstUse(yakuman.DaiSuushii)
    daburu_kokushi = _OnFirstUse(yakuman.DaburuKokushiMusou)
    suuankou_tanki = _OnFirstUse(yakuman.SuuankouTanki)
    daburu_chuuren_poutou = _OnFirstUse(yakuman.DaburuChuurenPoutou)
    tenhou = _OnFirstUse(yakuman.Tenhou)
    chiihou = _OnFirstUse(yakuman.Chiihou)
    renhou_yakuman = _OnFirstUse(yakuman.RenhouYakuman)
    sashikomi = _OnFirstUse(yakuman.Sashikomi)
    paarenchan = _OnFirstUse(yakuman.Paarenchan)
    dora = _OnFirstUse(yaku_list.Dora)
    aka_dora = _OnFirstUse(yaku_list.AkaDora)
    ura_dora = _OnFirstUse(yaku_list.UraDora)


class YakuConfig(_Catalogue):
    """One object for each yaku. Answers hold these objects, and scoring obeys a change to their han."""

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """Programs list the yaku with `vars`, so that makes them all."""
        for name, value in vars(_Catalogue).items():
            if isinstance(value, _OnFirstUse):
                getattr(self, name)
        return super().__dict__
