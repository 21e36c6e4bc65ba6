//! Anonymous classes, and the constructors that they get.

use demi_syntax::{Span, ast};

use super::Checker;
use super::declarations::start_of;
use crate::model::tree::{
    Block, ClassDef, Construction, Expr, ExprKind, MethodDef, Stmt, StmtKind,
};
use crate::model::{CONSTRUCTOR, ClassType, Flags, Method, Signature, Type};
use crate::resolve;

impl<'a> Checker<'_, 'a> {
    /// The constructor of an anonymous class takes all that `inherited` needs, and passes it on.
    pub(super) fn anonymous_class(
        &mut self,
        supertype: ClassType<'a>,
        body: &'a ast::ClassBody<'a>,
        inherited: Construction<'a>,
        signature: Signature<'a>,
        span: Span,
    ) -> Expr<'a> {
        let cx = self.cx;
        let class = resolve::enter_anonymous_class(
            cx,
            self.place.scope,
            supertype,
            body,
            start_of(body.span),
        );
        let types = inherited
            .outer
            .map(|outer| outer.ty)
            .into_iter()
            .chain(signature.parameters.iter().copied());
        let types = cx.slice(types.collect::<Vec<_>>());
        let signature =
            Signature { type_parameters: &[], parameters: types, result: Type::Void, ..signature };
        let constructor = cx.alloc(Method {
            name: CONSTRUCTOR,
            owner: class,
            flags: Flags::empty(),
            signature,
            span,
            declaration: None,
        });

        let parameters =
            cx.slice(types.iter().map(|&ty| self.synthetic_local("argument", ty, span)));
        let passed = cx.slice(parameters.iter().map(|parameter| Expr::of_local(parameter, span)));
        let (outer, arguments) = passed.split_at(inherited.outer.iter().len());
        let kind = StmtKind::ConstructorCall(cx.alloc(Construction {
            outer: outer.first(),
            arguments,
            ..inherited
        }));
        let definition = MethodDef {
            method: constructor,
            parameters,
            body: Block { statements: cx.slice([Stmt { kind, span }]), span },
        };

        let checked = self.class(class);
        let body = cx.alloc(ClassDef {
            methods: cx.slice([&[definition], checked.methods].concat()),
            ..checked
        });
        let arguments: Vec<_> =
            inherited.outer.into_iter().chain(inherited.arguments).copied().collect();
        let outer = class.outer_instance.map(|outer| cx.alloc(Expr::this(outer, span)));
        let construction = cx.alloc(Construction {
            constructor,
            outer,
            arguments: cx.slice(arguments),
            ..inherited
        });
        Expr {
            kind: ExprKind::New { construction, body: Some(body) },
            ty: class.this_type().into(),
            span,
        }
    }
}
