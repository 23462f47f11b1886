//! The numbers that steer the search of k in a row. `tools/train` tunes them.

/// Margins and surprises here are in the net's units, and depths in this many parts of a ply.
pub const FINE_PLY: i32 = 128;

/// Each number has its value, and the step by which the tuner probes it.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning { $($(#[$doc])* pub $name: i32),* }

        impl Tuning {
            pub const SHIPPED: Self = Self { $($name: $value),* };

            /// Each number with its name and its step.
            #[cfg(feature = "internals")]
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step)),*]
            }
        }
    };
}

tuning! {
    /// A node is cut off when its estimate is this far above beta, for each ply of its depth.
    futility_per_ply = 120, step 25;
    /// And when it is this far below alpha, and so much more for each ply.
    razor = 256, step 80;
    razor_per_ply = 160, step 50;

    /// A move that proves good costs the more depth the more it surprises.
    least_cost = 64, step 16;
    cost_per_surprise = 128, step 40;
    most_cost = 144, step 24;
    /// The answer to an open three costs this much less.
    defence_rebate = 64, step 24;

    /// A move is first tried the less deep the more it surprises, the later it comes, and the
    /// further the estimate falls short of alpha.
    reduction_per_surprise = 192, step 40;
    reduction_per_log_rank = 48, step 30;
    reduction_per_shortfall = 48, step 24;
    rebate = 96, step 48;
    principal_rebate = 64, step 48;
    /// A move is passed over when its reduction exceeds the depth by more than this.
    overdraft = 96, step 48;

    /// The most by which a move's history changes its surprise.
    history = 440, step 100;
}
