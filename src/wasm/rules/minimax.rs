//! The textbook search for programs, which may bring their own evaluation.

use std::ops::ControlFlow;
use std::pin::pin;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use crate::core::{Board, Error, Move};
use crate::search::{Limits, Meter, poll_until};
use crate::session::Position;
use crate::study::textbook::{Algorithm, Choice, Evaluation, Order, Textbook, WIN, mix};

/// It is handed the moves from the root, parted by spaces, and answers with anything but a number to
/// stop the search. It may call back into this module, which holds nothing borrowed meanwhile.
impl Evaluation for Function {
    fn evaluate(&mut self, board: &Board, path: &[Move]) -> Option<f64> {
        let names = Vec::from_iter(path.iter().map(|mv| mv.name(board.grid)));
        self.call1(&JsValue::UNDEFINED, &names.join(" ").into())
            .ok()?
            .as_f64()
            .filter(|worth| !worth.is_nan())
    }
}

/// `evaluate` is the text of a mix, or a function. Gives `[move, value, nodes]`, with an infinite
/// value for a won or lost game; or nothing, if the function has stopped the search.
#[wasm_bindgen]
pub fn minimax(position: &str, depth: u32, evaluate: JsValue, prunes: bool) -> Result<Option<Array>, Error> {
    let position: Position = position.parse()?;
    let mut evaluation: Box<dyn Evaluation> = match evaluate.as_string() {
        Some(text) => Box::new(mix(position.variant(), &text)?),
        None => Box::new(evaluate.unchecked_into::<Function>()),
    };
    let meter = Meter::new(&Limits::new())?;
    let mut tree = Textbook::new(&position, depth, &mut *evaluation, &meter)?.unlimited();
    let search = tree.choose(if prunes { Algorithm::AlphaBeta } else { Algorithm::Minimax }, Order::Reading);
    let choice = poll_until(pin!(search), || ControlFlow::Continue(())).flatten();
    Ok(choice.map(|Choice { mv, value, nodes }| {
        let value = if value.abs() == WIN { value * f64::INFINITY } else { value };
        Array::of3(&mv.name(position.board().grid).into(), &value.into(), &(nodes as f64).into())
    }))
}
