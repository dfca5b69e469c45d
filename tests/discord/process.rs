//! The built binary as a child process, in a scratch folder, pointed at the loopback Discord.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::loopback::{BOT_TOKEN, Discord, PATIENCE};

/// The bot's working directory, which starts empty.
pub struct Host {
    folder: TempDir,
    api_url: String,
}

pub struct Process {
    child: Child,
    output: Arc<Mutex<String>>,
    readers: Vec<JoinHandle<()>>,
}

impl Host {
    pub fn new(discord: &Discord) -> Self {
        // Not in /tmp, which may be in memory, where a durable write costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
        Self { folder, api_url: discord.url.clone() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("senet.db")
    }

    /// Starts `senet` with these arguments and settings, and nothing of the caller's environment.
    pub fn spawn(&self, arguments: &[&str], settings: &[(&str, &str)]) -> Process {
        // With this signal ignored, a limit on file size fails writes as a full disk does.
        let mut child = Command::new("/bin/sh")
            .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_senet")])
            .args(arguments)
            .current_dir(&self.folder)
            .env_clear()
            .env("DISCORD_TOKEN", BOT_TOKEN)
            .envs(settings.iter().copied())
            .env("DISCORD_API_URL", &self.api_url)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("senet starts");
        let output = Arc::default();
        let readers = vec![
            collect(child.stdout.take().expect("a pipe"), Arc::clone(&output)),
            collect(child.stderr.take().expect("a pipe"), Arc::clone(&output)),
        ];
        Process { child, output, readers }
    }

    /// Starts the bot, and waits until every shard is ready.
    pub fn start_bot(&self, discord: &Discord, settings: &[(&str, &str)]) -> Process {
        discord.world().gateway.forget_sessions();
        let bot = self.spawn(&[], settings);
        discord.wait_until("the bot to connect", |world| world.gateway.is_connected());
        bot
    }

    /// Runs `senet` to its end; returns its exit code and all that it printed.
    pub fn run(&self, arguments: &[&str], settings: &[(&str, &str)]) -> (Option<i32>, String) {
        let mut process = self.spawn(arguments, settings);
        (process.wait().code(), process.output())
    }
}

fn collect(pipe: impl Read + Send + 'static, output: Arc<Mutex<String>>) -> JoinHandle<()> {
    thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            output.lock().unwrap_or_else(PoisonError::into_inner).extend([&line, "\n"]);
        }
    })
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn output(&self) -> String {
        self.output.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits for `words` to be printed, and returns the rest of their line.
    #[track_caller]
    pub fn printed(&self, words: &str) -> String {
        poll(words, || self.output().lines().find_map(|line| Some(line.split_once(words)?.1.into())))
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let status = poll("senet to exit", || self.child.try_wait().expect("its status"));
        self.readers.drain(..).for_each(|reader| reader.join().expect("its output"));
        status
    }

    /// Sends SIGTERM, without waiting.
    pub fn terminate(&self) {
        let sent =
            Command::new("/bin/sh").args(["-c", r#"kill -TERM "$0""#, &self.id().to_string()]).status();
        assert!(sent.expect("a shell").success());
    }

    /// Sends SIGKILL, and waits for the exit.
    pub fn kill(&mut self) {
        self.child.kill().expect("a process of our own");
        self.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
        if thread::panicking() {
            let output = self.output();
            let lines: Vec<_> = output.lines().collect();
            eprintln!("senet last printed:\n{}", lines[lines.len().saturating_sub(30)..].join("\n"));
        }
    }
}

/// Calls `find` until it returns something.
#[track_caller]
pub fn poll<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
