//! The front that www/src/engine/ talks to.
//!
//! Questions about the rules take a position as text and keep nothing, so JavaScript has nothing
//! to free and loses nothing in a trap. Only a `Searcher` lives in wasm memory. Answers are JSON,
//! which passes from a worker to the page as it is.
//!
//! The package ships the rules and the engine apart, so that a board need not wait for the engine.
//! The feature `wasm-rules` exports only the rules, and `wasm-engine` only the `Searcher`; the
//! linker drops what neither reaches. Plain `wasm` exports both. `wasm-basic-rules` also leaves out
//! of the rules all that playing does not need.

mod fields;
mod job;
#[cfg(any(feature = "wasm-engine", not(feature = "wasm-rules")))]
mod review;
#[cfg(any(feature = "wasm-rules", not(feature = "wasm-engine")))]
mod rules;
#[cfg(any(feature = "wasm-engine", not(feature = "wasm-rules")))]
mod searcher;
mod study;
mod textbook;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::core::json::{self, ToJson};
use crate::core::{Error, Message};
#[cfg(feature = "internals")]
pub use searcher::Searcher;

/// Bad input is thrown as `[code, message as JSON]`. Anything else that JavaScript catches is a fault.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Array::of2(&error.code().as_str().into(), &Message::from(error).to_json().into()).into()
    }
}

/// A panic reaches JavaScript as a bare "unreachable", so its message goes to the console first.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
