//! Switch statements and expressions, on integers, enums and strings.
//!
//! An enum is switched on by its ordinal. A string is first looked up by its hash code, which gives
//! the index of its case.

use std::collections::BTreeMap;

use demi_bytecode::Type;

use super::Lowerer;
use super::statement::break_label;
use crate::lowered::{Case, LocalSet, Node, Place, Stmt};
use crate::model;
use crate::model::tree::{self, CaseLabel, Switch};

/// The key of `case null`. No ordinal and no index of a case is negative.
const NULL_KEY: i32 = -1;
/// The key of a string that no case lists.
const OTHER_KEY: i32 = -2;

impl<'a> Lowerer<'a, '_> {
    pub fn switch_statement(&mut self, switch: &'a Switch<'a>) -> Stmt<'a> {
        if switch.is_exhaustive {
            self.exhaustive_switch(switch)
        } else {
            self.switch(switch, None)
        }
    }

    pub fn switch_expression(&mut self, switch: &'a Switch<'a>, ty: model::Type<'a>) -> Node<'a> {
        let result = self.build.local("$result", self.erase(ty));
        self.switch_results.insert(switch.label, result);
        let statements = [Stmt::Let(result, None), self.exhaustive_switch(switch)];
        self.build.after(&statements, self.build.get(result))
    }

    pub fn yield_value(&mut self, label: tree::Label, value: &'a tree::Expr<'a>) -> Stmt<'a> {
        let Some(&result) = self.switch_results.get(&label) else {
            return self.return_value(value);
        };
        let store = self.build.set(Place::Local(result), self.expr_as(value, result.ty));
        self.build.block(&[store, Stmt::Break(break_label(label))])
    }

    /// A switch that throws if no case fits, as when its enum has gained a constant.
    pub fn exhaustive_switch(&mut self, switch: &'a Switch<'a>) -> Stmt<'a> {
        let build = self.build;
        let no_match = switch.cases.iter().all(|case| !case.is_default).then(|| {
            let arguments = [build.zero(Type::STRING), build.zero(Type::THROWABLE)];
            Stmt::Throw(self.new_object(build.class_type("java.lang.MatchException"), &arguments))
        });
        self.switch(switch, no_match)
    }

    fn switch(&mut self, switch: &'a Switch<'a>, default: Option<Stmt<'a>>) -> Stmt<'a> {
        let (build, mut statements) = (self.build, Vec::new());
        let key = self.key(switch);
        let mut cases =
            Vec::from_iter(default.map(|body| Case { keys: &[], is_default: true, body }));
        for (index, case) in (0..).zip(switch.cases) {
            let mut body = self.statements(case.body);
            if !case.is_arrow {
                self.share_locals(&mut body, &mut statements);
            } else if case.completes {
                body.push(Stmt::Break(break_label(switch.label)));
            }
            let mut keys = Vec::from_iter(case.labels.iter().map(|label| match *label {
                CaseLabel::Int(value) => value,
                CaseLabel::Enum { ordinal, .. } => ordinal as i32,
                CaseLabel::String(_) => index,
                CaseLabel::Null => NULL_KEY,
            }));
            keys.sort_unstable();
            keys.dedup();
            cases.push(Case {
                keys: self.cx.slice(keys),
                is_default: case.is_default,
                body: build.block(&body),
            });
        }
        statements.push(
            build.labelled(break_label(switch.label), Stmt::Switch(key, self.cx.slice(cases))),
        );
        build.block(&statements)
    }

    /// A local that one `case:` declares is in scope in the later ones, so it moves to `before`.
    fn share_locals(&self, body: &mut [Stmt<'a>], before: &mut Vec<Stmt<'a>>) {
        for statement in body {
            if let Stmt::Let(local, value) = *statement {
                before.push(Stmt::Let(local, None));
                *statement =
                    value.map_or(Stmt::NOTHING, |it| self.build.set(Place::Local(local), it));
            }
        }
    }

    /// The integer that stands for the selector.
    fn key(&mut self, switch: &'a Switch<'a>) -> Node<'a> {
        let (build, keyword) = (self.build, self.span);
        let selector = self.expr_as_typed(switch.selector);
        if switch.selector.ty.is_primitive() {
            return selector;
        }
        self.at(keyword);
        let accepts_null = switch.cases.iter().any(|case| case.labels.contains(&CaseLabel::Null));
        if selector.ty != Some(Type::STRING) && !accepts_null {
            return self.ordinal(selector);
        }
        let mut before = Vec::new();
        let selector = build.remember("$selector", selector, LocalSet::NONE, &mut before);
        let mut key = match selector.value_type() {
            Type::STRING => self.index_of_string(switch, selector),
            _ => self.ordinal(selector),
        };
        if accepts_null {
            key = build.conditional(build.is_null(selector), build.int(NULL_KEY), key);
        }
        build.after(&before, key)
    }

    fn index_of_string(&self, switch: &Switch<'a>, selector: Node<'a>) -> Node<'a> {
        let build = self.build;
        let (index, done) =
            (build.local("$case", Type::INT), Stmt::Break(break_label(switch.label)));
        let mut tests_by_hash: BTreeMap<i32, Vec<Stmt>> = BTreeMap::new();
        for (number, case) in (0..).zip(switch.cases) {
            for label in case.labels {
                let CaseLabel::String(text) = *label else { continue };
                let literal = self.coerce(build.utf16(text), Type::OBJECT);
                let is_equal = self.call_virtual("equals", &[selector, literal], Type::BOOLEAN);
                let test = build.when(is_equal, build.set(Place::Local(index), build.int(number)));
                tests_by_hash.entry(hash_code(text)).or_default().push(test);
            }
        }
        let cases = tests_by_hash.into_iter().map(|(hash, tests)| {
            let body = build.block(&[&tests[..], &[done]].concat());
            Case { keys: self.cx.slice([hash]), is_default: false, body }
        });
        let hash = self.call_virtual("hashCode", &[selector], Type::INT);
        let lookup =
            build.labelled(break_label(switch.label), Stmt::Switch(hash, self.cx.slice(cases)));
        build.after(&[Stmt::Let(index, Some(build.int(OTHER_KEY))), lookup], build.get(index))
    }
}

/// As `String.hashCode` is specified.
fn hash_code(text: &[u16]) -> i32 {
    text.iter().fold(0, |hash: i32, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
