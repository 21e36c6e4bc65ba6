//! `demi show`. After a deliberate change, `INSTA_UPDATE=always cargo test --test cli` blesses the
//! snapshots anew.

use insta::assert_snapshot;

use crate::Folder;

const SMALL: &str = "\
class Main {
    static long scale(int n) {
        return n > 0 ? n * 2L : (Integer) n;
    }

    void other() {}
}
";

const SUGAR: &str = "\
import java.util.List;
import java.util.function.Supplier;

class Main {
    enum Suit { HEARTS, SPADES }

    record Card(Suit suit, int rank) {}

    class Hand {
        Supplier<String> describe(List<Card> cards) {
            int total = 0;
            for (Card card : cards) total += switch (card.suit()) { case HEARTS -> 2; case SPADES -> 1; };
            int points = total;
            return () -> Main.this + \" has \" + points;
        }
    }
}
";

const CONTROL: &str = "\
class Main {
    static int count(int[] values, Object last) {
        int count = 0;
        for (int value : values) {
            if (value < 0) continue;
            if (value > 9 && count > 3) break;
            String text = last.toString();
            count += text.length();
        }
        try {
            return last.hashCode();
        } finally {
            count++;
        }
    }
}
";

fn show(source: &str, words: &str) -> String {
    Folder::with(&[("Main.java", source)]).output(&format!("show {words}"))
}

#[test]
fn tokens() {
    assert_snapshot!(show(SMALL, "tokens Main.java scale"));
}

#[test]
fn ast() {
    assert_snapshot!(show(SMALL, "ast Main.java"));
}

#[test]
fn typed() {
    assert_snapshot!(show(SMALL, "typed Main.java scale"));
}

#[test]
fn lowered() {
    assert_snapshot!(show(SUGAR, "lowered Main.java"));
}

#[test]
fn bytecode() {
    assert_snapshot!(show(CONTROL, "bytecode Main.java count"));
}

#[test]
fn linked() {
    let text = show(SMALL, "linked Main.java scale");
    assert!(text.starts_with("Main.scale(") && text.contains("Return(General) acc"), "{text}");
}

#[test]
fn a_trace_has_each_of_the_programs_instructions_as_it_runs() {
    let source = "void main() {\n for (int i = 0; i < 1000; i++) IO.print(\"\"); }";
    let trace = Folder::with(&[("Main.java", source)]).run("--trace Main.java").stderr;
    assert_eq!(trace.matches("Invoke Static java.lang.IO.print").count(), 1000);
    assert!(trace.lines().all(|line| line.starts_with("Main.")), "{trace}");
}

#[test]
fn a_method_is_shown_with_its_lambdas() {
    for stage in ["lowered", "bytecode"] {
        let text = show(SUGAR, &format!("{stage} Main.java describe"));
        assert!(text.contains("lambda$describe$0") && !text.contains("valueOf"), "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    let folder = Folder::with(&[("Main.java", SMALL), ("Bad.java", "class Bad { int n = \"\"; }")]);
    for (line, complaint) in [
        ("show Main.java", "usage: demi show"),
        ("show parsed Main.java", "there is no stage `parsed`"),
        ("show typed Main.java missing", "Main.java has no method `missing`"),
        ("show lowered Bad.java", "Bad.java:1:21"),
    ] {
        let outcome = folder.run(line);
        assert!(!outcome.status.success() && outcome.stderr.contains(complaint), "{outcome:?}");
    }
}
