//! How code reaches the locals and the instances around it.
//!
//! A lambda takes what it uses as extra parameters, and finds out what that is as its body is
//! lowered. A local or anonymous class keeps copies in fields named `val$x`, and an inner class its
//! outer instance in `this$0`. Such a class may create itself, so its copies are listed first.

use demi_bytecode::Type;

use super::Lowerer;
use crate::lowered::{Local, Node, Place};
use crate::model::tree::{self, ExprKind, StmtKind};
use crate::model::{self, LocalId, walk};

/// A local of the source, and the index of the frame that declares it.
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    local: &'a Local<'a>,
    frame: usize,
}

/// A local that a class keeps a copy of.
#[derive(Clone, Copy)]
pub struct Capture<'a> {
    pub id: LocalId,
    pub field: &'a str,
    pub ty: Type<'a>,
}

pub const OUTER_FIELD: &str = "this$0";

impl<'a> Lowerer<'a, '_> {
    pub fn declare(&mut self, source: &model::Local<'a>) -> &'a Local<'a> {
        let ty = self.erase(source.ty);
        self.declare_as(source, ty)
    }

    pub fn declare_all(&mut self, locals: &[&model::Local<'a>]) -> Vec<&'a Local<'a>> {
        locals.iter().map(|local| self.declare(local)).collect()
    }

    pub fn declare_as(&mut self, source: &model::Local<'a>, ty: Type<'a>) -> &'a Local<'a> {
        let local = self.build.local(source.name, ty);
        self.variables.insert(source.id, Variable { local, frame: self.frames.len() - 1 });
        local
    }

    /// Where the code being lowered finds a local of the source.
    pub fn variable(&mut self, id: LocalId) -> Place<'a> {
        let Variable { local, frame } = self.variables[&id];
        if frame >= self.current().method_frame {
            return Place::Local(self.through_lambdas(local, frame));
        }
        let symbol = self.current().symbol;
        let (holder, capture) = std::iter::successors(Some(symbol), |class| class.outer_instance)
            .find_map(|class| Some((class, self.captures_of(class).iter().find(|it| it.id == id)?)))
            .expect("a class around the use has captured the local");
        self.build.field(self.instance(holder), capture.field, capture.ty)
    }

    /// The instance of the current class, or of one around it.
    pub fn instance(&mut self, wanted: &'a model::Class<'a>) -> Node<'a> {
        let (mut class, frame) = (self.current().symbol, self.current().method_frame);
        let mut start = self.current().this;
        if let (Some(outer), Some(&parameter)) =
            (class.outer_instance, self.frames[frame].leading.first())
            && class != wanted
        {
            (class, start) = (outer, parameter);
        }
        let mut instance = self.build.get(self.through_lambdas(start, frame));
        while class != wanted {
            let outer = class.outer_instance.expect("the checker has found the instance");
            let open = self.open_classes.iter_mut().find(|open| open.symbol == class);
            open.expect("outer instances belong to classes around the code").keeps_outer = true;
            instance =
                self.build.read(self.build.field(instance, OUTER_FIELD, self.class_type(outer)));
            class = outer;
        }
        instance
    }

    /// Has each lambda between `frame` and the present one pass on `local`.
    fn through_lambdas(&mut self, local: &'a Local<'a>, frame: usize) -> &'a Local<'a> {
        for lambda in &mut self.frames[frame + 1..] {
            if !lambda.captured.iter().any(|known| known.id == local.id) {
                lambda.captured.push(local);
            }
        }
        local
    }

    pub fn captures_of(&self, class: &'a model::Class<'a>) -> &'a [Capture<'a>] {
        self.captures.get(class).copied().unwrap_or_default()
    }

    /// Lowers a class that is declared in the midst of code.
    pub fn local_class(&mut self, definition: &'a tree::ClassDef<'a>) {
        let mut captures: Vec<Capture> = Vec::new();
        for id in self.locals_used_by(definition) {
            // Those of the class itself are not declared yet.
            let Some(Variable { local, .. }) = self.variables.get(&id) else { continue };
            if captures.iter().all(|known| known.id != id) {
                let mut field = self.build.text(format_args!("val${}", local.name));
                while captures.iter().any(|known| known.field == field) {
                    field = self.build.text(format_args!("{field}$"));
                }
                captures.push(Capture { id, field, ty: local.ty });
            }
        }
        self.captures.insert(definition.class, self.cx.slice(captures));
        self.class(definition);
    }

    /// Those that the class names, and those that it must pass to other local classes.
    fn locals_used_by(&self, definition: &'a tree::ClassDef<'a>) -> Vec<LocalId> {
        let mut used = Vec::new();
        walk::Node::Class(definition).for_each_descendant(&mut |node| match node {
            walk::Node::Expr(tree::Expr { kind: ExprKind::Local(local), .. }) => {
                used.push(local.id)
            }
            walk::Node::Expr(tree::Expr { kind: ExprKind::New { construction, .. }, .. })
            | walk::Node::Stmt(tree::Stmt {
                kind: StmtKind::ConstructorCall(construction), ..
            }) => {
                used.extend(
                    self.captures_of(construction.constructor.owner).iter().map(|it| it.id),
                );
            }
            _ => {}
        });
        used
    }
}
