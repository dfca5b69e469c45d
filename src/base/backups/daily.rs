//! A backup for each day, kept for a week.
//!
//! The host's clock may be wrong, so a backup's age is not read from its name. The ages are kept in a small
//! file. They follow Discord's clock when its time is known, and otherwise grow by the time that is known or
//! likely to have passed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::copy::{back_up, delete_abandoned_copies};
use super::folder::{BackupFile, BackupFolder};
use crate::base::{FileError, beside, folder_of, require_intact};
use crate::game::{DAY, HOUR, Time};

/// A week, less the hour that can pass between two checks.
const KEPT_FOR: i64 = 7 * DAY - HOUR;
/// A longer gap between two checks may come from a wrong clock, so it does not age the backups.
const LONGEST_LIKELY_GAP: i64 = 36 * HOUR;
/// Limits the number of daily backups when the bot runs so seldom that they hardly age.
const MOST_KEPT: usize = 14;

/// The evidence from which the backups' ages are worked out.
#[derive(Clone, Copy, Debug)]
pub struct ClockReadings {
    pub by_the_host: Time,
    pub by_discord: Option<Time>,
    /// The seconds that are known to have passed since the last check.
    pub lived: i64,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Ages {
    as_of: Option<i64>,
    files: BTreeMap<String, Age>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Age {
    seconds: i64,
    /// By Discord's clock, the file was made no later than this.
    made_by: Option<i64>,
}

/// Makes today's backup unless an undamaged one exists, and then deletes the backups that are a week old.
pub async fn back_up_daily(database: &Path, clocks: ClockReadings) -> Result<(), FileError> {
    let (backups, file, now) =
        (BackupFolder::of(database), beside(database, ".backup-ages"), clocks.by_the_host);
    let (unfinished, items): (Vec<_>, Vec<_>) =
        backups.items()?.into_iter().partition(BackupFile::is_unfinished);
    delete(&unfinished)?;
    delete_abandoned_copies(folder_of(database));
    let mut ages = Ages::read(&file).advanced(&items, clocks);
    ages.write(&file)?;
    if !has_backup_for_today(&items, &ages, now).await {
        let target = backups.free_path(&now.date())?;
        // The age is recorded first, so that a crash cannot leave a backup that has only its name to date it.
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        ages.files.insert(name.into(), Age::default().checked_against(clocks.by_discord));
        ages.write(&file)?;
        back_up(database, &target).await?;
    }
    // Old backups are deleted last, so that they survive if a full disk or a damaged database stops the new
    // one.
    delete(&ages.expired(backups.items()?))
}

async fn has_backup_for_today(items: &[BackupFile], ages: &Ages, now: Time) -> bool {
    for item in
        items.iter().filter(|item| item.is_daily() && item.date.day() == now.day() && ages.age_of(item) < DAY)
    {
        if require_intact(&item.path).await.is_ok() {
            return true;
        }
    }
    false
}

fn delete(items: &[BackupFile]) -> Result<(), FileError> {
    items.iter().try_for_each(|item| fs::remove_file(&item.path).map_err(FileError::io(&item.path)))
}

impl Age {
    fn checked_against(self, discords_time: Option<Time>) -> Self {
        let Some(now) = discords_time else { return self };
        let made_by = self.made_by.map_or(now + -self.seconds.max(0), Time);
        Self { seconds: self.seconds.max(now - made_by), made_by: Some(made_by.0) }
    }
}

impl Ages {
    /// If the file is lost, the ages are worked out from the names again.
    fn read(file: &Path) -> Self {
        fs::read(file).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
    }

    fn write(&self, file: &Path) -> Result<(), FileError> {
        let (draft, json) = (beside(file, ".new"), serde_json::json!(self).to_string());
        fs::write(&draft, json).and_then(|()| fs::rename(&draft, file)).map_err(FileError::io(file))
    }

    fn age_of(&self, item: &BackupFile) -> i64 {
        self.files.get(&item.name).map_or(0, |age| age.seconds)
    }

    fn advanced(
        self,
        items: &[BackupFile],
        ClockReadings { by_the_host: now, by_discord, lived }: ClockReadings,
    ) -> Self {
        // Negative gaps count too. Otherwise a clock that is corrected at every boot would age the backups
        // each time.
        let gap = self.as_of.map_or(0, |then| now - Time(then) - lived);
        let passed = lived + if gap.saturating_abs() <= LONGEST_LIKELY_GAP { gap } else { 0 };
        // A daily backup with no recorded age is dated against the latest day that the bot has seen, not
        // against `now`.
        let days_seen =
            items.iter().filter(|item| item.is_daily()).map(|item| item.date).chain(self.as_of.map(Time));
        let latest = days_seen.filter(|&day| day <= now).max();
        let age = |item: &BackupFile| match (self.files.get(&item.name), latest.filter(|_| item.is_daily())) {
            (Some(&age), _) => Age { seconds: age.seconds.saturating_add(passed), ..age },
            (None, Some(latest)) => {
                Age { seconds: (latest.day() - item.date.day()).max(0) * DAY, made_by: None }
            }
            (None, None) => Age::default(),
        };
        let files = items.iter().map(|item| (item.name.clone(), age(item).checked_against(by_discord)));
        Self { as_of: Some(now.0), files: files.collect() }
    }

    fn expired(&self, mut items: Vec<BackupFile>) -> Vec<BackupFile> {
        items.sort_by_key(|item| (self.age_of(item), Reverse(item.date)));
        let mut dailies = 0;
        items.retain(|item| {
            dailies += usize::from(item.is_daily());
            self.age_of(item) >= KEPT_FOR || dailies > MOST_KEPT
        });
        items
    }
}
