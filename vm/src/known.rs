//! The library classes and fields that the VM itself works with.

use std::ops::Deref;

use demi_bytecode::Type;

use crate::class::ClassRef;
use crate::{Throw, Vm};

/// Empty only while the first classes are being loaded.
#[derive(Default)]
pub struct Known(Option<Classes>);

pub struct Classes {
    pub string: ClassRef,
    pub class: ClassRef,
    pub char_array: ClassRef,
    pub long_array: ClassRef,
    pub object_array: ClassRef,
    pub fields: Fields,
}

/// Offsets in bytes.
#[derive(Clone, Copy)]
pub struct Fields {
    pub string_value: usize,
    pub class_handle: usize,
    pub class_failure: usize,
    pub class_loader: usize,
    pub class_next: usize,
    pub class_statics: usize,
    pub class_primitive_statics: usize,
    pub loader_handle: usize,
    pub loader_classes: usize,
    pub loader_parent: usize,
    pub loader_name: usize,
    pub throwable_backtrace: usize,
    pub throwable_message: usize,
    pub throwable_cause: usize,
}

impl Deref for Known {
    type Target = Classes;

    #[inline]
    fn deref(&self) -> &Classes {
        self.0.as_ref().expect("the known classes are loaded first")
    }
}

impl Vm {
    pub(crate) fn load_known_classes(&mut self) -> Result<(), Throw> {
        let string = self.library_type("Ljava.lang.String;")?;
        let class = self.library_type("Ljava.lang.Class;")?;
        let loader = self.library_type("Ljava.lang.ClassLoader;")?;
        let throwable = self.library_type("Ljava.lang.Throwable;")?;
        let fields = Fields {
            string_value: field_offset(string, "value"),
            class_handle: field_offset(class, "handle"),
            class_loader: field_offset(class, "loader"),
            class_next: field_offset(class, "next"),
            class_statics: field_offset(class, "statics"),
            class_primitive_statics: field_offset(class, "primitiveStatics"),
            class_failure: field_offset(class, "failure"),
            loader_handle: field_offset(loader, "handle"),
            loader_classes: field_offset(loader, "classes"),
            loader_parent: field_offset(loader, "parent"),
            loader_name: field_offset(loader, "name"),
            throwable_backtrace: field_offset(throwable, "backtrace"),
            throwable_message: field_offset(throwable, "message"),
            throwable_cause: field_offset(throwable, "cause"),
        };
        let char_array = self.library_type("[C")?;
        let long_array = self.library_type("[J")?;
        let object_array = self.library_type("[Ljava.lang.Object;")?;
        self.known.0 =
            Some(Classes { string, class, char_array, long_array, object_array, fields });
        Ok(())
    }

    /// A class or an array class of the library, by its descriptor. This never collects.
    pub(crate) fn library_type(&mut self, descriptor: &str) -> Result<ClassRef, Throw> {
        self.resolve_class(
            self.loaders.library,
            Type::new(descriptor).expect("the VM spells its descriptors well"),
        )
    }
}

/// The offset of a field that the VM and the library have agreed on.
pub fn field_offset(class: ClassRef, name: &str) -> usize {
    class
        .declared_field(name)
        .unwrap_or_else(|| panic!("{} lacks the field {name}", class.name()))
        .offset as usize
}
