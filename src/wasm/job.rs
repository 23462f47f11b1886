//! A request from JavaScript.

use std::time::Duration;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::search::Limits;

/// A plain object with a `kind`, a `position`, and the options of that kind.
pub struct Job(pub JsValue);

impl Job {
    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key).as_f64()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).as_string()
    }

    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_truthy()
    }

    /// JavaScript has checked these. It may say `Infinity`, which becomes a bound that no search
    /// reaches and no arithmetic overflows.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::new();
        if let Some(level) = self.number("level") {
            limits = limits.level(level as u32);
        }
        if let Some(milliseconds) = self.number("timeMs") {
            limits = limits.time(Duration::from_millis(milliseconds.min(1e10).round() as u64));
        }
        if let Some(depth) = self.number("depth") {
            limits = limits.depth(depth.min(1e3) as u32);
        }
        if let Some(nodes) = self.number("nodes") {
            limits = limits.nodes(nodes.min(1e15) as u64);
        }
        if let Some(seed) = self.number("seed") {
            limits = limits.seed(seed as u64);
        }
        limits
    }

    fn get(&self, key: &str) -> JsValue {
        Reflect::get(&self.0, &key.into()).unwrap_or_default()
    }
}
