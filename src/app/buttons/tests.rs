use super::table::Press;
use crate::base::{ChannelId, Key, Month, PlayerKey, UserId};
use crate::engine::Level;
use crate::features::honours::Ranking;
use crate::features::people::Preference;
use crate::features::play::OnGame;
use crate::features::puzzles::Daily;
use crate::features::review::Shareable;
use crate::rules::{House, RuleSet, Side};

/// Buttons that are on people's screens. This list only ever grows.
#[test]
#[allow(clippy::too_many_lines, reason = "it is one table")]
fn released_buttons_keep_their_meaning() {
    let (key, user, rules) = (Key::new(u64::MAX), UserId::new(7), RuleSet::Kendall);
    let (game, daily) = (OnGame { key: Key::new(9), revision: 4 }, Daily { day: 20812, rules });
    let released = [
        ("1:accept:18446744073709551615", Press::Accept(key)),
        ("1:decline:18446744073709551615", Press::Decline(key)),
        ("1:cancel:18446744073709551615", Press::Cancel(key)),
        ("1:move:9:4:26", Press::Move(game, House::BEAUTY)),
        ("1:throw:9:4", Press::Throw(game)),
        ("1:why:9:4", Press::WhyNot(game)),
        ("1:hint:9:4", Press::Hint(game)),
        ("1:down:9:4", Press::MoveDown(game)),
        ("1:show:9:4", Press::Show(game)),
        ("1:quit:9:4", Press::AskToResign(game)),
        ("1:resign:9:4", Press::Resign(game)),
        ("1:offer:9:4", Press::OfferToCallOff(game)),
        ("1:calloff:9:4", Press::CallOff(game)),
        ("1:rematch:9:4", Press::Rematch(game, None)),
        ("1:rematch:9:4:vizier", Press::Rematch(game, Some(Level::Vizier))),
        ("1:record:9:4", Press::Record(game)),
        ("1:replay:9:4", Press::Replay(game)),
        ("1:review:9:4", Press::Review(game)),
        ("1:chart:9:4", Press::Chart(game)),
        ("1:dice:9:4", Press::Dice(game)),
        ("1:mistake:9:4:o:2", Press::Mistake(game, Side::O, 2)),
        ("1:rules:kendall", Press::Rules(rules)),
        ("1:tab:kendall", Press::RulesTab(rules)),
        ("1:egypt:kendall:2", Press::Egypt(rules, 2)),
        ("1:set:words:true", Press::Set(Preference::Words, true)),
        ("1:learn:kendall", Press::Learn(rules)),
        ("1:lesson:kendall:3", Press::Lesson(rules, 3, None)),
        ("1:lesson:kendall:3:21", Press::Lesson(rules, 3, Some(House::SETH))),
        ("1:play", Press::Play),
        ("1:first:kendall", Press::FirstGame(rules)),
        ("1:medals:2", Press::MedalGuide(2)),
        ("1:top:month:2:7", Press::Leaderboard(Ranking::Month, 2, user, None)),
        ("1:top:month:2:7:2026-12", Press::Leaderboard(Ranking::Month, 2, user, Month::from_number(202_612))),
        ("1:take:9", Press::TakeUp(game.key)),
        ("1:alike:9", Press::Alike(game.key)),
        ("1:quick", Press::Quick),
        ("1:lobby:2", Press::Lobby(2)),
        ("1:alert:true", Press::Alert(true)),
        ("1:join:9", Press::Join(game.key)),
        ("1:leave:9:false", Press::Leave(game.key, false)),
        ("1:standings:9:2", Press::Standings(game.key, 2)),
        ("1:startnow:9", Press::StartNow(game.key)),
        ("1:scrap:9", Press::CancelTournament(game.key, None)),
        ("1:scrap:9:true", Press::CancelTournament(game.key, Some(true))),
        ("1:void:9:false", Press::Void(game.key, false)),
        ("1:reset:12", Press::ResetRatings(12)),
        ("1:log:2", Press::Log(2)),
        ("1:unlist:7", Press::Unlist(ChannelId::new(7))),
        ("1:unblock:7", Press::Unblock(PlayerKey::new(7))),
        ("1:history:7:2", Press::History(user, 2, None)),
        ("1:history:7:2:7", Press::History(user, 2, Some(user))),
        ("1:refresh:9", Press::Refresh(game.key)),
        ("1:vote:9:4:21", Press::Vote(game, House::SETH)),
        ("1:crowdagain:9", Press::CrowdAgain(game.key)),
        ("1:crowd:7", Press::CrowdIn(ChannelId::new(7))),
        ("1:step:9:4", Press::Step(game.key, 4)),
        ("1:jump:9:4", Press::Jump(game.key, 4)),
        ("1:from:9:4:12", Press::PlayFrom(game, 12)),
        ("1:set:pings:false", Press::Set(Preference::Pings, false)),
        ("1:forget", Press::Forget(None)),
        ("1:forget:12", Press::Forget(Some(12))),
        ("1:forfeit:9:4", Press::Forfeit(game)),
        ("1:quicker:18446744073709551615", Press::Quicker(key)),
        ("1:throwon:9:4", Press::ThrowOn(game)),
        ("1:speedup:9:4", Press::SpeedUp(game)),
        ("1:highlights:9:4", Press::Highlights(game)),
        ("1:share:9:4:review", Press::Share(game, Shareable::Review)),
        ("1:share:9:4:highlights", Press::Share(game, Shareable::Highlights)),
        ("1:no", Press::No),
        ("1:playon:9:4", Press::PlayOn(game)),
        ("1:stretch:9:4:20", Press::Stretch(game.key, 4, 20)),
        ("1:games", Press::Games),
        ("1:egyptshare:kendall:2", Press::ShareEgypt(rules, 2)),
        ("1:box:2:3", Press::BoxRules(2, 3)),
        ("1:home", Press::Home),
        ("1:more", Press::More),
        ("1:commands", Press::Commands),
        ("1:profile", Press::Profile),
        ("1:settings", Press::Settings),
        ("1:keeppace:9:4", Press::KeepPace(game)),
        ("1:moretime:9:4", Press::MoreTime(game)),
        ("1:tournament", Press::Tournament),
        ("1:endnow:9", Press::EndNow(game.key, None)),
        ("1:endnow:9:12", Press::EndNow(game.key, Some(12))),
        ("1:setup", Press::SetUp),
        ("1:setupin:7", Press::SetUpIn(Some(ChannelId::new(7)))),
        ("1:setupzone:7:Asia/Tokyo", Press::SetUpZone(ChannelId::new(7), "Asia/Tokyo".parse().ok())),
        ("1:keepdata", Press::KeepData),
        ("1:retry:9:4:o:2", Press::Retry(game, Side::O, 2, None)),
        ("1:retry:9:4:o:2:21", Press::Retry(game, Side::O, 2, Some(House::SETH))),
        ("1:daily", Press::Daily),
        ("1:dailynext:20812:kendall", Press::DailyNext(daily)),
        ("1:dailymove:20812:kendall:4:21", Press::DailyAnswer(daily, 4, House::SETH)),
        ("1:dailyshare:20812:kendall", Press::DailyShare(daily)),
        ("1:practice", Press::Practice(None)),
        ("1:practice:kendall", Press::Practice(Some(rules))),
        ("1:solve:9:21", Press::PracticeAnswer(game.key, House::SETH, None)),
        ("1:solve:9:21:kendall", Press::PracticeAnswer(game.key, House::SETH, Some(rules))),
        ("1:strategy:kendall:3", Press::Strategy(rules, 3, None)),
        ("1:strategy:kendall:3:21", Press::Strategy(rules, 3, Some(House::SETH))),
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
