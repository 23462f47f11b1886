//! The store under every hash table of the engine.

/// An array of buckets that a hash picks among. It starts with one, so it can always be read.
pub struct Buckets<B>(Vec<B>);

impl<B: Clone + Default> Default for Buckets<B> {
    fn default() -> Self {
        Self(vec![B::default()])
    }
}

impl<B: Clone + Default> Buckets<B> {
    /// Grows to `bytes`, which empties every bucket. It never shrinks.
    pub fn reserve(&mut self, bytes: usize) {
        let wanted = bytes / size_of::<B>();
        if wanted > self.0.len() {
            self.0 = vec![B::default(); wanted];
        }
    }

    /// The bucket of `hash`, which is picked by its high half.
    #[inline(always)]
    pub fn get(&self, hash: u64) -> &B {
        &self.0[self.index(hash)]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, hash: u64) -> &mut B {
        let index = self.index(hash);
        &mut self.0[index]
    }

    /// A multiplication scales the hash to any length, at a fraction of a division's cost.
    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }
}
