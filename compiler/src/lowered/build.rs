//! Short ways to write lowered code, which work out each node's type, line and effects.

use std::cell::Cell;

use bumpalo::Bump;
use demi_bytecode::{
    BinaryOp, Comparison, Constant, Dispatch, FieldRef, Kind, MethodRef, Storage, Type,
};

use super::{Expr, ExprKind, Label, Local, LocalSet, Node, Place, Stmt, zero};

/// Makes nodes in an arena. All its methods take `&self`, so that calls can nest.
pub struct Builder<'a> {
    pub arena: &'a Bump,
    /// The source line that new nodes get.
    pub line: Cell<u32>,
    next_id: Cell<u32>,
}

impl<'a> Builder<'a> {
    pub fn new(arena: &'a Bump) -> Self {
        Self { arena, line: Cell::new(0), next_id: Cell::new(0) }
    }

    pub fn local(&self, name: &'a str, ty: Type<'a>) -> &'a Local<'a> {
        let id = self.next_id.replace(self.next_id.get() + 1);
        self.arena.alloc(Local { id, name, ty })
    }

    pub fn text(&self, text: std::fmt::Arguments) -> &'a str {
        bumpalo::format!(in self.arena, "{}", text).into_bump_str()
    }

    pub fn class_type(&self, name: &str) -> Type<'a> {
        Type::new(self.text(format_args!("L{name};"))).expect("a class has a name")
    }

    // Expressions.

    pub fn expr(&self, kind: ExprKind<'a>, ty: impl Into<Option<Type<'a>>>) -> Node<'a> {
        let assigns = assigned_by(kind);
        self.arena.alloc(Expr { kind, ty: ty.into(), line: self.line.get(), assigns })
    }

    /// Gives what `make` makes the line of an earlier node.
    pub fn on_line_of(&self, earlier: Node<'a>, make: impl FnOnce() -> Node<'a>) -> Node<'a> {
        let line = self.line.replace(earlier.line);
        let node = make();
        self.line.set(line);
        node
    }

    pub fn constant(&self, value: Constant, ty: Type<'a>) -> Node<'a> {
        self.expr(ExprKind::Constant(value), ty)
    }

    pub fn int(&self, value: i32) -> Node<'a> {
        self.constant(Constant::Int(value), Type::INT)
    }

    pub fn boolean(&self, value: bool) -> Node<'a> {
        self.constant(Constant::Int(value.into()), Type::BOOLEAN)
    }

    pub fn null(&self) -> Node<'a> {
        self.zero(Type::OBJECT)
    }

    pub fn zero(&self, ty: Type<'a>) -> Node<'a> {
        self.constant(zero(ty.kind()), ty)
    }

    pub fn string(&self, text: &str) -> Node<'a> {
        let units = bumpalo::collections::Vec::from_iter_in(text.encode_utf16(), self.arena);
        self.utf16(units.into_bump_slice())
    }

    pub fn utf16(&self, text: &'a [u16]) -> Node<'a> {
        self.expr(ExprKind::String(text), Type::STRING)
    }

    pub fn class_literal(&self, ty: Type<'a>) -> Node<'a> {
        self.expr(ExprKind::Class(ty), Type::CLASS)
    }

    pub fn static_field(&self, owner: Type<'a>, name: &'a str, ty: Type<'a>) -> Place<'a> {
        Place::Static(self.arena.alloc(FieldRef { owner, name, ty }))
    }

    /// A field of the class that `object` is declared to have.
    pub fn field(&self, object: Node<'a>, name: &'a str, ty: Type<'a>) -> Place<'a> {
        Place::Field(object, self.arena.alloc(FieldRef { owner: object.value_type(), name, ty }))
    }

    pub fn read(&self, place: Place<'a>) -> Node<'a> {
        self.expr(ExprKind::Read(place), place.ty())
    }

    pub fn get(&self, local: &'a Local<'a>) -> Node<'a> {
        self.read(Place::Local(local))
    }

    pub fn assign(&self, place: Place<'a>, value: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::Assign(place, value), place.ty())
    }

    pub fn binary(&self, op: BinaryOp, left: Node<'a>, right: Node<'a>) -> Node<'a> {
        let ty = match left.value_type().storage() {
            Storage::Byte | Storage::Char | Storage::Short => Type::INT,
            _ => left.value_type(),
        };
        self.expr(ExprKind::Binary(op, left, right), ty)
    }

    pub fn compare(&self, test: Comparison, left: Node<'a>, right: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::Compare(test, left, right), Type::BOOLEAN)
    }

    pub fn is_null(&self, value: Node<'a>) -> Node<'a> {
        self.compare(Comparison::Equal, value, self.null())
    }

    pub fn not(&self, condition: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::Not(condition), Type::BOOLEAN)
    }

    pub fn and(&self, left: Node<'a>, right: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::And(left, right), Type::BOOLEAN)
    }

    pub fn conditional(
        &self,
        condition: Node<'a>,
        then: Node<'a>,
        otherwise: Node<'a>,
    ) -> Node<'a> {
        self.expr(ExprKind::Conditional(condition, then, otherwise), then.ty)
    }

    /// Converts a number, unless that could not change it.
    pub fn convert(&self, value: Node<'a>, to: Type<'a>) -> Node<'a> {
        let widens_an_int = value.value_kind() == Kind::Int
            && (to == Type::INT
                || (value.value_type().storage(), to.storage()) == (Storage::Byte, Storage::Short));
        if widens_an_int || value.value_type() == to {
            return self.retype(value, to);
        }
        self.expr(ExprKind::Convert(value, to), to)
    }

    /// The same value under a type that it is known to have.
    pub fn retype(&self, value: Node<'a>, ty: Type<'a>) -> Node<'a> {
        if value.ty == Some(ty) { value } else { self.arena.alloc(Expr { ty: Some(ty), ..*value }) }
    }

    pub fn instance_of(&self, value: Node<'a>, ty: Type<'a>) -> Node<'a> {
        self.expr(ExprKind::InstanceOf(value, ty), Type::BOOLEAN)
    }

    pub fn non_null(&self, value: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::NonNull(value), value.ty)
    }

    pub fn call(
        &self,
        dispatch: Dispatch,
        method: MethodRef<'a>,
        arguments: &[Node<'a>],
    ) -> Node<'a> {
        let arguments = self.arena.alloc_slice_copy(arguments);
        self.expr(ExprKind::Call(dispatch, self.arena.alloc(method), arguments), method.ty.result())
    }

    pub fn new_object(&self, constructor: MethodRef<'a>, arguments: &[Node<'a>]) -> Node<'a> {
        let arguments = self.arena.alloc_slice_copy(arguments);
        self.expr(ExprKind::New(self.arena.alloc(constructor), arguments), constructor.owner)
    }

    pub fn new_array(&self, ty: Type<'a>, length: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::NewArray(length, ty), ty)
    }

    pub fn length(&self, array: Node<'a>) -> Node<'a> {
        self.expr(ExprKind::Length(array), Type::INT)
    }

    /// An array that holds `elements`.
    pub fn array_of(&self, ty: Type<'a>, elements: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
        let array = self.local("$array", ty);
        let stores = (0..).zip(elements).map(|(index, element)| {
            self.set(Place::Element(self.get(array), self.int(index)), element)
        });
        let mut statements = Vec::from_iter(stores);
        let empty = self.new_array(ty, self.int(statements.len() as i32));
        statements.insert(0, Stmt::Let(array, Some(empty)));
        self.after(&statements, self.get(array))
    }

    /// The value of `value` once `statements` have run.
    pub fn after(&self, statements: &[Stmt<'a>], value: Node<'a>) -> Node<'a> {
        if statements.is_empty() {
            return value;
        }
        self.expr(ExprKind::Block(self.arena.alloc_slice_copy(statements), value), value.ty)
    }

    /// Evaluates `value` now, as the last of `statements`, and gives an expression that can be
    /// repeated freely while no locals but `assigned` change.
    pub fn remember(
        &self,
        name: &'a str,
        value: Node<'a>,
        assigned: LocalSet,
        statements: &mut Vec<Stmt<'a>>,
    ) -> Node<'a> {
        match value.kind {
            ExprKind::Constant(_) => value,
            ExprKind::Read(Place::Local(local)) if !assigned.may_contain(local) => value,
            _ => {
                let local = self.local(name, value.value_type());
                statements.push(Stmt::Let(local, Some(value)));
                self.get(local)
            }
        }
    }

    // Statements.

    pub fn set(&self, place: Place<'a>, value: Node<'a>) -> Stmt<'a> {
        Stmt::Do(self.assign(place, value))
    }

    pub fn increment(&self, counter: &'a Local<'a>) -> Stmt<'a> {
        self.set(Place::Local(counter), self.binary(BinaryOp::Add, self.get(counter), self.int(1)))
    }

    pub fn block(&self, statements: &[Stmt<'a>]) -> Stmt<'a> {
        Stmt::Block(self.arena.alloc_slice_copy(statements))
    }

    pub fn when(&self, condition: Node<'a>, then: Stmt<'a>) -> Stmt<'a> {
        self.if_else(condition, then, Stmt::NOTHING)
    }

    pub fn if_else(&self, condition: Node<'a>, then: Stmt<'a>, otherwise: Stmt<'a>) -> Stmt<'a> {
        Stmt::If(condition, self.arena.alloc(then), self.arena.alloc(otherwise))
    }

    pub fn labelled(&self, label: Label, body: Stmt<'a>) -> Stmt<'a> {
        Stmt::Labelled(label, self.arena.alloc(body))
    }

    /// Returns `value`, or evaluates it if it is `void`.
    pub fn finish_with(&self, value: Node<'a>) -> Stmt<'a> {
        if value.ty.is_some() { Stmt::Return(Some(value)) } else { Stmt::Do(value) }
    }
}

fn assigned_by(kind: ExprKind) -> LocalSet {
    let all = |exprs: &[&Expr]| exprs.iter().map(|expr| expr.assigns).collect::<LocalSet>();
    let in_place = |place: Place| place.operands().map(|expr| expr.assigns).collect::<LocalSet>();
    match kind {
        ExprKind::Constant(_) | ExprKind::String(_) | ExprKind::Class(_) => LocalSet::NONE,
        ExprKind::Read(place) => in_place(place),
        ExprKind::Assign(Place::Local(local), value) => LocalSet::of(local).union(value.assigns),
        ExprKind::Assign(place, value) => in_place(place).union(value.assigns),
        ExprKind::Negate(value)
        | ExprKind::Convert(value, _)
        | ExprKind::Not(value)
        | ExprKind::Cast(value, _)
        | ExprKind::InstanceOf(value, _)
        | ExprKind::NonNull(value)
        | ExprKind::NewArray(value, _)
        | ExprKind::Length(value) => value.assigns,
        ExprKind::Binary(_, left, right)
        | ExprKind::Compare(_, left, right)
        | ExprKind::And(left, right)
        | ExprKind::Or(left, right) => all(&[left, right]),
        ExprKind::Conditional(condition, then, otherwise) => all(&[condition, then, otherwise]),
        ExprKind::New(_, arguments) | ExprKind::Call(_, _, arguments) => all(arguments),
        ExprKind::Block(statements, value) => {
            let in_statements = statements.iter().map(|statement| match statement {
                Stmt::Let(_, None) => LocalSet::NONE,
                Stmt::Let(_, Some(expr)) | Stmt::Do(expr) => expr.assigns,
                _ => LocalSet::ALL,
            });
            in_statements.chain([value.assigns]).collect()
        }
    }
}
