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
    let feature = |name| variant.feature(name).expect("a family has the features that it lists");
    let mut terms =
        Vec::from_iter(terms(variant, text)?.into_iter().map(|(name, weight)| (feature(name), weight)));
    Ok(Box::new(move |board| terms.iter_mut().map(|(feature, weight)| *weight * feature(board)).sum()))
}

/// The features that a [`named`] evaluation mixes, each with its weight.
pub fn weights(variant: Variant, name: &str) -> Result<Vec<Term>, Error> {
    if name == ENGINE { Ok(Vec::new()) } else { terms(variant, name) }
}

type Term = (&'static str, i32);

fn terms(variant: Variant, text: &str) -> Result<Vec<Term>, Error> {
    let refusal = |cause| Error::new(ErrorCode::BadLimit, cause);
    let mut terms: Vec<Term> = Vec::new();
    for text in text.split(',').filter(|_| text != RESULTS) {
        let (name, weight) = term(variant, text).map_err(refusal)?;
        if terms.iter().any(|&(earlier, _)| earlier == name) {
            return Err(refusal(message!(
                "textbook.twice",
                "\"{name}\" is in the mix twice; name it once, with its weight",
                name = name
            )));
        }
        terms.push((name, weight));
    }
    Ok(terms)
}

fn term(variant: Variant, text: &str) -> Result<Term, Message> {
    let (name, weight) = text.split_once(':').unwrap_or((text, "1"));
    let features = variant.describe().features;
    let feature = features.iter().find(|&&feature| feature == name.trim()).ok_or_else(|| {
        message!(
            "textbook.evaluation",
            "\"{name}\" is not an evaluation of {variant}; try {known}",
            name = excerpt(name),
            variant = variant,
            known = [features, &[RESULTS]].concat().join(", ")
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
    Ok((feature, weight))
}
