//! Types as class files spell them.
//!
//! A type is a descriptor in the JVM's style but with dots: `I`, `[D`, `Ljava.lang.String;`. An
//! array's element type is a suffix of its own text and a method's parameters are slices of its
//! text, so taking types apart never allocates, and comparing them needs no symbol table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a register holds. `boolean`, `byte`, `char` and `short` values are `Int`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Int,
    Long,
    Float,
    Double,
    Reference,
}

/// What a field or an array element holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Storage {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    Reference,
}

impl Storage {
    #[inline]
    pub fn kind(self) -> Kind {
        match self {
            Self::Boolean | Self::Byte | Self::Char | Self::Short | Self::Int => Kind::Int,
            Self::Long => Kind::Long,
            Self::Float => Kind::Float,
            Self::Double => Kind::Double,
            Self::Reference => Kind::Reference,
        }
    }

    /// The size of one value in the heap.
    pub fn bytes(self) -> u32 {
        match self {
            Self::Boolean | Self::Byte => 1,
            Self::Char | Self::Short => 2,
            Self::Int | Self::Float | Self::Reference => 4,
            Self::Long | Self::Double => 8,
        }
    }
}

/// The erased type of a value: a well-formed descriptor, never `void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "&'a str", bound(deserialize = "'de: 'a"))]
pub struct Type<'a>(&'a str);

const PRIMITIVES: [(&str, &str, Storage); 8] = [
    ("Z", "boolean", Storage::Boolean),
    ("B", "byte", Storage::Byte),
    ("C", "char", Storage::Char),
    ("S", "short", Storage::Short),
    ("I", "int", Storage::Int),
    ("J", "long", Storage::Long),
    ("F", "float", Storage::Float),
    ("D", "double", Storage::Double),
];

impl<'a> Type<'a> {
    pub const MAX_DIMENSIONS: usize = 255;

    pub const BOOLEAN: Type<'static> = Type("Z");
    pub const CHAR: Type<'static> = Type("C");
    pub const INT: Type<'static> = Type("I");
    pub const OBJECT: Type<'static> = Type("Ljava.lang.Object;");
    pub const STRING: Type<'static> = Type("Ljava.lang.String;");
    pub const CLASS: Type<'static> = Type("Ljava.lang.Class;");
    pub const THROWABLE: Type<'static> = Type("Ljava.lang.Throwable;");

    /// The type that `descriptor` spells, if it is well formed.
    #[inline]
    pub fn new(descriptor: &'a str) -> Option<Self> {
        (length_of_type(descriptor.as_bytes())? == descriptor.len()).then_some(Self(descriptor))
    }

    /// This type, spelt by a `copy` of its descriptor.
    #[inline]
    pub fn copied_to(self, copy: &str) -> Type<'_> {
        debug_assert_eq!(self.0, copy);
        Type(copy)
    }

    /// The primitive type stored as `storage`; none for references.
    pub fn primitive(storage: Storage) -> Option<Type<'static>> {
        PRIMITIVES.get(storage as usize).map(|(descriptor, ..)| Type(descriptor))
    }

    pub fn descriptor(self) -> &'a str {
        self.0
    }

    /// The name as `Class.getName` gives it: `int`, `java.lang.String`, `[Ljava.lang.String;`.
    #[inline]
    pub fn name(self) -> &'a str {
        match self.0.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')) {
            Some(class) => class,
            None => PRIMITIVES.get(self.storage() as usize).map_or(self.0, |&(_, name, _)| name),
        }
    }

    #[inline]
    pub fn storage(self) -> Storage {
        let &[letter] = self.0.as_bytes() else { return Storage::Reference };
        let primitive =
            PRIMITIVES.iter().find(|(descriptor, ..)| descriptor.as_bytes() == [letter]);
        primitive.map_or(Storage::Reference, |&(.., storage)| storage)
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.storage().kind()
    }

    #[inline]
    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    /// Whether this is a class or an interface, rather than a primitive or an array.
    #[inline]
    pub fn is_class(self) -> bool {
        self.0.starts_with('L')
    }

    /// The type of an array's elements.
    #[inline]
    pub fn element(self) -> Option<Self> {
        self.0.strip_prefix('[').map(Type)
    }

    /// The type without any of its dimensions.
    #[inline]
    pub fn innermost(self) -> Self {
        Type(self.0.trim_start_matches('['))
    }
}

