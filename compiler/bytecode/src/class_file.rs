//! The class-file format: a magic number, a version, and a [`ClassFile`] in postcard's encoding.

use serde::{Deserialize, Serialize};

use crate::{MethodType, Type};

const MAGIC: &[u8; 4] = b"DEMI";
const JVM_MAGIC: &[u8; 4] = &[0xCA, 0xFE, 0xBA, 0xBE];

/// The version of everything in a class file, its `declarations` included.
pub const VERSION: u16 = 1;

/// A companion's name is its host's name, this mark and a number: `Main$$Lambda$0`.
pub const LAMBDA_MARK: &str = "$$Lambda$";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct ClassFile<'a> {
    pub ty: Type<'a>,
    pub flags: Flags,
    /// `Object` for an interface; none for `Object` alone.
    pub superclass: Option<Type<'a>>,
    pub interfaces: Vec<Type<'a>>,
    /// The file name that stack traces show.
    pub source_file: &'a str,
    /// None for a top-level class.
    pub nesting: Option<Nesting<'a>>,
    pub fields: Vec<Field<'a>>,
    /// Static fields, constants too, get their values from a method `<clinit>()V`.
    pub methods: Vec<Method<'a>>,
    pub strings: Vec<Utf16<'a>>,
    /// The encoded class files of this class's lambdas, at the index that ends each one's name
    /// (see [`LAMBDA_MARK`]). The host's loader defines them when they are first named.
    pub companions: Vec<&'a [u8]>,
    /// What the compiler needs to compile against this class. The VM never reads it, and
    /// since it ends the file, need not keep it.
    pub declarations: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nesting<'a> {
    /// The class that this one is a member of; none for local and anonymous classes.
    #[serde(borrow)]
    pub outer: Option<Type<'a>>,
    /// Empty for an anonymous class.
    pub simple_name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field<'a> {
    pub name: &'a str,
    #[serde(borrow)]
    pub ty: Type<'a>,
    pub flags: Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Method<'a> {
    pub name: &'a str,
    #[serde(borrow)]
    pub ty: MethodType<'a>,
    pub flags: Flags,
    /// An encoded [`Body`](crate::Body); empty for abstract and native methods.
    pub body: &'a [u8],
}

/// The modifiers of a class or a member. Those that Java has keep the values of
/// `java.lang.reflect.Modifier`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flags(u32);

bitflags::bitflags! {
    impl Flags: u32 {
        const PUBLIC = 0x1;
        const PRIVATE = 0x2;
        const PROTECTED = 0x4;
        const STATIC = 0x8;
        const FINAL = 0x10;
        const SYNCHRONIZED = 0x20;
        const BRIDGE = 0x40;
        const VARARGS = 0x80;
        const NATIVE = 0x100;
        const INTERFACE = 0x200;
        const ABSTRACT = 0x400;
        /// Made by the compiler, with no declaration in the source.
        const SYNTHETIC = 0x1000;
        const ENUM = 0x4000;
        const RECORD = 0x1_0000;
        /// A lambda's companion class, whose frames stack traces leave out.
        const HIDDEN = 0x2_0000;
    }
}

/// A string literal as little-endian UTF-16, since Java's strings may hold lone surrogates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Utf16<'a>(pub &'a [u8]);

impl<'a> Utf16<'a> {
    pub fn units(self) -> impl ExactSizeIterator<Item = u16> + use<'a> {
        self.0.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("this is a JVM class file; compile its source with `demi compile`")]
    JvmClassFile,
    #[error("not a Demi class file")]
    NotAClassFile,
    #[error("class file version {0} is not supported; this Demi reads version {VERSION}")]
    UnsupportedVersion(u16),
    #[error("Truncated class file")]
    Truncated,
    #[error("damaged class file")]
    Damaged,
}

impl<'a> ClassFile<'a> {
    pub fn encode(&self) -> Vec<u8> {
        let header = [MAGIC.as_slice(), &VERSION.to_le_bytes()].concat();
        postcard::to_extend(self, header).expect("every length is known")
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let (magic, rest) = bytes.split_first_chunk().ok_or(FormatError::Truncated)?;
        match magic {
            MAGIC => {}
            JVM_MAGIC => return Err(FormatError::JvmClassFile),
            _ => return Err(FormatError::NotAClassFile),
        }
        let (&version, rest) = rest.split_first_chunk().ok_or(FormatError::Truncated)?;
        match u16::from_le_bytes(version) {
            VERSION => decode_whole(rest),
            other => Err(FormatError::UnsupportedVersion(other)),
        }
    }
}

pub(crate) fn decode_whole<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, FormatError> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        Err(postcard::Error::DeserializeUnexpectedEnd) => Err(FormatError::Truncated),
        _ => Err(FormatError::Damaged),
    }
}
