//! The pages of a lesson on the rules.

use crate::app::Press;
use crate::base::{
    Attachment, Button, Language, Message, Position, Result, Style, UserId, moves, names, obstacles,
};
use crate::features::honours::{self, Medal};
use crate::features::learn::policy::{LessonStep, lesson_steps};
use crate::render::{Picture, Thrown};
use crate::rules::{Choice, House, Move, RuleSet, Side};

/// Builds step `index` or, if `from` is given, the verdict on that answer.
pub fn step(lang: Language, rules: RuleSet, index: u8, from: Option<House>) -> Result<Message> {
    let step = lesson_steps(rules).get(usize::from(index)).ok_or_else(|| refusal!("unknown-button"))?;
    let choice =
        step.choice(rules).ok_or_else(|| anyhow::anyhow!("the lesson step {} is not legal", step.id))?;
    let page = LessonPage { lang, index, step, choice };
    let right = from.filter(|&from| step.is_answer(from)).and_then(|from| choice.judge(from).ok());
    Ok(right.map_or_else(|| page.task(from), |mv| page.praise(mv)))
}

pub fn finished(lang: Language, rules: RuleSet, learner: UserId, earned: &[&Medal]) -> Message {
    let title = say!(lang, "lesson-finished", rules = names::rules(lang, rules));
    let mut message = Message::lines([title].into_iter().chain(honours::medal_lines(lang, learner, earned)));
    if let Some(medal) = earned.first() {
        message = message.with(Attachment::picture(
            lang,
            "medal",
            Picture::Badge(medal.badge()),
            &medal.name(lang),
        ));
    }
    message.row([
        Button::new(Style::Green, say!(lang, "button.first-game"), Press::FirstGame(rules)),
        Button::grey(say!(lang, "button.strategy"), Press::Strategy(rules, 0, None)),
        Button::grey(say!(lang, "button.rules"), Press::Rules(rules)),
    ])
}

struct LessonPage {
    lang: Language,
    index: u8,
    step: &'static LessonStep,
    choice: Choice,
}

impl LessonPage {
    /// Builds the step's question, and explains a `wrong` answer. Blocked pieces get a button too, so that
    /// the learner can find out why they are blocked.
    fn task(&self, wrong: Option<House>) -> Message {
        let Self { lang, choice, .. } = *self;
        let mut position = self.position();
        position.scene.moves = choice.moves().to_vec();
        position.scene.spotlight = self.step.spotlight();
        position.scene.turn = Some(Side::X);
        let mut lines = vec![self.heading(), self.say(""), format!("**{}**", self.say(".task"))];
        if let Some(from) = wrong {
            let reason = match choice.judge(from) {
                Ok(_) => self.say(".miss"),
                Err(_) => obstacles::line(lang, choice, from),
            };
            obstacles::mark(&mut position.scene, choice, [from].into_iter().collect());
            lines.push(say!(lang, "lesson-try-again", reason = reason));
        }
        let buttons = choice.board().pieces(Side::X).iter().map(|from| {
            let label = match choice.judge(from) {
                Ok(mv) => moves::label(lang, choice.rules(), mv),
                Err(_) => moves::attempt(lang, from, choice.steps()),
            };
            Button::new(Style::Blue, label, Press::Lesson(choice.rules(), self.index, Some(from)))
        });
        Message::lines(lines).with(position.attachment()).row(buttons)
    }

    fn praise(&self, mv: Move) -> Message {
        let mut position = self.position();
        position.scene.board = self.choice.board().after(Side::X, mv);
        position.scene.recent = vec![(Side::X, mv)];
        position.scene.throw = Some(Thrown::new(self.choice.throw()));
        let next = Press::Lesson(self.choice.rules(), self.index + 1, None);
        Message::lines([self.heading(), format!("✅ {}", self.say(".done"))])
            .with(position.attachment())
            .row([Button::new(Style::Green, say!(self.lang, "button.next"), next)])
    }

    fn position(&self) -> Position {
        let mut position =
            Position::new(self.lang, self.choice.rules(), self.step.pieces(), self.choice.board());
        position.scene.names.x.0.insert(0, say!(self.lang, "lesson-you"));
        position.scene.throw = Some(Position::thrown(self.choice));
        position.scene.caption = self.say(".title");
        position
    }

    fn heading(&self) -> String {
        let of = lesson_steps(self.choice.rules()).len();
        say!(
            self.lang,
            "lesson-heading",
            title = self.say(".title"),
            step = self.index + 1,
            of = of,
            rules = names::rules(self.lang, self.choice.rules())
        )
    }

    fn say(&self, part: &str) -> String {
        let rules = self.choice.rules();
        say!(
            self.lang,
            format!("lesson-{}{part}", self.step.id),
            rules = rules.id(),
            side = names::side_with_mark(self.lang, rules, Side::X)
        )
    }
}
