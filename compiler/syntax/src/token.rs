//! The kinds of token, and the patterns that logos recognises them by.

use logos::{FilterResult, Lexer, Logos};

use crate::Span;
use crate::ast::{BinaryOperator, Primitive};
use crate::preview::Keyword;

/// A token and where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lexeme {
    pub token: Token,
    pub span: Span,
}

/// The patterns of literals are loose, so that `literal` can say what is wrong with one.
#[rustfmt::skip]
#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\n\f]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
#[logos(subpattern digits = r"[0-9][0-9_]*")]
#[logos(subpattern exponent = r"[+-]?[0-9_]*")]
pub enum Token {
    /// The lexer checks the characters beyond ASCII, which keeps this automaton small.
    #[regex(r"[a-zA-Z_$\u{80}-\u{10FFFF}][a-zA-Z0-9_$\u{80}-\u{10FFFF}]*")]
    Identifier,
    #[regex(r"((?&digits)|0[xX][0-9a-fA-F_]*|0[bB][0-9_]*)[lL]?")]
    Integer,
    #[regex(r"((?&digits)\.[0-9_]*|\.(?&digits))([eE](?&exponent))?[fFdD]?")]
    #[regex(r"(?&digits)([eE](?&exponent)[fFdD]?|[fFdD])")]
    #[regex(r"0[xX][0-9a-fA-F_]*(\.[0-9a-fA-F_]*)?[pP](?&exponent)[fFdD]?")]
    Floating,
    #[regex(r"'([^'\\\n]|\\.)*'")]
    Character,
    #[regex(r#""([^"\\\n]|\\.)*""#)]
    String,
    #[token(r#"""""#, text_block)]
    TextBlock,
    /// Never produced: a comment is skipped, or is an error.
    #[token("/*", block_comment)]
    Comment,

    #[token("boolean", |_| Primitive::Boolean)]
    #[token("byte", |_| Primitive::Byte)]
    #[token("short", |_| Primitive::Short)]
    #[token("char", |_| Primitive::Char)]
    #[token("int", |_| Primitive::Int)]
    #[token("long", |_| Primitive::Long)]
    #[token("float", |_| Primitive::Float)]
    #[token("double", |_| Primitive::Double)]
    Primitive(Primitive),
    #[token("abstract")] Abstract,
    #[token("assert")] Assert,
    #[token("break")] Break,
    #[token("case")] Case,
    #[token("catch")] Catch,
    #[token("class")] Class,
    #[token("continue")] Continue,
    #[token("default")] Default,
    #[token("do")] Do,
    #[token("else")] Else,
    #[token("enum")] Enum,
    #[token("extends")] Extends,
    #[token("false")] False,
    #[token("final")] Final,
    #[token("finally")] Finally,
    #[token("for")] For,
    #[token("if")] If,
    #[token("implements")] Implements,
    #[token("import")] Import,
    #[token("instanceof")] InstanceOf,
    #[token("interface")] Interface,
    #[token("native")] Native,
    #[token("new")] New,
    #[token("null")] Null,
    #[token("package")] Package,
    #[token("private")] Private,
    #[token("protected")] Protected,
    #[token("public")] Public,
    #[token("return")] Return,
    #[token("static")] Static,
    #[token("strictfp")] Strictfp,
    #[token("super")] Super,
    #[token("switch")] Switch,
    #[token("synchronized")] Synchronized,
    #[token("this")] This,
    #[token("throw")] Throw,
    #[token("throws")] Throws,
    #[token("transient")] Transient,
    #[token("true")] True,
    #[token("try")] Try,
    #[token("void")] Void,
    #[token("volatile")] Volatile,
    #[token("while")] While,
    #[token("const")] #[token("goto")] Reserved,

    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("{")] OpenBrace,
    #[token("}")] CloseBrace,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token(";")] Semicolon,
    #[token(",")] Comma,
    #[token(".")] Dot,
    #[token("...")] Ellipsis,
    #[token("@")] At,
    #[token("::")] DoubleColon,
    #[token(":")] Colon,
    #[token("?")] Question,
    #[token("->")] Arrow,
    #[token("=")] Assign,
    #[token("++")] Increment,
    #[token("--")] Decrement,
    #[token("!")] Bang,
    #[token("~")] Tilde,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Star,
    #[token("/")] Slash,
    #[token("%")] Percent,
    #[token("&")] Ampersand,
    #[token("|")] Bar,
    #[token("^")] Caret,
    #[token("&&")] And,
    #[token("||")] Or,
    #[token("==")] Equal,
    #[token("!=")] NotEqual,
    #[token("<")] Less,
    #[token("<=")] LessOrEqual,
    #[token(">")] Greater,
    #[token(">=")] GreaterOrEqual,
    #[token("<<")] ShiftLeft,
    /// `>>` or `>>>`, which is split because it may close type arguments.
    #[token(">>")] #[token(">>>")] GreaterRun,
    #[token("+=", |_| BinaryOperator::Add)]
    #[token("-=", |_| BinaryOperator::Subtract)]
    #[token("*=", |_| BinaryOperator::Multiply)]
    #[token("/=", |_| BinaryOperator::Divide)]
    #[token("%=", |_| BinaryOperator::Remainder)]
    #[token("&=", |_| BinaryOperator::BitAnd)]
    #[token("|=", |_| BinaryOperator::BitOr)]
    #[token("^=", |_| BinaryOperator::BitXor)]
    #[token("<<=", |_| BinaryOperator::ShiftLeft)]
    #[token(">>=", |_| BinaryOperator::ShiftRight)]
    #[token(">>>=", |_| BinaryOperator::UnsignedShiftRight)]
    CompoundAssign(BinaryOperator),

    // The rest have no spelling of their own: `relabel` tells them by their neighbours.
    /// A `>` with another right after it.
    JoinedGreater,
    /// The `<` of `List<T>::new`.
    ReferenceLess,
    CastParen,
    LambdaParen,
    CaseArrow,
    CaseDefault,
    Record,
    Yield,
    Override,
    FunctionalInterface,
    NullSafeDot,
    Preview(Keyword),
}

fn block_comment(lexer: &mut Lexer<Token>) -> FilterResult<(), ()> {
    let Some(length) = lexer.remainder().find("*/") else { return FilterResult::Error(()) };
    lexer.bump(length + "*/".len());
    FilterResult::Skip
}

fn text_block(lexer: &mut Lexer<Token>) -> bool {
    let rest = lexer.remainder().as_bytes();
    let mut length = 0;
    while length < rest.len() {
        if rest[length..].starts_with(b"\"\"\"") {
            lexer.bump(length + 3);
            return true;
        }
        length += if rest[length] == b'\\' { 2 } else { 1 };
    }
    false
}
