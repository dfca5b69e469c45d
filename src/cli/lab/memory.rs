//! Finds out how much memory is available for a table.

use std::fs::read_to_string;

/// The memory that is assumed if the system does not say. A table for four pieces fits; one for five does
/// not.
const ASSUMED: u64 = 4 << 30;

/// The files that hold a container's memory limit, in cgroup v2 and v1.
const LIMITS: [&str; 2] = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];

/// The bytes that this process can use. Trying to allocate would not tell: Linux grants more than
/// it has, and kills the process later.
pub(super) fn available() -> u64 {
    let free = read_to_string("/proc/meminfo").ok().and_then(|meminfo| free_in(&meminfo));
    let limits = LIMITS.iter().filter_map(|path| read_to_string(path).ok()?.trim().parse().ok());
    limits.chain(free).min().unwrap_or(ASSUMED)
}

fn free_in(meminfo: &str) -> Option<u64> {
    let line = meminfo.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let kibibytes: u64 = line.strip_suffix("kB")?.trim().parse().ok()?;
    Some(kibibytes * 1024)
}

#[cfg(test)]
mod tests {
    use super::free_in;

    #[test]
    fn free_memory_is_read_in_kibibytes() {
        assert_eq!(free_in("MemTotal:  900 kB\nMemAvailable:   500 kB\nBuffers: 1 kB\n"), Some(512_000));
        assert_eq!(free_in("MemTotal:  900 kB\n"), None);
    }
}
