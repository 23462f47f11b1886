//! Sentences for people, in a form that can be translated.

use std::fmt;

/// An English sentence, with the key and the arguments by which another language can say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    template: &'static str,
    args: Vec<(&'static str, String)>,
    cause: Option<Box<Message>>,
}

/// Takes a key, an English template, and `name = value` for each of its `{placeholders}`.
///
/// A key stands for one template with one set of arguments, in every release.
macro_rules! message {
    ($key:literal, $template:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::core::Message::new($key, $template, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use message;

impl Message {
    pub fn new(
        key: &'static str,
        template: &'static str,
        args: &[(&'static str, &dyn fmt::Display)],
    ) -> Self {
        let args = args.iter().map(|&(name, value)| (name, value.to_string())).collect();
        Self { key, template, args, cause: None }
    }

    /// Fills the template's `{cause}` with a message of its own.
    pub fn because(self, cause: impl Into<Message>) -> Self {
        Self { cause: Some(Box::new(cause.into())), ..self }
    }
}

#[cfg(any(feature = "cli", feature = "wasm", feature = "internals"))]
impl Message {
    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn args(&self) -> &[(&'static str, String)] {
        &self.args
    }

    pub fn cause(&self) -> Option<&Message> {
        self.cause.as_deref()
    }
}

/// The English. An argument is never read again, so braces in a user's text stay as they are.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.template;
        while let Some((text, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            f.write_str(text)?;
            match (self.args.iter().find(|(known, _)| *known == name), &self.cause) {
                (Some((_, value)), _) => f.write_str(value)?,
                (None, Some(cause)) if name == "cause" => cause.fmt(f)?,
                (None, _) => debug_assert!(false, "{} lacks its {name}", self.key),
            }
            rest = after;
        }
        f.write_str(rest)
    }
}

impl std::error::Error for Message {}

/// The start of a user's `text`, short and tame enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut excerpt: String = chars.by_ref().take(LONGEST).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
