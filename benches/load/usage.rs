//! What a process has used, from `/proc`.

use std::fs;
use std::path::Path;

/// `/proc` counts CPU time in hundredths of a second.
const MS_A_TICK: f64 = 10.0;

/// The bot gives each stage of a move threads of its own.
pub const STAGES: [&str; 6] = [
    "reading the gateway, and finding due jobs",
    "loading",
    "rules, text and HTTP",
    "saving",
    "drawing",
    "the computer, reviews and replays",
];

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Megabytes, now and at most.
    pub resident: f64,
    pub peak: f64,
    /// Milliseconds of CPU time, user and system, for each of [`STAGES`].
    pub stages: [f64; 6],
    /// The CPU time of the benchmark itself, and of the whole machine.
    pub own: f64,
    pub machine: f64,
}

impl Usage {
    pub fn of(process: u32) -> Self {
        let folder = Path::new("/proc").join(process.to_string());
        let status = read(&folder.join("status"));
        let megabytes = |field| {
            let line = status.lines().find_map(|line| line.strip_prefix(field));
            line.map_or(f64::NAN, |line| sum(line, &[0]) * 1024.0 / 1e6)
        };
        // User, nice, system, and the two kinds of interrupt.
        let machine = sum(&read(Path::new("/proc/stat")), &[1, 2, 3, 6, 7]) * MS_A_TICK;
        let own = cpu_time(Path::new("/proc/self"));
        Self {
            resident: megabytes("VmRSS:"),
            peak: megabytes("VmHWM:"),
            stages: stages(&folder),
            own,
            machine,
        }
    }

    pub fn cpu(&self) -> f64 {
        self.stages.iter().sum()
    }
}

fn stages(process: &Path) -> [f64; 6] {
    let mut threads: Vec<_> = fs::read_dir(process.join("task")).expect("a running bot").flatten().collect();
    threads.sort_by_key(|thread| thread.file_name().to_string_lossy().parse::<u32>().ok());
    let named = |prefix: &str| -> Vec<f64> {
        let paths = threads.iter().map(fs::DirEntry::path);
        paths
            .filter(|path| read(&path.join("comm")).starts_with(prefix))
            .map(|path| cpu_time(&path))
            .collect()
    };
    // The writer is the first connection, and the async workers are tokio's first threads.
    let (connections, cores) = (named("sqlx"), std::thread::available_parallelism().map_or(1, Into::into));
    let lasting: [f64; 5] = [
        threads.first().map_or(0.0, |main| cpu_time(&main.path())) + named("gateway").iter().sum::<f64>(),
        connections.iter().skip(1).sum(),
        named("tokio").iter().take(cores).sum(),
        connections.iter().take(1).sum(),
        named("drawing").iter().sum(),
    ];
    // Blocking threads come and go, so their time is the total less that of the other threads.
    let [gateway, loading, requests, saving, drawing] = lasting;
    [gateway, loading, requests, saving, drawing, cpu_time(process) - lasting.iter().sum::<f64>()]
}

fn cpu_time(task: &Path) -> f64 {
    read(&task.join("stat")).rsplit_once(')').map_or(0.0, |(_, fields)| sum(fields, &[11, 12]) * MS_A_TICK)
}

fn sum(words: &str, positions: &[usize]) -> f64 {
    positions.iter().filter_map(|&nth| words.split_whitespace().nth(nth)?.parse::<f64>().ok()).sum()
}

/// A thread may end while it is being looked at.
fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default()
}
