//! Even openings for matches, so that tuning never meets those on which results are reported.

use std::collections::HashSet;
use std::error::Error;

use clap::Args;
use plyground::internals::core::Random;
use plyground::internals::games::mnk::eval::net::UNIT;
use plyground::internals::games::mnk::{LEAST_SIDE, Mnk, WEIGHTS};
use plyground::internals::session::Variant;

use super::selfplay;
use super::teacher::Teacher;

#[derive(Args)]
pub struct OpeningOptions {
    /// A variant of five in a row
    variant: Variant,
    /// How many to make
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The nodes of the search that must find each even
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Settles the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn print_openings(options: &OpeningOptions) -> Result<(), Box<dyn Error>> {
    let variant = options.variant;
    let rules = variant.downcast::<Mnk>().filter(|rules| rules.k == 5 && rules.opening.is_none());
    let rules = rules.filter(|rules| rules.grid.width().min(rules.grid.height()) >= LEAST_SIDE);
    let rules = rules
        .ok_or(format!("{variant} is not five in a row on sides from {LEAST_SIDE}, with no opening rule"))?;
    let (mut teacher, mut random) = (Teacher::new(rules, WEIGHTS, 4 << 20), Random::new(options.seed));
    let mut seen = HashSet::new();
    while seen.len() < options.count {
        let stones = selfplay::open(&mut teacher, 4..9, UNIT / 3, options.nodes, &mut random);
        if seen.insert(teacher.threats.key()) {
            println!("{}", Vec::from_iter(stones.into_iter().map(|cell| rules.grid.square(cell))).join(" "));
        }
    }
    Ok(())
}
