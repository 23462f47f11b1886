//! Strict reading of a plain JavaScript object: a field that is missing, mistyped or unknown is an
//! error. The object comes from our own code, so such an error is a fault and not bad input.

use js_sys::{Array, Object, Reflect, TypeError};
use wasm_bindgen::prelude::*;

/// A type that a field can have.
pub trait Field: Sized {
    /// Completes "… must be".
    const WANTED: &str;

    fn read(value: &JsValue) -> Option<Self>;
}

/// The fields that have not been taken yet. One that is `undefined` counts as absent.
pub struct Fields(Vec<(String, JsValue)>);

impl Fields {
    pub fn of(object: &JsValue) -> Result<Self, JsValue> {
        let object = Object::try_from(object).ok_or_else(|| fault("job", "must be an object"))?;
        let mut fields = Vec::new();
        for key in Object::keys(object) {
            let value = Reflect::get(object, &key)?;
            fields.extend(key.as_string().filter(|_| !value.is_undefined()).map(|key| (key, value)));
        }
        Ok(Self(fields))
    }

    pub fn required<T: Field>(&mut self, key: &str) -> Result<T, JsValue> {
        self.optional(key)?.ok_or_else(|| fault(key, "is missing"))
    }

    pub fn optional<T: Field>(&mut self, key: &str) -> Result<Option<T>, JsValue> {
        let Some(index) = self.0.iter().position(|(name, _)| name == key) else { return Ok(None) };
        let (_, value) = self.0.swap_remove(index);
        T::read(&value).map(Some).ok_or_else(|| fault(key, &format!("must be {}", T::WANTED)))
    }

    /// Fails if a field is left.
    pub fn finish(self) -> Result<(), JsValue> {
        self.0.first().map_or(Ok(()), |(key, _)| Err(fault(key, "is not a field of this kind")))
    }
}

pub fn fault(subject: &str, complaint: &str) -> JsValue {
    TypeError::new(&format!("bad job: \"{subject}\" {complaint}")).into()
}

impl Field for bool {
    const WANTED: &str = "true or false";

    fn read(value: &JsValue) -> Option<Self> {
        value.as_bool()
    }
}

impl Field for f64 {
    const WANTED: &str = "a number, 0 or more";

    fn read(value: &JsValue) -> Option<Self> {
        value.as_f64().filter(|number| *number >= 0.0)
    }
}

/// A number too large to hold, such as `Infinity`, becomes the largest.
impl Field for u64 {
    const WANTED: &str = "a whole number, 0 or more";

    fn read(value: &JsValue) -> Option<Self> {
        f64::read(value).filter(|number| number.floor() == *number).map(|number| number as u64)
    }
}

/// As for `u64`.
impl Field for u32 {
    const WANTED: &str = u64::WANTED;

    fn read(value: &JsValue) -> Option<Self> {
        u64::read(value).map(|number| number.try_into().unwrap_or(u32::MAX))
    }
}

impl Field for String {
    const WANTED: &str = "a string";

    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()
    }
}

impl Field for Vec<String> {
    const WANTED: &str = "an array of strings";

    fn read(value: &JsValue) -> Option<Self> {
        value.dyn_ref::<Array>()?.iter().map(|item| item.as_string()).collect()
    }
}

impl Field for Vec<usize> {
    const WANTED: &str = "an array of whole numbers";

    fn read(value: &JsValue) -> Option<Self> {
        value.dyn_ref::<Array>()?.iter().map(|item| Some(u32::read(&item)? as usize)).collect()
    }
}
