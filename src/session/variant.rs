//! Variants and sides as people type them.

use std::str::FromStr;

use super::families::{FAMILIES, Variant};
use super::text::fold;
use crate::core::{Error, ErrorCode, Grid, Message, Side, excerpt, message};

impl Variant {
    /// The words that a variant can start with.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FAMILIES.iter().map(|family| family.name).chain(aliases().map(|(alias, _)| alias))
    }

    pub fn grid(&self) -> Grid {
        self.rules().grid()
    }

    /// `x` or `o`; in Kōnane, `b` or `w`.
    pub fn letter(&self, side: Side) -> char {
        self.rules().letters()[side as usize]
    }

    /// The side whose letter is `text`.
    pub fn side(&self, text: &str) -> Result<Side, Error> {
        let [dark, light] = self.rules().letters();
        match fold(text.trim()).parse() {
            Ok(letter) if dark == letter => Ok(Side::Dark),
            Ok(letter) if light == letter => Ok(Side::Light),
            _ => Err(Error::new(
                ErrorCode::BadPosition,
                message!(
                    "position.side",
                    "\"{text}\" is not a side of {variant}: the sides are {dark} and {light}",
                    text = excerpt(text),
                    variant = self,
                    dark = dark,
                    light = light
                ),
            )),
        }
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut spelling = fold(text);
        spelling.retain(|c| c != ' ');
        parse(&spelling).map_err(|cause| {
            let message = match spelling.is_empty() {
                true => message!("variant.empty", "an empty text: {cause}"),
                false => message!("quoted", "{text}: {cause}", text = excerpt(text)),
            };
            Error::new(ErrorCode::BadVariant, message.because(cause))
        })
    }
}

fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    FAMILIES.iter().flat_map(|family| family.aliases).copied()
}

fn parse(spelling: &str) -> Result<Variant, Message> {
    // An alias takes options too, unless it is also its family's name.
    let expand = |(alias, variant): (&str, &str)| {
        let options = spelling
            .strip_prefix(alias)
            .filter(|rest| rest.is_empty() || rest.starts_with(':') && !variant.starts_with(alias))?;
        Some(format!("{variant}{options}"))
    };
    let spelling = aliases().find_map(expand).unwrap_or_else(|| spelling.into());
    let mut parts = spelling.split(':');
    let (name, size) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let Some(family) = FAMILIES.iter().find(|family| family.name == name) else {
        return Err(unknown(&spelling));
    };
    (family.parse)(size, &Vec::from_iter(parts))
}

/// What to try in place of `spelling`, which starts with no game's name.
fn unknown(spelling: &str) -> Message {
    let completed = |(alias, variant): (&str, &str)| {
        [alias, variant].map(|game| format!("{game}:{spelling}")).into_iter().find(|text| parse(text).is_ok())
    };
    let completions = Vec::from_iter(aliases().filter_map(completed));
    if !completions.is_empty() {
        return message!(
            "variant.partial",
            "not a game by itself; try {some}",
            some = completions.join(", ")
        );
    }
    let mut known: Vec<&str> = aliases().map(|(alias, _)| alias).collect();
    known.extend(FAMILIES.iter().map(|family| family.form));
    let last = known.pop().unwrap_or_default();
    message!(
        "variant.unknown",
        "not a known game; try {some} or {last}",
        some = known.join(", "),
        last = last
    )
}
