//! Where a search and its caller meet while it runs.
//!
//! A search is a future that needs no runtime: each poll does a few hundred nodes of work, and
//! dropping it stops it. It has no clock, so the caller tells it the time between polls. Budgets
//! work the same way inside: [`Meter::within`] drops a part of the search that has had its share.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use super::analysis::Analysis;
use super::limits::Limits;
use crate::core::Error;
use crate::traits::Fuel;

/// The nodes between two pauses.
const QUANTUM: u64 = 256;

fn nodes_in(time: Duration, nodes_per_second: u64) -> u64 {
    (time.as_millis() as f64 * nodes_per_second as f64 / 1000.0) as u64
}

pub struct Meter {
    pub(super) limits: Limits,
    nodes: Cell<u64>,
    next_pause: Cell<u64>,
    node_budget: Cell<u64>,
    elapsed: Cell<Duration>,
    solved: Cell<f32>,
    refused_memory: Cell<Option<usize>>,
    report: Cell<Option<Vec<Analysis>>>,
}

impl Meter {
    /// Checks the limits.
    pub fn new(limits: &Limits) -> Result<Self, Error> {
        limits.check()?;
        Ok(Self {
            limits: *limits,
            nodes: Cell::new(0),
            next_pause: Cell::new(QUANTUM),
            node_budget: Cell::new(limits.nodes.unwrap_or(u64::MAX)),
            elapsed: Cell::default(),
            solved: Cell::new(0.0),
            refused_memory: Cell::new(None),
            report: Cell::new(None),
        })
    }

    /// Tells the search how many milliseconds have passed since it began.
    pub fn set_elapsed(&self, milliseconds: f64) {
        self.elapsed.set(Duration::from_micros((milliseconds * 1000.0) as u64));
    }

    /// What the search would answer now, if that has changed since it was last asked.
    pub fn take_report(&self) -> Option<Vec<Analysis>> {
        self.report.take()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.get()
    }

    /// The solver's estimate of how much of its work is done, from 0 to 1.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn solved(&self) -> f32 {
        self.solved.get()
    }

    /// Ends the search as its limits would: it answers with the best that it has.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn stop(&self) {
        self.restrict(0);
    }

    pub(super) fn set_solved(&self, done: f32) {
        self.solved.set(done);
    }

    pub(super) fn report(&self, answer: Vec<Analysis>) {
        self.report.set(Some(answer));
    }

    /// Lowers the budget to `nodes` in all.
    pub(super) fn restrict(&self, nodes: u64) {
        self.node_budget.set(self.node_budget.get().min(nodes));
    }

    /// About how many nodes the limits allow in all.
    pub(super) fn expected_nodes(&self, nodes_per_second: u64) -> u64 {
        self.node_budget.get().min(self.limits.time.map_or(u64::MAX, |time| nodes_in(time, nodes_per_second)))
    }

    /// About how many more nodes the limits allow, or `None` if they bound neither nodes nor time.
    pub(super) fn nodes_left(&self, nodes_per_second: u64) -> Option<u64> {
        let in_budget = Some(self.node_budget.get()).filter(|&budget| budget < u64::MAX);
        let in_time =
            self.limits.time.map(|time| nodes_in(time.saturating_sub(self.elapsed.get()), nodes_per_second));
        in_budget.map(|budget| budget.saturating_sub(self.nodes())).into_iter().chain(in_time).min()
    }

    /// The size in bytes of tables that the search was allowed, and the system refused.
    pub fn refused_memory(&self) -> Option<usize> {
        self.refused_memory.get()
    }

    pub(super) fn set_refused_memory(&self, bytes: usize) {
        self.refused_memory.set(Some(bytes));
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes() >= self.node_budget.get()
            || self.limits.time.is_some_and(|time| self.elapsed.get() >= time)
    }

    /// Counts work, after a pause if one is due.
    pub async fn spend(&self, nodes: u64) {
        if self.nodes() >= self.next_pause.get() {
            let mut paused = false;
            poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
                .await;
            self.next_pause.set(self.nodes() + QUANTUM);
        }
        self.nodes.set(self.nodes() + nodes);
    }

    /// Feeds `step` with fuel, pausing in between, until it has a result.
    pub(super) async fn run<T>(&self, mut step: impl FnMut(&mut Fuel) -> Option<T>) -> T {
        loop {
            self.spend(1).await;
            let mut fuel = Fuel::new(QUANTUM);
            let result = step(&mut fuel);
            self.nodes.set(self.nodes() + fuel.burned);
            if let Some(result) = result {
                return result;
            }
        }
    }

    /// Runs `work` for at most `nodes` more nodes, and no longer than the limits allow.
    pub async fn within<T>(&self, nodes: u64, work: impl Future<Output = T>) -> Option<T> {
        let (end, mut work) = (self.nodes().saturating_add(nodes), pin!(work));
        let is_over = || self.nodes() >= end || self.is_spent();
        poll_fn(|context| if is_over() { Poll::Ready(None) } else { work.as_mut().poll(context).map(Some) })
            .await
    }

    /// Runs two pieces of work in turns, with `share` of the nodes going to the second, until one
    /// has a result. One that ends without a result leaves the rest to the other.
    pub(super) async fn race<T>(
        &self,
        first: impl Future<Output = Option<T>>,
        second: impl Future<Output = Option<T>>,
        share: f32,
    ) -> Option<T> {
        let (mut first, mut second) = (pin!(first), pin!(second));
        // The second runs whenever it is owed nodes; the first is owed the opposite.
        let (mut owed, mut running) = (0.0, [true, share > 0.0]);
        poll_fn(|context| {
            let is_second = running[1] && (owed >= 0.0 || !running[0]);
            let before = self.nodes();
            let poll = if is_second { second.as_mut().poll(context) } else { first.as_mut().poll(context) };
            owed += (self.nodes() - before) as f32 * (share - f32::from(u8::from(is_second)));
            running[usize::from(is_second)] = poll.is_pending();
            match poll {
                Poll::Ready(None) if running.contains(&true) => Poll::Pending,
                poll => poll,
            }
        })
        .await
    }
}
