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
    /// A node is cut off when its estimate is above beta by this much for each ply of its depth, and
    /// for each ply squared.
    futility_per_ply = 64, step 36;
    futility_per_square = 7, step 7;
    /// For each ply, the margin also has this many 64ths of an unusual downside.
    futility_per_downside = 10, step 7;
    /// It is this much wider in the face of an open three.
    futility_under_attack = 200, step 120;
    /// A node is also cut off when its estimate is this far below alpha, and so much more for each ply.
    razor = 300, step 140;
    razor_per_ply = 225, step 80;

    /// A move that proves good costs the more depth the more it surprises.
    least_cost = 120, step 28;
    cost_per_surprise = 120, step 70;
    most_cost = 160, step 36;
    /// The answer to an open three costs this much less.
    defence_rebate = 78, step 36;
    /// So does any other four, by this much.
    four_rebate = 40, step 36;

    /// A move is listed only if it surprises less than this much more than the likeliest, and so much
    /// more for each ply.
    shortlist = 800, step 200;
    shortlist_per_ply = 150, step 50;

    /// A move is first tried the less deep the more it surprises, the later it comes, and the
    /// further the estimate falls short of alpha.
    reduction_per_surprise = 190, step 50;
    reduction_per_log_rank = 30, step 48;
    reduction_per_shortfall = 70, step 40;
    /// Surprise counts this much less for each ply of depth, so that a deep search doubts the policy.
    leniency_per_ply = 6, step 7;
    /// A move is tried the deeper the further the moves before it have fallen short of the estimate.
    rebate_per_letdown = 33, step 24;
    /// A move that neither makes a threat nor answers one is reduced by this much more, and so is
    /// any at a node that should have made a cut by now.
    quiet_reduction = 78, step 70;
    cut_reduction = 72, step 60;
    rebate = 140, step 90;
    principal_rebate = 84, step 90;
    /// A move is passed over when its reduction exceeds the depth by more than this.
    overdraft = 168, step 100;

    /// The fields of [`Trust`](crate::traits::Trust).
    history = 510, step 160;
    continuation = 400, step 160;
    killer = 175, step 100;
    counter = 120, step 100;
    correction_by_move = 50, step 32;
    correction_by_pair = 60, step 32;
}
