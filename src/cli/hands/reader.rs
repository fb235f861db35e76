//! The options that say how to read a hand and which rules judge it.

use crate::cli::options::one_of;
use crate::{Distance, Form, Hand, Notation, Variant};
use anyhow::{Result, anyhow};

#[derive(clap::Args, serde::Serialize)]
#[command(next_help_heading = "Reading hands")]
pub struct HandOptions {
    /// The forms that win, with commas between them [default: all three]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Form::ALL, Form::name))]
    forms: Vec<Form>,
    /// Play without 2m to 8m
    #[arg(long)]
    three_player: bool,
    /// Count melded tiles toward the four copies, so that no hand waits on a fifth
    #[arg(long)]
    count_melds: bool,
    /// Accept only this notation [default: any but majiang and numbers]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::KNOWN, Notation::name))]
    notation: Option<Notation>,
}

impl HandOptions {
    /// `forms` win unless `--forms` names others.
    pub fn reader(&self, forms: &[Form]) -> Reader {
        let variant = Variant::DEFAULT
            .with_forms(if self.forms.is_empty() { forms } else { &self.forms })
            .with_three_player(self.three_player)
            .with_count_melds(self.count_melds);
        Reader { notation: self.notation, variant }
    }
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub notation: Option<Notation>,
    pub variant: Variant,
}

impl Reader {
    /// Moving a hand that was just written stalls the processor for about as long as parsing it takes, so
    /// under the default variant the hand is judged where the parser left it.
    #[inline(always)]
    pub fn distance(self, text: &str) -> Result<Distance> {
        if self.variant == Variant::DEFAULT
            && let Ok(hand) = &Hand::parse(text, self.notation)
        {
            return Ok(hand.distance());
        }
        Ok(self.read(text)?.distance())
    }

    pub fn read(self, text: &str) -> Result<Hand> {
        let hand = Hand::parse(text, self.notation)?;
        hand.with_variant(self.variant).map_err(|error| anyhow!("{hand}: {error}"))
    }
}
