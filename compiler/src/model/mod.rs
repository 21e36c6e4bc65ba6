//! What every stage of the compiler talks about: types, symbols, scopes and the typed tree.
//!
//! Everything lives in the compilation's arena and is passed by reference or by copy. Symbols are
//! completed on demand through the [`Context`], so a program pays only for the classes it names.

mod constant;
mod inference;
mod inheritance;
mod lattice;
mod limits;
mod scope;
mod shared_map;
mod subtyping;
mod symbols;
pub mod tree;
mod types;
pub mod walk;

use std::cell::{Cell, RefCell};

use bumpalo::Bump;
pub use constant::Constant;
pub use demi_bytecode::Flags;
pub use demi_syntax::ast::Primitive;
use demi_syntax::{Diagnostic, Sources, Span};
use hashbrown::HashMap;
pub use inference::Unknown;
pub use inheritance::is_inherited;
pub use limits::{MAX_ERRORS, has_room_for_deep_stack, with_deep_stack};
pub use scope::{Entry, Scope};
pub use symbols::{
    CONSTRUCTOR, Class, ClassSource, Field, FieldValue, Header, Local, LocalId, LocalKind, Members,
    Method, Nesting, Signature,
};
pub use types::{ClassType, Type, TypeVariable, Wildcard, primitive_type};

use crate::resolve;

/// One compilation.
pub struct Context<'a> {
    pub arena: &'a Bump,
    pub sources: Sources<'a>,
    pub resolver: resolve::State<'a>,
    /// Whether `--enable-preview` was given.
    pub preview: bool,
    pub diagnostics: RefCell<Vec<Diagnostic>>,
    /// Syntax errors and exceeded limits. If there are any, no other errors are shown.
    pub fatal_errors: RefCell<Vec<Diagnostic>>,
    /// The class or expression that was entered last, for errors that have no better place.
    pub position: Cell<Span>,
    trail: inference::Trail<'a>,
    functional_methods: RefCell<HashMap<&'a Class<'a>, Option<&'a [&'a Method<'a>]>>>,
}

impl<'a> Context<'a> {
    pub fn new(arena: &'a Bump, resolver: resolve::State<'a>, preview: bool) -> Self {
        Self {
            arena,
            sources: Sources::new(arena),
            resolver,
            preview,
            diagnostics: RefCell::default(),
            fatal_errors: RefCell::default(),
            position: Cell::default(),
            trail: inference::Trail::default(),
            functional_methods: RefCell::default(),
        }
    }

    pub fn alloc<T>(&self, value: T) -> &'a T {
        self.arena.alloc(value)
    }

    pub fn slice<T>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    ) -> &'a [T] {
        self.arena.alloc_slice_fill_iter(items)
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    pub fn error(&self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(span, message));
    }

    pub fn error_count(&self) -> usize {
        self.diagnostics.borrow().len()
    }

    /// The direct supertypes of `class`. Asking for them also bounds its type parameters.
    pub fn header(&self, class: &'a Class<'a>) -> &'a Header<'a> {
        class.header.get().unwrap_or_else(|| resolve::complete_header(self, class))
    }

    /// The fields and methods that `class` itself declares, implicit ones included.
    pub fn members(&self, class: &'a Class<'a>) -> &'a Members<'a> {
        class.members.get().unwrap_or_else(|| resolve::complete_members(self, class))
    }

    /// A class that the language itself relies on, such as `java.lang.Iterable`.
    pub fn library_class(&self, binary_name: &str) -> &'a Class<'a> {
        resolve::find_class(self, binary_name)
            .unwrap_or_else(|| panic!("the core library lacks {binary_name}"))
    }

    /// The raw type of a [library class](Self::library_class).
    pub fn library_type(&self, binary_name: &str) -> Type<'a> {
        self.library_class(binary_name).raw_type().into()
    }

    pub fn object(&self) -> Type<'a> {
        self.library_type(types::OBJECT)
    }

    pub fn string(&self) -> Type<'a> {
        self.library_type(types::STRING)
    }

    pub fn throwable(&self) -> Type<'a> {
        self.library_type("java.lang.Throwable")
    }
}
