//! What a family says of a variant.

use wasm_bindgen::prelude::*;

use crate::core::{Error, ErrorCode, excerpt, message};
use crate::session::Variant;
use crate::study::textbook;
use crate::traits::{Parameter, Preset};
use crate::wasm::json::{Json, object};

#[wasm_bindgen]
pub fn describe_variant(variant: &str) -> Result<String, Error> {
    let variant: Variant = variant.parse()?;
    let description = variant.describe();
    let parameters = description.parameters.iter().map(|Parameter { name, value, choices }| {
        object! { "name": name, "value": value, "choices": choices }
    });
    let presets = description
        .presets
        .iter()
        .map(|Preset { name, variant }| object! { "name": name, "variant": variant });
    let json = object! {
        "variant": variant.to_string(),
        "family": variant.family().name,
        "width": variant.grid().width(),
        "height": variant.grid().height(),
        "sides": Json::array(variant.rules().letters()),
        "eitherStarts": description.either_starts,
        "draws": description.draws,
        "movesStones": description.moves_stones,
        "formats": Json::array(description.formats.iter().map(|format| format.name())),
        "features": Json::array(description.features),
        "evaluations": textbook::evaluations(variant),
        "reviewNodes": description.review_nodes,
        "parameters": Json::array(parameters),
        "presets": Json::array(presets),
    };
    Ok(json.0)
}

#[wasm_bindgen]
pub fn weights(variant: &str, evaluation: &str) -> Result<String, Error> {
    let weights = textbook::weights(variant.parse()?, evaluation)?;
    Ok(Json::array(weights.into_iter().map(|(name, weight)| object! { "name": name, "weight": weight })).0)
}

#[wasm_bindgen]
pub fn with_parameter(variant: &str, name: &str, value: &str) -> Result<String, Error> {
    let variant: Variant = variant.parse()?;
    let changed = variant.with(name, value).ok_or_else(|| {
        let message = message!(
            "variant.parameter",
            "{variant} offers no {name} of {value}",
            variant = variant,
            name = excerpt(name),
            value = excerpt(value)
        );
        Error::new(ErrorCode::BadVariant, message)
    })?;
    Ok(changed.to_string())
}
