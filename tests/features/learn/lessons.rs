use senet::render::Picture;

use crate::world::{World, assert_says, blue, labels, person, picture, scene};

#[tokio::test]
async fn every_lesson_can_be_played_through_and_every_wrong_move_gets_its_reason() {
    for locale in ["en-US", "ru"] {
        let (w, ana) = (World::new().await, person(1).but(|request| request.locale = locale.into()));
        for rules in ["pharaohs", "scarabs", "kendall"] {
            let mut page = w.slash(&ana, &format!("learn rules:{rules}")).await.last().clone();
            let (mut steps, mut wrong) = (0, 0);
            while !blue(&page).is_empty() {
                let mut solved = None;
                for button in blue(&page) {
                    w.wait(2);
                    let answer = w.press(&ana, &page, &button.label).await.last().clone();
                    assert_eq!((answer.id, answer.only_for), (page.id, Some(ana.id())));
                    if blue(&answer).is_empty() {
                        assert_ne!(scene(&answer).board, scene(&page).board);
                        solved = Some(answer);
                    } else {
                        assert_eq!(
                            (scene(&answer).board, labels(&answer)),
                            (scene(&page).board, labels(&page))
                        );
                        assert_eq!(
                            answer.message.text.lines().count(),
                            page.message.text.lines().count() + 2
                        );
                        wrong += 1;
                    }
                }
                let solved = solved.unwrap_or_else(|| panic!("no right answer to {}", page.message.text));
                page = w.press(&ana, &solved, labels(&solved)[0]).await.last().clone();
                steps += 1;
            }
            assert!((10..=11).contains(&steps) && wrong >= 8, "{rules}: {steps} steps, {wrong} wrong moves");
            // Only the first lesson earns the medal.
            assert_eq!(page.message.text.contains('🏅'), rules == "pharaohs");
        }
        assert_eq!(w.public().len(), 0);
    }
}

#[tokio::test]
async fn a_challenge_leads_to_its_rules_and_those_to_the_others_and_the_lesson() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let rules = w.press(&ben, w.challenge(&ana, &ben, "rules:kendall").await.last(), "Rules").await;
    rules.assert_private("Unlike the other two, it has no safe houses");
    let other = w.press(&ben, rules.last(), "Game of Pharaohs").await;
    let Picture::Rules(scene) = picture(other.last()) else { panic!("no picture") };
    assert_eq!(
        scene.labels.iter().map(|(houses, _)| houses.start().number()).collect::<Vec<_>>(),
        [15, 21, 26, 27, 28]
    );
    assert_says(w.press(&ben, other.last(), "Learn").await.last(), "1/11 · The path** · Game of Pharaohs");
}
