//! Conway's values of games that are lost by having no move: their simplest forms, order and sums.
//!
//! A value is written `{ Left's options | Right's options }`. Equal games have one simplest form, and
//! each form is stored once, so a value is a small number and equality is that of numbers.
//!
//! The store has a fixed size, and work is rationed. Where either runs out, the answer is `None`.

use crate::core::scramble;

/// The players, as indices.
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

const FORMS: usize = 1 << 12;
const MEMOS: usize = 1 << 13;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u16);

impl Value {
    /// `{ | }`: whoever moves first loses.
    pub const ZERO: Value = Value(0);
}

/// One player's options, of which none is as good as another, in ascending order of their numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    count: u16,
    values: [Value; 7],
}

impl Options {
    fn iter(self) -> impl Iterator<Item = Value> {
        self.values.into_iter().take(self.count.into())
    }

    #[inline(never)]
    fn with(mut self, value: Value) -> Option<Self> {
        let at = self.iter().take_while(|&other| other < value).count();
        *self.values.get_mut(usize::from(self.count))? = value;
        self.values[at..=self.count.into()].rotate_right(1);
        self.count += 1;
        Some(self)
    }
}

/// The options of [`LEFT`] and of [`RIGHT`].
pub type Form = [Options; 2];

/// Answers about pairs of values. A new one may push out an old one.
struct Memo<T>(Vec<Option<([Value; 2], T)>>);

impl<T: Copy> Memo<T> {
    fn slot(&mut self, [a, b]: [Value; 2]) -> &mut Option<([Value; 2], T)> {
        &mut self.0[scramble(u64::from(a.0) << 16 | u64::from(b.0)) as usize % MEMOS]
    }

    fn get(&mut self, pair: [Value; 2]) -> Option<T> {
        self.slot(pair).and_then(|(known, answer)| (known == pair).then_some(answer))
    }

    fn put(&mut self, pair: [Value; 2], answer: T) -> Option<T> {
        *self.slot(pair) = Some((pair, answer));
        Some(answer)
    }
}

pub struct Values {
    /// Each form, and its simplest equal once that is known.
    forms: Vec<(Form, Option<Value>)>,
    /// The forms by their hashes, with linear probing. Zero is not listed, and marks a free place.
    index: Vec<Value>,
    order: Memo<bool>,
    sums: Memo<Value>,
    /// The steps of work that are left.
    pub ration: u32,
}

impl Default for Values {
    fn default() -> Self {
        let mut forms = Vec::with_capacity(FORMS);
        forms.push((Form::default(), Some(Value::ZERO)));
        let (order, sums) = (Memo(vec![None; MEMOS]), Memo(vec![None; MEMOS]));
        Self { forms, index: vec![Value::ZERO; 2 * FORMS], order, sums, ration: 0 }
    }
}

impl Values {
    pub fn is_full(&self) -> bool {
        self.forms.len() == FORMS
    }

    /// Forgets every value but zero.
    pub fn clear(&mut self) {
        self.forms.truncate(1);
        self.index.fill(Value::ZERO);
        self.order.0.fill(None);
        self.sums.0.fill(None);
    }

    pub fn spend(&mut self, steps: u32) -> Option<()> {
        self.ration = self.ration.saturating_sub(steps);
        (self.ration > 0).then_some(())
    }

    fn options(&self, value: Value, player: usize) -> Options {
        self.forms[usize::from(value.0)].0[player]
    }

    /// Whether `player` likes `a` at least as much as `b`, whatever else is on the board.
    pub fn is_as_good(&mut self, player: usize, a: Value, b: Value) -> Option<bool> {
        let pair @ [high, low] = if player == LEFT { [a, b] } else { [b, a] };
        if let Some(answer) = if a == b { Some(true) } else { self.order.get(pair) } {
            return Some(answer);
        }
        self.spend(1)?;
        // `high - low` is at least zero unless Right has a winning first move, in either part.
        for (objector, part, other) in [(RIGHT, high, low), (LEFT, low, high)] {
            for option in self.options(part, objector).iter() {
                if self.is_as_good(objector, option, other)? {
                    return self.order.put(pair, false);
                }
            }
        }
        self.order.put(pair, true)
    }

    /// Gives `player` one more option, and drops those that another is as good as.
    pub fn offer(&mut self, form: &mut Form, player: usize, option: Value) -> Option<()> {
        let mut kept = Options::default();
        for other in form[player].iter() {
            if self.is_as_good(player, other, option)? {
                return Some(());
            } else if !self.is_as_good(player, option, other)? {
                kept = kept.with(other)?;
            }
        }
        form[player] = kept.with(option)?;
        Some(())
    }

    /// The value of the game whose options were [offered](Values::offer) to `form`.
    pub fn simplest(&mut self, form: Form) -> Option<Value> {
        let game = self.store(form)?;
        if let (_, Some(simplest)) = self.forms[usize::from(game.0)] {
            return Some(simplest);
        }
        let simplest = self.bypass(game, form)?;
        self.forms[usize::from(game.0)].1 = Some(simplest);
        Some(simplest)
    }

    /// An option is reversible if the opponent has a reply that leaves it no worse off than in
    /// `game`. It will always make that reply, so the option stands for those that come after it.
    fn bypass(&mut self, game: Value, form: Form) -> Option<Value> {
        for (player, opponent) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
            for option in form[player].iter() {
                for reply in self.options(option, opponent).iter() {
                    if self.is_as_good(opponent, reply, game)? {
                        let (mut simpler, others) =
                            (form, form[player].iter().filter(|&other| other != option));
                        simpler[player] = Options::default();
                        for other in others.chain(self.options(reply, player).iter()) {
                            self.offer(&mut simpler, player, other)?;
                        }
                        return self.simplest(simpler);
                    }
                }
            }
        }
        Some(game)
    }

    fn store(&mut self, form: Form) -> Option<Value> {
        if form == Form::default() {
            return Some(Value::ZERO);
        }
        let mix = |hash, options: &Options| {
            options.iter().fold(scramble(hash + 1), |hash, value| scramble(hash ^ u64::from(value.0) << 32))
                >> 1
        };
        let mut at = form.iter().fold(0, mix) as usize;
        loop {
            at %= 2 * FORMS;
            match self.index[at] {
                Value::ZERO if self.is_full() => return None,
                Value::ZERO => {
                    self.index[at] = Value(self.forms.len() as u16);
                    self.forms.push((form, None));
                }
                value if self.forms[usize::from(value.0)].0 == form => return Some(value),
                _ => at += 1,
            }
        }
    }

    /// The game in which each move is made in `a` or in `b`.
    pub fn sum(&mut self, a: Value, b: Value) -> Option<Value> {
        let pair @ [low, high] = [a.min(b), a.max(b)];
        if let Some(sum) = if low == Value::ZERO { Some(high) } else { self.sums.get(pair) } {
            return Some(sum);
        }
        self.spend(2)?;
        let mut form = Form::default();
        for player in [LEFT, RIGHT] {
            for (part, other) in [(a, b), (b, a)] {
                for option in self.options(part, player).iter() {
                    let option = self.sum(option, other)?;
                    self.offer(&mut form, player, option)?;
                }
            }
        }
        let sum = self.simplest(form)?;
        self.sums.put(pair, sum)
    }
}
