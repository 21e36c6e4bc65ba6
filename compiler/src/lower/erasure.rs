//! Erased types, and the casts that erasure makes necessary.

use demi_bytecode::{Constant, MethodType, Storage, Type};

use super::Lowerer;
use crate::lowered::{ExprKind, Node};
use crate::model::{self, primitive_type, tree};
use crate::resolve;

impl<'a> Lowerer<'a, '_> {
    pub fn erase(&mut self, ty: model::Type<'a>) -> Type<'a> {
        match self.cx.upper_bound(ty) {
            model::Type::Primitive(primitive) => primitive_type(primitive),
            model::Type::Class(ty) => self.class_type(ty.class),
            model::Type::Array(&element) => {
                let element = self.erase(element);
                self.array_type(element)
            }
            model::Type::Intersection(parts) => self.erase(parts[0]),
            _ => Type::OBJECT,
        }
    }

    /// None for `void`.
    pub fn erase_result(&mut self, ty: model::Type<'a>) -> Option<Type<'a>> {
        (ty != model::Type::Void).then(|| self.erase(ty))
    }

    pub fn erase_all(&mut self, types: &[model::Type<'a>]) -> Vec<Type<'a>> {
        types.iter().map(|&ty| self.erase(ty)).collect()
    }

    pub fn erase_method(&mut self, method: &model::Method<'a>) -> MethodType<'a> {
        let parameters = self.erase_all(method.signature.parameters);
        let result = self.erase_result(method.signature.result);
        self.method_type(parameters, result)
    }

    pub fn class_type(&mut self, class: &'a model::Class<'a>) -> Type<'a> {
        *self.class_types.entry(class).or_insert_with(|| {
            let ty = self.build.class_type(class.binary_name);
            self.class_symbols.insert(ty, class);
            ty
        })
    }

    pub fn array_type(&self, element: Type<'a>) -> Type<'a> {
        let descriptor = self.build.text(format_args!("[{}", element.descriptor()));
        Type::new(descriptor).unwrap_or_else(|| {
            let limit = Type::MAX_DIMENSIONS;
            self.cx.error(self.span, format!("an array can have at most {limit} dimensions"));
            element
        })
    }

    pub fn method_type(
        &self,
        parameters: impl IntoIterator<Item = Type<'a>>,
        result: Option<Type>,
    ) -> MethodType<'a> {
        let mut descriptor = bumpalo::collections::String::from_str_in("(", self.cx.arena);
        descriptor.extend(parameters.into_iter().map(Type::descriptor));
        descriptor.extend([")", result.map_or("V", Type::descriptor)]);
        MethodType::new(descriptor.into_bump_str()).unwrap_or_else(|| {
            let limit = MethodType::MAX_PARAMETERS;
            let message = format!("too many parameters: the limit is {limit}, with captured ones");
            self.cx.error(self.span, message);
            self.method_type([], result)
        })
    }

    /// Lowers `expr` for a use that needs the type `ty`.
    pub fn expr_as(&mut self, expr: &'a tree::Expr<'a>, ty: Type<'a>) -> Node<'a> {
        let value = self.expr(expr);
        self.coerce(value, ty)
    }

    /// Lowers `expr` for a use that needs all that its type in the source promises.
    pub fn expr_as_typed(&mut self, expr: &'a tree::Expr<'a>) -> Node<'a> {
        let ty = self.erase(expr.ty);
        self.expr_as(expr, ty)
    }

    /// Gives `value` the type `ty`, with a cast unless it is sure to have it.
    pub fn coerce(&self, value: Node<'a>, ty: Type<'a>) -> Node<'a> {
        if ty.storage() != Storage::Reference
            || matches!(value.kind, ExprKind::Constant(Constant::Null))
            || self.is_subtype(value.value_type(), ty)
        {
            self.build.retype(value, ty)
        } else {
            self.build.expr(ExprKind::Cast(value, ty), ty)
        }
    }

    fn is_subtype(&self, sub: Type<'a>, sup: Type<'a>) -> bool {
        if sub == sup || sup == Type::OBJECT {
            return sub == sup || sub.storage() == Storage::Reference;
        }
        if let (Some(sub), Some(sup)) = (sub.element(), sup.element()) {
            return self.is_subtype(sub, sup);
        }
        let symbol = |ty: Type<'a>| match self.class_symbols.get(&ty) {
            Some(&class) => Some(class),
            None => ty.is_class().then(|| resolve::find_class(self.cx, ty.name()))?,
        };
        let is_within = |class| {
            self.cx.ancestors(class).iter().any(|each| each.class.binary_name == sup.name())
        };
        sub != Type::OBJECT && sup.is_class() && symbol(sub).is_some_and(is_within)
    }
}
