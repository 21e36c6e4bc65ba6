//! One way through the typed tree, for passes that care about only a few kinds of node.

use super::tree::{
    Block, Call, ClassDef, Construction, Expr, ExprKind, Initializer, Stmt, StmtKind, Switch,
};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Class(&'a ClassDef<'a>),
    Stmt(&'a Stmt<'a>),
    Expr(&'a Expr<'a>),
}

impl<'a> Node<'a> {
    /// Visits the nodes directly inside this one. Operands come in the order of their evaluation.
    pub fn for_each_child(self, mut visit: impl FnMut(Self)) {
        let mut children = Children(&mut visit);
        match self {
            Self::Class(class) => children.of_class(class),
            Self::Stmt(statement) => children.of_statement(statement),
            Self::Expr(expr) => children.of_expr(expr),
        }
    }

    /// Visits this node and everything inside it.
    pub fn for_each_descendant(self, visit: &mut dyn FnMut(Self)) {
        visit(self);
        self.for_each_child(|child| child.for_each_descendant(visit));
    }
}

/// A pass that handles some kinds of node itself, and calls [`Self::children`] for the others.
pub trait Visitor<'a> {
    fn class(&mut self, class: &'a ClassDef<'a>);
    fn statement(&mut self, statement: &'a Stmt<'a>);
    fn expr(&mut self, expr: &'a Expr<'a>);

    fn statements(&mut self, statements: &'a [Stmt<'a>]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn children(&mut self, node: Node<'a>) {
        node.for_each_child(|child| match child {
            Node::Class(class) => self.class(class),
            Node::Stmt(statement) => self.statement(statement),
            Node::Expr(expr) => self.expr(expr),
        });
    }
}

struct Children<'a, 'visit>(&'visit mut dyn FnMut(Node<'a>));

impl<'a> Children<'a, '_> {
    fn of_class(&mut self, class: &'a ClassDef<'a>) {
        for initializer in class.initializers {
            match *initializer {
                Initializer::Field { value, .. } => self.exprs([value]),
                Initializer::Block { body, .. } => self.blocks([body]),
            }
        }
        self.blocks(class.methods.iter().map(|method| method.body));
        self.classes(class.classes);
    }

    fn of_statement(&mut self, statement: &'a Stmt<'a>) {
        match statement.kind {
            StmtKind::Empty | StmtKind::Break(_) | StmtKind::Continue(_) => {}
            StmtKind::Block(block) => self.blocks([block]),
            StmtKind::Local { value, .. } => self.exprs(value),
            StmtKind::Class(class) => self.classes([class]),
            StmtKind::Expr(expr) | StmtKind::Throw(expr) => self.exprs([expr]),
            StmtKind::ConstructorCall(construction) => self.construction(construction),
            StmtKind::If { condition, then, otherwise, .. } => {
                self.exprs([condition]);
                self.statements([then].into_iter().chain(otherwise));
            }
            StmtKind::For { init, condition, update, body, .. } => {
                self.statements(init);
                self.exprs(condition);
                self.statements([body].into_iter().chain(update));
            }
            StmtKind::DoWhile { body, condition, .. } => {
                self.statements([body]);
                self.exprs([condition]);
            }
            StmtKind::ForEach(each) => {
                self.exprs([each.iterable, each.value]);
                self.statements([each.body]);
            }
            StmtKind::Labeled { body, .. } => self.statements([body]),
            StmtKind::Switch(switch) => self.switch(switch),
            StmtKind::Yield { value, .. } => self.exprs([&**value]),
            StmtKind::Return(value) => self.exprs(value.map(|value| &**value)),
            StmtKind::Become(call) => self.call(call),
            StmtKind::Try(attempt) => {
                self.exprs(attempt.resources.iter().flat_map(|each| [each.value, each.close]));
                self.blocks([attempt.body]);
                self.blocks(attempt.catches.iter().map(|catch| catch.body).chain(attempt.finally));
            }
            StmtKind::Synchronized { lock, body } => {
                self.exprs([lock]);
                self.blocks([body]);
            }
            StmtKind::Assert { condition, message } => {
                self.exprs([condition].into_iter().chain(message));
            }
        }
    }

    fn of_expr(&mut self, expr: &'a Expr<'a>) {
        match expr.kind {
            ExprKind::Constant(_)
            | ExprKind::Null
            | ExprKind::Local(_)
            | ExprKind::This(_)
            | ExprKind::ClassLiteral(_)
            | ExprKind::Error => {}
            ExprKind::Field { receiver, .. } => self.exprs(receiver),
            ExprKind::ArrayLength(operand)
            | ExprKind::ArrayClone(operand)
            | ExprKind::Unary { operand, .. }
            | ExprKind::Convert { operand, .. }
            | ExprKind::InstanceOf { operand, .. } => self.exprs([operand]),
            ExprKind::Index { array: first, index: second }
            | ExprKind::Binary { left: first, right: second, .. }
            | ExprKind::Concatenate { left: first, right: second }
            | ExprKind::Assign { target: first, value: second }
            | ExprKind::NullSafe { value: first, access: second, .. } => {
                self.exprs([first, second])
            }
            ExprKind::Update(update) => self.exprs([update.target, update.value]),
            ExprKind::Call(call) => self.call(call),
            ExprKind::New { construction, body } => {
                self.construction(construction);
                self.classes(body);
            }
            ExprKind::NewArray(operands) | ExprKind::ArrayOf(operands) => self.exprs(operands),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.exprs([condition, then, otherwise]);
            }
            ExprKind::Switch(switch) => self.switch(switch),
            ExprKind::Lambda(lambda) => {
                self.exprs(lambda.bound_receiver.map(|(_, value)| value));
                self.blocks([lambda.body]);
            }
        }
    }

    fn call(&mut self, call: &'a Call<'a>) {
        self.exprs(call.receiver.into_iter().chain(call.arguments));
    }

    fn construction(&mut self, construction: &'a Construction<'a>) {
        self.exprs(construction.outer.into_iter().chain(construction.arguments));
    }

    fn switch(&mut self, switch: &'a Switch<'a>) {
        self.exprs([switch.selector]);
        self.statements(switch.cases.iter().flat_map(|case| case.body));
    }

    fn blocks(&mut self, blocks: impl IntoIterator<Item = Block<'a>>) {
        self.statements(blocks.into_iter().flat_map(|block| block.statements));
    }

    fn classes(&mut self, classes: impl IntoIterator<Item = &'a ClassDef<'a>>) {
        classes.into_iter().map(Node::Class).for_each(&mut self.0);
    }

    fn statements(&mut self, statements: impl IntoIterator<Item = &'a Stmt<'a>>) {
        statements.into_iter().map(Node::Stmt).for_each(&mut self.0);
    }

    fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr<'a>>) {
        exprs.into_iter().map(Node::Expr).for_each(&mut self.0);
    }
}
