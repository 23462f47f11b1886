//! Just enough JSON to answer JavaScript and bots: a general library would outweigh the rules.

use std::fmt::Write;

use super::{Cell, Message};

pub trait ToJson {
    fn write(&self, out: &mut String);

    #[cfg(feature = "wasm")]
    fn to_json(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }
}

/// Text that already is JSON.
pub struct Json(pub String);

/// `object! { "depth": 3, "line": names }` is the [`Json`] of an object.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::core::json::Json::object(&[$(($key, &$value)),*])
    };
}
pub(crate) use object;

impl Json {
    pub fn object(fields: &[(&str, &dyn ToJson)]) -> Self {
        let mut out = String::from("{");
        for (index, (key, value)) in fields.iter().enumerate() {
            out += if index > 0 { "," } else { "" };
            key.write(&mut out);
            out.push(':');
            value.write(&mut out);
        }
        Self(out + "}")
    }

    pub fn array(items: impl IntoIterator<Item: ToJson>) -> Self {
        let mut out = String::from("[");
        for item in items {
            out += if out.len() > 1 { "," } else { "" };
            item.write(&mut out);
        }
        Self(out + "]")
    }

    /// A fraction. Printing a float would bring in some 20 kB of code.
    #[cfg(feature = "wasm")]
    pub fn millionths(count: i32) -> Self {
        Self(format!("{count}e-6"))
    }
}

impl ToJson for Json {
    fn write(&self, out: &mut String) {
        *out += &self.0;
    }
}

impl ToJson for str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            if matches!(c, '"' | '\\' | '\0'..' ') {
                write!(out, "\\u{:04x}", u32::from(c)).expect("a string takes any text");
            } else {
                out.push(c);
            }
        }
        out.push('"');
    }
}

impl ToJson for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl ToJson for char {
    fn write(&self, out: &mut String) {
        self.encode_utf8(&mut [0; 4]).write(out);
    }
}

impl<T: ToJson + ?Sized> ToJson for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => *out += "null",
        }
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write(&self, out: &mut String) {
        Json::array(self).write(out);
    }
}

impl ToJson for Cell {
    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

/// The English text, with the key and the arguments by which the page can translate it.
impl ToJson for Message {
    fn write(&self, out: &mut String) {
        let mut args: Vec<(&str, &dyn ToJson)> =
            self.args().iter().map(|(name, value)| (*name, value as _)).collect();
        args.extend(self.cause().map(|cause| ("cause", cause as _)));
        object! { "key": self.key(), "text": self.to_string(), "args": Json::object(&args) }.write(out);
    }
}

macro_rules! as_displayed {
    ($($kind:ty),*) => {$(
        impl ToJson for $kind {
            fn write(&self, out: &mut String) {
                write!(out, "{self}").expect("a string takes any text");
            }
        }
    )*};
}
as_displayed!(bool, i32, u8, u16, u32, u64, usize);
