//! What a button means, and its `custom_id`. Old messages keep their buttons for ever, so a verb
//! may be added but never changed; `docs/formats.md` lists them.

use std::fmt;

use crate::engine::Level;
use crate::rules::{House, RuleSet, Side};
use crate::store::{Key, Preference, Ranking, UserId};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Accept(Key),
    Decline(Key),
    Cancel(Key),
    Game {
        key: Key,
        revision: u32,
        action: Action,
    },
    /// The rules, in a new message.
    Rules(RuleSet),
    /// Other rules, in the same message.
    RulesTab(RuleSet),
    /// The start of a lesson, in a new message.
    Learn(RuleSet),
    /// A step of a lesson, or with `from`, an answer to it.
    Lesson {
        rules: RuleSet,
        step: u8,
        from: Option<House>,
    },
    Play,
    /// A short game against the gentlest computer, after a lesson.
    FirstGame(RuleSet),
    MedalGuide {
        page: i64,
    },
    Leaderboard {
        ranking: Ranking,
        page: i64,
        reader: UserId,
    },
    History {
        of: UserId,
        page: i64,
    },
    Set(Preference, bool),
    Forget,
}

/// What can be done with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(House),
    Throw,
    WhyNot,
    Hint,
    MoveDown,
    Show,
    AskToResign,
    Resign,
    OfferToCallOff,
    CallOff,
    /// With a level, against that one instead.
    Rematch(Option<Level>),
    Record,
    Replay,
    Review,
    /// Another page of a review, in the same message.
    ReviewPage(ReviewPage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Chart,
    /// A side's costliest move, counted from 0.
    Mistake(Side, u8),
    Dice,
}

const PLAIN_ACTIONS: [(Action, &str); 15] = [
    (Action::Throw, "throw"),
    (Action::WhyNot, "why"),
    (Action::Hint, "hint"),
    (Action::MoveDown, "down"),
    (Action::Show, "show"),
    (Action::AskToResign, "quit"),
    (Action::Resign, "resign"),
    (Action::OfferToCallOff, "offer"),
    (Action::CallOff, "calloff"),
    (Action::Rematch(None), "rematch"),
    (Action::Record, "record"),
    (Action::Replay, "replay"),
    (Action::Review, "review"),
    (Action::ReviewPage(ReviewPage::Chart), "chart"),
    (Action::ReviewPage(ReviewPage::Dice), "dice"),
];

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match *self {
            Self::Accept(key) => write!(f, "accept:{key}"),
            Self::Decline(key) => write!(f, "decline:{key}"),
            Self::Cancel(key) => write!(f, "cancel:{key}"),
            Self::Game { key, revision, action } => match action {
                Action::Move(from) => write!(f, "move:{key}:{revision}:{from}"),
                Action::Rematch(Some(level)) => write!(f, "rematch:{key}:{revision}:{level}"),
                Action::ReviewPage(ReviewPage::Mistake(side, nth)) => {
                    write!(f, "mistake:{key}:{revision}:{side}:{nth}")
                }
                _ => {
                    let (_, verb) =
                        PLAIN_ACTIONS.iter().find(|(plain, _)| *plain == action).ok_or(fmt::Error)?;
                    write!(f, "{verb}:{key}:{revision}")
                }
            },
            Self::Rules(rules) => write!(f, "rules:{rules}"),
            Self::RulesTab(rules) => write!(f, "tab:{rules}"),
            Self::Learn(rules) => write!(f, "learn:{rules}"),
            Self::Lesson { rules, step, from: None } => write!(f, "lesson:{rules}:{step}"),
            Self::Lesson { rules, step, from: Some(from) } => write!(f, "lesson:{rules}:{step}:{from}"),
            Self::Play => f.write_str("play"),
            Self::FirstGame(rules) => write!(f, "first:{rules}"),
            Self::MedalGuide { page } => write!(f, "medals:{page}"),
            Self::Leaderboard { ranking, page, reader } => write!(f, "top:{}:{page}:{reader}", ranking.id()),
            Self::History { of, page } => write!(f, "history:{of}:{page}"),
            Self::Set(preference, on) => write!(f, "set:{}:{on}", preference.id()),
            Self::Forget => f.write_str("forget"),
        }
    }
}

impl Press {
    pub fn parse(custom_id: &str) -> Option<Self> {
        let words: Vec<&str> = custom_id.split(':').take(8).collect();
        let press = match *words.strip_prefix(&[VERSION])? {
            ["accept", key] => Self::Accept(read(key)?),
            ["decline", key] => Self::Decline(read(key)?),
            ["cancel", key] => Self::Cancel(read(key)?),
            ["rules", rules] => Self::Rules(read(rules)?),
            ["tab", rules] => Self::RulesTab(read(rules)?),
            ["learn", rules] => Self::Learn(read(rules)?),
            ["lesson", rules, step] => Self::Lesson { rules: read(rules)?, step: read(step)?, from: None },
            ["lesson", rules, step, from] => {
                Self::Lesson { rules: read(rules)?, step: read(step)?, from: Some(house(from)?) }
            }
            ["play"] => Self::Play,
            ["first", rules] => Self::FirstGame(read(rules)?),
            ["medals", page] => Self::MedalGuide { page: read(page)? },
            ["top", ranking, page, reader] => Self::Leaderboard {
                ranking: Ranking::from_id(ranking)?,
                page: read(page)?,
                reader: read(reader)?,
            },
            ["history", of, page] => Self::History { of: read(of)?, page: read(page)? },
            ["set", preference, on] => {
                Self::Set(Preference::ALL.into_iter().find(|known| known.id() == preference)?, read(on)?)
            }
            ["forget"] => Self::Forget,
            [verb, key, revision, ref rest @ ..] => {
                Self::Game { key: read(key)?, revision: read(revision)?, action: action(verb, rest)? }
            }
            _ => return None,
        };
        // Numbers have other spellings, such as +7 and 007, which no button of ours has.
        (press.to_string() == custom_id).then_some(press)
    }
}

