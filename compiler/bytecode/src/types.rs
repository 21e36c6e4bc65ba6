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
    pub fn new(descriptor: &'a str) -> Option<Self> {
        Self::split(descriptor).and_then(|(first, rest)| rest.is_empty().then_some(first))
    }

    /// The primitive type stored as `storage`; none for references.
    pub fn primitive(storage: Storage) -> Option<Type<'static>> {
        PRIMITIVES.get(storage as usize).map(|(descriptor, ..)| Type(descriptor))
    }

    pub fn descriptor(self) -> &'a str {
        self.0
    }

    /// The name as `Class.getName` gives it: `int`, `java.lang.String`, `[Ljava.lang.String;`.
    pub fn name(self) -> &'a str {
        match self.storage() {
            Storage::Reference if self.is_array() => self.0,
            Storage::Reference => &self.0[1..self.0.len() - 1],
            primitive => PRIMITIVES[primitive as usize].1,
        }
    }

    pub fn storage(self) -> Storage {
        let primitive = PRIMITIVES.iter().find(|(descriptor, ..)| *descriptor == self.0);
        primitive.map_or(Storage::Reference, |&(.., storage)| storage)
    }

    pub fn kind(self) -> Kind {
        self.storage().kind()
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    /// Whether this is a class or an interface, rather than a primitive or an array.
    pub fn is_class(self) -> bool {
        self.0.starts_with('L')
    }

    /// The type of an array's elements.
    pub fn element(self) -> Option<Self> {
        self.0.strip_prefix('[').map(Type)
    }

    /// The type without any of its dimensions.
    pub fn innermost(self) -> Self {
        Type(self.0.trim_start_matches('['))
    }

    /// The first type in `text`, and what follows it.
    fn split(text: &'a str) -> Option<(Self, &'a str)> {
        let dimensions = text.bytes().take_while(|&byte| byte == b'[').count();
        let innermost = &text[dimensions..];
        let length = match innermost.as_bytes().first()? {
            b'L' => innermost.find(';').filter(|&end| end > 1 && !innermost.starts_with("L["))? + 1,
            letter => b"ZBCSIJFD".contains(letter).then_some(1)?,
        };
        let (first, rest) = text.split_at(dimensions + length);
        (dimensions <= Self::MAX_DIMENSIONS).then_some((Type(first), rest))
    }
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
            rest = Type::split(rest)?.1;
        }
        None
    }

    pub fn descriptor(self) -> &'a str {
        self.0
    }

    pub fn parameters(self) -> impl Iterator<Item = Type<'a>> + use<'a> {
        let first = Type::split(&self.0[1..]);
        std::iter::successors(first, |(_, rest)| Type::split(rest)).map(|(parameter, _)| parameter)
    }

    /// None for `void`.
    pub fn result(self) -> Option<Type<'a>> {
        let parameters: usize = self.parameters().map(|parameter| parameter.0.len()).sum();
        Type::new(&self.0[parameters + "()".len()..])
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
