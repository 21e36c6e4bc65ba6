//! The parser on its own: literals, encodings, limits, and constructs that look alike.

use bumpalo::Bump;
use demi_syntax::{Encoding, MAX_DEPTH, Sources, parse};

/// The tree of a file, or its rendered errors.
fn outcome(bytes: &[u8], encoding: Option<Encoding>) -> Result<String, String> {
    let arena = Bump::new();
    let sources = Sources::new(&arena);
    let file = sources.decode("Main.java", bytes, encoding).map_err(|error| vec![error]);
    match file.and_then(|file| parse(&arena, file, true)) {
        Ok(unit) => Ok(format!("{:?}", unit.members)),
        Err(errors) => Err(errors.iter().map(|error| error.render(&sources, false)).collect()),
    }
}

#[track_caller]
fn assert_parses(statements: &str, fragment: &str) {
    let tree = outcome(format!("void main() {{ {statements} }}").as_bytes(), None);
    assert!(tree.as_ref().is_ok_and(|tree| tree.contains(fragment)), "{statements}: {tree:?}");
}

#[track_caller]
fn assert_refused(source: impl AsRef<[u8]>, fragment: &str) {
    let errors = outcome(source.as_ref(), None).unwrap_err();
    assert!(errors.contains(fragment), "{errors}");
    assert!(errors.len() < 1000, "{errors}");
}

#[test]
fn literals_have_their_exact_values() {
    for (literal, value) in [
        ("0xFFFF_FFFF", "-1"),
        ("0_17", "15"),
        ("0b101L", "5L"),
        ("-9223372036854775808L", "-9223372036854775808L"),
        ("09.5e1", "95.0"),
        ("1.f", "1.0f"),
        ("0x1.8p1", "3.0"),
        ("0x0.0000000000001p-1022", "5e-324"),
        ("0x1.fffffffffffffp1023", "1.7976931348623157e308"),
        ("0x1.000001p0f", "1.0f"),
        ("0x1.00000100000000000000000000000000000001p0f", "1.0000001f"),
        (r"'\377'", "'ÿ'"),
        (r"'\u005c''", r"'\''"),
        (r#""\400\s\\u0041\uu0041\uD83D\uDE00""#, r#"" 0 \\u0041A😀""#),
        ("\"\"\"\n    a \\\n     b  \r\n\n   \"\"\"", r#"" a   b\n\n""#),
    ] {
        assert_parses(&format!("x = {literal};"), &format!("Literal({value})"));
    }
}

#[test]
fn neighbours_tell_look_alikes_apart() {
    assert_parses("x = (a) - b;", "Parenthesized");
    assert_parses("x = (int) - b;", "Cast");
    assert_parses("x = (A & B) () -> 1;", "operand: Lambda");
    assert_parses("x = a < b >> c;", "ShiftRight");
    assert_parses("A<B<C>> d;", "Locals");
    assert_parses("x = A<B>[]::new;", "target: Type(Array");
    assert_parses("x = a?.5:1;", "Conditional");
    assert_parses("x = a?.b();", "NullSafe(Call");
    assert_parses("switch (a) { case B ? C : (D) -> f(e -> e); }", "labels: [Conditional");
    assert_parses("if (a) if (b) f(); else g();", "}))) }, otherwise: None");
    assert_parses("yield = record; sealed++; yield (int) x;", "Yield(Cast");
    assert_parses("become become; become = 1; become f(x);", "Become(Call");
    assert_parses(r"// \u000a \u0061 = 1;", r#"target: Name("a")"#);
}

#[test]
fn annotations_leave_no_trace() {
    let annotated = "@A.B(c = {@D(1)}) sealed interface E permits F { int g(); } \
                     @interface H { int[] i() default {1}; }";
    let tree = outcome(annotated.as_bytes(), None).unwrap();
    assert_eq!(tree.matches("kind: Interface").count(), 2, "{tree}");
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let source = "\u{FEFF}class 中 {\r}\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(source.encode_utf16().flat_map(order));
    let gbk = b"class \xD6\xD0 {}";
    for (bytes, encoding) in [
        (source.as_bytes(), None),
        (&utf16(u16::to_le_bytes), None),
        (&utf16(u16::to_be_bytes), None),
        (gbk, "GBK".parse().ok()),
    ] {
        assert!(outcome(bytes, encoding).unwrap().contains("name: \"中\""));
    }
    assert_refused(gbk, "Main.java:1:7");
    assert_refused(gbk, "--encoding");
    assert_refused(b"\x7FELF\0\0\xFF", "binary file");
    assert_refused("class A {\r\r\n  #", "Main.java:3:3");
}

#[test]
fn the_caret_lines_up_under_wide_characters() {
    assert_refused("int 名前 = #;", "1 | int 名前 = #;\n  |            ^");
}

#[test]
fn deep_code_is_refused_in_a_few_words() {
    let nest = |open: &str, core, close: &str| {
        let depth = 10 * MAX_DEPTH as usize;
        format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
    };
    for source in [
        format!("int x = {};", nest("(", "1", ")")),
        format!("int x = {};", nest("1 + ", "1", "")),
        format!("int x = {};", nest("a.", "b", "")),
        format!("int x = {};", nest("a.b(", "", ")")),
        format!("int x = {};", nest("new A() { int y = ", "1", "; }")),
        format!("void f() {}", nest("{", "", "}")),
        format!("void f() {{ {} }}", nest("if (a) {} else ", ";", "")),
        format!("{} x;", nest("A<", "B", ">")),
        nest("class A {", "", "}"),
    ] {
        assert_refused(source, "levels deep");
    }
}

#[test]
fn common_mistakes_are_named() {
    for (members, mistake) in [
        ("void f() { void g() {} }", "is a `}` missing"),
        ("void f() { int g() {} }", "is a `}` missing"),
        ("void f() { static void g() {} }", "is a `}` missing"),
        ("System.out.println(1);", "must stand inside a method"),
        ("void f() { if (a) int b = 1; }", "cannot be declared here"),
        ("void f() { void b; }", "cannot be `void`"),
        ("int class = 1;", "keyword"),
    ] {
        assert_refused(format!("class A {{ {members} }}"), mistake);
    }
}

#[test]
fn features_outside_the_boundary_are_named() {
    for label in ["A a", "int[] a", "A<B> b", "A<?> b", "A<B, C> d", "A(int b)", "A()", "final A a"]
    {
        let source = format!("void f() {{ switch (x) {{ case {label} -> {{}} }} }}");
        assert_refused(source, "pattern `switch` is left out");
    }
    assert_refused("boolean b = x instanceof A<B>(int c);", "record pattern is left out");
    assert_refused("import module java.base;", "`import module` is left out");
    assert_refused("class A { void f(A this) {} }", "receiver parameter is left out");
}
