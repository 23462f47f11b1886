//! The evaluations of the textbooks, and the engine's own beside them.

use crate::core::{Error, ErrorCode, excerpt, message};
use crate::search::Thinker;
use crate::session::Variant;
use crate::traits::Heuristic;

const ENGINE: &str = "engine";

/// The names of the evaluations for `variant`, the best to start with first.
pub fn evaluations(variant: Variant) -> Vec<&'static str> {
    [variant.describe().evaluations, &[ENGINE]].concat()
}

pub fn named(variant: Variant, name: &str) -> Result<Heuristic, Error> {
    if name == ENGINE {
        let mut search = variant.engine::<Thinker>().into_search();
        return Ok(Box::new(move |board| {
            search.load(board);
            search.evaluate().0
        }));
    }
    variant.evaluation(name).ok_or_else(|| {
        let message = message!(
            "textbook.evaluation",
            "\"{name}\" is not an evaluation of {variant}; try {known}",
            name = excerpt(name),
            variant = variant,
            known = evaluations(variant).join(", ")
        );
        Error::new(ErrorCode::BadLimit, message)
    })
}