fn action(verb: &str, rest: &[&str]) -> Option<Action> {
    match (verb, rest) {
        ("move", [from]) => Some(Action::Move(house(from)?)),
        ("rematch", [level]) => Some(Action::Rematch(Some(read(level)?))),
        ("mistake", [side, nth]) => Some(Action::ReviewPage(ReviewPage::Mistake(read(side)?, read(nth)?))),
        (_, []) => PLAIN_ACTIONS.iter().find(|(_, plain)| *plain == verb).map(|&(action, _)| action),
        _ => None,
    }
}

fn read<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn house(word: &str) -> Option<House> {
    House::new(read(word)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Buttons that are on people's screens. This list only ever grows.
    #[test]
    fn released_buttons_keep_their_meaning() {
        let (key, user, rules) = (Key::new(u64::MAX), UserId::new(7), RuleSet::Kendall);
        let game = |action| Press::Game { key: Key::new(9), revision: 4, action };
        let released = [
            ("1:accept:18446744073709551615", Press::Accept(key)),
            ("1:decline:18446744073709551615", Press::Decline(key)),
            ("1:cancel:18446744073709551615", Press::Cancel(key)),
            ("1:move:9:4:26", game(Action::Move(House::BEAUTY))),
            ("1:throw:9:4", game(Action::Throw)),
            ("1:why:9:4", game(Action::WhyNot)),
            ("1:hint:9:4", game(Action::Hint)),
            ("1:down:9:4", game(Action::MoveDown)),
            ("1:show:9:4", game(Action::Show)),
            ("1:quit:9:4", game(Action::AskToResign)),
            ("1:resign:9:4", game(Action::Resign)),
            ("1:offer:9:4", game(Action::OfferToCallOff)),
            ("1:calloff:9:4", game(Action::CallOff)),
            ("1:rematch:9:4", game(Action::Rematch(None))),
            ("1:rematch:9:4:vizier", game(Action::Rematch(Some(Level::Vizier)))),
            ("1:record:9:4", game(Action::Record)),
            ("1:replay:9:4", game(Action::Replay)),
            ("1:review:9:4", game(Action::Review)),
            ("1:chart:9:4", game(Action::ReviewPage(ReviewPage::Chart))),
            ("1:dice:9:4", game(Action::ReviewPage(ReviewPage::Dice))),
            ("1:mistake:9:4:o:2", game(Action::ReviewPage(ReviewPage::Mistake(Side::O, 2)))),
            ("1:rules:kendall", Press::Rules(rules)),
            ("1:tab:kendall", Press::RulesTab(rules)),
            ("1:learn:kendall", Press::Learn(rules)),
            ("1:lesson:kendall:3", Press::Lesson { rules, step: 3, from: None }),
            ("1:lesson:kendall:3:21", Press::Lesson { rules, step: 3, from: Some(House::SETH) }),
            ("1:play", Press::Play),
            ("1:first:kendall", Press::FirstGame(rules)),
            ("1:medals:2", Press::MedalGuide { page: 2 }),
            ("1:top:month:2:7", Press::Leaderboard { ranking: Ranking::Month, page: 2, reader: user }),
            ("1:history:7:2", Press::History { of: user, page: 2 }),
            ("1:set:pings:false", Press::Set(Preference::Pings, false)),
            ("1:forget", Press::Forget),
        ];
        for (custom_id, press) in released {
            assert_eq!(Press::parse(custom_id), Some(press), "{custom_id}");
        }
    }

    #[test]
    fn nonsense_is_no_button() {
        let nonsense = [
            "",
            "1",
            "1:",
            "2:play",
            "1:play:",
            "1:move:9:4",
            "1:move:9:4:31",
            "1:move:9:4:+7",
            "1:move:9:-1:7",
            "1:throw:9:4:1",
            "1:accept:ключ",
        ];
        for custom_id in nonsense {
            assert_eq!(Press::parse(custom_id), None, "{custom_id}");
        }
    }

    #[test]
    fn fuzzed_ids_are_refused_or_are_exactly_a_button() {
        let samples = [
            "1:move:9:4:26",
            "1:mistake:9:4:o:2",
            "1:top:month:2:7",
            "1:lesson:kendall:3:21",
            "1:set:pings:true",
        ];
        let mut buttons = 0;
        for mutant in crate::mutation::mutants(&samples.map(str::as_bytes), 20_000) {
            let custom_id = String::from_utf8_lossy(&mutant);
            if let Some(press) = Press::parse(&custom_id) {
                assert!(press.to_string() == custom_id && custom_id.len() <= 100);
                buttons += 1;
            }
        }
        assert!(buttons > 100);
    }
}
