//! Binds the names in an instruction to classes, fields and methods.
//!
//! Names resolve when their instruction first runs. The linker binds those that need no loading
//! or initialisation straight away, and leaves the others to a word that rewrites itself.

use demi_bytecode::{Dispatch, FieldRef, Flags, MethodRef, Storage, StringIndex, Type};
use demi_heap::Element;

use crate::class::{self, ClassRef, Field, State, element_offset};
use crate::interpreter::{Bank, Immediate, Operation, Route, Trap, Word};
use crate::{Throw, Vm};

/// An instruction that names something, without its operands.
#[derive(Clone, Copy, Debug)]
pub enum Symbol {
    GetField(FieldRef<'static>),
    PutField(FieldRef<'static>),
    GetStatic(FieldRef<'static>),
    PutStatic(FieldRef<'static>),
    Literal(StringIndex),
    Mirror(Type<'static>),
    New(Type<'static>),
    NewArray(Type<'static>),
    Cast(Type<'static>),
    InstanceOf(Type<'static>),
    Call(Dispatch, MethodRef<'static>),
    /// The method that such a call would reach.
    Callee(Dispatch, MethodRef<'static>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Use only what is ready. This runs no code and never collects.
    Peek,
    /// Load, initialise and allocate whatever it takes.
    Force,
}

pub enum Unbound {
    /// Peeking was not enough.
    NotReady,
    Failed(Throw),
}

impl From<Throw> for Unbound {
    fn from(throw: Throw) -> Self {
        Self::Failed(throw)
    }
}

/// The word that a symbol stands for.
pub struct Binding {
    pub operation: Operation,
    pub immediate: Immediate,
    /// None for a call, whose word holds the callee's frame there.
    pub offset: Option<u32>,
    /// The class that is made, tested or initialised.
    pub class: Option<ClassRef>,
    /// The method that a call names.
    pub callee: Option<class::MethodRef>,
}

impl Binding {
    fn new(operation: Operation, immediate: Immediate, offset: u32) -> Self {
        Self { operation, immediate, offset: Some(offset), class: None, callee: None }
    }

    fn of_class(operation: Operation, class: ClassRef, offset: u32) -> Self {
        Self { class: Some(class), ..Self::new(operation, class.id.into(), offset) }
    }

    /// A call to `method` by `route`.
    pub fn call(method: class::MethodRef, route: Route) -> Self {
        let immediate = match route {
            Route::Static | Route::Direct => Immediate::pointer(method),
            _ => Immediate::member(method.class().id, method.slot()),
        };
        let copied = method.argument_count().min(Word::OPERANDS as u16) as u8;
        let result = method.ty.result().map_or(Bank::General, |result| result.kind().into());
        let operation = Operation::Call { route, copied, result };
        Self {
            operation,
            immediate,
            offset: None,
            class: Some(method.class()),
            callee: Some(method),
        }
    }
}

impl Symbol {
    /// Binds this symbol as the code of `user` sees it.
    pub fn bind(self, vm: &mut Vm, user: ClassRef, effort: Effort) -> Result<Binding, Unbound> {
        let mut binder = Binder { vm, user, effort };
        match self {
            Self::GetField(field) => binder.field(field, Operation::GetField),
            Self::PutField(field) => binder.field(field, Operation::PutField),
            Self::GetStatic(field) => binder.static_field(field, Operation::GetStatic),
            Self::PutStatic(field) => binder.static_field(field, Operation::PutStatic),
            Self::Literal(index) => binder.literal(index),
            Self::Mirror(ty) => binder.mirror(ty),
            Self::New(ty) => binder.instantiation(ty),
            Self::NewArray(ty) => {
                let element = ty.element().map_or(Storage::Reference, Type::storage);
                Ok(Binding::of_class(Operation::NewArray(element), binder.class(ty)?, 0))
            }
            Self::Cast(ty) => Ok(Binding::of_class(Operation::Cast, binder.class(ty)?, 0)),
            Self::InstanceOf(ty) => {
                // Arrays are covariant, so their supertypes are too many to list.
                let is_listed = ty.element().is_none_or(|it| it.storage() != Storage::Reference);
                let operation = if is_listed {
                    Operation::InstanceOf
                } else {
                    Operation::Delegate(Trap::InstanceOf)
                };
                Ok(Binding::of_class(operation, binder.class(ty)?, 0))
            }
            Self::Call(dispatch, method) => binder.call(dispatch, method),
            Self::Callee(dispatch, method) => Ok(binder.call(dispatch, method)?.only_finding()),
        }
    }
}

struct Binder<'vm> {
    vm: &'vm mut Vm,
    user: ClassRef,
    effort: Effort,
}

type Access = fn(Storage) -> Operation;

impl Binder<'_> {
    fn field(&mut self, name: FieldRef, access: Access) -> Result<Binding, Unbound> {
        let owner = self.class(name.owner)?;
        let field = self.vm.resolve_field(self.user, owner, name, false)?;
        self.check_writable(field, access)?;
        Ok(Binding::new(access(name.ty.storage()), Immediate::NONE, field.offset))
    }

    fn static_field(&mut self, name: FieldRef, access: Access) -> Result<Binding, Unbound> {
        let owner = self.class(name.owner)?;
        let field = self.vm.resolve_field(self.user, owner, name, true)?;
        self.check_writable(field, access)?;
        let (class, storage) = (field.class(), name.ty.storage());
        self.initialize(class)?;
        let statics = Immediate::pointer(class.statics_for(storage));
        Ok(Binding { class: Some(class), ..Binding::new(access(storage), statics, field.offset) })
    }

    /// The library relies on its constants, so only a final field's own package may write it.
    fn check_writable(&self, field: &Field, access: Access) -> Result<(), Throw> {
        let writes =
            matches!(access(field.ty.storage()), Operation::PutField(_) | Operation::PutStatic(_));
        let (owner, user) = (field.class(), self.user);
        if writes && field.flags.contains(Flags::FINAL) && !owner.trusts(user) {
            let message = format!(
                "class {} tried to write the final field {}.{}",
                user.ty, owner.ty, field.name
            );
            return Err(Throw::illegal_access(message));
        }
        Ok(())
    }

    fn literal(&mut self, index: StringIndex) -> Result<Binding, Unbound> {
        let class = self.user;
        if !self.vm.has_literal(class, index) {
            self.force()?.resolve_literal(class, index)?;
        }
        let offset = element_offset(Element::Reference, class.literal_position(index));
        let statics = Immediate::pointer(&class.statics);
        Ok(Binding::new(Operation::GetStatic(Storage::Reference), statics, offset))
    }

    fn mirror(&mut self, ty: Type) -> Result<Binding, Unbound> {
        let class = self.class(ty)?;
        if class.mirror.get().is_none() {
            self.force()?.mirror_of(class)?;
        }
        Ok(Binding::new(Operation::GetMirror, Immediate::pointer(&class.mirror), 0))
    }

    fn instantiation(&mut self, ty: Type) -> Result<Binding, Unbound> {
        let class = self.class(ty)?;
        self.vm.check_instantiable(self.user, class)?;
        self.initialize(class)?;
        let operation =
            if class.has_finalizer { Operation::Delegate(Trap::New) } else { Operation::New };
        Ok(Binding::of_class(operation, class, class.shape.instance_size() as u32))
    }

    fn call(&mut self, dispatch: Dispatch, name: MethodRef) -> Result<Binding, Unbound> {
        let owner = self.class(name.owner)?;
        let is_static = dispatch == Dispatch::Static;
        let method = self.vm.resolve_method(self.user, owner, name, is_static)?;
        if is_static {
            self.initialize(method.class())?;
        }
        let is_sealed = (method.flags | owner.flags).contains(Flags::FINAL);
        let route = match dispatch {
            Dispatch::Static => Route::Static,
            Dispatch::Direct => Route::Direct,
            Dispatch::Virtual if !method.is_virtual() || is_sealed => Route::Direct,
            Dispatch::Virtual if method.class().is_interface() => Route::Interface,
            Dispatch::Virtual => Route::Virtual,
        };
        Ok(Binding::call(method, route))
    }

    fn class(&mut self, ty: Type) -> Result<ClassRef, Unbound> {
        if ty == self.user.ty {
            return Ok(self.user);
        }
        let loader = self.user.loader;
        match self.vm.loaded_class(loader, ty) {
            Some(class) => Ok(class),
            None => Ok(self.force()?.resolve_class(loader, ty)?),
        }
    }

    fn initialize(&mut self, class: ClassRef) -> Result<(), Unbound> {
        if class.state.get() != State::Initialized {
            self.force()?.initialize(class)?;
        }
        Ok(())
    }

    fn force(&mut self) -> Result<&mut Vm, Unbound> {
        match self.effort {
            Effort::Peek => Err(Unbound::NotReady),
            Effort::Force => Ok(self.vm),
        }
    }
}
