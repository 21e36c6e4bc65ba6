//! From the typed tree to the [lowered language](crate::lowered), with a file for each feature.
//!
//! [`statement`] and [`expression`] hand each kind of node to its feature. A lowered expression has
//! the erased type that it really produces, and whoever uses it asks for the type that it needs,
//! which adds the casts that generics leave unsaid.

mod array;
mod assertion;
mod assignment;
mod boxing;
mod bridge;
mod call;
mod capture;
mod class;
mod concatenation;
mod constructor;
mod enums;
mod erasure;
mod expression;
mod for_each;
mod lambda;
mod null_safe;
mod pattern;
mod record;
mod statement;
mod switch;
mod try_statement;

use demi_bytecode::Type;
use demi_syntax::{SourceFile, Span};
use hashbrown::HashMap;

use crate::lowered::{self, Builder, Local, Node};
use crate::model::{self, Context, LocalId, tree};
use capture::{Capture, Variable};
use class::OpenClass;

/// A lowered class, with the symbol that it was made from.
pub type LoweredClass<'a> = (&'a model::Class<'a>, lowered::Class<'a>);

/// Lowers a top-level class that has no errors, and every class inside it. It reports an error
/// only where a class file cannot hold the result.
pub fn lower_class<'a>(cx: &Context<'a>, class: &tree::ClassDef<'a>) -> Vec<LoweredClass<'a>> {
    let span = class.class.name_span();
    let mut lowerer = Lowerer {
        cx,
        build: cx.alloc(Builder::new(cx.arena)),
        file: cx.sources.file(span),
        span,
        class_types: HashMap::new(),
        class_symbols: HashMap::new(),
        variables: HashMap::new(),
        captures: HashMap::new(),
        switch_results: HashMap::new(),
        open_classes: Vec::new(),
        frames: Vec::new(),
        finished: Vec::new(),
    };
    lowerer.class(class);
    lowerer.finished.reverse();
    lowerer.finished
}

struct Lowerer<'a, 'cx> {
    cx: &'cx Context<'a>,
    build: &'a Builder<'a>,
    file: &'a SourceFile<'a>,
    /// The source that is being lowered.
    span: Span,
    class_types: HashMap<&'a model::Class<'a>, Type<'a>>,
    class_symbols: HashMap<Type<'a>, &'a model::Class<'a>>,
    /// The locals that have been declared so far.
    variables: HashMap<LocalId, Variable<'a>>,
    /// What each local or anonymous class takes from the code around it.
    captures: HashMap<&'a model::Class<'a>, &'a [Capture<'a>]>,
    /// Where each switch expression puts its value, unless it returns it.
    switch_results: HashMap<tree::Label, &'a Local<'a>>,
    /// The classes around the code being lowered, innermost last.
    open_classes: Vec<OpenClass<'a>>,
    /// The methods and lambdas around the code being lowered, innermost last.
    frames: Vec<Frame<'a>>,
    finished: Vec<LoweredClass<'a>>,
}

/// A method or a lambda that is being lowered.
#[derive(Default)]
struct Frame<'a> {
    /// What its lambdas are named after.
    name: &'a str,
    result: Option<Type<'a>>,
    /// For a constructor: the parameters that come before the declared ones.
    leading: &'a [&'a Local<'a>],
    /// For a lambda: the locals of outer frames that it uses.
    captured: Vec<&'a Local<'a>>,
    /// Pattern variables that are yet to be declared before the statement that binds them.
    bindings: Vec<&'a Local<'a>>,
}

impl<'a> Lowerer<'a, '_> {
    /// Gives the code from here on the line of `span`. Like javac, we move on to a new line only
    /// at a statement, a call or a condition, so that stack traces agree.
    fn at(&mut self, span: Span) {
        self.span = span;
        self.build.line.set(self.file.line(span));
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("code lies in a frame")
    }

    fn in_frame<T>(
        &mut self,
        frame: Frame<'a>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> (T, Frame<'a>) {
        let span = self.span;
        self.frames.push(frame);
        let result = lower(self);
        self.at(span);
        (result, self.frames.pop().expect("frames nest"))
    }

    /// A call of a library method whose parameters have exactly the types of `arguments`.
    fn call_static(
        &self,
        owner: Type<'a>,
        name: &'a str,
        arguments: &[Node<'a>],
        result: impl Into<Option<Type<'a>>>,
    ) -> Node<'a> {
        let method = self.method_taking(owner, name, arguments, result.into());
        self.build.call(demi_bytecode::Dispatch::Static, method, arguments)
    }

    /// Likewise, for a method of the type of the first of `arguments`, which is the receiver.
    fn call_virtual(
        &self,
        name: &'a str,
        arguments: &[Node<'a>],
        result: impl Into<Option<Type<'a>>>,
    ) -> Node<'a> {
        let owner = arguments[0].value_type();
        let method = self.method_taking(owner, name, &arguments[1..], result.into());
        self.build.call(demi_bytecode::Dispatch::Virtual, method, arguments)
    }

    /// Likewise, for a constructor.
    fn new_object(&self, class: Type<'a>, arguments: &[Node<'a>]) -> Node<'a> {
        self.build
            .new_object(self.method_taking(class, model::CONSTRUCTOR, arguments, None), arguments)
    }

    fn method_taking(
        &self,
        owner: Type<'a>,
        name: &'a str,
        arguments: &[Node<'a>],
        result: Option<Type<'a>>,
    ) -> demi_bytecode::MethodRef<'a> {
        let ty = self.method_type(arguments.iter().map(|argument| argument.value_type()), result);
        demi_bytecode::MethodRef { owner, name, ty }
    }
}
