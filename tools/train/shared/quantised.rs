//! Weights that ship as signed bytes. Descent moves exact values, but the loss is taken at the
//! rounded ones, so that rounding costs nothing afterwards.

const LARGEST: f32 = i8::MAX as f32;

pub struct Quantised {
    exact: Vec<f32>,
    /// For each weight, what 1 in its byte stands for.
    quanta: Vec<f32>,
}

impl Quantised {
    pub fn new(exact: Vec<f32>, quantum: impl Fn(usize) -> f32) -> Self {
        Self { quanta: (0..exact.len()).map(quantum).collect(), exact }
    }

    /// Goes on from `bytes`, as [`Quantised::bytes`] gives them.
    pub fn load(&mut self, bytes: &[u8]) {
        self.exact =
            bytes.iter().zip(&self.quanta).map(|(&byte, quantum)| f32::from(byte as i8) * quantum).collect();
    }

    /// The weights as the engine reads them.
    pub fn bytes(&self) -> Vec<u8> {
        self.in_quanta().map(|count| count as i8 as u8).collect()
    }

    /// The values that the bytes stand for.
    pub fn rounded(&self) -> Vec<f32> {
        self.in_quanta().zip(&self.quanta).map(|(count, quantum)| count * quantum).collect()
    }

    /// Moves against an optimiser's `direction`, with weight `decay`, as far as the bytes can follow.
    pub fn descend(&mut self, direction: &[f32], rate: f32, decay: f32) {
        for ((weight, quantum), step) in self.exact.iter_mut().zip(&self.quanta).zip(direction) {
            let limit = LARGEST * quantum;
            *weight = (*weight - rate * (step + decay * *weight)).max(-limit).min(limit);
        }
    }

    fn in_quanta(&self) -> impl Iterator<Item = f32> {
        self.exact.iter().zip(&self.quanta).map(|(weight, quantum)| (weight / quantum).round_ties_even())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_below_a_quantum_add_up_and_no_weight_outgrows_its_byte() {
        let mut weights = Quantised::new(vec![0.0; 3], |index| if index == 0 { 0.25 } else { 1.0 });
        weights.descend(&[-0.1, -1000.0, 1000.0], 1.0, 0.0);
        assert_eq!(weights.rounded(), [0.0, 127.0, -127.0]);
        weights.descend(&[-0.1, 0.0, 0.0], 1.0, 0.0);
        assert_eq!(weights.bytes(), [1, 127, 129]);
        weights.load(&[255, 2, 0]);
        assert_eq!(weights.rounded(), [-0.25, 2.0, 0.0]);
    }
}
