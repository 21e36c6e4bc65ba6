//! The types that `-XX:` flags have: how each is read, shown and named.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::parse_size;

/// The place where a flag is stored.
pub trait Value {
    /// `text` is `+` or `-` for a switch.
    fn set(&mut self, text: &str) -> Result<(), String>;
    fn show(&self) -> String;
    /// The C++ type that HotSpot lists for such a flag.
    fn kind(&self, name: &str) -> &'static str {
        if name.ends_with("Ratio") || name.ends_with("Threads") { "uint" } else { "size_t" }
    }
    fn is_switch(&self) -> bool {
        self.kind("") == "bool"
    }
}

impl Value for bool {
    fn set(&mut self, text: &str) -> Result<(), String> {
        *self = text == "+";
        Ok(())
    }
    fn show(&self) -> String {
        self.to_string()
    }
    fn kind(&self, _: &str) -> &'static str {
        "bool"
    }
}

impl Value for usize {
    fn set(&mut self, text: &str) -> Result<(), String> {
        parse_size(text).map(|number| *self = number)
    }
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Value for u8 {
    fn set(&mut self, text: &str) -> Result<(), String> {
        let number = parse_size(text)?.try_into().map_err(|_| "the value is too large")?;
        *self = number;
        Ok(())
    }
    fn show(&self) -> String {
        self.to_string()
    }
    fn kind(&self, _: &str) -> &'static str {
        "uint"
    }
}

/// Zero leaves the choice to the heap.
impl Value for Option<NonZeroUsize> {
    fn set(&mut self, text: &str) -> Result<(), String> {
        parse_size(text).map(|number| *self = NonZeroUsize::new(number))
    }
    fn show(&self) -> String {
        self.map_or(0, NonZeroUsize::get).to_string()
    }
}

impl Value for PathBuf {
    fn set(&mut self, text: &str) -> Result<(), String> {
        *self = text.into();
        Ok(())
    }
    fn show(&self) -> String {
        self.display().to_string()
    }
    fn kind(&self, _: &str) -> &'static str {
        "ccstr"
    }
}

impl<T: Value + Default> Value for Option<T> {
    fn set(&mut self, text: &str) -> Result<(), String> {
        self.get_or_insert_default().set(text)
    }
    fn show(&self) -> String {
        self.as_ref().map(T::show).unwrap_or_default()
    }
    fn kind(&self, name: &str) -> &'static str {
        T::default().kind(name)
    }
}
