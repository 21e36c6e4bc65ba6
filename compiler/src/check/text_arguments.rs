//! Refuses constant patterns and formats that need what the core library leaves out.
//!
//! The library refuses the same ones when they are only known at run time.

use demi_syntax::Diagnostic;

use crate::model::tree::Expr;
use crate::model::{Constant, Context, Method};
use crate::pattern::{self, Refusal};

pub(super) fn check<'a>(cx: &Context<'a>, method: &Method<'a>, arguments: &[Expr<'a>]) {
    let find_left_out = match (method.owner.binary_name, method.name) {
        ("java.lang.String", "split" | "replaceAll" | "replaceFirst") => in_pattern,
        ("java.util.Scanner", "useDelimiter") => in_delimiter,
        (_, "format" | "printf") if method.owner.package.starts_with("java.") => in_format,
        _ => return,
    };
    // A format may follow a locale.
    let Some(argument) = arguments.iter().find(|argument| argument.ty.is_string()) else { return };
    if let Some(Constant::String(text)) = argument.constant()
        && let Some((what, help)) = find_left_out(text)
    {
        cx.report(Diagnostic::left_out(argument.span, what).with_help(help));
    }
}

/// What is left out, and what to do instead.
type LeftOut = (String, &'static str);

fn in_delimiter(text: &[u16]) -> Option<LeftOut> {
    in_pattern(text).filter(|_| String::from_utf16_lossy(text) != r"\A")
}

fn in_pattern(text: &[u16]) -> Option<LeftOut> {
    let Err(Refusal::LeftOut(piece)) = pattern::read(text) else { return None };
    Some((format!("a regular expression with this `{piece}`"), pattern::SYNTAX))
}

fn in_format(text: &[u16]) -> Option<LeftOut> {
    let format = String::from_utf16_lossy(text);
    let mut rest = format.chars();
    loop {
        rest.find(|&next| next == '%')?;
        let letter = rest.find(|&next| next == '%' || next.is_ascii_alphabetic())?;
        let help = match letter {
            'a' | 'A' => "it prints floating point in hexadecimal; `%e` does so in decimal",
            't' | 'T' => "it prints dates and times; format their parts with `%02d`",
            _ => continue,
        };
        return Some((format!("the format conversion `%{letter}`"), help));
    }
}
