//! Holds a bot's answer to the table: the action must be legal, and be made with the tiles that it names.

use super::IllegalAnswer;
use crate::riichi::mjai::{Kind, Message};
use crate::riichi::{Action, Choices, Event, View};

/// Whether a line is an answer at all, however wrong.
pub(super) fn is_mjai(line: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct Typed {
        #[serde(rename = "type")]
        _kind: String,
    }
    line.starts_with('{') && serde_json::from_str::<Typed>(line).is_ok()
}

/// The action that a line of MJAI stands for, or why it is illegal.
pub fn action_of(line: &str, view: &View<'_>, choices: &Choices) -> Result<Action, IllegalAnswer> {
    judge(line, view, choices).map_err(IllegalAnswer)
}

fn judge(line: &str, view: &View<'_>, choices: &Choices) -> Result<Action, String> {
    let mut message: Message = serde_json::from_str(line).map_err(|error| error.to_string())?;
    let (seat, source) = (view.seat().index(), view.table().turn().index());
    if message.kind == Kind::Hora {
        message.target.get_or_insert(source);
    }
    let action = match message.action(view.seat()).map_err(|error| error.to_string())? {
        // Bots set `tsumogiri` by the tile's name, if at all, so it only chooses between two equal pieces.
        named @ Action::Discard { piece, .. } if !choices.contains(named) => {
            choices.discard_piece(piece).unwrap_or(named)
        }
        named => named,
    };
    if !choices.contains(action) {
        return Err(view.refusal(action).into());
    }

    message.actor = Some(seat);
    let named = message.event(view.table().scores().into()).ok();
    let agrees = match (named, view.event_of(action)) {
        (Some(Event::Win(win)), _) => win.from.index() == source,
        (Some(Event::Chow { .. } | Event::Pong { .. }), real) => named == real,
        (Some(kong @ (Event::OpenKong { .. } | Event::ClosedKong { .. })), Some(real)) => {
            kong.kong_without_reds() == real.kong_without_reds()
        }
        _ => true,
    };
    if agrees {
        Ok(action)
    } else {
        Err("it names other tiles, or another target, than those in play".into())
    }
}
