//! Strings in the heap: making and reading them, and literals.

use demi_bytecode::StringIndex;
use demi_heap::Ref;

use crate::class::ClassRef;
use crate::{Throw, Vm};

impl Vm {
    /// The UTF-16 units of a `String`. One that no constructor has filled is empty.
    #[inline]
    pub(crate) fn chars(&self, string: Ref) -> &[u16] {
        self.heap
            .reference_field(string, self.known.fields.string_value)
            .map_or(&[], |value| self.heap.elements(value))
    }

    /// A `String` as Rust text. Lone surrogates become U+FFFD.
    pub(crate) fn text(&self, string: Ref) -> String {
        let units = self.chars(string);
        // Most text is ASCII, which narrows many units at a time. No UTF-8 has the byte 0xFF.
        let narrowed = units.iter().map(|&unit| if unit < 0x80 { unit as u8 } else { 0xFF });
        String::from_utf8(narrowed.collect()).unwrap_or_else(|_| String::from_utf16_lossy(units))
    }

    pub(crate) fn new_string(&mut self, text: &str) -> Result<Ref, Throw> {
        if text.is_ascii() {
            return self.new_string_of(text.len(), text.bytes().map(u16::from));
        }
        self.new_string_of(text.encode_utf16().count(), text.encode_utf16())
    }

    /// A `String` of `length` units.
    pub(crate) fn new_string_of(
        &mut self,
        length: usize,
        units: impl Iterator<Item = u16>,
    ) -> Result<Ref, Throw> {
        let value = self.new_array(self.known.char_array, length)?;
        self.heap.elements_mut(value).iter_mut().zip(units).for_each(|(place, unit)| *place = unit);
        self.string_around(value)
    }

    /// A `String` that takes over the `char[]` `value`.
    #[inline]
    pub(crate) fn string_around(&mut self, value: Ref) -> Result<Ref, Throw> {
        let (value, string) = self.holding(value, |vm| vm.new_instance(vm.known.string))?;
        self.heap.set_reference_field(string, self.known.fields.string_value, Some(value));
        Ok(string)
    }

    /// A `String[]`.
    pub(crate) fn new_strings(&mut self, texts: &[impl AsRef<str>]) -> Result<Ref, Throw> {
        let class = self.array_class_of(self.known.string)?;
        let mut array = self.new_array(class, texts.len())?;
        for (index, text) in texts.iter().enumerate() {
            let string;
            (array, string) = self.holding(array, |vm| vm.new_string(text.as_ref()))?;
            self.heap.set_element(array, index, Some(string));
        }
        Ok(array)
    }

    pub(crate) fn has_literal(&self, class: ClassRef, index: StringIndex) -> bool {
        class.statics.get().is_some_and(|statics| {
            self.heap.references(statics)[class.literal_position(index)].is_some()
        })
    }

    /// Interns a literal of `class`, and puts it among the class's statics.
    pub(crate) fn resolve_literal(
        &mut self,
        class: ClassRef,
        index: StringIndex,
    ) -> Result<(), Throw> {
        self.make_statics(class)?;
        let units = class.strings[index.0 as usize].units();
        let string = self.new_string_of(units.len(), units)?;
        let interned = self.intern(string);
        let statics = class.statics.get().expect("a class with literals has statics");
        self.heap.set_element(statics, class.literal_position(index), Some(interned));
        Ok(())
    }
}
