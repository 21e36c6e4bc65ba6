//! Class files that an earlier release wrote must keep working. Each version of the format has a
//! folder in `tests/stored`, made by `demi compile` from `Stored.java` and never changed again.

use std::fs;
use std::path::Path;

use crate::Folder;

const USER: &str = "void main() throws Exception {
    String word = Stored.larger(Stored.GREETING, new Stored.Box<>(\"z\", 0, 0, 0, 0, ' ', true).content());
    IO.println(word + Stored.Size.LARGE);
}";

#[test]
fn every_version_of_the_format_runs_and_can_be_compiled_against() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    let expected = fs::read_to_string(stored.join("Stored.out")).unwrap();
    for version in 1..=demi_bytecode::VERSION {
        let folder = Folder::with(&[("User.java", USER)]);
        let classes = folder.0.path().join("classes");
        fs::create_dir(&classes).unwrap();
        for file in
            fs::read_dir(stored.join(format!("version-{version}"))).unwrap().map(Result::unwrap)
        {
            fs::copy(file.path(), classes.join(file.file_name())).unwrap();
        }
        assert_eq!(folder.output("-ea -cp classes Stored"), expected);
        assert_eq!(folder.output("-cp classes User.java"), "zLARGE\n");
    }
}
