//! Talking with whoever has started the program by hand.

use std::io::{self, IsTerminal};

/// False for a service, a container, or a program whose input or output is redirected.
pub(super) fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks a question to which Enter alone means yes.
pub(super) fn agrees(question: &str) -> io::Result<bool> {
    loop {
        eprint!("{question} Press Enter for yes, or type no: ");
        let Some(answer) = io::stdin().lines().next().transpose()? else { return Ok(false) };
        match &*answer.trim().to_lowercase() {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}

/// A window that a double click has opened closes with the program, and would take an error with it unread.
pub(super) fn hold_own_window_open() {
    if has_a_window_to_itself() && is_attended() {
        eprint!("Press Enter to close this window.");
        io::stdin().lines().next();
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to ask this")]
fn has_a_window_to_itself() -> bool {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    }
    let mut processes = [0; 2];
    // SAFETY: the pointer and the length are those of `processes`.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
const fn has_a_window_to_itself() -> bool {
    false
}
