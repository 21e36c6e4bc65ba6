//! Expressions: the plain ones are lowered here, and the others handed to their features.

use demi_bytecode::{BinaryOp, Comparison, Constant, Kind, Type};

use super::Lowerer;
use crate::lowered::{ExprKind, Node, Stmt};
use crate::model;
use crate::model::tree::{self, BinaryOperator, Conversion, ExprKind as Source, UnaryOperator};

impl<'a> Lowerer<'a, '_> {
    pub fn expr(&mut self, expr: &'a tree::Expr<'a>) -> Node<'a> {
        let build = self.build;
        match expr.kind {
            Source::Constant(value) => self.constant(value, expr.ty),
            Source::Null => build.null(),
            Source::This(class) => self.instance(class),
            Source::Local(_) | Source::Field { .. } | Source::Index { .. } => {
                let mut before = Vec::new();
                let place = self.place(expr, &mut before);
                build.after(&before, build.read(place))
            }
            Source::ArrayLength(array) => build.length(self.expr_as_typed(array)),
            Source::ArrayClone(array) => {
                let array = self.expr_as_typed(array);
                self.clone_array(array)
            }
            Source::ClassLiteral(ty) => self.class_literal(ty),
            Source::Call(call) => self.call(call, expr.span),
            Source::New { construction, body } => self.creation(construction, body, Vec::new()),
            Source::NewArray(lengths) => {
                let ty = self.erase(expr.ty);
                self.new_array(ty, lengths)
            }
            Source::ArrayOf(elements) => {
                let ty = self.erase(expr.ty);
                let element = ty.element().unwrap_or(ty);
                build.array_of(ty, elements.iter().map(|each| self.expr_as(each, element)))
            }
            Source::Unary { operator, operand } => self.unary(operator, operand),
            Source::Binary { operator, left, right } => {
                let (left, right) = (self.expr(left), self.expr(right));
                self.binary(operator, left, right)
            }
            Source::Concatenate { .. } => {
                let mut parts = Vec::new();
                self.string_parts(expr, &mut parts);
                self.concatenate(&parts)
            }
            Source::Assign { target, value } => self.assignment(target, value),
            Source::Update(update) => self.update(update, update.is_postfix),
            Source::Conditional { condition, then, otherwise } => {
                let (ty, condition) = (self.erase(expr.ty), self.condition(condition));
                let [then, otherwise] = [then, otherwise].map(|arm| {
                    self.at(arm.span);
                    self.expr_as(arm, ty)
                });
                build.conditional(condition, then, otherwise)
            }
            Source::Convert { conversion, operand } => {
                self.conversion(conversion, operand, expr.ty)
            }
            Source::InstanceOf { operand, ty, binding } => self.instance_of(operand, ty, binding),
            Source::Switch(switch) => {
                self.at(expr.span);
                self.switch_expression(switch, expr.ty)
            }
            Source::Lambda(lambda) => self.lambda(lambda, expr.ty),
            Source::NullSafe { local, value, access } => self.null_safe(local, value, access),
            Source::Error => unreachable!("a class with errors is not lowered"),
        }
    }

    /// Lowers an expression whose value nobody uses.
    pub fn effect(&mut self, expr: &'a tree::Expr<'a>) -> Stmt<'a> {
        Stmt::Do(match expr.kind {
            Source::Update(update) => self.update(update, false),
            _ => self.expr(expr),
        })
    }

    /// Lowers a test, which starts a line of its own.
    pub fn condition(&mut self, condition: &'a tree::Expr<'a>) -> Node<'a> {
        self.at(condition.span);
        self.expr(condition)
    }

    fn constant(&mut self, value: model::Constant<'a>, ty: model::Type<'a>) -> Node<'a> {
        let value = match value {
            model::Constant::String(text) => return self.build.utf16(text),
            model::Constant::Boolean(value) => Constant::Int(value.into()),
            model::Constant::Int(value) => Constant::Int(value),
            model::Constant::Long(value) => Constant::Long(value),
            model::Constant::Float(value) => Constant::Float(value),
            model::Constant::Double(value) => Constant::Double(value),
        };
        self.build.constant(value, self.erase(ty))
    }

    fn class_literal(&mut self, ty: model::Type<'a>) -> Node<'a> {
        let holder = match ty {
            model::Type::Void => self.build.class_type("java.lang.Void"),
            model::Type::Primitive(primitive) => self.box_type(primitive),
            _ => return self.build.class_literal(self.erase(ty)),
        };
        self.build.read(self.build.static_field(holder, "TYPE", Type::CLASS))
    }

    fn unary(&mut self, operator: UnaryOperator, operand: &'a tree::Expr<'a>) -> Node<'a> {
        let (build, operand) = (self.build, self.expr(operand));
        match operator {
            UnaryOperator::Plus => operand,
            UnaryOperator::Negate => build.expr(ExprKind::Negate(operand), operand.ty),
            UnaryOperator::Not => build.not(operand),
            UnaryOperator::Complement => {
                let is_long = operand.value_kind() == Kind::Long;
                let ones = if is_long { Constant::Long(-1) } else { Constant::Int(-1) };
                build.binary(BinaryOp::Xor, operand, build.constant(ones, operand.value_type()))
            }
        }
    }

    fn binary(&self, operator: BinaryOperator, left: Node<'a>, right: Node<'a>) -> Node<'a> {
        let test = match operator {
            BinaryOperator::And => return self.build.and(left, right),
            BinaryOperator::Or => return self.build.expr(ExprKind::Or(left, right), Type::BOOLEAN),
            BinaryOperator::Equal => Comparison::Equal,
            BinaryOperator::NotEqual => Comparison::NotEqual,
            BinaryOperator::Less => Comparison::Less,
            BinaryOperator::LessOrEqual => Comparison::LessOrEqual,
            BinaryOperator::Greater => Comparison::Greater,
            BinaryOperator::GreaterOrEqual => Comparison::GreaterOrEqual,
            _ => return self.build.binary(arithmetic(operator), left, right),
        };
        self.build.compare(test, left, right)
    }

    fn conversion(
        &mut self,
        conversion: Conversion,
        operand: &'a tree::Expr<'a>,
        to: model::Type<'a>,
    ) -> Node<'a> {
        let value = self.expr(operand);
        match (conversion, operand.ty.primitive(), to.known()) {
            (Conversion::Box, Some(primitive), _) => {
                self.at(operand.start());
                self.boxed(value, primitive)
            }
            (Conversion::Unbox, _, model::Type::Primitive(primitive)) => {
                // The cast comes first, since it stays on the line where the operand ended.
                let class = self.box_type(primitive);
                let value = self.coerce(value, class);
                self.at(operand.start());
                self.unboxed(value, primitive)
            }
            (Conversion::Primitive, ..) => self.build.convert(value, self.erase(to)),
            (_, _, model::Type::Intersection(parts)) => self
                .erase_all(parts)
                .into_iter()
                .rfold(value, |value, part| self.coerce(value, part)),
            _ => {
                let to = self.erase(to);
                self.coerce(value, to)
            }
        }
    }
}

pub fn arithmetic(operator: BinaryOperator) -> BinaryOp {
    match operator {
        BinaryOperator::Add => BinaryOp::Add,
        BinaryOperator::Subtract => BinaryOp::Subtract,
        BinaryOperator::Multiply => BinaryOp::Multiply,
        BinaryOperator::Divide => BinaryOp::Divide,
        BinaryOperator::Remainder => BinaryOp::Remainder,
        BinaryOperator::ShiftLeft => BinaryOp::ShiftLeft,
        BinaryOperator::ShiftRight => BinaryOp::ShiftRight,
        BinaryOperator::UnsignedShiftRight => BinaryOp::ShiftRightUnsigned,
        BinaryOperator::BitAnd => BinaryOp::And,
        BinaryOperator::BitOr => BinaryOp::Or,
        BinaryOperator::BitXor => BinaryOp::Xor,
        _ => unreachable!("{operator:?} is a test"),
    }
}
