//! The results, for people, for spreadsheets and for programs.

mod csv;
mod data;
mod json;
mod outputs;
mod table;
mod text;

pub use data::Report;
pub use outputs::Outputs;
pub use text::{counted, score};
