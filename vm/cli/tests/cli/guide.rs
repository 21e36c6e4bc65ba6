//! Follows `docs/gc-stress.md`: saves its programs, runs its commands and checks what they print.

use std::fs;

use crate::Folder;
use crate::subjects::assert_says;

const GUIDE: &str = include_str!("../../../../docs/gc-stress.md");

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    GUIDE.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn each_command_prints_what_the_guide_shows() {
    let folder = Folder::with(&[]);
    for program in blocks("java") {
        let (_, rest) = program.split_once("public class ").unwrap();
        let name = rest.split_once(' ').unwrap().0;
        fs::write(folder.0.path().join(format!("{name}.java")), program).unwrap();
    }
    let commands: Vec<_> = blocks("console").flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(commands.len() > 5);
    for session in commands {
        let (command, shown) = session.split_once('\n').unwrap();
        let printed = folder.shell(&format!("{command} 2>&1")).stdout;
        assert_eq!(printed.is_empty(), shown.is_empty(), "{command}: {printed}");
        // The guide has an ellipsis wherever it leaves something out.
        assert_says(&printed, &shown.split('…').map(str::trim).collect::<Vec<_>>());
    }
}
