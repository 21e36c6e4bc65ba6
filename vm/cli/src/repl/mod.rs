//! `demi repl`: runs Java a snippet at a time, in the manner of `jshell`.
//!
//! | Module | Job |
//! | --- | --- |
//! | `input` | Lines, from a line editor or a pipe |
//! | `snippet` | Where a snippet ends, and what kind it is |
//! | `wrapper` | The class that a snippet is compiled as |
//! | `workspace` | The declarations in force, and recompiling those that a change affects |
//! | `session` | Running snippets in the VM, each wholly or not at all |
//! | `commands`, `feedback` | What starts with `/`, and what the user is told |

mod commands;
mod feedback;
mod input;
mod session;
mod snippet;
mod workspace;
mod wrapper;

use demi_vm::{ClassPath, Console};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::Failure;
use crate::command_line::{OptionReader, Words};
use crate::compile::{compiler_options, read_source};
use crate::run::start_vm;
use input::{Input, Line};
use session::{Halt, Session};
use workspace::Workspace;

pub fn repl(words: Words) -> Result<i32, Failure> {
    let mut reader = OptionReader::default();
    let files = reader.operands(words)?;
    let options = reader.finish()?;
    let scripts = files.iter().map(|file| read_source(file)).collect::<Result<Vec<_>, _>>()?;

    let class_path = ClassPath::new(Vec::new(), options.class_path.clone());
    let workspace = Workspace::new(class_path.clone(), compiler_options(&options));
    let console = Console::shared();
    let vm = start_vm(options, class_path, console.clone(), &[SIGTERM])?;
    let mut session = Session::new(vm, console, workspace);
    signal_hook::flag::register(SIGINT, session.interruption.clone())?;

    let mut input = Input::open()?;
    if input.is_terminal() {
        session.say(concat!("Demi ", env!("CARGO_PKG_VERSION"), ". Type Java, or /help."));
    }
    let opened = scripts.iter().try_for_each(|script| session.feed_file(script));
    let status = match opened {
        Err(Halt::Exit(status)) => status,
        _ => converse(&mut session, &mut input)?,
    };
    session.vm.finish(status);
    Ok(status)
}

/// Reads and answers until the input ends or asks to exit, and gives the exit status.
fn converse(session: &mut Session, input: &mut Input) -> Result<i32, Failure> {
    loop {
        session.console.flush();
        match input.read(session)? {
            Line::Text(text) => {
                if let Err(Halt::Exit(status)) = session.feed(&text) {
                    return Ok(status);
                }
            }
            Line::Cancelled => session.unfinished.clear(),
            Line::End => {
                session.end_input();
                return Ok(0);
            }
        }
    }
}
