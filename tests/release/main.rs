//! What release 0.1.0 promised to Rust programs and to scripts. Only ever added to: see README.md.

mod api;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod gomocup;
mod text;

/// The path of a file that the release wrote.
fn data(name: &str) -> String {
    format!("{}/tests/release/data/{name}", env!("CARGO_MANIFEST_DIR"))
}
