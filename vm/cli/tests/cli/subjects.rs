//! Programs that the tests of `--explain`, `--report`, dumps and `stress` run.

use std::process::Command;

use crate::Folder;

/// Keeps the last `args[0]` arrays of `args[1]` bytes, of `args[2]` in all.
const WINDOW: &str = "public class Window {
    public static void main(String[] args) {
        byte[][] window = new byte[Integer.parseInt(args[0])][];
        int size = Integer.parseInt(args[1]), count = Integer.parseInt(args[2]);
        for (int i = 0; i < count; i++) window[i % window.length] = new byte[size];
    }
}";

const LEAK: &str = "import java.util.*;
public class Leak {
    static final List<long[]> cache = new ArrayList<>();
    public static void main(String[] args) {
        for (int i = 0; i < 1500; i++) cache.add(new long[1000]);
        System.out.println(\"done\");
    }
}";

/// Defines `args[0]` loaders, and keeps them if there is another argument.
const LOADERS: &str = "import java.util.*;
public class Loaders extends ClassLoader {
    static class Plugin {}
    static final List<Class<?>> kept = new ArrayList<>();
    public static void main(String[] args) throws Exception {
        byte[] bytes = new Loaders().getResourceAsStream(\"Loaders$Plugin.class\").readAllBytes();
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            Class<?> plugin = new Loaders().defineClass(null, bytes, 0, bytes.length);
            if (args.length > 1) kept.add(plugin);
        }
    }
}";

const ENDLESS: &str = "public class Endless {
    public static void main(String[] args) {
        System.gc();
        System.out.println(\"looping\");
        while (true) {}
    }
}";

const TIDY: &str = "public class Tidy {
    public static void main(String[] args) {
        for (int i = 0; i < 20; i++) System.gc();
    }
}";

impl Folder {
    pub fn with_subjects() -> Self {
        Self::with(&[
            ("Window.java", WINDOW),
            ("Leak.java", LEAK),
            ("Loaders.java", LOADERS),
            ("Tidy.java", TIDY),
            ("Endless.java", ENDLESS),
        ])
    }

    /// A folder whose `Main.java` has this body in its `main`, on line 2.
    pub fn with_main(body: &str) -> Self {
        let head = "import demi.*; import java.lang.ref.*; import java.util.*; public class Main {";
        let text = format!(
            "{head}\npublic static void main(String[] args) throws Exception {{ {body} }} }}"
        );
        Self::with(&[("Main.java", &text)])
    }

    /// Runs a line in a shell that finds `demi`.
    pub fn shell(&self, line: &str) -> demi_harness::process::Outcome {
        let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_demi")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", path).env("TMPDIR", self.0.path());
        demi_harness::process::run(shell.current_dir(&self.0), None).unwrap()
    }
}

/// Asserts that `text` has each of `parts`, in order.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| match rest.split_once(part) {
        Some((_, after)) => after,
        None => panic!("expected {part:?}, in its turn, in:\n{text}"),
    });
}
