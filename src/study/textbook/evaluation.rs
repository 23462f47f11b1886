//! The evaluations of the textbooks, their mixes, and the engine's own beside them.

use crate::core::{Error, ErrorCode, Message, excerpt, message};
use crate::search::Thinker;
use crate::session::Variant;
use crate::traits::Heuristic;

/// The mix of nothing, to which only wins and losses matter.
const RESULTS: &str = "results";
const ENGINE: &str = "engine";

/// The names of the evaluations for `variant`, the best to start with first.
pub fn evaluations(variant: Variant) -> Vec<&'static str> {
    [variant.describe().features, &[RESULTS, ENGINE]].concat()
}

/// A [`mix`], or the engine's evaluation.
pub fn named(variant: Variant, name: &str) -> Result<Heuristic, Error> {
    if name != ENGINE {
        return mix(variant, name);
    }
    let mut search = variant.engine::<Thinker>().into_search();
    Ok(Box::new(move |board| {
        search.load(board);
        search.evaluate().0
    }))
}

/// A weighted sum of features, written as in `mobility:3,corners:-2,stones`. Unlike [`named`], it
/// links no engine.
pub fn mix(variant: Variant, text: &str) -> Result<Heuristic, Error> {
    let terms = text.split(',').filter(|_| text != RESULTS).map(|text| term(variant, text));
    let mut terms: Vec<_> =
        terms.collect::<Result<_, _>>().map_err(|cause| Error::new(ErrorCode::BadLimit, cause))?;
    Ok(Box::new(move |board| {
        terms.iter_mut().map(|(weight, feature)| i32::from(*weight) * feature(board)).sum()
    }))
}

fn term(variant: Variant, text: &str) -> Result<(i8, Heuristic), Message> {
    let (name, weight) = text.split_once(':').unwrap_or((text, "1"));
    let feature = variant.feature(name.trim()).ok_or_else(|| {
        message!(
            "textbook.evaluation",
            "\"{name}\" is not an evaluation of {variant}; try {known}",
            name = excerpt(name),
            variant = variant,
            known = [variant.describe().features, &[RESULTS]].concat().join(", ")
        )
    })?;
    let weight =
        weight.trim().parse().ok().filter(|weight| (-10..=10).contains(weight)).ok_or_else(|| {
            message!(
                "textbook.weight",
                "\"{text}\": a weight is a whole number from -10 to 10",
                text = excerpt(text)
            )
        })?;
    Ok((weight, feature))
}
