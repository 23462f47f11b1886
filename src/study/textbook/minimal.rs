//! The minimal tree: the fewest nodes that alpha-beta could visit, under any order of moves.
//!
//! To know that the root is worth `v`, a search must prove that MAX gets at least `v`, by one move at
//! each of its nodes against all of MIN's, and likewise that MIN holds it to `v`. The two proofs
//! share one line from the root. Where every node has `b` moves and the depth is `d`, they have
//! Knuth and Moore's b^⌈d/2⌉ + b^⌊d/2⌋ − 1 leaves. A real tree is uneven, so this finds the smallest.

use super::search::{Algorithm, Order, Textbook};
use super::table::Table;
use crate::session::Position;

/// The nodes of the smallest proofs about one position. Each is `None` if the claim is false.
#[derive(Clone, Copy)]
struct Proofs {
    at_least: Option<u64>,
    at_most: Option<u64>,
    both: Option<u64>,
}

impl Textbook<'_> {
    /// `None` if the work runs out.
    pub async fn minimal_tree(&mut self) -> Option<u64> {
        let value = self.choose(Algorithm::Table, Order::Reading).await?.value;
        self.proofs(self.root, value, &mut Table::new()).await?.both
    }

    async fn proofs(&mut self, position: &Position, claim: f64, table: &mut Table<Proofs>) -> Option<Proofs> {
        self.spend().await?;
        if let Some((_, value)) = self.leaf(position) {
            let (value, one) = (value?, |holds: bool| holds.then_some(1));
            return Some(Proofs {
                at_least: one(value >= claim),
                at_most: one(value <= claim),
                both: one(value == claim),
            });
        }
        let key = self.key(position);
        if let Some(known) = table.get(key) {
            return Some(known);
        }

        // The mover's claim needs one child, and the other side's needs all. For both claims, one
        // child proves both, which costs its `extra` beyond its part in the other side's proof.
        let (mut one, mut all, mut extra) = (None, Some(0_u64), None);
        let least = |a: Option<u64>, b: Option<u64>| a.into_iter().chain(b).min();
        for mv in position.moves() {
            self.path.push(mv);
            let child = Box::pin(self.proofs(&position.after(mv), claim, table)).await;
            self.path.pop();
            let Proofs { at_least, at_most, both } = child?;
            let (own, other) = if self.is_max() { (at_least, at_most) } else { (at_most, at_least) };
            one = least(one, own);
            all = all.zip(other).map(|(sum, nodes)| sum + nodes);
            extra = least(extra, both.zip(other).map(|(both, other)| both - other));
        }
        let both = all.zip(extra).map(|(all, extra)| all + extra);
        let sizes = if self.is_max() { [one, all, both] } else { [all, one, both] };
        let [at_least, at_most, both] = sizes.map(|below| Some(1 + below?));
        let proofs = Proofs { at_least, at_most, both };
        table.store(key, proofs);
        Some(proofs)
    }
}
