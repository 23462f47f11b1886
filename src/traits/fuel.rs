//! The count of nodes by which searches pause.

/// Counts nodes, and tells a search when to pause.
#[derive(Clone, Copy, Debug)]
pub struct Fuel {
    pub burned: u64,
    pub allowance: u64,
}

impl Fuel {
    pub const fn new(allowance: u64) -> Self {
        Self { burned: 0, allowance }
    }

    #[inline]
    pub fn burn(&mut self, nodes: u64) {
        self.burned += nodes;
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.burned >= self.allowance
    }
}
