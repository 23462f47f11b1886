//! Adam: descent with momentum, in which each weight's step is divided by the usual size of its slope.

pub struct Adam {
    /// The running means of each weight's slope and of its square.
    moments: Vec<(f32, f32)>,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { moments: vec![(0.0, 1.0); weights] }
    }

    /// Turns a `gradient` into the direction of the next step.
    pub fn direct(&mut self, gradient: &mut [f32]) {
        for ((mean, square), slope) in self.moments.iter_mut().zip(gradient) {
            // The tiny terms keep the moments of an unused weight from turning subnormal, and slow.
            *mean += 0.1 * (*slope + 1e-20 - *mean);
            *square += 0.005 * (*slope * *slope + 1e-4 - *square);
            *slope = *mean / square.sqrt();
        }
    }
}
