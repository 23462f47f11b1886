//! The first layers in floats, forward and back, for all the windows of a batch. Most of the time goes here.

use plyground::internals::games::konane::eval::network::*;
use plyground::internals::games::konane::eval::window::Window;
use wide::f32x8;

use crate::shared::layer::{Layer, add_scaled, gate, multiply};

/// The last of its rows is no bias, but an input like the others.
pub const SHAPE_LAYER: Layer<{ Window::INPUTS - 1 }, SHAPES> = Layer { start: 0 };
pub const MOTIF_LAYER: Layer<SHAPES, MOTIFS> = Layer { start: TO_MOTIFS };
pub const MESSAGE_LAYER: Layer<MOTIFS, MESSAGES> = Layer { start: TO_MESSAGES };

/// So many windows go through the layers together, and stay in the cache meanwhile.
const CHUNK: usize = 32;

#[derive(Default)]
pub struct Readings {
    motifs: Vec<[f32; MOTIFS]>,
    /// Rounded as the engine has them.
    pub messages: Vec<[i8; MESSAGES]>,
    /// At the messages. The backward pass uses them up.
    pub slopes: Vec<[f32; MESSAGES]>,
}

fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
}

/// Shapes are quicker to work out again than to keep.
fn find_shapes(weights: &[f32], windows: &[Window], shapes: &mut [[f32; SHAPES]]) {
    let rows = SHAPE_LAYER.rows(weights);
    for (window, shapes) in windows.iter().zip(shapes) {
        let mut sums = [0.0; SHAPES];
        window.for_each_input(|input| add_scaled(&mut sums, 1.0, &rows[input]));
        rectify(&mut sums);
        *shapes = sums;
    }
}

impl Readings {
    pub fn forward(&mut self, weights: &[f32], windows: &[Window]) {
        self.motifs.resize(windows.len(), [0.0; MOTIFS]);
        self.messages.resize(windows.len(), [0; MESSAGES]);
        self.slopes.resize(windows.len(), [0.0; MESSAGES]);
        let (mut shapes, mut sums) = ([[0.0; SHAPES]; CHUNK], [[0.0; MESSAGES]; CHUNK]);
        let outputs = self.motifs.chunks_mut(CHUNK).zip(self.messages.chunks_mut(CHUNK));
        for (windows, (motifs, messages)) in windows.chunks(CHUNK).zip(outputs) {
            let (shapes, sums) = (&mut shapes[..windows.len()], &mut sums[..windows.len()]);
            find_shapes(weights, windows, shapes);
            MOTIF_LAYER.forward(weights, shapes, motifs);
            rectify(motifs.as_flattened_mut());
            MESSAGE_LAYER.forward(weights, motifs, sums);
            let limit = f32x8::splat(MAX_MESSAGE as f32);
            let messages = messages.as_flattened_mut().as_chunks_mut::<8>().0;
            for (message, &sums) in messages.iter_mut().zip(sums.as_flattened().as_chunks().0) {
                let steps = (f32x8::from_array(sums) * MESSAGE_UNIT as f32).fast_min(limit).fast_max(-limit);
                *message = steps.fast_round_int().to_array().map(|steps| steps as i8);
            }
        }
    }

    pub fn backward(&mut self, weights: &[f32], windows: &[Window], gradient: &mut [f32]) {
        let (from_messages, from_motifs) =
            (MESSAGE_LAYER.transposed(weights), MOTIF_LAYER.transposed(weights));
        let mut shapes = [[0.0; SHAPES]; CHUNK];
        let readings = self.motifs.chunks(CHUNK).zip(self.messages.chunks(CHUNK));
        for ((windows, slopes), (motifs, messages)) in
            windows.chunks(CHUNK).zip(self.slopes.chunks_mut(CHUNK)).zip(readings)
        {
            // A message at its limit can only be pulled back.
            for (slope, &message) in slopes.as_flattened_mut().iter_mut().zip(messages.as_flattened()) {
                let message = f32::from(message);
                let is_stuck = (message.abs() == MAX_MESSAGE as f32) & (message * *slope < 0.0);
                *slope = if is_stuck { 0.0 } else { *slope };
            }
            MESSAGE_LAYER.accumulate(gradient, motifs, slopes);
            let motif_slopes = &mut [[0.0; MOTIFS]; CHUNK][..windows.len()];
            multiply(slopes, &from_messages, motif_slopes);
            gate(motif_slopes.as_flattened_mut(), motifs.as_flattened());
            slopes.fill([0.0; MESSAGES]);

            let shapes = &mut shapes[..windows.len()];
            find_shapes(weights, windows, shapes);
            MOTIF_LAYER.accumulate(gradient, shapes, motif_slopes);
            let shape_slopes = &mut [[0.0; SHAPES]; CHUNK][..windows.len()];
            multiply(motif_slopes, &from_motifs, shape_slopes);
            gate(shape_slopes.as_flattened_mut(), shapes.as_flattened());

            let rows = SHAPE_LAYER.rows_mut(gradient);
            for (window, slopes) in windows.iter().zip(shape_slopes) {
                window.for_each_input(|input| add_scaled(&mut rows[input], 1.0, slopes));
            }
        }
    }
}
