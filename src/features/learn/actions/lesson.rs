//! `/senet learn`. A lesson keeps nothing: its place is in its buttons.

use super::lesson_steps::{Step, steps};
use crate::chat::call::{Call, Handled};
use crate::chat::language::Language;
use crate::chat::message::{Attachment, Button, Message, Style};
use crate::chat::press::Press;
use crate::chat::view::position::Position;
use crate::chat::view::{medals, moves, names, obstacles};
use crate::render::{Picture, Thrown};
use crate::rules::{Choice, House, Move, RuleSet, Side};

pub(crate) async fn begin(call: &Call<'_>, rules: RuleSet) -> Handled {
    call.whisper(Page::new(call, rules, 0)?.task(None)).await;
    Ok(())
}

/// Shows step `index`, or judges the learner's answer to it. After the last step comes the medal.
pub(crate) async fn go_on(call: &Call<'_>, rules: RuleSet, index: u8, from: Option<House>) -> Handled {
    if usize::from(index) == steps(rules).len() && from.is_none() {
        return finish(call, rules).await;
    }
    let page = Page::new(call, rules, index)?;
    let right = from.filter(|&from| page.step.is_answer(from)).and_then(|from| page.choice.judge(from).ok());
    call.turn_page(right.map_or_else(|| page.task(from), |mv| page.praise(mv))).await;
    Ok(())
}

async fn finish(call: &Call<'_>, rules: RuleSet) -> Handled {
    let (lang, earned) = (call.lang, call.service.finish_lesson(call.visitor()).await?);
    let lines = medals::announcements(lang, call.user(), &earned);
    let mut message = Message::lines(
        [say!(lang, "lesson-finished", rules = names::rules(lang, rules))].into_iter().chain(lines),
    );
    if let Some(medal) = earned.first() {
        message = message.with(Attachment::picture(
            lang,
            "medal",
            Picture::Badge(medals::badge(medal)),
            &medals::name(lang, medal),
        ));
    }
    let play = Button::new(Style::Green, say!(lang, "button.first-game"), Press::FirstGame(rules));
    let strategy = Button::grey(say!(lang, "button.strategy"), Press::Strategy(rules, 0, None));
    call.turn_page(message.row([
        play,
        strategy,
        Button::grey(say!(lang, "button.rules"), Press::Rules(rules)),
    ]))
    .await;
    Ok(())
}

struct Page {
    lang: Language,
    index: u8,
    step: &'static Step,
    choice: Choice,
}

impl Page {
    fn new(call: &Call<'_>, rules: RuleSet, index: u8) -> Handled<Self> {
        let step = steps(rules).get(usize::from(index)).ok_or_else(|| refusal!(call, "unknown-button"))?;
        let choice =
            step.choice(rules).ok_or_else(|| anyhow::anyhow!("the lesson step {} is not legal", step.id))?;
        Ok(Self { lang: call.lang, index, step, choice })
    }

    /// The step's question, with the reason against a `wrong` answer. Every piece has a button,
    /// blocked or not, so that the learner can find out.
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
        let of = steps(self.choice.rules()).len();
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
