//! Large programs compile, and absurd ones are refused in a few words.

use demi_compiler::{Options, Source, compile};

fn errors(members: &str) -> Option<String> {
    let source = format!(
        "static int x; static <T> T same(T value) {{ return value; }} void main() {{}} {members}"
    );
    let sources = [Source::new("Main.java", source)];
    let outcome = compile(&sources, &demi_corelib::class_file, Options::default());
    outcome.err().map(|errors| errors.to_string())
}

fn nest(depth: usize, open: &str, core: &str, close: &str) -> String {
    format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
}

/// `count` copies of `line`, with `#` counting from zero and `@` from one.
fn numbered(count: usize, line: &str) -> String {
    let copy =
        |index: usize| line.replace('#', &index.to_string()).replace('@', &(index + 1).to_string());
    (0..count).map(|index| copy(index) + "\n").collect()
}

#[test]
fn trees_as_deep_as_the_parser_allows_compile() {
    let depth = demi_syntax::MAX_DEPTH as usize - 10;
    for body in [
        format!("x = {};", nest(depth, "x + ", "x", "")),
        format!("x = {};", nest(depth, "same(", "x", ")")),
        format!("x = {};", nest(depth, "x > 0 ? 1 : ", "2", "")),
        format!("new StringBuilder(){};", ".append(x)".repeat(depth)),
        nest(depth, "if (x == 1) x++; else ", "x--;", ""),
        nest(depth, "try { x++; } finally {", "", "}"),
        nest(depth / 5, "List.of(1).forEach(_ -> {", "", "});"),
    ] {
        assert_eq!(errors(&format!("void f() {{ {body} }}")), None);
    }
}

#[test]
fn long_programs_compile() {
    assert_eq!(errors(&numbered(20_000, "int f#() { return x; }")), None);
    let constants = numbered(20_000, "static final int C# = Holder.C@ + 1;");
    assert_eq!(
        errors(&format!("class Holder {{ {constants} static final int C20000 = 0; }}")),
        None
    );
}

#[test]
fn long_methods_and_calls_compile() {
    let declarations = numbered(10_000, "Integer v# = x; class Local# {}");
    let entries = numbered(10_000, "Map.entry(#, List.of(#)),");
    for body in [declarations, format!("Map.ofEntries({entries} Map.entry(-1, List.of(0)));")] {
        assert_eq!(errors(&format!("void f() {{ {body} }}")), None);
    }
    assert_eq!(errors(&numbered(1000, "class C# {} void f(C# value) {}")), None);
}

#[test]
fn a_long_chain_of_defaults_has_one_winner() {
    let chain = numbered(
        150,
        "interface I# extends I@ { default void m() {} } class C# extends C@ implements I# {}",
    );
    let chain = format!("{chain} interface I150 {{}} class C150 {{}}");
    assert_eq!(errors(&chain), None);
    let rival = "interface J { default void m() {} } class D extends C0 implements J {}";
    assert!(errors(&format!("{chain} {rival}")).unwrap().contains("both `I0` and `J`"));
}

#[test]
fn growth_without_bound_is_refused() {
    let doubling = numbered(40, "class C@<T> extends C#<Map<T, T>> {}");
    for (members, reason) in [
        (format!("class C0<T> {{}} {doubling}"), "2000 parts"),
        (
            format!("void f() {{ var v0 = 1; {} }}", numbered(40, "var v@ = Map.entry(v#, v#);")),
            "2000 parts",
        ),
        (
            format!("final String s0 = \"s\"; {}", numbered(40, "final String s@ = s# + s#;")),
            "too long",
        ),
        (
            format!("{} class C5000 {{}}", numbered(5000, "class C# extends C@ {}")),
            "1000 supertypes",
        ),
        (numbered(1001, "class C# {} void f(C# value) {}"), "1000 overloads"),
    ] {
        let errors = errors(&members).unwrap();
        assert!(errors.contains(reason) && errors.len() < 1000, "{errors}");
    }
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let errors = errors(&numbered(1000, "int f#() { return true; }")).unwrap();
    assert_eq!(errors.matches("error: ").count(), 100);
    assert!(errors.ends_with("the rest are not shown"));
}
