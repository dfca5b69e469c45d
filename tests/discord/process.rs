//! The built binary as a child process, in a scratch folder, pointed at the loopback Discord.

use std::io::{BufRead, BufReader, Read, Write};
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
    pub api_url: String,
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
        let mut command = Command::new("/bin/sh");
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_senet")]).args(arguments);
        self.launch(
            command
                .env_clear()
                .env("DISCORD_TOKEN", BOT_TOKEN)
                .envs(settings.iter().copied())
                .stdin(Stdio::null()),
        )
    }

    /// Starts `senet` with no token in its environment, in a terminal that util-linux's `script` provides.
    pub fn spawn_in_a_terminal(&self, arguments: &str) -> Process {
        // Under `nohup` the bot would otherwise outlive its terminal.
        let line = format!(r#"echo "terminal $(tty)"; exec env --default-signal=HUP "$SENET" {arguments}"#);
        let mut command = Command::new("/usr/bin/script");
        command.args(["--quiet", "--return", "--command", &line, "/dev/null"]).env_clear();
        self.launch(
            command.env("SENET", env!("CARGO_BIN_EXE_senet")).env("NO_COLOR", "1").stdin(Stdio::piped()),
        )
    }

    fn launch(&self, command: &mut Command) -> Process {
        command.current_dir(&self.folder).env("DISCORD_API_URL", &self.api_url);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("senet starts");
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

    pub fn type_in(&mut self, keys: &str) {
        self.child.stdin.as_mut().expect("a terminal").write_all(keys.as_bytes()).expect("it is open");
    }

    /// Waits until the terminal hides what is typed, and then enters `secret`.
    pub fn paste(&mut self, secret: &str) {
        let terminal = self.printed("terminal ");
        poll("the echo to be off", || {
            let settings = Command::new("stty").args(["-F", &terminal, "-a"]).output().expect("stty").stdout;
            String::from_utf8_lossy(&settings).contains("-echo ").then_some(())
        });
        self.type_in(&format!("{secret}\n"));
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
