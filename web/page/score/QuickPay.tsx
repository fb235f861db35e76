/** Payments for a player who has counted the han and fu already. */

import type { Payment } from "../../package/generated.js";
import { range, Select, Trouble } from "../controls.js";
import { attempt, engine } from "../engine.js";
import { FU } from "../position.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { type Debt, Payout } from "./Payout.js";
import { stakes } from "./request.js";

export function QuickPay({ desk }: { desk: Desk }) {
  const words = useWords();
  const { position } = desk;
  const { han, fu } = position;
  if (han === null) {
    const show = () => desk.change({ han: 3 }, null);
    return (
      <button type="button" class="wide" onClick={show}>
        {words.quickPay}
      </button>
    );
  }

  const dealer = position.seat === "east";
  const request = { han, fu, dealer, ...stakes(position), lang: words.language };
  const { value: paid, error } = attempt(() => engine.ask<Payment>("pay", request));
  // The engine lists the largest payment first, which is the dealer's if the dealer pays.
  const debt = (change: number, at: number): Debt => [
    !position.self_draw ? "discarder" : at === 0 && !dealer ? "dealer" : "other",
    -change,
  ];
  return (
    <>
      <div class="fields">
        <Select
          label={words.hanTitle}
          value={han}
          values={range(1, 13)}
          text={String}
          onChange={(han) => desk.change({ han })}
        />
        <Select label={words.fuTitle} value={fu} values={FU} text={String} onChange={(fu) => desk.change({ fu })} />
      </div>
      {paid && !engine.ask<boolean>("possible", request) ? (
        <p class="trouble" role="alert">
          {words.noSuchHand(words.hanFu(han, fu), position.self_draw ? words.tsumo : words.ron)}
        </p>
      ) : paid ? (
        <Payout
          position={position}
          worth={words.hanFu(han, fu)}
          limit={paid.limit ? paid.names?.[paid.limit] : undefined}
          gain={paid.payments[0]}
          debts={paid.payments.slice(1).filter(Boolean).map(debt)}
        />
      ) : (
        <Trouble lead={words.impossibleWin} refusal={error} />
      )}
    </>
  );
}