/// The length of the descriptor that `text` begins with, if it begins with one.
#[inline]
fn length_of_type(text: &[u8]) -> Option<usize> {
    let dimensions = text.iter().take_while(|&&byte| byte == b'[').count();
    let length = match &text[dimensions..] {
        [b'L', b'[' | b';', ..] => return None,
        class @ [b'L', ..] => memchr::memchr(b';', class)? + 1,
        [b'Z' | b'B' | b'C' | b'S' | b'I' | b'J' | b'F' | b'D', ..] => 1,
        _ => return None,
    };
    (dimensions <= Type::MAX_DIMENSIONS).then_some(dimensions + length)
}

impl<'a> TryFrom<&'a str> for Type<'a> {
    type Error = &'static str;

    fn try_from(descriptor: &'a str) -> Result<Self, Self::Error> {
        Self::new(descriptor).ok_or("malformed type")
    }
}

/// As source spells it: `java.lang.String[]`.
impl fmt::Display for Type<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.element() {
            Some(element) => write!(out, "{element}[]"),
            None => out.write_str(self.name()),
        }
    }
}

/// A method's parameters, without its receiver, and its result: `(I[D)V`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "&'a str", bound(deserialize = "'de: 'a"))]
pub struct MethodType<'a>(&'a str);

impl<'a> MethodType<'a> {
    pub const MAX_PARAMETERS: usize = 255;

    /// No parameters and no result.
    pub const VOID: MethodType<'static> = MethodType("()V");

    /// The method type that `descriptor` spells, if it is well formed.
    pub fn new(descriptor: &'a str) -> Option<Self> {
        let mut rest = descriptor.strip_prefix('(')?;
        for _ in 0..=Self::MAX_PARAMETERS {
            if let Some(result) = rest.strip_prefix(')') {
                return (result == "V" || Type::new(result).is_some()).then_some(Self(descriptor));
            }
            rest = &rest[length_of_type(rest.as_bytes())?..];
        }
        None
    }

    pub fn descriptor(self) -> &'a str {
        self.0
    }

    /// This type, spelt by a `copy` of its descriptor.
    #[inline]
    pub fn copied_to(self, copy: &str) -> MethodType<'_> {
        debug_assert_eq!(self.0, copy);
        MethodType(copy)
    }

    #[inline]
    pub fn parameters(self) -> impl Iterator<Item = Type<'a>> + use<'a> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let parameter;
            (parameter, rest) = rest.split_at(length_of_type(rest.as_bytes())?);
            Some(Type(parameter))
        })
    }

    /// None for `void`.
    #[inline]
    pub fn result(self) -> Option<Type<'a>> {
        let parameters = || self.parameters().map(|parameter| parameter.0.len()).sum::<usize>();
        (!self.0.ends_with('V')).then(|| Type(&self.0[parameters() + "()".len()..]))
    }
}

impl<'a> TryFrom<&'a str> for MethodType<'a> {
    type Error = &'static str;

    fn try_from(descriptor: &'a str) -> Result<Self, Self::Error> {
        Self::new(descriptor).ok_or("malformed method type")
    }
}

/// The parameter list as source spells it: `(int, double[])`.
impl fmt::Display for MethodType<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<String> = self.parameters().map(|each| each.to_string()).collect();
        write!(out, "({})", parameters.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_method_type_comes_apart() {
        let method = MethodType::new("(I[[Ljava.lang.String;J)[D").unwrap();
        assert_eq!(method.to_string(), "(int, java.lang.String[][], long)");
        assert_eq!(method.result().unwrap().name(), "[D");
        assert_eq!(MethodType::VOID.result(), None);
    }

    #[test]
    fn malformed_descriptors_are_refused() {
        let too_deep = "[".repeat(Type::MAX_DIMENSIONS + 1) + "I";
        for descriptor in ["", "V", "[", "L;", "La", "L[I;", "II", "é", &too_deep] {
            assert_eq!(Type::new(descriptor), None, "{descriptor}");
        }
        for descriptor in ["", "()", "(V)V", "I)V", "(I", "()VV"] {
            assert_eq!(MethodType::new(descriptor), None, "{descriptor}");
        }
    }
}
